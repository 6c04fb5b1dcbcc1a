package appliance_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"pedalvale/hw"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/output/sound/clip/cliptest"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

const (
	rules   = "rules:\n  - include: parts/more.yaml\n  - include: builtin\n"
	more    = "rules:\n  - name: Hello from the stick\n    if: rider_fading\n    then: cycle\n"
	finnish = "language: fi\nstick: {take_out: Voit ottaa tikun.}"
	workout = "[COURSE HEADER]\nMINUTES WATTS\n[END COURSE HEADER]\n[COURSE DATA]\n0 80\n5 80\n[END COURSE DATA]\n"
)

func track(samples int) string {
	return string(cliptest.WAV(cliptest.PCM, 1, 8000, 16, make([]int16, samples)))
}

// filesUnder lists them by their paths from a folder.
func filesUnder(dir string) (names []string) {
	_ = filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, must(filepath.Rel(dir, path)))
		}
		return nil
	})
	return names
}

func (r *rig) expectFiles(folder string, want ...string) {
	r.t.Helper()
	if got := filesUnder(filepath.Join(r.DataDir, folder)); !slices.Equal(got, want) {
		r.t.Errorf("%s has %q, want %q", folder, got, want)
	}
}

func TestABackupSetsUpANewApplianceWithItsSettingsAndAllThatWasLoaded(t *testing.T) {
	old := newRig(t, "")
	write(old.SettingsFile, "../own/story.txt", "beside the settings")
	write(old.SettingsFile, "", kioskWith("kiosk: {ceiling_w: 70}"))
	old.switchOffAndOn()
	old.addRide(store.Kiosk, time.Now())
	write(old.stick, "lab/rules.yaml", rules)
	write(old.stick, "lab/parts/more.yaml", more)
	write(old.stick, "suomi.yaml", finnish)
	write(old.stick, "Songs/one.WAV", track(800))
	old.useStick("Load rules", "lab/rules.yaml").expectNote("now follow lab/rules.yaml")
	old.useStick("Load music", "Songs").expectNote("1 track is loaded")
	old.useStick("Load a language", "suomi.yaml").expectNote("Voit ottaa tikun")
	old.open().choose("Appliance", "Time zone", "Asia", "Tokyo").choose("Sound output", "HDMI")
	old.open().choose("Venue's name").press(typeAb...)
	old.useStick("Back up").expectNote("The backup is on the stick")
	code := old.menu.Operator.Code
	old.stop()
	time.Local = time.UTC

	r := newRig(t, "# Every setting is behind a #.\nkiosk:\n")
	must(0, os.CopyFS(filepath.Join(r.stick, "Pedalvale"), os.DirFS(filepath.Join(old.stick, "Pedalvale"))))
	r.choose("Restore a backup", r.onStick("Pedalvale/*.db"), "Restore it").expectNote("is restored", "1 track is loaded")
	inForce := r.menu.Operator.InForce()
	if r.start.Use != appliance.Kiosk || r.rides() != 1 || inForce.Ceiling != 70 || inForce.Venue != "Ab" || !slices.Equal(inForce.Code, code) || time.Local.String() != "Asia/Tokyo" {
		t.Errorf("it is used as %q in %v, with %d rides and %+v", r.start.Use, time.Local, r.rides(), inForce)
	}
	if loaded := r.start.Content; loaded.Words.Language() != "fi" || !strings.HasPrefix(loaded.Bundle.Rules, r.DataDir) || r.start.Settings.Sound.MusicFolder == "" {
		t.Errorf("it speaks %s, with the rules %s and %+v", loaded.Words.Language(), loaded.Bundle.Rules, r.start.Settings.Sound)
	}
	r.expectCall("SetTimeZone Asia/Tokyo")
	r.expectCall("ChooseSoundOutput HDMI")
	r.expectFiles("restored-settings/0", "own/story.txt", "settings.yaml")
	r.useStick("Load music", "The whole stick")
	r.expectFiles("music", "Songs/one.WAV")

	// A line in the new settings file changes that setting alone.
	write(r.SettingsFile, "", "kiosk: {ride_length: 5m}")
	r.switchOffAndOn()
	if kiosk := r.start.Settings.Kiosk; kiosk.Ceiling != 70 || kiosk.RideLength != 5*time.Minute {
		t.Errorf("the settings are %+v", kiosk)
	}

	for _, loaded := range []string{"Villagers' rules", "Music"} {
		r.open().choose("Appliance", "Language and loaded files", loaded, "Remove").expectNote("removed")
	}
	r.choose("Language and loaded files", "Language", "As in the settings")
	if s := r.start.Settings; s.Files.Rules != "" || s.Files.Words != "" || s.Sound.MusicFolder != "" {
		t.Errorf("the settings still have %+v and %+v", s.Files, s.Sound)
	}
}

