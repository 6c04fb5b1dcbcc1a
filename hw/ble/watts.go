package ble

import (
	"context"
	"math"
	"time"

	"pedalvale/hw"
)

const (
	// stretchLength is how long readings are averaged for, and stretchesToDoubt how many in a row must miss their target.
	stretchLength    = 4 * time.Second
	stretchesToDoubt = 3
	// steadyCadence is enough for a bike to reach a modest target.
	steadyCadence hw.RPM = 50
	// tellingRise is how much the target must have risen for a power that has not to mean anything.
	tellingRise = 40.0
	// aboveAnyFloor is a target that a trainer can come down to in an ordinary gear.
	aboveAnyFloor = 100.0
)

// wattsCheck notices a bike that answers each target power with success, and ignores it.
type wattsCheck struct {
	current, lightest stretch
	misses            int
	// left means that the driver has given up watts, and told that the game knows.
	left, told bool
}

// stretch sums a few seconds of steady pedalling.
type stretch struct {
	began                  time.Time
	count                  float64
	target, power, cadence float64
}

func (s stretch) mean() stretch {
	return stretch{count: 1, target: s.target / s.count, power: s.power / s.count, cadence: s.cadence / s.count}
}

// isIgnored takes one look at a bike that has confirmed a target. It reports true
// once the power has missed the target for a while, and has not risen with it.
func (w *wattsCheck) isIgnored(target float64, r hw.Reading, now time.Time) bool {
	if !r.Power.Known || r.Power.Value == 0 || r.Cadence.Value < steadyCadence {
		w.interrupt()
		return false
	}
	if w.current.count == 0 {
		w.current.began = now
	}
	w.current.count++
	w.current.target += target
	w.current.power += float64(r.Power.Value)
	w.current.cadence += float64(r.Cadence.Value)
	if now.Sub(w.current.began) < stretchLength {
		return false
	}
	latest := w.current.mean()
	w.current = stretch{}
	if w.lightest.count == 0 || latest.target <= w.lightest.target {
		w.lightest = latest
	}
	w.misses++
	if !latest.missesSince(w.lightest) {
		w.misses = 0
	}
	return w.misses >= stretchesToDoubt
}

func (w *wattsCheck) interrupt() {
	w.current = stretch{}
	w.misses = 0
}

// missesSince allows for a bike that measures badly or has reached its top, whose power has still risen.
func (s stretch) missesSince(lighter stretch) bool {
	asked := s.target - lighter.target
	isFarOff := math.Abs(s.power-s.target) > max(20, s.target/4)
	mayBeAtFloor := s.power > s.target && s.target < aboveAnyFloor
	// Faster pedalling raises the power of a bike that ignores its target too.
	gained := min(s.power, s.power*lighter.cadence/s.cadence) - lighter.power
	return asked >= tellingRise && isFarOff && !mayBeAtFloor && gained < asked/4
}

// checkWatts leaves target powers for levels, by way of the minimum, if the bike ignores them.
func (c *control) checkWatts(ctx context.Context) {
	r, options := c.ladder.rung(), c.device.options
	isChosen := options.LoadBy == ByWatts || options.PowerIsWrong
	if r == nil || r.drive != hw.ByWatts || isChosen || c.watts.left || !c.ladder.hasLevels() {
		return
	}
	reading, isFresh := c.connection.freshReading()
	if !isFresh || !c.hold.confirmed {
		c.watts.interrupt()
		return
	}
	if !c.watts.isIgnored(float64(r.value(c.hold.notch)), reading, time.Now()) {
		return
	}
	c.setLoad(ctx, 0)
	if c.hold.confirmed {
		c.watts.left = true
		c.ladder.putLast(ByWatts)
		c.hold = hold{}
	}
}

// tellOfLeavingWatts is for a rung that is proven.
func (c *control) tellOfLeavingWatts() {
	by, tell := c.ladder.rung().way(), c.device.options.LeftWatts
	if c.watts.left && !c.watts.told && by != ByWatts && tell != nil {
		c.watts.told = true
		tell(by)
	}
}
