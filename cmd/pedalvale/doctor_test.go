package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/session/window"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/doctor"
)

// examine checks the exit code, and that each check named has a finding with the verdict and the words given.
func examine(t *testing.T, p *programtest.Program, code int, wants map[string]string, args ...string) {
	t.Helper()
	r := p.Run(append([]string{"doctor", "--json"}, args...)...)
	report, said := fromJSON[doctor.Report](t, r.Stdout), map[string]string{}
	for _, f := range report.Findings {
		if said[f.Check] += string(f.Verdict) + " " + f.Found + " " + f.Mend + "\n"; (f.Verdict == doctor.OK) != (f.Mend == "") {
			t.Errorf("%+v", f)
		}
	}
	for check, want := range wants {
		verdict, words, _ := strings.Cut(want, " ")
		if !strings.HasPrefix(said[check], verdict) || !strings.Contains(said[check], words) {
			t.Errorf("%s: %q, want %q", check, said[check], want)
		}
	}
	if r.Code != code || report.OK != (code == 0) {
		t.Errorf("%+v", r)
	}
}

func TestDoctorOnABareComputerWarnsAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "root/dev/null", "")
	examine(t, p, 0, map[string]string{
		"settings": "ok", "graphics": "warning make build", "sound": "warning make build", "pad": "warning make build",
		"ports": "warning USB adapter", "bluetooth": "warning", "data": "ok rides stored: 0",
	})
	if left, _ := os.ReadDir(p.Home); len(left) > 1 {
		t.Errorf("it made %v", left)
	}
}

func TestDoctorWithEverythingInPlace(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	bike, link := plugIn(t, p, "kettler", ftdi)
	withBluetooth(t, p)
	rideHeadless(t, p, "--bike=sim", "--for=1s")
	examine(t, p, 0, map[string]string{"ports": "ok " + link, "bluetooth": "ok", "bike": "ok Kettler", "data": "ok rides stored: 1"},
		"--set=bike.kind=Kettler", "--set=bike.port="+link)
	if len(bike.Loads()) > 0 {
		t.Errorf("loads: %v", bike.Loads())
	}
}

func TestDoctorFindsEachFault(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	withBluetooth(t, p).SetPowered(false)
	examine(t, p, 1, map[string]string{"bluetooth": "failure switched off run `rfkill"}, "--set=bike.kind=ble")
	examine(t, p, 1, map[string]string{"data": "failure is not a folder"}, "--data", filepath.Join(writeUnder(t, p.Home, "file", ""), "data"))
	examine(t, p, 0, map[string]string{"bike": "warning placeholder"}, "--set=bike.kind=tunturi")
	writeUnder(t, p.Home, "data/pedalvale/pedalvale.db", strings.Repeat("not a database", 500))
	writeUnder(t, p.Home, "config/pedalvale/dialects/lab.yaml", "nmae: x\n")
	examine(t, p, 1, map[string]string{"data": "failure `pedalvale restore` sets it aside", "settings": "failure lab.yaml:1:1: unknown key"})
}

func TestDoctorTriesTheGraphicsAndThePad(t *testing.T) {
	if t.Parallel(); !window.Available {
		t.Skip("it needs cgo")
	}
	p := programtest.New(t, programtest.VirtualPad)
	p.Env = []string{"PEDALVALE_VIRTUAL_PAD=" + os.DevNull, "LIBGL_ALWAYS_SOFTWARE=1"}
	examine(t, p, 0, map[string]string{"graphics": "warning llvmpipe", "pad": "ok Virtual"})
	p.Env = append(p.Env, onlyOpenGLES2)
	examine(t, p, 1, map[string]string{"graphics": "failure Raspberry Pi 4 or 5"})
	p.Env[len(p.Env)-1] = "__EGL_VENDOR_LIBRARY_FILENAMES=" + filepath.Join(p.Home, "none.json")
	examine(t, p, 1, map[string]string{"graphics": "failure libgl1-mesa-dri", "pad": "warning nothing for build"}, "--set=controls.bindings.build=[key:b]")
}
