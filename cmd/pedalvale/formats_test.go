package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/machine"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/records/store"
	"pedalvale/internal/testkit/programtest"
)

// A sample is a folder with a backup, the files that lie beside a database, and what the program of its day said of them.
const samplesFolder = "testdata/stores"

func samples() []string { return must(filepath.Glob(samplesFolder + "/*")) }

func dataFolder(p *programtest.Program) string { return filepath.Dir(database(p)) }

func restoreSample(t *testing.T, p *programtest.Program, sample string) {
	t.Helper()
	must(0, os.CopyFS(dataFolder(p), os.DirFS(sample+"/data")))
	p.Succeed("restore", writeUnder(t, p.Home, "sample.db", string(gunzipFile(t, sample+"/backup.db.gz"))))
	writeUnder(t, p.Home, "study.yaml", string(readFile(t, sample+"/study.yaml")))
}

// unpackSample writes the files of a gzipped tar archive under a folder.
func unpackSample(t *testing.T, archive, folder string) {
	t.Helper()
	files := tar.NewReader(must(gzip.NewReader(bytes.NewReader(readFile(t, archive)))))
	for {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return
		}
		if must(header, err).Typeflag == tar.TypeReg {
			writeUnder(t, folder, header.Name, string(must(io.ReadAll(files))))
		}
	}
}

// describeStore asks the program for all that a sample holds.
func describeStore(t *testing.T, p *programtest.Program, sample string) map[string]any {
	t.Helper()
	ask := func(args ...string) any { return fromJSON[any](t, p.Succeed(append(args, "--json")...)) }
	only := func(object any, keys ...string) map[string]any {
		kept := map[string]any{}
		for _, key := range keys {
			kept[key] = object.(map[string]any)[key]
		}
		return kept
	}
	p.Succeed("rides", "export", "last", "--rider=Zoë", "--out=ride.csv")
	replays := map[string]int{}
	for _, path := range must(filepath.Glob(dataFolder(p) + "/studies/*/*/*")) {
		replays[must(filepath.Rel(dataFolder(p), path))] = len(readFile(t, path))
	}
	said := map[string]any{
		"riders": ask("riders"), "rides": ask("rides", "list"), "study": ask("study", "status"), "replay_sizes": replays,
		"history": only(ask("rides", "summary", "--rider=zoë"), "all_time", "bests"),
		"samples": readTable(t, filepath.Join(p.Home, "ride.csv")),
		"choices": describeChoices(dataFolder(p)),
	}
	if sample != samples()[0] {
		maps.Copy(said, describeLaterFormats(t, p))
	}
	// Asking takes one tick, in which a batch that was under way must not be finished because today's recipe is quicker.
	slowRecipes := regexp.MustCompile(`, time: \w+}`).ReplaceAllString(p.Succeed("config", "buildings"), ", time: 10m}")
	buildings := "--set=files.buildings=" + writeUnder(t, p.Home, "slow.yaml", slowRecipes)
	said["village"] = only(ask("ride", "--headless", "--bike=sim", "--rider=Zoë", "--for=1ms", buildings), "villagers", "buildings", "blueprints", "stock")
	return fromJSON[map[string]any](t, string(must(json.Marshal(said))))
}

// describeLaterFormats asks for what the first release did not store.
func describeLaterFormats(t *testing.T, p *programtest.Program) map[string]any {
	t.Helper()
	folder := dataFolder(p)
	p.Succeed("study", "export", "--out=export")
	p.Succeed("rides", "export", "last", "--rider=Ulf", "--out=unsaved.csv")
	unsavedSamples := readTable(t, p.Home, "unsaved.csv")
	account := p.Succeed("replay", "--readings", filepath.Join(folder, "studies/short/P2/visit-1-part-1.rec"))
	said := map[string]any{
		"unsaved_ride":    fromJSON[any](t, p.Succeed("rides", "show", "last", "--rider=Ulf", "--json")),
		"unsaved_samples": unsavedSamples,
		"kiosk_code":      must(kiosk.OwnCode(folder)),
		"enclosed":        must(store.Restore(t.TempDir(), filepath.Join(p.Home, "sample.db"), time.Now())).Enclosed,
		"arrivals":        readTable(t, p.Home, "export/arrivals.csv")[:3],
		"means":           readTable(t, p.Home, "export/means.csv"),
	}
	var seconds []any
	for line := range strings.Lines(account) {
		seconds = append(seconds, fromJSON[any](t, line))
	}
	said["recording"] = seconds

	box := appliance.Appliance{Machine: machine.Fake{Dir: t.TempDir()}, DataDir: folder, SettingsFile: filepath.Join(p.Home, "lost.yaml")}
	start := must(box.Read())
	said["appliance"] = []any{start.Use, start.Settings.Kiosk.Ceiling, start.Settings.Kiosk.KeepRides, start.Content.Rules.Len(), start.Content.Words.Language()}

	data := must(store.Open(folder))
	defer data.Close()
	rider := must(data.KnownRider("Zoë"))
	plan, _, err := rider.Training()
	said["training"] = must(plan, err)
	said["written"] = must(data.Written().Paths(rider.Key()))[0]
	var visitors store.Footfall
	for _, hour := range must(must(data.KnownRider(store.Kiosk)).Footfall()) {
		visitors.Add(hour)
	}
	said["visitors"] = []any{visitors.Rides, visitors.Distance}
	return said
}

