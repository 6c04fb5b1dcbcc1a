package coach

import (
	"math"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
)

// Outlook is what a plan will ask at some moment, for choosing a road that suits it.
type Outlook struct {
	// Target is the load, unless it is 0. Otherwise Effort, unless it is 0, chooses the gear, and Hills of each slope are felt.
	Target        hw.Watts
	Effort, Hills float64
	// Climbing and Level are as a [Part] has them.
	Climbing, Level float64
}

// Forecast returns an Outlook for each of some steps of time, which begin after a while.
func (c *Coach) Forecast(ftp hw.Watts, after, step time.Duration, count int) []Outlook {
	outlookAt := func(time.Duration) Outlook { return Outlook{Target: c.Target, Hills: 1} }
	switch {
	case !c.Active():
		outlookAt = func(time.Duration) Outlook { return Outlook{Hills: 1} }
	case c.Plan.Kind() == Workout:
		outlookAt = workoutOutlook(c.Plan.Workout, float64(ftp), c.Bias)
	case c.Plan.Kind() == Shaped:
		parts := c.Plan.Shaped.Parts()
		outlookAt = func(elapsed time.Duration) Outlook {
			i, _, effort := partAt(parts, elapsed)
			return Outlook{Effort: effort, Hills: parts[i].Hills, Climbing: parts[i].Climbing, Level: parts[i].Level}
		}
	}
	outlooks := make([]Outlook, count)
	for i := range outlooks {
		outlooks[i] = outlookAt(c.Elapsed + after + time.Duration(i)*step)
	}
	return outlooks
}

// workoutOutlook seeks climbs by how far a target is above the workout's mean, and descents by how far it is below.
func workoutOutlook(w *workout.Workout, ftp, bias float64) func(time.Duration) Outlook {
	// A workout cares far more for its ground than a shaped ride does. Its evenness prefers a long, gentle descent to a plunge.
	// Since climbing takes longer than descending, a rider's mean grade is uphill, and the wishes lean that way too.
	const keenness, evenness, leaning, leastSpread = 12.0, 4.0, 0.2, 0.08
	mean, spread := meanTarget(w, ftp)
	spread = max(spread, float64(leastSpread*ftp))
	return func(elapsed time.Duration) Outlook {
		now, running := w.At(elapsed, ftp)
		if !running {
			return Outlook{Hills: 1}
		}
		switch step := w.Steps[now.Step]; step.Kind {
		case workout.Free:
			return Outlook{Hills: 1}
		case workout.Max:
			return Outlook{Hills: 1, Climbing: keenness}
		case workout.Grade:
			return Outlook{Hills: 1, Climbing: float64(keenness * step.GradePct / 7), Level: keenness / 2}
		}
		return Outlook{Target: hw.Watts(now.Watts * bias), Climbing: float64(keenness * (leaning + (now.Watts-mean)/spread)), Level: evenness}
	}
}

// meanTarget also returns the standard deviation. Both are over time.
func meanTarget(w *workout.Workout, ftp float64) (mean, spread float64) {
	var seconds, sum, squares float64
	for _, step := range w.Steps {
		if !step.HasTarget() {
			continue
		}
		from, to := step.Watts(ftp)
		middle := geom.Lerp(from, to, 0.5)
		seconds += step.Seconds
		sum += float64(step.Seconds * middle)
		squares += float64(step.Seconds * middle * middle)
	}
	if seconds == 0 {
		return 0, 0
	}
	mean = sum / seconds
	return mean, math.Sqrt(max(0, squares/seconds-float64(mean*mean)))
}
