package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"pedalvale/internal/testkit/programtest"
)

// tinyValley is for tests in which the land does not matter.
const tinyValley = "--set=valley.size=129"

var oneSecond = []string{"ride", "--bike=sim", "--headless", "--for=1s", tinyValley}

func listRides(t *testing.T, p *programtest.Program) []listedRide {
	t.Helper()
	return fromJSON[[]listedRide](t, p.Succeed("rides", "list", "--json"))
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestADamagedStoreIsSetAsideAndTheBackupOffered(t *testing.T) {
	t.Parallel()
	const page = 4096
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":       func([]byte) []byte { return nil },
		"cut short":     func(b []byte) []byte { return b[:len(b)/2] },
		"overwritten":   func([]byte) []byte { return bytes.Repeat([]byte("not a database "), 500) },
		"zeroed inside": func(b []byte) []byte { clear(b[3*page : 9*page]); return b },
	} {
		p := programtest.New(t, programtest.NoCgo)
		p.Succeed(oneSecond...)
		damaged := damage(readFile(t, database(p)))
		writeUnder(t, p.Home, "data/pedalvale/pedalvale.db", string(damaged))
		p.Refuse(1, "`pedalvale restore` brings back the backup of 20", oneSecond...)
		p.Refuse(1, "`pedalvale restore` brings back the backup of 20", oneSecond...) // and does not take the folder for a new one
		p.Refuse(1, "has been set aside", "rides", "list")
		p.Succeed("restore")
		p.Succeed(oneSecond...)
		aside, _ := filepath.Glob(database(p) + ".damaged-*")
		if len(aside) != 1 || !bytes.Equal(readFile(t, aside[0]), damaged) || len(listRides(t, p)) != 2 {
			t.Errorf("%s: set aside as %v, with the rides %+v", name, aside, listRides(t, p))
		}
	}
}

func TestAMissingStoreIsNotTakenForANewOne(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(oneSecond...)
	must(0, os.Remove(database(p)))
	p.Refuse(1, "is missing; `pedalvale restore` brings back", oneSecond...)
	p.Succeed("restore", "--fresh")
	p.Succeed(oneSecond...)
}

func TestWithNoBackupADamagedStoreIsSetAsideAndTheRideGoesOn(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "data/pedalvale/pedalvale.db", strings.Repeat("not a database ", 500))
	p.Refuse(1, "no backup that is whole", "restore")
	if r := p.Run(oneSecond...); r.Code != 0 || !strings.Contains(r.Stderr, "set aside as "+database(p)+".damaged-") {
		t.Errorf("%+v", r)
	}
}

func TestGamesThatShareAFolderAllKeepTheirRides(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	var games sync.WaitGroup
	for game := range 4 {
		games.Go(func() {
			if r := p.Run("ride", "--bike=sim", "--headless", "--autopilot", "--for=2m", tinyValley, fmt.Sprint("--seed=", game)); r.Code != 0 || r.Stderr != "" {
				t.Errorf("%+v", r)
			}
		})
	}
	games.Wait()
	if whole, samples := query(t, p, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), query(t, p, "SELECT count(*) FROM samples"); whole != 1 || samples != 4*120 {
		t.Errorf("whole: %v, with %v samples", whole, samples)
	}
}

// A limit on the size of files stands in for the disk, as it can be lifted while the game runs.
func TestAFullDiskWarnsAndTheRideIsKeptOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	r := startRide(t, p, "--headless", "--bike", bike.file, "--port", bike.link, tinyValley)
	allow := func(size uint64) {
		if err := unix.Prlimit(r.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	first := r.await("riding", inState("standard")).T
	p.Refuse(1, "another game has", "restore", "--fresh")
	p.Succeed("backup")
	allow(8000) // the log fits, and a page of the journal
	r.poll("the reserve spent", func() bool { return !exists(filepath.Join(dataFolder(p), "reserve")) })
	r.await("a second on a full disk", func(second) bool { return true })
	r.await("another", func(s second) bool { return s.Target > 25 })
	allow(unix.RLIM_INFINITY)
	_ = r.cmd.Process.Signal(syscall.SIGINT)
	summary := r.finish()
	if kept := query(t, p, fmt.Sprint("SELECT count(*) FROM samples WHERE t_s >= ", first)); int(kept) != int(summary.Duration)-first+1 ||
		!strings.Contains(r.stderr.String(), "free some disk space") {
		t.Errorf("%v samples of %v s; said %q", kept, summary.Duration, &r.stderr)
	}
}
