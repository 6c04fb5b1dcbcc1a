package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/testkit/programtest"
)

var writeSample = flag.Bool("write-sample-store", false, "write a sample of today's formats, if there is none")

// sampleFiles lie beside a sample's database, with every key that the menus and the appliance write.
var sampleFiles = map[string]string{
	"devices.yaml": `format: 1
bike: {kind: kettler, port: /dev/serial/by-id/sample, name: kettler}
sensors: [{kind: ble, port: "C4:12:F5:03:9A:7E", name: Strap}]
allowed_ports: [/dev/serial/by-id/other]
not_mine: ["C4:12:F5:03:9A:7F"]
tunings: {/dev/serial/by-id/sample: {top_level: 6, ignore_power: true, load_by: levels}}
`,
	"preferences.yaml": `format: 1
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
hands_free: true
ride_minutes: 20
ride_shape: hills
`,
	"buttons.yaml":       "format: 1\nbindings:\n  ease_off: [pad:guide]\n  action: [pad:b]\n",
	"study-exports.yaml": "format: 1\nfolders:\n  short: [/srv/lab/export]\n",
	"kiosk.yaml":         "format: 1\nvenue: The museum\nhours: [mon-fri 09:00-17:30]\nnotice: Ask a guide first.\nlanguage: /etc/pedalvale/languages/suomi.yaml\n",
	"kiosk-code.yaml":    "format: 1\ncode: [map, build, build, map, pause, gear_up]\n",
	"appliance.yaml":     "format: 1\nuse: kiosk\ntime_zone: Europe/Helsinki\nsound_output: hdmi\nrules: rules/1/mine.txt\nlanguage: languages/suomi.yaml\nknows_code: true\n",

	"rules/1/mine.txt":                  "IF job_chop THEN go_to_tree AND move\n",
	"languages/suomi.yaml":              "language: fi\n",
	"restored-settings/0/settings.yaml": "kiosk: {ceiling_w: 70}\n",
	"last-good-settings.yaml":           "kiosk: {keep_rides: 500}\n",
}

// makeSample stores something in every format of the data folder.
func makeSample(t *testing.T, sample string) {
	p := programtest.New(t, programtest.NoCgo)
	rideForSample(t, p)
	p.Succeed("riders", "add", "Gone")
	p.Succeed("ride", "--data=coast", "--headless", "--autopilot", "--for=30m", "--set=valley.size=513", "--set=valley.landscape=coast", "--set=energy.per_second=10")
	p.Succeed("village", "export", "--data=coast", "--rider=autopilot", "--out=village.json")
	writeUnder(t, sample, "village.json", fileText(t, p.Home, "village.json"))
	writeUnder(t, sample, "study.yaml", shortStudy)
	backUpSample(t, p, sample)

	// A restore learns of these only from the files beside the database.
	p.Succeed("riders", "delete", "Gone", "--yes")
	p.Succeed("riders", "set", "Zoë", "--ceiling=105")
	leaveRideUnsaved(p)
	for _, name := range []string{"erased", "limits", "unsaved"} {
		must(0, os.CopyFS(filepath.Join(sample, "data", name), os.DirFS(filepath.Join(dataFolder(p), name))))
	}
	for name, text := range sampleFiles {
		writeUnder(t, sample+"/data", name, text)
	}

	p = programtest.New(t, programtest.NoCgo)
	restoreSample(t, p, sample)
	writeUnder(t, sample, "said.json", string(must(json.MarshalIndent(describeStore(t, p, sample), "", " ")))+"\n")
}

// rideForSample has a rider ride by the autopilot and on the emulator, two participants make a visit, and a kiosk's rider ride twice.
func rideForSample(t *testing.T, p *programtest.Program) {
	bike := newQuickBike(t)
	p.Succeed("riders", "add", "Zoë", "--weight=61.5", "--age=44", "--resting-pulse=55", "--effort-by-pulse", "--level=140", "--floor=30", "--ceiling=110", "--pulse-limit=165",
		"--cadence=85", "--weekly-aim=120")
	p.Succeed("ride", "--headless", "--bike=sim", "--rider=Zoë", "--autopilot", "--for=10m", "--set=valley.size=257")
	bike.SetPulse(120)
	r := startRide(t, p, "--headless", "--rider=Zoë", "--bike", bike.file, "--port", bike.link)
	r.await("8 s of riding", func(s second) bool { return s.T >= 8 })
	_ = r.cmd.Process.Signal(syscall.SIGINT)
	r.wait()
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	rehearse(t, p, "P1", "--level=100", tinyValley)
	rideAsPerson(t, p, bike, "P2", "--level=100", tinyValley)
	for range 2 {
		p.Succeed("ride", "--headless", "--bike=sim", "--rider", store.Kiosk, "--autopilot", "--for=20s", tinyValley)
	}
}

func backUpSample(t *testing.T, p *programtest.Program, sample string) {
	data := must(store.Open(dataFolder(p)))
	defer data.Close()
	rider := must(data.KnownRider("Zoë"))
	must(0, rider.TakeUp("sample"))
	must(0, must(data.KnownRider(store.Kiosk)).Prune(1))
	writeUnder(t, sample, "data/written.json", fmt.Sprintf(`{"format": 1, "files": [{"path": "/srv/lab/ride.fit", "person": %q, "sha256": "%064d"}]}`+"\n", rider.Key(), 0))
	made := must(data.BackUpWith(filepath.Join(p.Home, "sample.db"), time.Now(), map[string][]byte{"0/settings.yaml": []byte("kiosk: {ceiling_w: 80}\n")}))

	var packed bytes.Buffer
	packer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(packer.Write(readFile(t, made.Path)))
	must(0, packer.Close())
	writeUnder(t, sample, "backup.db.gz", packed.String())
}

// leaveRideUnsaved gives a new rider one with a sample, a pass, a note and a village.
func leaveRideUnsaved(p *programtest.Program) {
	data := must(store.Open(dataFolder(p)))
	defer data.Close()
	founding := must(must(data.KnownRider(store.Kiosk)).Village(1))
	game, _, err := founding.Open(play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}.Sim())
	must(0, err)
	valley := must(must(data.AddRider("Ulf", &config.Rider{Ceiling: 90})).Hold(1))
	defer valley.Release()
	must(0, valley.Found(founding))
	must(valley.SaveElsewhere(store.Progress{
		Ride: store.Ride{
			Started: time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC), Bike: "kettler", Driver: "person", Counted: true, Plan: "Hills", Duration: time.Minute,
			Figures: store.Figures{Pedalling: 50 * time.Second, Distance: 300, Climb: 12, Work: 4000, Calories: 6, InZone: 40 * time.Second},
			Cadence: 78, Kept: hw.Measured(0.8), Ended: true,
		},
		Samples: []store.Sample{{Second: 1, Distance: 5, Speed: 5, Height: 80, Grade: 0.04, Cadence: hw.Measured[hw.RPM](78), Power: hw.Measured[hw.Watts](82), Target: 80}},
		Notes:   []store.Note{{Stream: "protocol", Time: 1, Tick: 30, Data: json.RawMessage(`{"event":"marker","text":"Off we go"}`)}},
		Passes:  []store.Pass{{Key: "sample", Name: "Mill Rise", Kind: "climb", Length: 200, Gain: 12, Splits: play.Splits{20 * time.Second, 45 * time.Second}}},
		Village: game.SaveBetweenRides(),
	}))
}
