package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/records/store"
	"pedalvale/internal/testkit/programtest"
)

var writeSample = flag.Bool("write-sample-store", false, "write a sample of today's formats, if there is none")

// A sample is a folder with a backup, the files that lie beside a database, and what the program of its day said of them.
const samplesFolder = "testdata/stores"

func samples() []string { return must(filepath.Glob(samplesFolder + "/*")) }

func dataFolder(p *programtest.Program) string { return filepath.Dir(database(p)) }

func restoreSample(t *testing.T, p *programtest.Program, sample string) {
	t.Helper()
	backup := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(readFile(t, sample+"/backup.db.gz"))))))
	p.Succeed("restore", writeUnder(t, p.Home, "sample.db", string(backup)))
	must(0, os.CopyFS(dataFolder(p), os.DirFS(sample+"/data")))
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
func describeStore(t *testing.T, p *programtest.Program) map[string]any {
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
	// Asking takes one tick, in which a batch that was under way must not be finished because today's recipe is quicker.
	slowRecipes := regexp.MustCompile(`, time: \w+}`).ReplaceAllString(p.Succeed("config", "buildings"), ", time: 10m}")
	buildings := "--set=files.buildings=" + writeUnder(t, p.Home, "slow.yaml", slowRecipes)
	said["village"] = only(ask("ride", "--headless", "--bike=sim", "--rider=Zoë", "--for=1ms", buildings), "villagers", "buildings", "blueprints", "stock")
	return fromJSON[map[string]any](t, string(must(json.Marshal(said))))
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
	}
}

func writeSampleChoices(t *testing.T, folder string) {
	must(0, bikes.MemoryFile(folder).Write(bikes.Memory{
		Bike:    bikes.Choice{Kind: "kettler", Port: "/dev/serial/by-id/sample", Name: "kettler"},
		Sensors: []bikes.Choice{{Kind: bikes.Bluetooth, Port: "C4:12:F5:03:9A:7E", Name: "Strap"}},
		Tunings: map[string]bikes.Tuning{"/dev/serial/by-id/sample": {TopLevel: 6, IgnorePower: true}},
	}))
	must(0, pages.OperatorsFile(folder).Write(pages.OperatorsChoices{Notice: "Ask a guide first.", Language: "/etc/pedalvale/languages/suomi.yaml"}))
	writeUnder(t, folder, "buttons.yaml", "format: 1\nbindings:\n  ease_off: [pad:guide]\n  action: [pad:b]\n")
	writeUnder(t, folder, "study-exports.yaml", "format: 1\nfolders:\n  short: [/srv/lab/export]\n")
	writeUnder(t, folder, "preferences.yaml", `format: 1
units: imperial
large_text: true
hide_figures: true
hide_trail: true
reduced_motion: true
fullscreen: true
quality: medium
volume: 0.3
music: 0.2
rumble: 0.1
auto_steer: true
`)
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

// makeSample has a rider with figures ride by the autopilot and on the emulator, and a participant make a visit.
func makeSample(t *testing.T, sample string) {
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	p.Succeed("riders", "add", "Zoë", "--weight=61.5", "--age=44", "--resting-pulse=55", "--effort-by-pulse", "--level=140", "--floor=30", "--ceiling=110", "--pulse-limit=165")
	p.Succeed("ride", "--headless", "--bike=sim", "--rider=Zoë", "--autopilot", "--for=10m", "--set=valley.size=257")
	bike.SetPulse(120)
	r := startRide(t, p, "--headless", "--rider=Zoë", "--bike", bike.file, "--port", bike.link)
	r.await("8 s of riding", func(s second) bool { return s.T >= 8 })
	_ = r.cmd.Process.Signal(syscall.SIGINT)
	r.wait()
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	rehearse(t, p, "P1", "--level=100", tinyValley)
	p.Succeed("backup", "sample.db")

	var packed bytes.Buffer
	packer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(packer.Write(readFile(t, filepath.Join(p.Home, "sample.db"))))
	must(0, packer.Close())
	writeUnder(t, sample, "backup.db.gz", packed.String())
	writeUnder(t, sample, "study.yaml", shortStudy)
	writeSampleChoices(t, sample+"/data")
	p = programtest.New(t, programtest.NoCgo)
	restoreSample(t, p, sample)
	writeUnder(t, sample, "said.json", string(must(json.MarshalIndent(describeStore(t, p), "", " ")))+"\n")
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
		for _, difference := range lacking(sample, describeStore(t, p), fromJSON[any](t, string(readFile(t, sample+"/said.json")))) {
			t.Error(difference)
		}
		if s := rideHeadless(t, p, "--bike=sim", "--rider=Zoë", "--autopilot", "--for=15m"); s.Logs == 0 || s.RideID != 5 {
			t.Errorf("%s went on as %+v", sample, s)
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
