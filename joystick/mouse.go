//go:build cgo

package joystick

import "github.com/veandco/go-sdl2/sdl"

// mouseReach is how many pixels of dragging push the mouse's stick all the way.
const mouseReach = 150

var mouseButtonNames = map[uint8]string{
	sdl.BUTTON_LEFT: "left", sdl.BUTTON_MIDDLE: "middle", sdl.BUTTON_RIGHT: "right",
	sdl.BUTTON_X1: "back", sdl.BUTTON_X2: "forward",
}

// mouseStick makes a stick of the mouse while its right button is held, centred where that went down.
type mouseStick struct {
	held bool
	x, y float64
}

func (m *mouseStick) click(h *hands, button uint8, down bool) {
	h.setButton(h.mouse, mouseButtonNames[button], down)
	if button == sdl.BUTTON_RIGHT {
		*m = mouseStick{held: down}
		h.setStick(h.mouse, "x", "y", 0, 0)
	}
}

func (m *mouseStick) move(h *hands, right, down int32) {
	if !m.held {
		return
	}
	// Travel past the end is dropped, so that dragging back acts at once.
	push := func(travel float64, pixels int32) float64 { return max(-1, min(1, travel+float64(pixels)/mouseReach)) }
	m.x, m.y = push(m.x, right), push(m.y, down)
	h.setStick(h.mouse, "x", "y", m.x, m.y)
}

// turnWheel taps once a notch. Up is away from the hand, even on a desktop that scrolls the other way.
func turnWheel(h *hands, e *sdl.MouseWheelEvent) {
	input := "wheel_up"
	if (e.Y < 0) != (e.Direction == sdl.MOUSEWHEEL_FLIPPED) {
		input = "wheel_down"
	}
	for range min(max(e.Y, -e.Y), mostWaiting) {
		h.setButton(h.mouse, input, true)
		h.setButton(h.mouse, input, false)
	}
}
