package camera

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/game"
	"pedalvale/world"
)

// Room that the eye keeps, in metres.
const (
	groundRoom = 0.7
	wallRoom   = 0.5
	// roofHeight is above the tallest building's floor.
	roofHeight = 9.0
	// shortestBoom keeps the eye from being straight overhead, where it would have no heading.
	shortestBoom = 0.3
)

// unobstructed shortens a following boom before a building, and lifts any boom over a rise.
func (s shot) unobstructed(now *game.Snapshot, mode mode) shot {
	const steps = 12
	if mode == follow {
		full := s.back
		s.back = s.freeLength(now)
		// What the boom loses in length it gains in height, so the rider stays in the picture.
		lost := 1 - s.back/full
		s.height -= lost * lost
		s.up = max(s.up, geom.Lerp(s.up, 3, lost))
	}
	for step := 4; step <= steps; step++ {
		share := float64(step) / steps
		s.up = max(s.up, (Surface(now, s.behind(s.back*share))+(groundRoom+0.5)*share-s.height)/share)
	}
	return s
}

// swungClear returns the nearest heading to the shot's at which its boom has room, trying first
// the side that the camera is on. A rider with their back to a wall is then seen from along it.
func (s shot) swungClear(now *game.Snapshot, present float64) float64 {
	const step, steps, enough = math.Pi / 48, 28, 4.0
	side := math.Copysign(step, geom.Wrap(present-s.heading))
	for _, way := range [...]float64{side, -side} {
		swung := s
		for range steps {
			if swung.freeLength(now) >= min(enough, s.back) {
				return swung.heading
			}
			swung.heading += way
		}
	}
	return s.heading
}

// freeLength returns how much of the boom is clear of buildings.
func (s shot) freeLength(now *game.Snapshot) float64 {
	for i := range now.Structures {
		if b := &now.Structures[i]; b.Kind.Form == world.Building && b.At.Within(s.back+b.Site.Radius()+1, s.focus) {
			s.back = s.reachBefore(b.Site)
		}
	}
	return s.back
}

// reachBefore returns how long the boom can be without passing through a site.
func (s shot) reachBefore(site geom.Box) float64 {
	const step = 0.1
	way := geom.Dir(s.heading)
	for reach := shortestBoom; reach < s.back+1; reach += step {
		if site.Dist(s.focus.Sub(way.Scale(reach))) < 0.15 {
			return geom.Clamp(reach-1, shortestBoom, s.back)
		}
	}
	return s.back
}

// outside moves an eye that smoothing has left in the ground, or in a building, taken to be as high as roof.
func (s shot) outside(now *game.Snapshot, roof float64) shot {
	for i := range now.Structures {
		b := &now.Structures[i]
		if b.Kind.Form != world.Building || !b.At.Within(s.back+b.Site.Radius()+1, s.focus) {
			continue
		}
		// The room tapers above the roof, so that an eye passing over is eased out, not thrown.
		room := wallRoom - 2*max(0, s.height+s.up-b.Floor-roof)
		if site := b.Site.Grown(min(0, room)); min(site.HalfWidth, site.HalfDepth) > 0 {
			eye := s.behind(s.back)
			if moved := site.PushOut(eye, max(0, room)); moved != eye && !moved.Within(0.01, s.focus) {
				s.heading += geom.Wrap(s.focus.Sub(moved).Heading() - s.heading)
				s.back = moved.Dist(s.focus)
			}
		}
	}
	s.up = max(s.up, Surface(now, s.behind(s.back))+groundRoom-s.height)
	return s
}
