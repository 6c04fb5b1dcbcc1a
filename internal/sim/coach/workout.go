package coach

import (
	"math"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/workout"
)

func (c *Coach) followWorkout(m Moment) {
	const biasSteps, leastBias, mostBias = 20, 0.5, 1.5
	if c.Sets && !c.Plan.Strict {
		c.Bias = min(max(math.Round(float64(c.Bias*biasSteps)+float64(m.Shift))/biasSteps, leastBias), mostBias)
	}
	w := c.Plan.Workout
	c.FTP = m.Rider.LevelOrGentle()
	now, running := w.At(c.Elapsed, float64(c.FTP))
	c.Done = !running
	c.Cue = w.CueAt(c.Elapsed)
	if !running {
		return
	}
	step := w.Steps[now.Step]
	c.Status.Step = now.Step
	c.Left = now.Left
	c.Target = hw.Watts(now.Watts * c.Bias)
	c.Sets = step.HasTarget()
	c.Grade, c.IsOnCourse = step.GradePct/100, step.Kind == workout.Grade
}

// gainOnCourse is how much more than a tick of a course the rider has just ridden. A step with a length ends when that is covered.
func (c *Coach) gainOnCourse(m Moment) time.Duration {
	if !c.IsOnCourse || !m.IsOutdoors {
		return 0
	}
	step := c.Plan.Workout.Steps[c.Status.Step]
	if step.Metres == 0 {
		return 0
	}
	ridden := time.Duration(float64(step.Duration()) * (m.Covered / step.Metres))
	return ridden - (c.timeOf(c.ticks) - c.timeOf(c.ticks-1))
}

// Cut is a load that some steps of a workout ask for, and that a rider's limits will not give.
type Cut struct {
	// Steps count from 0.
	Steps []int
	// Asked is their highest target, and Given what the limits allow at Cadence.
	Asked, Given hw.Watts
	// Cadence is 0 if the ceiling cuts them. Otherwise it is the torque cap, and faster legs would get more.
	Cadence hw.RPM
}

// Cuts returns them in the order of their first steps. A step that names no cadence is taken at the usual one.
func Cuts(w *workout.Workout, ftp hw.Watts, limits hw.Limits, usual hw.RPM) (cuts []Cut) {
	indexOf := map[[2]hw.Watts]int{}
	for i, step := range w.Steps {
		from, to := step.Watts(float64(ftp))
		cadence := hw.RPM(step.Cadence)
		if cadence == 0 {
			cadence = usual
		}
		cut := Cut{Asked: hw.Watts(math.Round(max(from, to))), Given: hw.Watts(math.Round(float64(limits.MostAt(cadence))))}
		if cut.Given >= cut.Asked {
			continue
		}
		if limits.MostAt(cadence) < limits.Ceiling {
			cut.Cadence = cadence
		}
		key := [...]hw.Watts{cut.Asked, cut.Given}
		if _, known := indexOf[key]; !known {
			indexOf[key] = len(cuts)
			cuts = append(cuts, cut)
		}
		cuts[indexOf[key]].Steps = append(cuts[indexOf[key]].Steps, i)
	}
	return cuts
}
