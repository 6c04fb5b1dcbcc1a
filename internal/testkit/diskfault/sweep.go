package diskfault

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"testing"
)

var (
	everyFault = flag.Bool("every-fault", false, "try every kind of fault at every call")
	faultSeed  = flag.Uint64("fault-seed", 1, "which faults are tried, and what survives a power cut")
)

// Sweep is one piece of work, to be tried with a fault at each of its calls in turn.
type Sweep struct {
	// Root is put back as it is now before each run. Faults fall on the calls under Disk, which is Root or a folder in it.
	Root, Disk string
	Command    func() *exec.Cmd
	// Check returns what is wrong with the files after a run. It may change them.
	Check func(Fault, Outcome) error
}

// Run checks each run as it ended. Unless a call was failed, it also checks what a power cut would have left.
func (s Sweep) Run(t *testing.T) {
	t.Helper()
	before := ImageOf(s.Root)
	chance := rand.New(rand.NewPCG(*faultSeed, 0))
	calls := s.try(t, before, Fault{}, chance)
	runs := 1
	kinds := map[Kind]int{}
	for i, call := range calls {
		kinds[call.Kind]++
		faults := FaultsAt(i+1, chance)
		// The quick sweep tries one fault at a call, and passes over most of the pages in the middle of one file's writing.
		isAmidWrites := call.Kind == Write && i > 0 && i+1 < len(calls) && calls[i-1] == call && calls[i+1] == call
		switch {
		case *everyFault:
		case isAmidWrites && chance.IntN(16) > 0:
			faults = nil
		default:
			faults = faults[:1]
		}
		for _, fault := range faults {
			s.try(t, before, fault, chance)
			runs++
		}
	}
	t.Logf("%d runs over %d calls: %v", runs, len(calls), kinds)
	if kinds[Write] == 0 || kinds[Sync] == 0 || kinds[Rename] == 0 || kinds[Unlink] == 0 {
		t.Error("some kind of call was never seen")
	}
}

func (s Sweep) try(t *testing.T, before Image, fault Fault, chance *rand.Rand) []Call {
	t.Helper()
	if err := before.PutIn(s.Root); err != nil {
		t.Fatal(err)
	}
	outcome := Run(t, s.Command(), s.Disk, fault, chance)
	check := func(when string) {
		t.Helper()
		if err := s.Check(fault, outcome); err != nil {
			where := ""
			if fault.At > 0 && fault.At <= len(outcome.Calls) {
				where = fmt.Sprint(" ", outcome.Calls[fault.At-1])
			}
			t.Fatalf("after %v%s%s: %v\nexit %d: %s", fault, where, when, err, outcome.Code, outcome.Stderr)
		}
	}
	ended := ImageOf(s.Root)
	check("")
	if fault.Errno != 0 {
		return outcome.Calls
	}
	for _, image := range []Image{outcome.Synced, outcome.PartlySynced} {
		if err := ended.PutIn(s.Root); err != nil {
			t.Fatal(err)
		}
		if err := image.PutIn(s.Disk); err != nil {
			t.Fatal(err)
		}
		check(", and a power cut")
	}
	return outcome.Calls
}
