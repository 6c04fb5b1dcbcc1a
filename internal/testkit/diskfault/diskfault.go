// Package diskfault is for tests. It runs a program, and can fail or cut off any system call by which that changes
// the files under a folder, those of SQLite included. It also works out what a power cut would have left.
package diskfault

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// Kind is what a call does to the disk.
type Kind string

// The kinds. Making a folder, and changing a file's length, count as writes.
const (
	Write  Kind = "write"
	Sync   Kind = "sync"
	Rename Kind = "rename"
	Unlink Kind = "unlink"
)

// Call is one system call on a file or folder.
type Call struct {
	Kind Kind
	Path string
}

// Fault is what goes wrong in one run. The zero Fault is nothing.
type Fault struct {
	// At counts the calls from 1.
	At int
	// Errno fails that call. If it is 0, the program is killed before the call is made.
	Errno syscall.Errno
	// Lasting fails every later call too.
	Lasting bool
}

// Kills reports whether the fault cuts the program off.
func (f Fault) Kills() bool { return f.At > 0 && f.Errno == 0 }

func (f Fault) String() string {
	switch {
	case f.At == 0:
		return "no fault"
	case f.Kills():
		return fmt.Sprintf("a kill at call %d", f.At)
	case f.Lasting:
		return fmt.Sprintf("%q from call %d on", f.Errno, f.At)
	}
	return fmt.Sprintf("%q at call %d", f.Errno, f.At)
}

// FaultsAt returns a kill, a passing failure and a lasting one, in an order and with errors that chance picks.
func FaultsAt(call int, chance *rand.Rand) []Fault {
	errnos := []syscall.Errno{syscall.ENOSPC, syscall.EIO, syscall.EROFS}
	faults := []Fault{
		{At: call},
		{At: call, Errno: errnos[chance.IntN(len(errnos))]},
		{At: call, Errno: errnos[chance.IntN(len(errnos))], Lasting: true},
	}
	chance.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	return faults
}

// Outcome is how a run went.
type Outcome struct {
	Calls []Call
	// Code is the exit code, or -1 after a kill.
	Code           int
	Stdout, Stderr string
	// Synced is the folder as a power cut at the end leaves it if nothing that was not synced survives.
	// In PartlySynced, chance has picked the files and folders whose other changes survive too.
	Synced, PartlySynced Image
}

// Run runs a command to its end, with a fault among its calls under root. It skips the test if the kernel does not allow that.
func Run(t testing.TB, cmd *exec.Cmd, root string, fault Fault, chance *rand.Rand) Outcome {
	t.Helper()
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		t.Fatal(err)
	}
	disk := newDisk(root)
	defer disk.close()
	var outcome Outcome
	var stdout, stderr strings.Builder
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err = supervise(cmd, func(call Call) verdict {
		if call.Path != root && !strings.HasPrefix(call.Path, root+"/") {
			return verdict{}
		}
		outcome.Calls = append(outcome.Calls, call)
		if number := len(outcome.Calls); number == fault.At || fault.Lasting && number > fault.At {
			return verdict{errno: fault.Errno, kill: fault.Kills()}
		}
		if call.Kind == Sync {
			disk.sync(call.Path)
		}
		return verdict{}
	})
	if errors.Is(err, errors.ErrUnsupported) {
		t.Skipf("system calls cannot be intercepted here: %v", err)
	} else if err != nil {
		t.Fatal(err)
	}
	outcome.Code = cmd.ProcessState.ExitCode()
	outcome.Stdout = stdout.String()
	outcome.Stderr = stderr.String()
	outcome.Synced = disk.afterPowerCut(func() bool { return false })
	outcome.PartlySynced = disk.afterPowerCut(func() bool { return chance.IntN(2) == 0 })
	return outcome
}
