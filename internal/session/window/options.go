// Package window runs the window on the main thread: it draws the game's
// latest snapshots, reads the pad, and writes screenshots. In a build without
// cgo there is no window, and [Open] says so.
package window

import (
	"os"
	"path/filepath"
	"runtime"
)

// Mode is how much of a screen a ride has.
type Mode uint8

// A Window is on the display. Offscreen draws every frame where no one sees it.
// Pictures draws only what is captured, and reads no pad.
const (
	OnScreen Mode = iota
	Offscreen
	Pictures
)

// HasDisplay reports whether a window could be seen.
func HasDisplay() bool {
	switch os.Getenv("SDL_VIDEODRIVER") {
	case "offscreen", "dummy":
		return false
	case "":
	default:
		return true
	}
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return true
	}
	// On a text console, SDL draws straight to the graphics card.
	cards, _ := filepath.Glob("/dev/dri/card*")
	return len(cards) > 0 && OnTextConsole()
}