func TestARestoreLeavesAnAppliancesOwnSettingsFileInForceAndSaysSo(t *testing.T) {
	r := newRig(t, kioskWith("kiosk: {ceiling_w: 150}"))
	r.useStick("Back up")
	write(r.SettingsFile, "", kioskWith("kiosk: {ceiling_w: 60}"))
	r.switchOffAndOn()
	r.useStick("Restore a backup", r.onStick("Pedalvale/*.db"), "Restore it").expectNote("the backup's is not used")
	if ceiling := r.start.Settings.Kiosk.Ceiling; ceiling != 60 {
		t.Errorf("the ceiling is %v", ceiling)
	}
}

func TestNoStickIsTouchedUnaskedAndNoneIsLeftMounted(t *testing.T) {
	r := newRig(t, kioskWith(""))
	write(r.stick, "settings.yaml", "kiosk: {ceiling_w: 400}")
	r.switchOffAndOn()
	if r.useStick(); len(r.computer.Calls()) > 0 {
		t.Errorf("the computer was asked for %q", r.computer.Calls())
	}
	r.choose("Load rules").expectLines("settings.yaml")
	must(r.computer.PlugStick("Other"))
	r.useStick("Back up").expectLines("Other=8 GB|USB=8 GB")
	r.choose("Other")
	if want := []string{"Mount USB", "Unmount USB", "Mount Other", "Unmount Other"}; !slices.Equal(r.computer.Calls(), want) {
		t.Errorf("the computer was asked for %q", r.computer.Calls())
	}
}

func TestBadFilesAreRefusedWithTheCauseAndLoseNothing(t *testing.T) {
	r := newHome(t)
	r.addRide("Ada", time.Now())
	write(r.stick, "good.yaml", more)
	r.useStick("Load rules", "good.yaml")
	r.useStick("Back up")
	backup := r.read("Pedalvale/*.db")
	r.addRide("Ada", time.Now())
	goodRules := r.start.Content.Bundle.Rules
	for name, text := range map[string]string{
		"slip.yaml": strings.Replace(more, "rider_fading", "rider_fadign", 1), "alone.yaml": rules, "photo.db": "not a database", "empty.db": "", "cut.db": backup[:len(backup)/2],
		"rooted.yaml": "rules:\n  - include: " + filepath.Join(r.computer.Dir, "media/USB/good.yaml"), "words.yml": "menu: {qiut: Lopeta}",
	} {
		write(r.stick, name, text)
	}
	for _, refused := range [][]string{
		{`slip.yaml:3:9: unknown name "rider_fadign"; did you mean "rider_fading"?`, "Load rules", "slip.yaml"},
		{"parts/more.yaml", "Load rules", "alone.yaml"},
		{"whole path", "Load rules", "rooted.yaml"},
		{`no key "qiut"`, "Load a language", "words.yml"},
		{"photo.db", "Restore a backup", "photo.db", "Restore it"},
		{"not a backup", "Restore a backup", "empty.db", "Restore it"},
		{"annot use this backup", "Restore a backup", "cut.db", "Restore it"},
		{"no file that ends in", "Load music"},
		{"has no update", "Install an update"},
	} {
		r.useStick(refused[1:]...).expectNote(refused[0])
	}
	r.switchOffAndOn()
	if r.rides() != 2 || r.start.Content.Bundle.Rules != goodRules || r.start.Settings.Files.Words != "" || r.shown.Warning != "" {
		t.Errorf("there are %d rides, with %+v, and the screen says %q", r.rides(), r.start.Settings.Files, r.shown.Warning)
	}

	must(0, r.computer.Put("fail/Unmount", "it was pulled out"))
	r.useStick("Back up").expectNote("may be incomplete: it was pulled out")
	must(0, os.RemoveAll(r.stick))
	r.useStick("Back up").expectNote("No USB stick")
}

func TestWorkoutsAndMusicLoadPastBadFilesAndReplaceNone(t *testing.T) {
	r := newHome(t)
	for name, text := range map[string]string{
		"a/Easy.ERG": workout, "b/Easy.ERG": strings.ReplaceAll(workout, "80", "90"), "b/broken.zwo": "<workout_file>", "notes.txt": "buy milk",
		"a/._Easy.ERG": "a Mac's", ".Trashes/old.erg": workout, "m/one.wav": track(800), "m/noise.mp3": "no sound", "m/bought.m4a": "",
	} {
		write(r.stick, name, text)
	}
	for range 2 {
		r.useStick("Load workouts").expectLines("The whole stick=4 files|a=1 file|b=2 files|Back")
		r.choose("The whole stick").expectNote("2 workouts are loaded", "1 file could not be used")
		r.expectFiles("workouts", "Easy-2.ERG", "Easy.ERG")
	}
	r.choose("b/broken.zwo").expectNote("broken.zwo")
	r.useStick("Load music", "m").expectNote("1 track is loaded", "2 files could not be used")
	r.choose("bought.m4a").expectNote("convert it to WAV")
	r.expectFiles("music", "m/one.wav")
}

