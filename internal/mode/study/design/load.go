package design

import (
	"errors"
	"math"
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/sim/coach"
)

// Given counts the kinds of load that are set: in a checked file, 1, or 0 for the gears and hills.
func (l Load) Given() (n int) {
	for _, is := range [...]bool{l.Watts > 0, l.LevelShare > 0, l.Workout != "", l.HoldPulse != ""} {
		if is {
			n++
		}
	}
	return n
}

func (p Phase) takesConditionsLoad() bool { return p.Given() == 0 && !p.Rest }

// LoadIn is the phase's own load, or else the condition's. A rest has none.
func (c *Condition) LoadIn(p *Phase) Load {
	if !p.takesConditionsLoad() {
		return p.Load
	}
	return c.Load
}

// HasGameIn reports whether neither the phase nor the condition turns the game off.
func (c *Condition) HasGameIn(p *Phase) bool {
	return !p.Rest && (c.Game == nil || *c.Game) && (p.Game == nil || *p.Game)
}

// Plan is what the load is in a phase, from some way into it.
func (l Load) Plan(phase *Phase, into time.Duration, rider config.Rider) (plan coach.Plan, err error) {
	// A steady load outlasts its phase, which may be kept waiting for an answer.
	steady := func(kind workout.Kind, value float64) *workout.Workout {
		return &workout.Workout{Name: phase.Name, Steps: []workout.Step{{Kind: kind, Seconds: (24 * time.Hour).Seconds(), From: value, To: value}}}
	}
	plan = coach.Plan{Workout: l.workout, Strict: true, Skip: int64(into.Seconds())}
	switch {
	case l.Watts > 0:
		plan.Workout = steady(workout.Watts, float64(l.Watts))
	case l.LevelShare > 0:
		plan.Workout = steady(workout.Share, l.LevelShare)
	case l.HoldPulse != "":
		plan.Pulse, err = coach.ParseZone(l.HoldPulse, rider)
	}
	scaled := plan.Workout != nil && slices.ContainsFunc(plan.Workout.Steps, func(s workout.Step) bool { return s.Kind == workout.Share })
	if scaled && rider.Level == 0 {
		err = errors.New("the load is a share of the participant's level; give it with --level")
	}
	return plan, err
}

// Peak is the most that the load asks of a rider in a phase, to the watt. It is 0 for one that follows the pulse or the hills.
func (l Load) Peak(phase *Phase, rider config.Rider) (most hw.Watts) {
	plan, _ := l.Plan(phase, 0, rider) // Fits has tried it
	for at := time.Duration(0); plan.Workout != nil && at < phase.For; at += time.Second {
		now, _ := plan.Workout.At(at, float64(rider.LevelOrGentle()))
		most = max(most, hw.Watts(math.Round(now.Watts)))
	}
	return most
}
