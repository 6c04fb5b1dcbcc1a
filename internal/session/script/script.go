package script

import (
	"slices"
	"time"

	"pedalvale/hw"
)

// Script is a parsed file, and how far it has been played.
type Script struct {
	steps []step // still to come
	held  hw.Controls
	pedal hw.RPM
}

// Moment is what a script does in one tick.
type Moment struct {
	Controls hw.Controls
	// Pedal is the cadence for the built-in bike.
	Pedal       hw.RPM
	Screenshots []string
	Quit        bool
}

// Play returns the tick at time now. A press ends the tick, so that presses
// written for one time come in their order, and what follows sees their effect.
func (s *Script) Play(now time.Duration) (m Moment) {
	var pressed hw.Presses
	for len(s.steps) > 0 && s.steps[0].at <= now && pressed == 0 {
		switch next := s.steps[0]; next.verb {
		case "pedal":
			s.pedal = hw.RPM(next.number)
		case "steer":
			s.held.Steer = next.number
		case "pitch":
			s.held.Pitch = next.number
		case "forward":
			s.held.Forward = next.number
		case "brake":
			s.held.Brake = next.number
		case "press":
			pressed = pressed.With(next.control)
		case "screenshot":
			m.Screenshots = append(m.Screenshots, next.file)
		case "quit":
			m.Quit = true
		}
		s.steps = s.steps[1:]
	}
	m.Controls, m.Pedal = s.held, s.pedal
	m.Controls.Pressed = pressed
	return m
}

// Ended reports whether every line has been played.
func (s *Script) Ended() bool { return len(s.steps) == 0 }

// TakesPictures reports whether a line still to come asks for a screenshot.
func (s *Script) TakesPictures() bool {
	return slices.ContainsFunc(s.steps, func(next step) bool {
		return next.verb == "screenshot" || next.verb == "press" && next.control == hw.Screenshot
	})
}

// Screenshots returns the files that the lines still to come name.
func (s *Script) Screenshots() []string {
	var files []string
	for _, next := range s.steps {
		if next.verb == "screenshot" {
			files = append(files, next.file)
		}
	}
	return files
}
