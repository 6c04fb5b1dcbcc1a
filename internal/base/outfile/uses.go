package outfile

import (
	"fmt"
	"sync"
)

// uses are the files that this process reads and writes, by their resolved paths. A command finds
// some of its inputs only after it has claimed its outputs, so whichever use comes second is refused.
type uses struct {
	mu       sync.Mutex
	inputs   map[string]bool
	reserved map[string]func(path string) bool
	outputs  map[string]output
	watchers map[string]func()
}

type output struct{ given, kind string }

var files = uses{
	inputs:   map[string]bool{},
	reserved: map[string]func(string) bool{},
	outputs:  map[string]output{},
	watchers: map[string]func(){},
}

// NoteInput keeps outputs off a file that this process reads. It returns an error if one has claimed the file already.
func NoteInput(path string) error {
	at, err := locate(path)
	if err != nil || at.info == nil || at.isStream() {
		return nil // there is nothing to lose, and the reader will report any fault
	}
	files.mu.Lock()
	defer files.mu.Unlock()
	for claimed, out := range files.outputs {
		if at.holds(claimed) {
			return out.refusal(anInput)
		}
	}
	files.inputs[at.real] = true
	return nil
}

const anInput = "one of the files being read"

// Reserve keeps outputs off every resolved path that includes reports true for, whether or not a file is there.
// What describes such a path, as "a part of the map" does, and replaces an earlier reservation in the same words.
// It returns an error if an output has claimed such a path already.
func Reserve(what string, includes func(path string) bool) error {
	files.mu.Lock()
	defer files.mu.Unlock()
	for claimed, out := range files.outputs {
		if includes(claimed) {
			return out.refusal(what)
		}
	}
	files.reserved[what] = includes
	return nil
}

// WhenWritten has done called each time that [Kind.Write] finishes a file at path, in place of any function given before.
// It is for a caller who asks for a file that another goroutine writes later.
func WhenWritten(path string, done func()) {
	files.mu.Lock()
	defer files.mu.Unlock()
	files.watchers[path] = done
}

func (u *uses) tellWritten(path string) {
	u.mu.Lock()
	done := u.watchers[path]
	u.mu.Unlock()
	if done != nil {
		done()
	}
}

func (u *uses) checkUnused(at place, k Kind) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	wanted := output{at.given, k.Name}
	for what, includes := range u.reserved {
		if includes(at.real) {
			return wanted.refusal(what)
		}
	}
	for input := range u.inputs {
		if at.holds(input) {
			return wanted.refusal(anInput)
		}
	}
	if other, claimed := u.outputs[at.real]; claimed && other.kind != k.Name {
		return wanted.refusal("already to hold " + other.kind)
	}
	return nil
}

func (u *uses) addOutput(at place, k Kind) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.outputs[at.real] = output{at.given, k.Name}
}

func (o output) refusal(what string) error {
	return fmt.Errorf("%s is %s, so %s cannot be written there; choose another name", o.given, what, o.kind)
}
