package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

// smallValley has the usual meadow and grove, and is quicker to make.
const smallValley = "--set=valley.size=769"

func fromJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

func rideHeadless(t *testing.T, p *programtest.Program, args ...string) session.Summary {
	t.Helper()
	return fromJSON[session.Summary](t, p.Succeed(append([]string{"ride", "--headless", "--json", smallValley}, args...)...))
}

// second is a line of --log.
type second struct {
	T              int     `json:"t_s"`
	State          string  `json:"state"`
	X              float64 `json:"x_m"`
	Z              float64 `json:"z_m"`
	Heading        float64 `json:"heading_deg"`
	Speed          float64 `json:"speed_kmh"`
	Grade          float64 `json:"grade_pct"`
	Gear           int
	OnRoad         bool     `json:"on_road"`
	Cadence        *float64 `json:"cadence_rpm"`
	Power          *float64 `json:"power_w"`
	PowerEstimated bool     `json:"power_estimated"`
	Level          int
	Pulse          *float64 `json:"hr_bpm"`
	Target         float64  `json:"target_w"`
	Energy         float64
	Villagers      int
	Stock          map[string]int
}

// readLog returns the lines that are whole so far.
func readLog(t *testing.T, path string) (log []second) {
	t.Helper()
	data, _ := os.ReadFile(path)
	for line := range strings.Lines(string(data)) {
		if strings.HasSuffix(line, "\n") {
			log = append(log, fromJSON[second](t, line))
		}
	}
	return log
}

// liveRide is the program riding in real time, watched through its log.
type liveRide struct {
	t              *testing.T
	cmd            *exec.Cmd
	log            string
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func startRide(t *testing.T, p *programtest.Program, args ...string) *liveRide {
	t.Helper()
	return startPlaying(t, p, append([]string{"ride"}, args...)...)
}

// startPlaying takes a command, and then its flags.
func startPlaying(t *testing.T, p *programtest.Program, args ...string) *liveRide {
	t.Helper()
	flags := slices.IndexFunc(append(args, "-"), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	r := &liveRide{t: t, log: filepath.Join(t.TempDir(), "log.jsonl"), ended: make(chan struct{})}
	r.cmd = p.Command(slices.Concat(args[:flags], []string{"--json", "--log", r.log, smallValley}, args[flags:])...)
	r.cmd.Stdout, r.cmd.Stderr = &r.stdout, &r.stderr
	if err := r.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = r.cmd.Wait() // its code is read from ProcessState
		close(r.ended)
	}()
	t.Cleanup(func() { <-r.ended })
	return r
}

// poll waits for something outside this process. The limit is only there to end a failed test.
func (r *liveRide) poll(what string, happened func() bool) {
	r.t.Helper()
	limit := time.After(90 * time.Second)
	for !happened() {
		select {
		case <-r.ended:
			if !happened() {
				r.t.Fatalf("the program ended before %s: %s", what, &r.stderr)
			}
			return
		case <-limit:
			log := readLog(r.t, r.log)
			r.t.Fatalf("never saw %s; the log ends %+v", what, log[max(0, len(log)-1):])
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// await returns the first line from now on that satisfies want.
func (r *liveRide) await(what string, want func(second) bool) (found second) {
	r.t.Helper()
	seen := len(readLog(r.t, r.log))
	r.poll(what, func() bool {
		for _, found = range readLog(r.t, r.log)[seen:] {
			if want(found) {
				return true
			}
		}
		return false
	})
	return found
}

func inState(state string) func(second) bool { return func(s second) bool { return s.State == state } }

// wait is for a clean exit.
func (r *liveRide) wait() {
	r.t.Helper()
	if <-r.ended; r.cmd.ProcessState.ExitCode() != 0 {
		r.t.Fatalf("%v: %s", r.cmd.ProcessState, &r.stderr)
	}
}

// finish waits, and returns the summary.
func (r *liveRide) finish() session.Summary {
	r.t.Helper()
	r.wait()
	return fromJSON[session.Summary](r.t, r.stdout.String())
}

// expectLandscape checks that a PNG has a size, and the many colours and the grass of a drawn valley.
// Little grass is asked for, as a summary's cards and a grove in autumn colours may hide most of it.
func expectLandscape(t *testing.T, path string, size image.Point) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	colours, green := map[color.Color]bool{}, 0
	for i := range size.X * size.Y {
		c := picture.At(i%size.X, i/size.X)
		colours[c] = true
		if r, g, b, _ := c.RGBA(); g > r && g > b {
			green++
		}
	}
	if picture.Bounds().Size() != size || len(colours) < 500 || green < size.X*size.Y/40 {
		t.Errorf("%s: %v, %d colours, %d green pixels", path, picture.Bounds().Size(), len(colours), green)
	}
}
