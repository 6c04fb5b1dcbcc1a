package study

import (
	"math"
	"time"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/sim/gametime"
)

// phaseClock is how far a visit has got through its phases. It starts as the pedals turn, at first and after a rest.
type phaseClock struct {
	phases []design.Phase
	// index is that of the present phase, and ticks counts the play in it.
	index   int
	ticks   int64
	running bool
	// hasRidden means that the pedals have started it in this part of the visit, and moved that it ran in the last tick.
	hasRidden, moved bool
	// leavingRest counts down the ticks that the game takes to close the pause of a rest.
	leavingRest int
}

// resume goes on from where an earlier part stopped, if one did. It reports whether the visit still has that phase.
func (c *phaseClock) resume(reached moment) bool {
	if reached.Phase != "" {
		c.index = design.IndexOfPhase(c.phases, reached.Phase)
		c.ticks = int64(math.Round(reached.InPhase * gametime.TicksPerSecond))
	}
	return c.index >= 0
}

func (c *phaseClock) phase() *design.Phase { return &c.phases[c.index] }

// phasesLeft begins with the present one.
func (c *phaseClock) phasesLeft() []design.Phase { return c.phases[c.index:] }

func (c *phaseClock) inPhase() time.Duration { return gametime.At(c.ticks) }

// holdsGamePaused is true in a rest, and for a moment after one.
func (c *phaseClock) holdsGamePaused() bool { return c.phase().Rest || c.leavingRest > 0 }

func (c *phaseClock) beginTick() {
	c.leavingRest = max(0, c.leavingRest-1)
	c.moved = false
}

func (c *phaseClock) start() {
	c.running = true
	c.hasRidden = true
}

func (c *phaseClock) tick() {
	c.ticks++
	c.moved = true
}

// nextPhase is for any phase but the last.
func (c *phaseClock) nextPhase() {
	if c.phase().Rest {
		c.leavingRest = 2
	}
	c.index++
	c.ticks = 0
	c.running = c.running && !c.phase().Rest
}

func (c *phaseClock) moment() moment {
	into := min(c.inPhase(), c.phase().For)
	before := design.LengthOf(c.phases[:c.index])
	return moment{c.phase().Name, hundredths(into.Seconds()), hundredths((before + into).Seconds())}
}