func TestRidesVisitorsAndAReportAreWrittenToTheStick(t *testing.T) {
	r := newRig(t, kioskWith("kiosk: {code: [map, build, build, undo]}\nrider: {weight_kg: 83, age: 61, resting_bpm: 57}"))
	yesterday := time.Now().AddDate(0, 0, -1)
	r.addRide(store.Kiosk, yesterday)
	r.useStick("Export rides").expectNote("1 ride is written")
	r.addRide(store.Kiosk, time.Now())
	r.useStick("Export rides").expectNote("1 ride is written", "1 was there already")
	r.useStick("Load a language").expectNote("no file")
	if files := filesUnder(r.stick); len(files) != 2 || !strings.HasSuffix(files[0], "-kiosk-1.fit") {
		t.Errorf("the stick has %q", files)
	}

	r.useStick("Export the visitors' figures")
	if table := r.read("Pedalvale/visitors-*.csv"); !strings.Contains(table, yesterday.Format(time.DateOnly)) || strings.Count(table, ",1,2,0.8\n") != 2 {
		t.Errorf("the table is %q", table)
	}
	r.open().choose("Visitors").moveTo("By day")
	if board := r.page().Board; len(board.Bars) != 14 || board.Bars[12].Value != "1" || board.Tallies[0].Value != "2" || board.Tallies[1].Value != "4" {
		t.Errorf("the board is %+v", board)
	}

	r.useStick("Save a report for support")
	report := r.read("Pedalvale/reports/*.txt")
	if !strings.Contains(report, "0.2.0-1") || !strings.Contains(report, "ceiling_w: 100") || !strings.Contains(report, "Kind:sim") || strings.Contains(report, "code:") {
		t.Errorf("the report is %s", report)
	}
	for _, personal := range []string{"weight_kg: 83", "age: 61", "resting_bpm: 57"} {
		if strings.Contains(report, personal) {
			t.Errorf("the report has %s", personal)
		}
	}
}

func TestWhatOtherComputersLeaveOnAStickIsNotOffered(t *testing.T) {
	r := newHome(t)
	r.useStick("Back up")
	const backup = "Kopie von Rad #2 (100%) é.DB"
	must(0, os.Rename(filepath.Join(r.stick, r.onStick("Pedalvale/*.db")), filepath.Join(r.stick, backup)))
	for _, name := range []string{
		"Thumbs.db", "Photos/ehthumbs.db", "._" + backup, ".Spotlight-V100/store.db", "$RECYCLE.BIN/old.db", "RECYCLER/old.erg", "FOUND.000/a.erg", "~$easy.txt",
		"__MACOSX/a.erg", "System Volume Information/a.txt", "PEDALVALE/RIDES/ride.erg", "PEDALVALE/easy.erg", "$ave/hard.erg",
	} {
		write(r.stick, name, workout)
	}
	r.useStick("Load workouts").expectLines("The whole stick=2 files|$ave=1 file|PEDALVALE=1 file|Back")
	r.choose("PEDALVALE").expectFiles("workouts", "easy.erg")
	r.useStick("Restore a backup")
	if len(r.page().Items) != 2 {
		t.Errorf("the backups are %s", r.lines())
	}
	r.choose(backup, "Restore it").expectNote("is restored")
}

// strandRide leaves one in the folder for temporary files, as a full disk does. The database cannot take it until release is called.
func (r *rig) strandRide() (release func()) {
	r.addRide("Ada", time.Now())
	write(r.DataDir, "unsaved", "a file in the way of the folder")
	data := must(store.Open(r.DataDir))
	valley := must(must(data.Rider("Ada")).Hold(1))
	must(valley.SaveElsewhere(store.Progress{Ride: store.Ride{Started: time.Now(), Driver: session.Person, Ended: true, Duration: time.Hour}}))
	release = sync.OnceFunc(func() {
		valley.Release()
		must(0, data.Close())
	})
	r.t.Cleanup(release)
	return release
}

// withOnlyMemory leaves an unsaved ride no place but the folder for temporary files.
func withOnlyMemory(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	stateHome := xdg.StateHome
	t.Cleanup(func() { xdg.StateHome = stateHome })
	xdg.StateHome = os.DevNull
}

