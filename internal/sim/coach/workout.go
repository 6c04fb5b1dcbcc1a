package coach

import (
	"cmp"
	"math"

	"pedalvale/config"
	"pedalvale/hw"
)

// FTP is what a workout's shares are of: the rider's level, or a gentle one while that is unknown.
func FTP(r config.Rider) hw.Watts {
	const gentle = 100
	return cmp.Or(r.Level, gentle)
}

func (c *Coach) followWorkout(m Moment) {
	const biasSteps, leastBias, mostBias = 20, 0.5, 1.5
	if c.Sets && !c.Plan.Strict {
		c.Bias = min(max(math.Round(float64(c.Bias*biasSteps)+float64(m.Shift))/biasSteps, leastBias), mostBias)
	}
	w := c.Plan.Workout
	c.FTP = FTP(m.Rider)
	now, running := w.At(c.Elapsed, float64(c.FTP))
	c.Done, c.Cue = !running, w.CueAt(c.Elapsed)
	if running {
		c.Status.Step, c.Left = now.Step, now.Left
		c.Target, c.Sets = hw.Watts(now.Watts*c.Bias), w.Steps[now.Step].HasTarget()
	}
}
