//go:build cgo

package virtual

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

func TestABadLineIsPlacedAndPassedOver(t *testing.T) {
	if err := sdl.Init(sdl.INIT_JOYSTICK); err != nil {
		t.Fatal(err)
	}
	defer sdl.Quit()
	lines := []struct{ text, fault string }{
		{"jump", "write press, down or up"},
		{"axis leftx", "write press, down or up"},
		{"press z", `no button "z"`},
		{"axis up 1", `no axis "up"`},
		{"axis leftx far", `"far" is not a number`},
		{"axis leftx nan", "leftx runs from -1 to 1"},
		{"axis lefttrigger -1", "lefttrigger runs from 0 to 1"},
		{"wait 5", "time: missing unit"},
		{"plug", "the pad is already plugged in"},
		{"unplug", ""},
		{"press a", "the pad is unplugged"},
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&text, line.text)
	}
	path := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	script, err := OpenScript(path)
	if err != nil {
		t.Fatal(err)
	}
	defer script.Close()
	for i, line := range lines {
		err := script.Step(time.Unix(1e9, 0))
		if (err == nil) != (line.fault == "") || err != nil && !strings.HasPrefix(err.Error(), fmt.Sprintf("%s:%d: %s", path, i+1, line.fault)) {
			t.Errorf("%s: got %v, want %q", line.text, err, line.fault)
		}
	}
}
