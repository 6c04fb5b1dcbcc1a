package main

import (
	"database/sql"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/records/store"
	"pedalvale/internal/testkit/diskfault"
	"pedalvale/internal/testkit/programtest"
)

// mountDataFolder gives the data folder a small disk of its own, and returns a way to remount that with other flags.
func mountDataFolder(t *testing.T, p *programtest.Program) (remount func(flags uintptr)) {
	t.Helper()
	must(0, os.MkdirAll(dataFolder(p), 0o700))
	if syscall.Mount("tmpfs", dataFolder(p), "tmpfs", 0, "size=20m") != nil {
		t.Skip("this user may not mount a file system")
	}
	t.Cleanup(func() { must(0, syscall.Unmount(dataFolder(p), syscall.MNT_DETACH)) })
	return func(flags uintptr) { must(0, syscall.Mount("", dataFolder(p), "", syscall.MS_REMOUNT|flags, "")) }
}

// holdRead is a researcher's program in the middle of a query.
func holdRead(t *testing.T, p *programtest.Program) (release func()) {
	t.Helper()
	db := must(sql.Open("sqlite", "file:"+database(p)))
	rows := must(db.Query("SELECT * FROM samples"))
	if !rows.Next() {
		t.Fatal(rows.Err())
	}
	return func() {
		rows.Close()
		db.Close()
	}
}

func TestADatabaseThatIsAFewBytesShortIsDamaged(t *testing.T) {
	t.Parallel()
	for _, short := range []int64{1, 512, 777} {
		p := programtest.New(t, programtest.NoCgo)
		p.Succeed(oneSecond...)
		p.Succeed("backup", stick)
		for _, path := range []string{database(p), filepath.Join(p.Home, stick)} {
			must(0, os.Truncate(path, must(os.Stat(path)).Size()-short))
		}
		if r := p.Run("doctor"); r.Code != 1 || !strings.Contains(r.Stdout, "bytes short") {
			t.Errorf("%d bytes short: %+v", short, r)
		}
		p.Refuse(1, "bytes short", "restore", stick)
		p.Refuse(1, "`pedalvale restore` brings back the backup", oneSecond...)
	}
}

func TestTheOnlyCopyOfARideOutlastsAFreshStart(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideAs(p, "Ada")
	rideAs(p, "Ada")
	must(0, os.Truncate(database(p), 0))
	p.Refuse(1, "set aside", oneSecond...)
	p.Succeed("restore", "--fresh")
	rideAs(p, "Ada")
	rideAs(p, "Ada")
	kept := store.KeptBackups(dataFolder(p))
	if len(kept) != 1 || !strings.Contains(p.Run("doctor").Stdout, kept[0]) {
		t.Fatalf("the kept backups are %q, or doctor does not name them", kept)
	}
	p.Succeed("restore", kept[0])
	if rides := listRides(t, p); len(rides) != 2 {
		t.Errorf("the rides are %+v", rides)
	}
}

func TestAnotherProgramsReadHoldsUpNoRide(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideAs(p, "Ada")
	defer holdRead(t, p)()
	r := p.Run("ride", "--bike=sim", "--headless", "--autopilot", "--for=40s", tinyValley)
	if samples := query(t, p, "SELECT count(*) FROM samples WHERE ride_id = 2"); r.Code != 0 || r.Stderr != "" || samples != 40 {
		t.Errorf("%v samples after %+v", samples, r)
	}
}

func TestRidesAreRescuedFromAReadOnlyDisk(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	remount := mountDataFolder(t, p)
	p.Succeed("riders", "add", "Ada", "--ceiling=40")
	rideAs(p, "Ada")
	// The second ride is only in the write-ahead log, as it is when a card dies in mid-ride.
	release := holdRead(t, p)
	rideAs(p, "Ada")
	inUse := diskfault.ImageOf(dataFolder(p))
	release()
	must(0, inUse.PutIn(dataFolder(p)))
	must(0, os.RemoveAll(filepath.Join(dataFolder(p), "locks")))
	remount(syscall.MS_RDONLY)

	p.Succeed("rides", "export", "2", "--out=ride.csv")
	p.Refuse(1, "the disk is read-only; `pedalvale backup FILE`", "backup")
	p.Refuse(1, "the disk is read-only", "riders", "set", "Ada", "--ceiling=30")
	log := filepath.Join(p.Home, "log")
	r := p.Run("ride", "--bike=sim", "--headless", "--rider=Ada", "--autopilot", "--for=30s", "--log", log)
	if r.Code != 1 || !strings.Contains(r.Stderr, "not in the database yet") || strings.Contains(r.Stderr, "full") || strings.Contains(r.Stdout, "Ride ") {
		t.Errorf("%+v", r)
	}
	if last := readLog(t, log)[29]; last.Target > 40 {
		t.Errorf("Ada's ceiling is lost: %+v", last)
	}
	p.Succeed("backup", stick)
	p.Succeed("restore", stick, "--data=elsewhere")
	rescued := fromJSON[[]listedRide](t, p.Succeed("rides", "list", "--json", "--data=elsewhere"))
	remount(0)
	if mended := listRides(t, p); len(rescued) != 3 || len(mended) != 3 || query(t, p, "SELECT count(*) FROM samples") != 32 {
		t.Errorf("rescued %+v, and found %+v once the disk was mended", rescued, mended)
	}
}

