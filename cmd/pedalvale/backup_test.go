package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestARestoreKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(1, "nothing is stored", "backup")
	p.Succeed(oneSecond...)
	p.Succeed("backup", "my copy?.db")
	p.Refuse(1, "exists", "backup", "my copy?.db")
	p.Refuse(1, "cannot write", "backup", "no/such/folder.db")
	p.Succeed(oneSecond...)
	p.Refuse(1, "cannot use this backup", "restore", programtest.WriteFile(t, "notes.txt", strings.Repeat("text ", 100)))
	p.Refuse(1, "is not a backup", "restore", programtest.WriteFile(t, "empty.db", ""))
	replaced := fromJSON[restoreResult](t, p.Succeed("restore", "my copy?.db", "--json")).MovedTo
	restored := len(listRides(t, p))
	p.Succeed("restore", "--fresh")
	fresh := len(listRides(t, p))
	if p.Succeed("restore", replaced); restored != 1 || fresh != 0 || len(listRides(t, p)) != 2 {
		t.Errorf("%d rides restored, %d afresh, and %d on going back", restored, fresh, len(listRides(t, p)))
	}
}

func TestRestoreTakesTheBackupThatWasJustAskedFor(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed(oneSecond...)
	p.Succeed("riders", "add", "Ada")
	asked := fromJSON[backupResult](t, p.Succeed("backup", "--json")).Path
	elsewhere := fromJSON[backupResult](t, p.Succeed("backup", ".", "--json")).Path
	if from := fromJSON[restoreResult](t, p.Succeed("restore", "--json")).From; from != asked || !exists(filepath.Join(p.Home, elsewhere)) {
		t.Errorf("restored %s, after backups to %s and %s", from, asked, elsewhere)
	}
}

func TestABackupCarriesReplaysAndAWithdrawalReachesAllThatCameAfterIt(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	writeUnder(t, p.Home, "study.yaml", shortStudy)
	rehearse(t, p, "Gone-77", "--level=100", tinyValley)
	replay := must(filepath.Glob(dataFolder(p) + "/studies/*/Gone-77/*"))[0]
	recorded := readFile(t, replay)
	p.Succeed("backup")
	p.Succeed("study", "export", "--out=later")
	must(0, os.RemoveAll(filepath.Join(dataFolder(p), "studies")))
	writeUnder(t, p.Home, "data/pedalvale/pedalvale.db", strings.Repeat("not a database ", 500))
	if p.Succeed("restore"); !bytes.Equal(readFile(t, replay), recorded) {
		t.Error("the replay came back changed")
	}
	p.Succeed("study", "withdraw", "--participant=Gone-77", "--yes")
	must(0, filepath.WalkDir(p.Home, func(path string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		if content := readFile(t, path); bytes.Contains(content, []byte("Gone-77")) || bytes.Contains(content, recorded[len(recorded)/2:][:24]) {
			t.Errorf("%s still holds something of theirs", path)
		}
		return nil
	}))
}

func TestWhatRootWritesInAnotherUsersFolderIsLeftAsTheirs(t *testing.T) {
	t.Parallel()
	const owner = 4242
	p := programtest.New(t, programtest.NoCgo)
	if must(0, os.MkdirAll(dataFolder(p), 0o700)); os.Chown(dataFolder(p), owner, owner) != nil {
		t.Skip("only root can try this")
	}
	outside := writeUnder(t, p.Home, "root's own", "secret")
	must(0, os.Link(outside, filepath.Join(dataFolder(p), "hard")))
	must(0, os.Symlink(outside, filepath.Join(dataFolder(p), "soft")))
	for _, command := range [][]string{oneSecond, {"backup"}, {"restore"}, {"restore", "--fresh"}} {
		p.Succeed(command...)
		must(0, filepath.WalkDir(dataFolder(p), func(path string, entry fs.DirEntry, _ error) error {
			uid := must(os.Stat(path)).Sys().(*syscall.Stat_t).Uid
			if linked := entry.Name() == "hard" || entry.Name() == "soft"; linked != (uid != owner) {
				t.Errorf("after %v, %s belongs to %d", command, path, uid)
			}
			return nil
		}))
	}
}

func TestARestoreOnADiskThatIsReallyFullChangesNothingOrUsesTheReserve(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	mountDataFolder(t, p)
	fill := func(name string) { _ = os.WriteFile(filepath.Join(dataFolder(p), name), make([]byte, 20<<20), 0o600) }
	p.Succeed(oneSecond...)
	fill("junk")
	p.Succeed("restore")
	fill("more junk")
	p.Refuse(1, "the disk is full; free some disk space", "backup")
	before := readFile(t, database(p))
	p.Refuse(1, "nothing was restored", "restore")
	if p.Refuse(1, "nothing was restored", "restore", "--fresh"); !bytes.Equal(before, readFile(t, database(p))) || len(listRides(t, p)) != 1 {
		t.Error("a restore that failed has changed the database")
	}
}
