package serialbike

import (
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// doubts are reasons not to believe a bike that does answer. They outlast a handshake, which mends none of them.
type doubts struct {
	freeze  hw.FreezeWatch
	display hw.Display
	// wildCadence is the last cadence that was heard, if no rider could pedal it. wildReplies counts those in a row.
	wildCadence float64
	wildReplies int
	heardAt     time.Time
	// stopped means that the rider has pressed stop on the console.
	stopped bool
}

func (d *doubts) take(values dialect.Values, now time.Time) {
	if rpm, given := values[dialect.Cadence]; given {
		d.heardAt = now
		d.display.Cadence = hw.RPM(rpm)
		d.wildCadence = rpm
		d.wildReplies++
		if isHuman(dialect.Cadence, rpm) {
			d.wildReplies = 0
		}
	}
	if stop, given := values[dialect.Stopped]; given {
		d.stopped = stop > 0
	}
	if clock, given := values[dialect.Clock]; given {
		d.display.Clock = clock
		d.display.Speed = hw.KMH(values[dialect.Speed])
		d.display.Pulse = hw.BPM(values[dialect.Pulse])
		d.freeze.See(now, d.display)
	}
}

// explain says why the bike is not to be ridden, or nothing.
func (d *doubts) explain(path string, now time.Time) string {
	const moreThanNoise = 3
	switch {
	case now.Sub(d.heardAt) > hw.StaleAfter:
		return ""
	case d.wildReplies >= moreThanNoise:
		return wildCadence(path, d.wildCadence)
	case d.stopped:
		return stopped(path)
	case d.freeze.Frozen():
		return frozen(path)
	}
	return ""
}
