//go:build cgo && virtualpad

package joystick

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"pedalvale/hw"
)

func TestAScriptArrivesThroughAFIFO(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pad")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv(scriptVariable, path)
	r := newRig(t, testBindings)
	r.expectLabel(hw.Action, "A")
	r.tick("no writer yet", hw.Controls{})

	writer, err := os.OpenFile(path, os.O_WRONLY, 0)
	r.must(err)
	_, err = writer.WriteString("# a comment\n\naxis leftx -0.")
	r.must(err)
	r.tick("half a line", hw.Controls{})
	_, err = writer.WriteString("4 # gently\r\npress a\npress a\nwait 500ms\nunplug\n")
	r.must(err)
	r.must(writer.Close())
	r.tick("the rest of it", hw.Controls{Steer: -0.25})
	for range 2 {
		r.tick("down", hw.Controls{Steer: -0.25, Pressed: pressed(hw.Action)})
		r.tick("up", hw.Controls{Steer: -0.25})
	}
	for range 5 {
		r.tick("waiting", hw.Controls{Steer: -0.25})
		r.clock = r.clock.Add(100 * time.Millisecond)
	}
	r.tick("unplugged", hw.Controls{Lost: true})

	r.must(os.WriteFile(path, []byte("plug\ndown rightshoulder\nup rightshoulder\naxis righttrigger 1"), 0))
	r.tick("a second writer", hw.Controls{})
	r.tick("down", hw.Controls{Pressed: pressed(hw.GearUp)})
	r.tick("up", hw.Controls{})
	r.tick("no final newline", hw.Controls{Forward: 1, Pressed: pressed(hw.Forward)})
}

func TestNoScriptMeansNoPad(t *testing.T) {
	t.Setenv(scriptVariable, "")
	newRig(t, testBindings).expectLabel(hw.Action, "Space")
}

func TestAMissingScriptIsRefused(t *testing.T) {
	t.Setenv(scriptVariable, filepath.Join(t.TempDir(), "absent"))
	if _, err := Open(testBindings, 0); err == nil || !strings.Contains(err.Error(), scriptVariable+": cannot read") {
		t.Errorf("got %v", err)
	}
}
