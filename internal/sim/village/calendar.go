package village

import (
	"math"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
)

// Calendar turns the village's clock into a time of day. Nights are short, since a rider has come to see the village at work.
type Calendar struct{ Day, Night time.Duration }

const dawn, dusk, firstHour = 6.0, 21.0, 8.0

// Hour is the time of day at a tick, from 0 to 24.
func (c Calendar) Hour(tick int64) float64 {
	begun := time.Duration(float64(c.Day) * ((firstHour - dawn) / (dusk - dawn)))
	sinceDawn := (gametime.At(tick) + begun) % (c.Day + c.Night)
	if sinceDawn < c.Day {
		return geom.Lerp(dawn, dusk, float64(sinceDawn)/float64(c.Day))
	}
	return math.Mod(geom.Lerp(dusk, dawn+24, float64(sinceDawn-c.Day)/float64(c.Night)), 24)
}

// IsNight is true from dusk to dawn.
func IsNight(hour float64) bool { return hour < dawn || hour >= dusk }