// describeChoices reads the files that lie beside a database.
func describeChoices(folder string) map[string]any {
	s, data := config.Defaults(), must(store.Open(folder))
	defer data.Close()
	must(pages.LoadPreferences(folder, &s, nil))
	d := s.Display
	return map[string]any{
		"devices": must(bikes.MemoryFile(folder).Read()), "operator": must(pages.OperatorsFile(folder).Read()),
		"buttons": must(pages.LoadRemap(folder, nil)).Bindings(), "exports": must(data.Study("short")).Exports,
		"preferences": []any{d.Units, d.LargeText, d.HideFigures, d.HideTrail, d.ReducedMotion, d.Fullscreen, d.Quality, s.Sound.Volume, s.Sound.Music, s.Controls.Rumble, s.Controls.AutoSteer},
		"hands_free":  s.Controls.HandsFree,
	}
}

// lacking returns where got differs from want. It may have more keys, as a later version may say more.
func lacking(at string, got, want any) (differences []string) {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key := range want {
			differences = append(differences, lacking(at+"."+key, got[key], want[key])...)
		}
		return differences
	case []any:
		if got, _ := got.([]any); len(got) == len(want) {
			for i := range want {
				differences = append(differences, lacking(fmt.Sprint(at, ".", i), got[i], want[i])...)
			}
			return differences
		}
	}
	if !reflect.DeepEqual(got, want) {
		differences = []string{fmt.Sprintf("%s is %v, and was %v", at, got, want)}
	}
	return differences
}

func TestAStoreOfEveryVersionOpensWhole(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(oneSecond...)
	today := fmt.Sprintf("%s/schema%v-village%v", samplesFolder, query(t, p, "PRAGMA user_version"), query(t, p, "SELECT village ->> 'format' FROM valleys"))
	if !exists(today) && !*writeSample {
		t.Fatalf("there is no %s; run this test with -write-sample-store", today)
	} else if !exists(today) {
		makeSample(t, today)
	}
	for _, sample := range samples() {
		p := programtest.New(t, programtest.NoCgo)
		restoreSample(t, p, sample)
		for _, difference := range lacking(sample, describeStore(t, p, sample), fromJSON[any](t, string(readFile(t, sample+"/said.json")))) {
			t.Error(difference)
		}
		if s := rideHeadless(t, p, "--bike=sim", "--rider=Zoë", "--autopilot", "--for=15m"); s.Logs == 0 || s.RideID < 5 {
			t.Errorf("%s went on as %+v", sample, s)
		}
		if file := sample + "/village.json"; exists(file) {
			expectEveryValueKept(t, file, *must(store.ReadVillage(file)))
		}
	}
}

func TestANewerStoreOrADamagedVillageIsLeftAlone(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(oneSecond...)
	for _, c := range []struct{ statement, want string }{
		{`UPDATE valleys SET village = json_set(village, '$.format', 99)`, "the village has format 99"},
		{"UPDATE valleys SET village = '{'", "is left as it is: the village is damaged"},
		{"PRAGMA application_id = 7", "not a database of Pedalvale's"},
		{"PRAGMA application_id = 0x50444C56; PRAGMA user_version = 99", "use a newer Pedalvale"},
	} {
		query(t, p, c.statement)
		before := readFile(t, database(p))
		if p.Refuse(1, c.want, oneSecond...); !bytes.Equal(before, readFile(t, database(p))) {
			t.Errorf("%s: the file changed", c.want)
		}
	}
	p.Refuse(1, "use a newer Pedalvale", "restore", database(p))
	p.Refuse(1, "use a newer Pedalvale", "simulate", "--for=1s", "--village", programtest.WriteFile(t, "village.json", `{"format": 2, "land": {}}`))
}

func TestAVillageOpensWithOtherContentAndSaysWhatNoLongerFits(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	restoreSample(t, p, samples()[0])
	before := rideHeadless(t, p, "--bike=sim", "--rider=Zoë", "--for=1ms").Buildings
	rename := func(name string, text []byte) string {
		return programtest.WriteFile(t, name, strings.ReplaceAll(string(text), "fountain", "spring"))
	}
	r := p.Run("ride", "--bike=sim", "--headless", "--rider=Zoë", "--for=30s", "--buildings", rename("b.yaml", assets.Buildings), "--story", rename("s.yaml", assets.Story),
		"--rules", programtest.WriteFile(t, "r.txt", "IF job_chop THEN go_to_tree AND move\n"))
	if r.Code != 0 || !strings.Contains(r.Stderr, `"fountain"`) {
		t.Errorf("%+v", r)
	}
	if s := rideHeadless(t, p, "--bike=sim", "--rider=Zoë", "--for=1s"); s.Buildings < before {
		t.Errorf("with the old files again: %+v", s)
	}
}
