package doctor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/system"

	"pedalvale/hw"
	"pedalvale/internal/session/window"
)

const fullBuild = "for a window and a pad, build with `make build`"

// Graphics must be called on the main goroutine.
func Graphics() []Finding {
	const check = "graphics"
	if !window.Available {
		return []Finding{{check, Warning, "this build has no window, so it rides only with --headless", fullBuild}}
	}
	renderer, software, err := window.Graphics()
	if err != nil {
		return []Finding{fromError(check, Failure, err, "install the Debian packages libgl1-mesa-dri, libegl1 and libgles2")}
	}
	found := []Finding{{check, OK, "OpenGL ES 3.0 on " + renderer, ""}}
	if software {
		found[0] = Finding{check, Warning, "the processor draws, and slowly: " + renderer,
			"install your graphics card's driver, and join the groups video and render; or keep to --quality low"}
	}
	if !window.HasDisplay() {
		found = append(found, Finding{check, Warning, "there is no display, so pictures can only be drawn off screen", "run this from a desktop or a text console"})
	}
	return found
}

// Pads must be called on the main goroutine.
func Pads(root string, bindings hw.Bindings) (found []Finding) {
	const check = "pad"
	const connectOne = "plug one in, or pair it in the system's Bluetooth settings"
	if !window.Available {
		return []Finding{{check, Warning, "this build reads no pad", fullBuild}}
	}
	pads, err := window.Pads()
	if err != nil {
		return []Finding{fromError(check, Failure, err, "install the Debian package libsdl2-2.0-0")}
	}
	for _, pad := range pads {
		found = append(found, judgePad(pad, bindings))
	}
	nodes, _ := filepath.Glob(filepath.Join(root, "dev/input/by-*/*-event-joystick"))
	switch locked := slices.IndexFunc(nodes, func(node string) bool { return system.Access(node, system.Read) != nil }); {
	case len(pads) > 0:
	case locked >= 0:
		found = append(found, Finding{check, Failure, "no permission to read " + nodes[locked], window.JoinInputGroup})
	case window.KeyboardIsLocked(root):
		found = append(found, Finding{check, Warning, "no pad is attached", connectOne})
	default:
		found = append(found, Finding{check, Warning, "no pad is attached; the keyboard and mouse work", connectOne})
	}
	if window.KeyboardIsLocked(root) {
		found = append(found, Finding{check, Failure, "on a text console, this user may not read the keyboard", window.JoinInputGroup})
	}
	return found
}

func judgePad(pad hw.InputDevice, bindings hw.Bindings) Finding {
	var missing []string
	for _, needed := range []hw.Control{hw.EaseOff, hw.Action, hw.Pause, hw.Left, hw.Right, hw.Brake, hw.GearUp, hw.GearDown, hw.Build} {
		if !slices.ContainsFunc(bindings[needed], pad.Has) {
			missing = append(missing, needed.String())
		}
	}
	if len(missing) > 0 {
		return Finding{"pad", Warning, fmt.Sprintf("%s has nothing for %s", pad.Name, strings.Join(missing, ", ")), `in the game's menu, choose "Bike and pad", then "Buttons"`}
	}
	return Finding{"pad", OK, pad.Name, ""}
}