func TestAFolderThatMayOnlyBeReadIsRescuedAndOneThatMayNotIsNotCalledEmpty(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideAs(p, "Ada")
	// Without these capabilities, root is held to a file's mode as anyone is.
	asOwner := func(args ...string) (output string, err error) {
		cmd := p.Command(args...)
		if os.Geteuid() == 0 {
			setpriv, err := exec.LookPath("setpriv")
			if err != nil {
				t.Skip("root needs setpriv to try this")
			}
			cmd.Path = setpriv
			cmd.Args = append([]string{setpriv, "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"}, cmd.Args...)
		}
		said, err := cmd.CombinedOutput()
		return string(said), err
	}
	t.Cleanup(func() { must(0, os.Chmod(dataFolder(p), 0o700)) })
	must(0, os.Chmod(dataFolder(p), 0o500))
	for _, command := range [][]string{{"rides", "list"}, {"rides", "export", "1", "--out=ride.csv"}, {"backup", stick}} {
		if said, err := asOwner(command...); err != nil || strings.Contains(said, "no rides") {
			t.Errorf("%v: %s", command, said)
		}
	}
	must(0, os.Chmod(dataFolder(p), 0))
	if said, err := asOwner("rides", "list"); err == nil || !strings.Contains(said, "permission denied") {
		t.Errorf("a folder that cannot be read: %s", said)
	}
}

func TestARestoreWaitsForAnotherProgramToCloseTheDatabase(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideAs(p, "Ada")
	release := holdRead(t, p)
	p.Refuse(1, "another program has locked it", "restore", "--fresh")
	release()
	if rides := listRides(t, p); len(rides) != 1 {
		t.Errorf("the rides are %+v", rides)
	}
}

func TestARideOnAFullDiskIsKeptElsewhereAndAddedLater(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	mountDataFolder(t, p)
	rideAs(p, "Ada")
	junk := filepath.Join(dataFolder(p), "junk")
	must(0, os.Remove(filepath.Join(dataFolder(p), "reserve")))
	_ = os.WriteFile(junk, make([]byte, 20<<20), 0o600) // it ends when the disk is full
	for _, rider := range []string{"Ada", "Ada", "Newcomer"} {
		r := p.Run("ride", "--bike=sim", "--headless", "--autopilot", "--for=25s", "--rider", rider, tinyValley)
		if r.Code != 1 || !strings.Contains(r.Stderr, "the disk is full") || !strings.Contains(r.Stderr, "It is kept in "+p.Home) {
			t.Errorf("%+v", r)
		}
	}
	if waiting := p.Run("doctor").Stdout; strings.Count(waiting, "not in the database yet") != 3 {
		t.Errorf("doctor says %s", waiting)
	}
	must(0, os.Remove(junk))
	rides := listRides(t, p)
	if len(rides) != 4 || rides[3].Rider != "Newcomer" || rides[2].Interrupted || query(t, p, "SELECT count(*) FROM samples") != 76 {
		t.Errorf("the rides are %+v", rides)
	}
	if seconds := query(t, p, "SELECT max(village ->> 'tick') / 30 FROM valleys"); seconds != 51 || len(listRides(t, p)) != 4 {
		t.Errorf("Ada's village has been played for %v s, or a ride was added twice", seconds)
	}
}

func TestAFailingDiskIsNotCalledFull(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("riders", "add", "Ada")
	for errno, want := range map[syscall.Errno]string{
		syscall.EIO: "input/output error", syscall.EROFS: "the disk is read-only", syscall.ENOSPC: "the disk is full", syscall.EDQUOT: "the disk is full",
	} {
		fault := diskfault.Fault{At: 1, Errno: errno, Lasting: true}
		outcome := diskfault.Run(t, p.Command("riders", "set", "Ada", "--age=40"), dataFolder(p), fault, someChance())
		if outcome.Code != 1 || !strings.Contains(outcome.Stderr, want) {
			t.Errorf("%v: exit %d, %s", errno, outcome.Code, outcome.Stderr)
		}
	}
}

func TestOnlyItsOwnerCanReadWhatTheStoreWrites(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	must(0, os.MkdirAll(dataFolder(p), 0o755))
	expectPrivate := func(when string) {
		must(0, filepath.WalkDir(p.Home, func(path string, entry fs.DirEntry, _ error) error {
			if info := must(entry.Info()); !entry.IsDir() && info.Mode().Perm()&0o077 != 0 {
				t.Errorf("%s, %s has mode %v", when, path, info.Mode())
			}
			return nil
		}))
	}
	p.Succeed("riders", "add", "Ada", "--pulse-limit=130")
	expectPrivate("when new")
	rideAs(p, "Ada")
	p.Succeed("backup", stick)
	p.Succeed("restore", stick)
	p.Succeed("village", "export", "--rider=Ada", "--out=village.json")
	defer holdRead(t, p)()
	for _, path := range append(must(filepath.Glob(database(p)+"*")), must(filepath.Glob(dataFolder(p)+"/backups/*"))...) {
		must(0, os.Chmod(path, 0o644))
	}
	rideAs(p, "Ada")
	expectPrivate("after a ride in an older folder")
}
