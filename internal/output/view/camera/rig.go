package camera

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

type mode uint8

const (
	follow mode = iota
	birdsEye
	overTown
	orbit
	// watch is on whoever is being inspected, while the rider stands still.
	watch
)

// Orbits reports whether the camera circles the village.
func Orbits(now *play.View) bool { return now.State == play.Start || now.State == play.Summary }

func modeOf(now *play.View) mode {
	switch {
	case Orbits(now):
		return orbit
	case now.Cursor.IsOverTown:
		return overTown
	case now.State == play.InsertBuilding && now.Cursor.Kind != nil:
		return birdsEye
	case now.Inspection != nil && !now.Inspection.Unseen && now.Me().Speed == 0:
		return watch
	}
	return follow
}

// changeSeconds is how long the camera takes from one mode to another.
const changeSeconds = 0.9

// Rig moves a camera smoothly. The zero Rig starts exactly on its subject.
type Rig struct {
	// Calm holds the boom's length and tilt whatever the speed and the slope, stops the orbit, and leaves out the view at a landmark or a delivery.
	Calm bool

	aimed   bool
	mode    mode
	steady  shot    // the mode's own shot, smoothed
	left    shot    // what showed when the mode last changed
	changed float64 // the seconds since then
	shown   shot
	vista   vista
}

// Aim returns the camera for a moment, which is some seconds since tick 0 and elapsed since the last.
// The rider and the pitch are those of that moment, which may lie between two ticks.
func (r *Rig) Aim(now *play.View, rider sim.Rider, pitch, seconds, elapsed float64) Camera {
	mode := modeOf(now)
	if r.Calm {
		rider.Speed, rider.Grade, seconds = 0, 0, 0
	}
	var wanted shot
	switch mode {
	case follow:
		wanted = following(rider, pitch)
	case birdsEye, overTown:
		wanted = overhead(now)
	case watch:
		wanted = watching(now)
	case orbit:
		wanted = orbiting(now, seconds)
	}

	switch {
	case !r.aimed:
		r.steady, r.changed = wanted.overRises(now), changeSeconds
		elapsed = 0
	case mode != r.mode:
		r.steady, r.left, r.changed = wanted.overRises(now), r.shown, 0
	default:
		r.changed += elapsed
		r.chase(now, wanted, elapsed)
	}
	r.aimed, r.mode = true, mode
	r.steady = r.steady.aboveGround(now)
	r.vista.advance(now, r.steady, mode == follow && !r.Calm, elapsed)
	r.shown = r.steady
	if mode == follow {
		r.shown = r.vista.from(now, r.steady, elapsed)
	}
	if r.changed < changeSeconds {
		r.shown = r.left.toward(r.shown, geom.Smoothstep(0, changeSeconds, r.changed)).aboveGround(now)
	}
	c := r.shown.camera()
	if mode == follow {
		c.Subject = c.Subject.Lerp(r.steady.focus, min(1, 4*r.vista.share()))
	}
	return c
}

// chase closes on the wanted shot. The boom trails in a turn, which keeps it over the lane, and the eye glances into the turn.
func (r *Rig) chase(now *play.View, wanted shot, elapsed float64) {
	share := func(perSecond float64) float64 { return 1 - math.Exp(-perSecond*elapsed) }
	fastest := max(16, r.steady.up) // metres a second
	const widestGlance = 0.16
	s := &r.steady
	s.heading += geom.Wrap(wanted.heading-s.heading) * share(3.5)
	if r.mode == follow && !r.Calm {
		wanted.glance = geom.Clamp(0.55*geom.Wrap(wanted.heading-s.heading), -widestGlance, widestGlance)
	}
	s.glance = geom.Lerp(s.glance, wanted.glance, share(4))
	s.widening = geom.Lerp(s.widening, wanted.widening, share(1.5))
	s.height = geom.Lerp(s.height, wanted.height, share(9))
	keenness := 7.0
	if r.mode == follow {
		keenness = 12 // which softens a bump, and leaves the rider in the middle
	}
	s.focus = s.focus.Lerp(wanted.focus, share(keenness))

	wanted.heading = s.heading
	wanted = wanted.overRises(now)
	s.back = geom.Lerp(s.back, wanted.back, share(2.5))
	s.up = geom.Approach(s.up, geom.Lerp(s.up, wanted.up, share(4)), fastest*elapsed)
}
