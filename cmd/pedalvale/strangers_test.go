package main

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"pedalvale/internal/testkit/programtest"
)

// instrument is a device on a serial port that is no bike, and answers E01 to every line.
type instrument struct {
	link string
	port *os.File

	mu    sync.Mutex
	heard string
}

func plugInInstrument(t *testing.T, p *programtest.Program) *instrument {
	device, port, err := pty.Open()
	must(0, err)
	t.Cleanup(func() { port.Close(); device.Close() })
	must(term.MakeRaw(int(port.Fd())))
	i := &instrument{link: filepath.Join(p.Home, "root/dev/serial/by-id", ftdi), port: port}
	must(0, os.MkdirAll(filepath.Dir(i.link), 0o700))
	must(0, os.Symlink(port.Name(), i.link))
	go func() {
		for bytes := bufio.NewReader(device); ; {
			b, err := bytes.ReadByte()
			if err != nil {
				return
			}
			i.mu.Lock()
			i.heard += string(b)
			i.mu.Unlock()
			if b == '\n' {
				_, _ = device.WriteString("E01\r\n")
			}
		}
	}()
	return i
}

func (i *instrument) takeHeard() (heard string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	heard, i.heard = i.heard, ""
	return heard
}

func (i *instrument) settings() unix.Termios {
	return *must(unix.IoctlGetTermios(int(i.port.Fd()), unix.TCGETS))
}

func TestAnUnknownPortIsSentNothingUnasked(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	device := plugInInstrument(t, p)
	ride := p.Run("ride", "--headless", "--for=1s", smallValley)
	list := p.Succeed("bike", "list", "--for=10ms")
	if heard := device.takeHeard(); heard != "" || !strings.Contains(ride.Stderr, "add --port "+device.link) || !strings.Contains(list, "--probe") {
		t.Errorf("it heard %q\n%s\n%s", heard, ride.Stderr, list)
	}
}

func TestADeviceThatAnswersEverythingAlikeIsNoKettlerAndKeepsItsSettings(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	device := plugInInstrument(t, p)
	before := device.settings()
	memory := writeUnder(t, p.Home, "data/pedalvale/devices.yaml", "format: 1\nallowed_ports: ["+device.link+"]\n")
	s := rideHeadless(t, p, "--for=1s")
	if heard := device.takeHeard(); s.Bike != "sim" || !strings.Contains(heard, "ID") || strings.Contains(heard, "CM") || strings.Contains(string(readFile(t, memory)), ftdi) {
		t.Errorf("rode %s; it heard %q; the memory is\n%s", s.Bike, heard, readFile(t, memory))
	}
	if after := device.settings(); after != before {
		t.Errorf("its settings were %+v, and are %+v", before, after)
	}
}

func TestAPortThatAnotherProgramHasOpenIsNotProbed(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	device := plugInInstrument(t, p)
	other := exec.CommandContext(t.Context(), "sleep", "600")
	other.Stdin = device.port
	must(0, other.Start())
	t.Cleanup(func() { _ = other.Wait() })
	if list, heard := p.Succeed("bike", "list", "--probe", "--for=10ms"), device.takeHeard(); heard != "" || !strings.Contains(list, "is in use") {
		t.Errorf("it heard %q\n%s", heard, list)
	}
}

func TestWithoutTheTokenAnotherUserCanStopTheLoadAndNoMore(t *testing.T) {
	t.Parallel()
	p, address := programtest.New(t, programtest.NoCgo), freeAddress(t)
	r := startRide(t, p, "--headless", "--autopilot", "--console", address)
	r.await("the ride", inState("standard"))
	tokenFile := filepath.Join(p.Home, "data/pedalvale/console-token")
	token := strings.TrimSpace(string(readFile(t, tokenFile)))
	ask := func(route, token string) int {
		method, path, _ := strings.Cut(route, " ")
		request := must(http.NewRequest(method, "http://"+address+path, nil))
		request.Header.Set("Authorization", "Bearer "+token)
		response := must(http.DefaultClient.Do(request))
		defer response.Body.Close()
		return response.StatusCode
	}
	for route, isOpen := range map[string]bool{
		"POST /api/stop": true, "GET /healthz": true, "GET /metrics": true,
		"POST /api/resume": false, "GET /api/status": false, "GET /api/stream": false, "GET /api/history": false, "GET /api/village": false,
	} {
		if without, with := ask(route, ""), ask(route, token); (without < 300) != isOpen || with >= 300 {
			t.Errorf("%s: %d without the token, and %d with it", route, without, with)
		}
	}
	if said := r.interrupt(); !strings.Contains(said, "http://"+address+"/?token="+token) || must(os.Stat(tokenFile)).Mode().Perm() != 0o600 {
		t.Error(said)
	}
}

func TestEachKioskMakesItsOwnCodeAndDoctorPrintsIt(t *testing.T) {
	t.Parallel()
	const published = "map, map, gear_up, gear_down, gear_up, pause"
	printed := regexp.MustCompile(`the operator's code is (.+)\n.*press \S+(, \S+){6}`)
	codeOf := func(p *programtest.Program) string {
		p.Succeed("kiosk", "--bike=sim", "--headless", "--for=1s", tinyValley)
		return append(printed.FindStringSubmatch(p.Run("doctor").Stdout), "", "")[1]
	}
	fresh, upgraded, chosen := programtest.New(t, programtest.NoCgo), programtest.New(t, programtest.NoCgo), programtest.New(t, programtest.NoCgo)
	writeUnder(t, upgraded.Home, "config/pedalvale/settings.yaml", "kiosk: {code: ["+published+"]}")
	writeUnder(t, chosen.Home, "config/pedalvale/settings.yaml", "kiosk: {code: []}")
	first, again, other := codeOf(fresh), codeOf(fresh), codeOf(upgraded)
	if first == "" || again != first || other == "" || other == first || other == published {
		t.Errorf("the codes are %q, then %q, and on another kiosk %q", first, again, other)
	}
	if code := codeOf(chosen); code != "" || !strings.Contains(chosen.Succeed("config", "show"), "code: []") {
		t.Errorf("a kiosk with no menu has the code %q", code)
	}
}
