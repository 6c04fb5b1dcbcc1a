package ble

import (
	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

// consoleStop is a stop made on the bike itself. It outlasts the connection, so
// that no reconnection sends a start over it.
type consoleStop struct {
	holds, forSafety bool
	// mayHaveEnded is set by a reconnection: the bike may have resumed or restarted
	// unheard, and will not say so again. Setting off from rest then ends the stop.
	mayHaveEnded, rested bool
}

func (s *consoleStop) hear(event packet.Event) {
	switch event {
	case packet.StoppedByUser, packet.SafetyStop:
		*s = consoleStop{holds: true, forSafety: event == packet.SafetyStop}
	case packet.Resumed:
		*s = consoleStop{}
	}
}

func (s *consoleStop) reconnect() {
	s.mayHaveEnded = s.holds
	s.rested = false
}

func (s *consoleStop) watch(r hw.Reading) {
	moving, known := r.Cadence.Value > 0, r.Cadence.Known
	if !known {
		moving, known = r.Speed.Value > 0, r.Speed.Known
	}
	switch {
	case !s.mayHaveEnded || !known:
	case !moving:
		s.rested = true
	case s.rested:
		*s = consoleStop{}
	}
}

func (s *consoleStop) advice(title string) string {
	advice := title + " was stopped on its console: press start there"
	if s.forSafety {
		advice = title + " made a safety stop: put its safety key back, and press start on its console"
	}
	if s.mayHaveEnded {
		advice += ", or stop pedalling and set off again"
	}
	return advice
}
