package hud

import (
	"pedalvale/geom"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/palette"
)

// stretch is some seconds of a workout, from some way into the first of its steps.
type stretch struct {
	steps         []workout.Step
	ftp           float64
	from, seconds float64
}

// shares gives a step's load at its ends, as shares of the rider's level. One with no target is drawn at a usual height, or by its slope.
func (s stretch) shares(step workout.Step) (from, to float64) {
	switch step.Kind {
	case workout.Free:
		return 0.5, 0.5
	case workout.Max:
		return 1.3, 1.3
	case workout.Grade:
		share := max(0.1, 0.5+step.GradePct/15)
		return share, share
	}
	from, to = step.Watts(s.ftp)
	return from / s.ftp, to / s.ftp
}

// each yields the steps within the stretch, with the second at which each begins.
func (s stretch) each(yield func(float64, workout.Step) bool) {
	for begins, i := -s.from, 0; i < len(s.steps) && begins < s.seconds && yield(begins, s.steps[i]); i++ {
		begins += s.steps[i].Seconds
	}
}

// steps draws the load as a skyline, where height and colour both tell how hard it is.
func (h *HUD) steps(plot rect, s stretch) {
	const narrowest, seam = 1.0, 1.5
	top, drawn := 0.8, plot.X
	for _, step := range s.each {
		from, to := s.shares(step)
		top = max(top, from, to)
	}
	for begins, step := range s.each {
		from, to := s.shares(step)
		at := func(second float64) point {
			second = geom.Clamp(second, 0, s.seconds)
			share := geom.Lerp(from, to, (second-begins)/step.Seconds)
			return point{X: plot.X + plot.W*second/s.seconds, Y: plot.Bottom() - max(3, plot.H*share/top)}
		}
		left, right := at(begins), at(begins+step.Seconds)
		if right.X-drawn < narrowest {
			continue
		}
		if left.X, drawn = drawn, right.X; right.X-left.X > 4*seam {
			right.X -= seam
		}
		h.Slope(left, right, plot.Bottom(), stepColour(step, (from+to)/2))
	}
}

func stepColour(step workout.Step, share float64) palette.Colour {
	const easy, steady, brisk = 0.5, 0.7, 0.85
	switch {
	case step.Kind == workout.Free:
		return palette.Stone
	case step.Kind == workout.Grade:
		return gradeColour(step.GradePct / 100)
	case share < easy:
		return palette.Blue.Mix(palette.Glass, 0.4)
	case share < steady:
		return palette.Lush
	case share <= brisk:
		return palette.Orange
	}
	return palette.Red
}