func TestThePowerButtonIsBlockedWhileItWouldLoseARideAndNoOneRides(t *testing.T) {
	withOnlyMemory(t)
	r := newHome(t)
	isBlocked := func() bool {
		calls := r.computer.Calls()
		return len(calls) > 0 && calls[len(calls)-1] == "BlockPowerButton"
	}
	release := r.strandRide()
	r.await("the button blocked", isBlocked)
	if !strings.Contains(r.shown.Warning, "A ride is not stored. Switch off from the menu") {
		t.Errorf("the screen says %q", r.shown.Warning)
	}
	if closed := r.mode.After(&play.View{Host: menus.Host{Dark: true}}, hw.Load{}); closed.Host == nil || closed.Host.Dark {
		t.Error("a closed kiosk hides the warning")
	}

	must(0, r.mode.Join(session.Access{Options: session.Options{Data: r.data}}))
	if r.press(); isBlocked() {
		t.Error("the button is blocked during a ride")
	}
	must(0, r.mode.Join(session.Access{Touring: true, Options: session.Options{Data: r.data}}))
	r.await("the button blocked after the ride", isBlocked)
	release()
	r.data.TakeInUnsaved()
	r.await("the button freed", func() bool { return !isBlocked() })
}

func TestAnUpdateThatFailsAfterUpgradingTheDatabaseIsUndone(t *testing.T) {
	r := newHome(t)
	r.addRide("Ada", time.Now())
	must(r.data.BackUp("", time.Now())) // as an upgrade does first
	r.stop()
	upgraded := must(sql.Open("sqlite", filepath.Join(r.DataDir, "pedalvale.db")))
	must(upgraded.Exec("PRAGMA user_version = 99"))
	must(0, upgraded.Close())

	must(r.Prepare(t.Context()))
	if _, err := store.Open(r.DataDir); !errors.Is(err, store.ErrNewer) {
		t.Fatalf("with no failed update, opening gives %v", err)
	}
	must(0, r.computer.Put("failed-update", "0.3.0-2"))
	r.begin()
	if kept := must(filepath.Glob(r.DataDir + "/backups/replaced-*.db")); r.rides() != 1 || len(kept) != 1 {
		t.Errorf("there are %d rides, and the upgraded database is kept as %q", r.rides(), kept)
	}
	r.addRide("Ada", time.Now())
	if r.switchOffAndOn(); r.rides() != 2 {
		t.Errorf("the next start leaves %d rides", r.rides())
	}
}

func TestSwitchingOffAsksFirstIfThatWouldLoseARide(t *testing.T) {
	withOnlyMemory(t)
	asked := func() (*rig, func()) {
		r := newHome(t)
		release := r.strandRide()
		r.open().choose("Switch off").expectLines("Back up, and then go on|Go on, and lose the ride|Back")
		return r, release
	}

	r, _ := asked()
	r.moveTo("Back up, and then go on")
	r.tick(hw.Presses(0).With(hw.Action))
	r.await("switching off", func() bool { return r.left == appliance.ToSwitchOff })
	restored := t.TempDir()
	must(store.Restore(restored, filepath.Join(r.stick, r.onStick("Pedalvale/*.db")), time.Now()))
	data := must(store.Open(restored))
	defer data.Close()
	if rides := must(data.Rides(0)); len(rides) != 2 {
		t.Errorf("the backup has the rides %+v", rides)
	}

	r, _ = asked()
	r.moveTo("Go on, and lose the ride")
	r.tick(hw.Presses(0).With(hw.Action))
	if r.left != appliance.ToSwitchOff {
		t.Errorf("it left for %v", r.left)
	}

	r, release := asked()
	release()
	r.switchOffAndOn()
	if r.rides() != 2 || !r.MayStop(appliance.ToSwitchOff) {
		t.Errorf("with the disk mended, there are %d rides", r.rides())
	}
}

func TestAnUpdateIsInstalledOnlyIfItIsNewerAndWhole(t *testing.T) {
	r := newHome(t)
	write(r.stick, "pedalvale_0.1.0-1_amd64.update", "old")
	write(r.stick, "pedalvale_0.3.0-1_amd64.update", "")
	write(r.stick, "pedalvale_0.3.0-2_amd64.update", "new")
	r.useStick("Install an update", "0.1.0-1").expectNote("no newer")
	r.choose("0.3.0-1", "Install it").expectNote("damaged")
	r.useStick("Install an update", "0.3.0-2").moveTo("Install it")
	r.tick(hw.Presses(0).With(hw.Action))
	r.await("the restart", func() bool { return r.left == appliance.ToRestart })
	if calls := r.computer.Calls(); !slices.Equal(calls[len(calls)-2:], []string{"InstallUpdate 0.3.0-2", "Unmount USB"}) {
		t.Errorf("the computer was asked for %q", calls)
	}

	must(0, r.computer.Put("failed-update", "0.3.0-2"))
	if r.begin(); !strings.Contains(r.shown.Warning, "0.3.0-2 did not start") {
		t.Errorf("the screen says %q", r.shown.Warning)
	}
}
