package window

import (
	"os"
	"path/filepath"
	"slices"

	"pedalvale/internal/base/system"
)

// OnTextConsole reports whether someone has logged in at the computer's own screen, with no desktop.
func OnTextConsole() bool {
	return os.Getenv("XDG_VTNR") != "" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == ""
}

// JoinInputGroup is the advice for a keyboard or a pad that this user may not read.
const JoinInputGroup = "run `sudo usermod -aG input $USER`, then log in again"

// KeyboardIsLocked reports whether the game can read no key. On a desktop the keys come through the window,
// but on a text console they come from the devices under root's dev/input.
func KeyboardIsLocked(root string) bool {
	keyboards, _ := filepath.Glob(filepath.Join(root, "dev/input/by-*/*-event-kbd"))
	readable := func(keyboard string) bool { return system.Access(keyboard, system.Read) == nil }
	return OnTextConsole() && len(keyboards) > 0 && !slices.ContainsFunc(keyboards, readable)
}
