package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/testkit/diskfault"
	"pedalvale/internal/testkit/programtest"
)

// A household is a home folder with something of everything, for a fault to spoil. Ada has two rides, and a ceiling of 50 W.
// The backup on the stick is older. It has one ride of hers, a ceiling of 200 W, and Long-Gone, who has since been deleted.
type household struct {
	*programtest.Program
	t *testing.T
}

const stick = "stick.db"

func newHousehold(t *testing.T, more func(*programtest.Program)) household {
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("riders", "add", "Ada", "--ceiling=200")
	writeUnder(t, dataFolder(p), "reserve", "which is quick to copy")
	writeUnder(t, dataFolder(p), "workouts/mine.erg", "my own")
	rideAs(p, "Ada")
	rideAs(p, "Long-Gone")
	more(p)
	p.Succeed("backup", stick)
	p.Succeed("riders", "delete", "Long-Gone", "--yes")
	p.Succeed("riders", "set", "Ada", "--ceiling=50")
	rideAs(p, "Ada")
	return household{p, t}
}

func rideAs(p *programtest.Program, name string) { p.Succeed(append(oneSecond, "--rider="+name)...) }

// sweep tries a command with a fault at each of its calls. After each, the store must open whole, with nothing lost that was
// in every version of it, and nothing back that was deleted. Check then says what else is wrong, given each rider's number of rides.
func (h household) sweep(args []string, check func(o diskfault.Outcome, rides map[string]int) error) {
	diskfault.Sweep{
		Root: h.Home, Disk: h.Home,
		Command: func() *exec.Cmd { return h.Command(args...) },
		Check: func(_ diskfault.Fault, outcome diskfault.Outcome) error {
			rides, err := h.inspect()
			if err != nil {
				return err
			}
			return check(outcome, rides)
		},
	}.Run(h.t)
}

func (h household) inspect() (rides map[string]int, err error) {
	data, err := store.Open(dataFolder(h.Program))
	if err != nil {
		return nil, err
	}
	defer data.Close()
	if _, err := store.Check(dataFolder(h.Program)); err != nil {
		return nil, err
	}
	rides = map[string]int{}
	for _, ride := range must(data.Rides(0)) {
		rides[ride.Rider]++
	}
	if _, found := store.LastBackup(dataFolder(h.Program)); !found {
		return nil, errors.New("no backup is whole")
	}
	if ada, err := data.KnownRider("Ada"); err != nil || ada.Profile.Ceiling != 50 || rides["Ada"] == 0 {
		return nil, fmt.Errorf("Ada is %+v, with %d rides: %w", ada, rides["Ada"], err)
	}
	return rides, h.checkNoTraceOf("Long-Gone", "")
}

// checkNoTraceOf reads every file in the home folder but the stick, and those that the program has named.
func (h household) checkNoTraceOf(name, named string) error {
	for path, content := range diskfault.ImageOf(h.Home) {
		wasNamed := slices.ContainsFunc(strings.Fields(named), func(word string) bool {
			return filepath.IsAbs(word) && strings.HasPrefix(filepath.Join(h.Home, path), word)
		})
		if path != stick && !wasNamed && (bytes.Contains(content, []byte(name)) || strings.Contains(path, name)) {
			return fmt.Errorf("%s has something of %s", path, name)
		}
	}
	return nil
}

// ridesIn restores a backup on a new computer.
func (h household) ridesIn(backup string) (int, error) {
	elsewhere := must(os.MkdirTemp(h.Home, "elsewhere"))
	defer os.RemoveAll(elsewhere)
	if _, err := store.Restore(elsewhere, backup, someDay); err != nil {
		return 0, err
	}
	return store.Check(elsewhere)
}

func TestAFaultAtAnyCallOfABackupLeavesAWholeFileOrNone(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	h := newHousehold(t, func(*programtest.Program) {})
	h.sweep([]string{"backup", "new.db"}, func(o diskfault.Outcome, rides map[string]int) error {
		path := filepath.Join(h.Home, "new.db")
		if rides["Ada"] != 2 {
			return fmt.Errorf("the rides are %v", rides)
		}
		if o.Code != 0 && !exists(path) {
			return nil
		}
		if n, err := h.ridesIn(path); err != nil || n != 2 {
			return fmt.Errorf("the backup has %d rides: %w", n, err)
		}
		return nil
	})
}

