package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/testkit/programtest"
)

// unknownBike is an emulator whose dialect the program is never shown.
type unknownBike struct {
	*serialbike.Emulator
	dialect *dialect.Dialect
	port    string
}

func newUnknownBike(t *testing.T, kind string) unknownBike {
	t.Helper()
	data, err := assets.Dialects.ReadFile("dialects/" + kind + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	b := unknownBike{port: filepath.Join(t.TempDir(), "bike")}
	if b.dialect, err = dialect.Parse(kind, data); err != nil {
		t.Fatal(err)
	}
	b.dialect.Lag = dialect.Lag{}
	if b.Emulator, err = serialbike.Emulate(b.dialect, b.port, serialbike.Quirks{}, nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	return b
}

func (b unknownBike) shows() hw.Watts {
	loads := b.Loads()
	if len(loads) == 0 || loads[len(loads)-1].Refused {
		return 0
	}
	return loads[len(loads)-1].Watts
}

// prompted is a run of the program that asks questions.
type prompted struct {
	*exec.Cmd
	t       *testing.T
	stdout  bytes.Buffer
	answers io.WriteCloser
	prompts *bufio.Reader
}

func startPrompted(t *testing.T, p *programtest.Program, args ...string) *prompted {
	t.Helper()
	run := &prompted{Cmd: p.Command(args...), t: t}
	run.Stdout = &run.stdout
	run.answers, _ = run.StdinPipe()
	prompts, _ := run.StderrPipe()
	run.prompts = bufio.NewReader(prompts)
	if err := run.Start(); err != nil {
		t.Fatal(err)
	}
	return run
}

func (p *prompted) await(prompt string) {
	p.t.Helper()
	for said := []byte{}; !bytes.HasSuffix(said, []byte(prompt)); {
		b, err := p.prompts.ReadByte()
		if said = append(said, b); err != nil {
			p.t.Fatalf("no %q in %q", prompt, said)
		}
	}
}

func (p *prompted) end() (said string, code int) {
	rest, _ := io.ReadAll(p.prompts)
	_ = p.Wait() // the code tells
	return string(rest), p.ProcessState.ExitCode()
}

// makersSoftware stands in for the program that came with the bike.
type makersSoftware struct {
	t       *testing.T
	port    *os.File
	dialect *dialect.Dialect
}

func (m makersSoftware) ask(values dialect.Values, exchanges ...dialect.Exchange) {
	m.t.Helper()
	for _, e := range exchanges {
		_, err := m.port.Write(e.Request.Encode(values))
		for stream, chunk := []byte{}, make([]byte, 64); err == nil && e.Reply != nil && !e.Reply.Matches(stream); {
			var n int
			n, err = m.port.Read(chunk)
			stream = append(stream, chunk[:n]...)
		}
		if err != nil {
			m.t.Fatal(err)
		}
		time.Sleep(45 * time.Millisecond) // the software's own pace
	}
}

// sniffSession plays both the owner and the maker's software, and kills the tap at the end.
func sniffSession(t *testing.T, p *programtest.Program, bike unknownBike) {
	link := filepath.Join(p.Home, "com1")
	sniff := startPrompted(t, p, "bike", "sniff", "--port", bike.port, "--link", link, "--out", "ride.capture", "--baud", fmt.Sprint(bike.dialect.Port.Bauds[0]))
	sniff.await("Recording.")
	port, err := os.OpenFile(link, os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer port.Close()
	software := makersSoftware{t, port, bike.dialect}
	software.ask(nil, bike.dialect.Handshake...)
	for _, step := range [][3]float64{{0, 0, 25}, {60, 95, 50}, {80, 120, 100}, {95, 110, 40}, {65, 140, 130}, {45, 105, 75}, {0, 0, 300}, {0, 0, 25}} {
		cadence, pulse, watts := step[0], step[1], step[2]
		bike.SetCadence(hw.RPM(cadence))
		bike.SetPulse(hw.BPM(pulse))
		software.ask(dialect.Values{dialect.Target: watts}, bike.dialect.SetLoad)
		software.ask(nil, slices.Repeat(bike.dialect.Polls, 6)...)
		fmt.Fprintf(sniff.answers, "%g\n%g\n%g\n%g\n", cadence, math.Min(cadence, 1)*watts, pulse, watts)
		sniff.await("Load that is set, W? \nStep")
		software.ask(nil, slices.Repeat(bike.dialect.Polls, 6)...)
	}
	software.ask(nil, bike.dialect.Release...)
	if err := sniff.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	sniff.end()
}

func TestFromCableToFirstRide(t *testing.T) {
	for _, kind := range []string{"tunturi", "kettler", "daum", "ergoline"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			p, bike := programtest.New(t, programtest.NoCgo), newUnknownBike(t, kind)
			sniffSession(t, p, bike)
			file := filepath.Join(p.Home, "config", "pedalvale", "tunturi.yaml")
			var findings struct{ Sure []string }
			if err := json.Unmarshal([]byte(p.Succeed("bike", "learn", "ride.capture", "--notes", "ride.notes.csv", "--out", file, "--json")), &findings); err != nil || len(findings.Sure) < 4 {
				t.Fatalf("%v, %v", findings, err)
			}
			learned, _ := os.ReadFile(file)
			t.Logf("%s", learned)
			bike.Forget()
			choice := []string{"--bike", "tunturi", "--port", bike.port}
			p.Refuse(1, "bike check", append([]string{"ride", "--headless", "--for", "1s"}, choice...)...)

			check := startPrompted(t, p, append([]string{"bike", "check"}, choice...)...)
			for _, want := range []hw.Watts{50, 35} {
				check.await("in W? ")
				awaitBike(t, fmt.Sprint("a load of ", want), func() bool { return bike.shows() == want })
				fmt.Fprintln(check.answers, want)
			}
			said, code := check.end()
			if confirmed, _ := os.ReadFile(file); code != 0 || bike.shows() != 25 || bytes.Contains(confirmed, []byte("unconfirmed")) || !strings.Contains(check.stdout.String(), "pedalvale ride") {
				t.Fatalf("exit %d at %g W: %s%s", code, bike.shows(), said, &check.stdout)
			}

			bike.SetCadence(88)
			bike.SetPulse(123)
			watch := startPrompted(t, p, append([]string{"bike", "watch", "--watts", "45", "--json"}, choice...)...)
			awaitBike(t, "a load of 45 W", func() bool { return bike.shows() == 45 })
			_ = watch.Process.Signal(os.Interrupt) // if it has ended, its code tells why
			said, code = watch.end()
			if lines := watch.stdout.String(); code != 0 || !strings.Contains(lines, `"cadence_rpm":88,`) || !strings.Contains(lines, `"hr_bpm":123,`) || bike.shows() != 25 {
				t.Errorf("exit %d at %g W: %s%v", code, bike.shows(), said, lines)
			}
		})
	}
}
