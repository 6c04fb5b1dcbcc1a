package coach

import (
	"slices"
	"time"

	"pedalvale/geom"
)

// ShapedRide is a loop from home, with a warm-up and a cool-down. It sets the gear, and the rider may shift from there.
type ShapedRide struct {
	Minutes int   `json:"minutes"`
	Shape   Shape `json:"shape"`
}

// Shape is what the middle of a ride is like.
type Shape string

// The shapes.
const (
	Easy      Shape = "easy"
	Steady    Shape = "steady"
	Hills     Shape = "hills"
	Intervals Shape = "intervals"
	Pyramid   Shape = "pyramid"
	Waves     Shape = "waves"
	Ascent    Shape = "ascent"
)

// Shapes has them all, and UsualShapes those that are offered from the first ride.
var (
	UsualShapes = []Shape{Easy, Steady, Hills, Intervals}
	Shapes      = slices.Concat(UsualShapes, []Shape{Pyramid, Waves, Ascent})
)

// The least and the most minutes of a shaped ride.
const (
	ShortestRide = 10
	LongestRide  = 60
)

// UsualRide is offered to a rider who has not chosen another.
var UsualRide = ShapedRide{Minutes: 20, Shape: Steady}

// Length is the time in which the ride is to end at home.
func (r ShapedRide) Length() time.Duration { return time.Duration(r.Minutes) * time.Minute }

// Phase is what a part of a shaped ride is for.
type Phase string

// The phases. Main is all the middle of a ride that has no intervals.
const (
	WarmUp   Phase = "warm_up"
	Main     Phase = "main"
	Work     Phase = "work"
	Rest     Phase = "rest"
	CoolDown Phase = "cool_down"
)

// Part is some minutes of a shaped ride.
type Part struct {
	Phase  Phase
	Length time.Duration
	// From and To are the shares of the rider's strength that the gear asks for on the level.
	From, To float64
	// Hills is the share of each slope that is felt.
	Hills float64
	// Climbing is how much the route seeks climbs, or descents if it is negative. Level is how much it avoids both.
	Climbing, Level float64
}

// IsGentle is true of the warm-up and the cool-down.
func (p Part) IsGentle() bool { return p.Phase == WarmUp || p.Phase == CoolDown }

// Parts returns them in order.
func (r ShapedRide) Parts() []Part {
	gentle := min(max(r.Length()/8, 2*time.Minute), 5*time.Minute).Round(30 * time.Second)
	warmUp := Part{Phase: WarmUp, Length: gentle, From: 0.3, To: 0.5, Hills: 0.3, Level: 0.3}
	coolDown := Part{Phase: CoolDown, Length: gentle, From: 0.48, To: 0.28, Hills: 0.3, Climbing: -0.2, Level: 0.1}
	return slices.Concat([]Part{warmUp}, r.Shape.middle(r.Length()-2*gentle), []Part{coolDown})
}

func (s Shape) middle(length time.Duration) []Part {
	switch s {
	case Easy:
		return []Part{{Phase: Main, Length: length, From: 0.52, To: 0.52, Hills: 0.5, Level: 0.5}}
	case Steady:
		return []Part{{Phase: Main, Length: length, From: 0.72, To: 0.72, Hills: 0.6, Level: 0.15}}
	case Hills:
		return []Part{{Phase: Main, Length: length, From: 0.64, To: 0.64, Hills: 1, Climbing: 0.9}}
	case Pyramid:
		return inSteps(length, 0.55, 0.66, 0.77, 0.9, 0.77, 0.66, 0.55)
	case Waves:
		return inSwells(length)
	case Ascent:
		return []Part{
			{Phase: Main, Length: length - length/4, From: 0.55, To: 0.78, Hills: 0.6, Climbing: 0.6},
			{Phase: Work, Length: length / 4, From: 0.78, To: 0.9, Hills: 0.5, Climbing: 1},
		}
	}
	// Efforts and rests are equally long, and an effort comes first and last.
	usual := min(max(length/9, time.Minute), 2*time.Minute)
	parts := make([]Part, int(length/usual-1)|1)
	for i := range parts {
		parts[i] = Part{Phase: Work, From: 0.92, To: 0.92, Hills: 0.4, Climbing: 1}
		if i%2 == 1 {
			parts[i] = Part{Phase: Rest, From: 0.45, To: 0.45, Hills: 0.4, Climbing: -0.7}
		}
		parts[i].Length = length / time.Duration(len(parts))
	}
	return parts
}

// inSteps holds each of some efforts for as long as the others. The harder ones seek the climbs.
func inSteps(length time.Duration, efforts ...float64) (parts []Part) {
	const level, hard, climbingForEffort = 0.66, 0.85, 4
	for _, effort := range efforts {
		part := Part{Phase: Main, Length: length / time.Duration(len(efforts)), From: effort, To: effort, Hills: 0.4, Climbing: float64(climbingForEffort * (effort - level))}
		if effort > hard {
			part.Phase = Work
		}
		parts = append(parts, part)
	}
	return parts
}

// inSwells rises and falls without a step, about every four minutes.
func inSwells(length time.Duration) (parts []Part) {
	const usual, trough, crest = 4 * time.Minute, 0.52, 0.86
	swells := max(2, length/usual)
	for range swells {
		parts = append(parts,
			Part{Phase: Main, Length: length / (2 * swells), From: trough, To: crest, Hills: 0.4, Climbing: 0.6},
			Part{Phase: Main, Length: length / (2 * swells), From: crest, To: trough, Hills: 0.4, Climbing: -0.4},
		)
	}
	return parts
}

// partAt stays at the end of the last part once the time is up.
func partAt(parts []Part, elapsed time.Duration) (index int, left time.Duration, effort float64) {
	for index < len(parts)-1 && elapsed >= parts[index].Length {
		elapsed -= parts[index].Length
		index++
	}
	part := parts[index]
	return index, max(0, part.Length-elapsed), geom.Lerp(part.From, part.To, min(1, float64(elapsed)/float64(part.Length)))
}

// A shaped ride ends at home from this long before its time, and anywhere this long after it.
const (
	Earliest = 40 * time.Second
	latest   = 3 * time.Minute
)

func (c *Coach) followShape(m Moment) {
	if c.parts == nil {
		c.parts = c.Plan.Shaped.Parts()
	}
	c.Status.Step, c.Left, c.Effort = partAt(c.parts, c.Elapsed)
	c.Part = c.parts[c.Status.Step]
	late := c.Elapsed - c.Plan.Length()
	c.Done = m.IsHome && late >= -Earliest || late >= latest
}