func TestAFaultAtAnyCallOfARestoreLeavesTheOldDataOrTheNew(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	h := newHousehold(t, func(*programtest.Program) {})
	must(0, os.RemoveAll(filepath.Join(dataFolder(h.Program), "workouts")))
	h.sweep([]string{"restore", stick}, func(o diskfault.Outcome, rides map[string]int) error {
		if rides["Ada"] == 2 && o.Code != 0 {
			return nil
		}
		replaced := must(filepath.Glob(dataFolder(h.Program) + "/backups/replaced-*.db"))
		if rides["Ada"] != 1 || len(replaced) == 0 || !exists(dataFolder(h.Program)+"/workouts/mine.erg") {
			return fmt.Errorf("the rides are %v, and the database was kept as %q", rides, replaced)
		}
		if n, err := h.ridesIn(replaced[0]); err != nil || n != 2 {
			return fmt.Errorf("the replaced database has %d rides: %w", n, err)
		}
		return nil
	})
}

// sweepErasure checks that someone is left whole by a command that failed, and can be asked for again, or else is gone for good.
func (h household) sweepErasure(args []string, rider, trace string, afterRestore func(*store.Store) error) {
	h.sweep(args, func(o diskfault.Outcome, rides map[string]int) error {
		named := o.Stderr
		if rides["Ada"] != 2 || rides[rider] > 0 && o.Code == 0 {
			return fmt.Errorf("the rides are %v", rides)
		}
		if rides[rider] > 0 {
			again := h.Run(args...)
			if again.Code != 0 {
				return fmt.Errorf("asking again gave %+v", again)
			}
			named = again.Stderr
		}
		if err := h.checkNoTraceOf(trace, named); err != nil {
			return err
		}
		must(0, os.Truncate(database(h.Program), 0))
		if _, err := store.Restore(dataFolder(h.Program), filepath.Join(h.Home, stick), someDay); err != nil {
			return err
		}
		data := must(store.Open(dataFolder(h.Program)))
		defer data.Close()
		if slices.ContainsFunc(must(data.Rides(0)), func(r store.Ride) bool { return r.Rider != "Ada" }) {
			return errors.New("a restore brought someone back")
		}
		return afterRestore(data)
	})
}

func TestAFaultAtAnyCallOfADeletionBringsNoOneBack(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	h := newHousehold(t, func(p *programtest.Program) {
		p.Succeed("riders", "add", "Secret-Sam", "--pulse-limit=130")
		rideAs(p, "Secret-Sam")
	})
	h.sweepErasure([]string{"riders", "delete", "Secret-Sam", "--yes"}, "Secret-Sam", "Secret-Sam", func(*store.Store) error { return nil })
}

func TestAFaultAtAnyCallOfAWithdrawalBringsNoOneBackAndCountsThemOnce(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	h := newHousehold(t, func(p *programtest.Program) {
		writeUnder(t, p.Home, "study.yaml", shortStudy)
		rehearse(t, p, "Gone-77", "--level=100", tinyValley)
		p.Succeed("study", "export", "--out=export")
	})
	h.sweepErasure([]string{"study", "withdraw", "--participant=Gone-77", "--yes"}, "Gone-77@short", "Gone-77", func(*store.Store) error {
		if n := query(t, h.Program, "SELECT sum(withdrawn) FROM studies"); n != 1 {
			return fmt.Errorf("%v withdrawals are counted", n)
		}
		return nil
	})
}

// sweepOpening tries a first `riders add` in a folder that is new, or as the first release left it.
func sweepOpening(t *testing.T, p *programtest.Program, wantRides int) {
	diskfault.Sweep{
		Root: p.Home, Disk: p.Home,
		Command: func() *exec.Cmd { return p.Command("riders", "add", "Ada", "--ceiling=50") },
		Check: func(_ diskfault.Fault, o diskfault.Outcome) error {
			data, err := store.Open(dataFolder(p))
			if err != nil {
				return err
			}
			defer data.Close()
			if rides, err := store.Check(dataFolder(p)); err != nil || rides != wantRides {
				return fmt.Errorf("there are %d rides: %w", rides, err)
			}
			if o.Code == 0 {
				_, err = data.KnownRider("Ada")
			}
			return err
		},
	}.Run(t)
}

func TestAFaultAtAnyCallOfAFirstStartLeavesAStoreThatOpens(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	sweepOpening(t, programtest.New(t, programtest.NoCgo), 0)
}

func TestAFaultAtAnyCallOfAnUpgradeLosesNothing(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	unpackSample(t, "testdata/first-release/home.tar.gz", p.Home)
	sweepOpening(t, p, 4)
}

var someDay = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

func someChance() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }
