package session_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/adrg/xdg"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/script"
	"pedalvale/internal/testkit/diskfault"
	"pedalvale/internal/testkit/programtest"
)

const (
	faultyFolder  = "PEDALVALE_TEST_FAULTY_FOLDER"
	faultySeconds = 6
)

// secondCounter prints each second as it is ridden, and makes a note of it.
type secondCounter struct {
	session.Bystander
	journal *session.Journal
	last    time.Duration
}

func (c *secondCounter) Join(access session.Access) error {
	c.journal = access.Journal
	return nil
}

func (c *secondCounter) After(now *play.View, _ hw.Load) session.Overlay {
	if second := now.Ride.Elapsed / time.Second; second > c.last {
		c.last = second
		c.journal.Note("seconds", map[string]any{"second": second})
		fmt.Printf("ridden %d seconds\n", second)
	}
	return session.Overlay{}
}

// rideInFolder rides at the pace of simulated time, in which the disk takes none.
func rideInFolder(t *testing.T, dir string) {
	synctest.Test(t, func(t *testing.T) {
		data, err := store.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		defer data.Close()
		s := session.Options{
			Setup: play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}, Data: data,
			Devices: session.Devices{Bike: session.BuiltIn(), RealTime: true}, Bots: session.Bots{Script: must(script.Parse("s", []byte("0s pedal 80")))},
			For: faultySeconds * time.Second, Alerts: &session.Alerts{Notice: t.Logf},
		}
		s.Setup.Settings.Valley.Size = 129
		s.Modes = []session.Mode{new(secondCounter)}
		s.AfterRide = func(store.Ride) { _ = data.BackUpAutomatically(1, time.Now()) }
		s.Rider, err = data.Rider("Ada")
		if err == nil {
			_, err = session.Run(t.Context(), s)
		}
		if err != nil {
			t.Error(err)
		}
	})
}

func TestAFaultAtAnyCallOfARideLosesAtMostTwoSeconds(t *testing.T) {
	programtest.Long(t)
	if dir := os.Getenv(faultyFolder); dir != "" {
		rideInFolder(t, dir)
		return
	}
	root := t.TempDir()
	dir := filepath.Join(root, "data")
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_STATE_HOME", filepath.Join(root, "state"))
	xdg.Reload()
	ride := func() *exec.Cmd {
		cmd := exec.Command(must(os.Executable()), "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), faultyFolder+"="+dir)
		return cmd
	}
	must(ride().Output())
	must(0, os.Truncate(filepath.Join(dir, "reserve"), 1)) // which is then quick to copy
	worst := 0
	diskfault.Sweep{Root: root, Disk: dir, Command: ride, Check: func(_ diskfault.Fault, outcome diskfault.Outcome) error {
		ridden := strings.Count(outcome.Stdout, "ridden ")
		stored, ended, err := secondRideIn(dir)
		if err != nil {
			return err
		}
		worst = max(worst, ridden-stored)
		ranToItsEnd := outcome.Code >= 0 && ridden > 0
		if ridden-stored > 2 || ranToItsEnd && (stored != faultySeconds || !ended) {
			return fmt.Errorf("%d s were ridden and %d are stored; ended: %v\n%s", ridden, stored, ended, outcome.Stdout)
		}
		return nil
	}}.Run(t)
	t.Logf("at most %d s of a ride was lost", worst)
}

// secondRideIn returns how much is stored of the second ride. It fails unless the store is whole, and each second is in it once.
func secondRideIn(dir string) (seconds int, ended bool, err error) {
	data, err := store.Open(dir)
	if err != nil {
		return 0, false, err
	}
	defer data.Close()
	if _, err := store.Check(dir); err != nil {
		return 0, false, err
	}
	if _, found := store.LastBackup(dir); !found {
		return 0, false, fmt.Errorf("no backup is left")
	}
	rides := must(data.Rides(0))
	if len(rides) == 0 || len(rides) > 2 || len(must(data.Samples(rides[0].ID))) != faultySeconds {
		return 0, false, fmt.Errorf("the rides are %+v", rides)
	}
	if len(rides) == 1 {
		return 0, false, nil
	}
	samples := must(data.Samples(rides[1].ID))
	notes := must(data.Notes(rides[1].ID, "seconds"))
	if len(notes) != len(samples) {
		return 0, false, fmt.Errorf("there are %d samples and %d notes", len(samples), len(notes))
	}
	for i, sample := range samples {
		if sample.Second != i+1 || string(notes[i].Data) != `{"second":`+strconv.Itoa(i+1)+"}" {
			return 0, false, fmt.Errorf("second %d is stored as %+v, with the note %s", i+1, sample, notes[i].Data)
		}
	}
	return len(samples), rides[1].Ended, nil
}
