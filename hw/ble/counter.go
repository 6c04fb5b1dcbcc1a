package ble

import "pedalvale/hw/ble/internal/packet"

// A packet that is behind by no more than this was overtaken on its way. More, or more often, is a reset.
const (
	overtakenTurns = 64
	overtakenTicks = 8192
	mostOvertaken  = 2
)

// counter turns a sensor's count of turns, and the time of the last one, into a rate. Both wrap.
type counter struct {
	turns, stamp packet.Field
	mask         uint32
	// scale is the rate of one turn a tick, and highest the most that is believed.
	scale, highest float64

	based     bool
	count     uint32
	at        uint16
	overtaken int
}

// advance returns the rate since the last count, or 0 if the record shows none.
// Still means that the record holds a count, and that no turn is known of since the last.
func (c *counter) advance(r packet.Record) (rate float64, still bool) {
	stamp, given := r.Values[c.stamp]
	if !given {
		return 0, false
	}
	count, at := uint32(r.Values[c.turns]), uint16(stamp)
	turns, ticks := (count-c.count)&c.mask, at-c.at
	switch {
	case !c.based:
	case turns == 0:
		return 0, true
	case -turns&c.mask <= overtakenTurns && -ticks <= overtakenTicks && c.overtaken < mostOvertaken:
		c.overtaken++
		return 0, false
	case ticks > 0:
		rate = c.scale * float64(turns) / float64(ticks)
	}
	first := !c.based
	c.based = true
	c.count = count
	c.at = at
	c.overtaken = 0
	if rate > c.highest {
		return 0, false
	}
	return rate, first
}
