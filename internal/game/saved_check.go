package game

import (
	"errors"
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/villagers"
)

// check finds what a step would trip over.
func (s *Saved) check(land *terrain.Land) error {
	onLand := func(p geom.Vec2) bool { return min(p.X, p.Z) >= 0 && max(p.X, p.Z) <= land.Extent() }
	const lastTick = 1 << 33 // nine years of riding, beyond which TimeAt would overflow
	if s.Format < 1 || len(s.Riders) == 0 || s.Tick < 0 || s.Tick > lastTick || s.Progress.Encores < 0 {
		return errors.New("it has no format, clock or rider")
	}
	if s.Spirit < -1e-6 || s.Spirit > 1+1e-6 { // with room for rounding
		return errors.New("its spirit is not from 0 to 1")
	}
	if slices.ContainsFunc(s.Forests, func(f villagers.Forest) bool { return !onLand(f.At) }) {
		return errors.New("a forest is off the land")
	}
	for _, r := range s.Riders {
		if !onLand(r.At) {
			return errors.New("a rider is off the land")
		}
	}
	for _, flock := range [...][]villagers.Saved{s.People, s.Goats} {
		lastID := 0
		for _, p := range flock {
			if p.ID <= lastID || p.ID > max(s.LastPerson, len(flock)) {
				return fmt.Errorf("villager %d is out of order, or past last_villager", p.ID)
			}
			if err := p.Check(land); err != nil {
				return err
			}
			lastID = p.ID
		}
	}
	if !onLand(s.Progress.Lying.At) || slices.ContainsFunc(s.Progress.Sown, func(w sowing) bool { return w.Drifts < 1 || int64(w.Drifts) > lastTick }) {
		return errors.New("a curio or some wildflowers are not whole")
	}
	for _, r := range s.Progress.Races {
		if len(r.Track) < 2 || r.Ticks < 1 || slices.ContainsFunc(r.Track, func(p geom.Vec2) bool { return !onLand(p) }) {
			return errors.New("a race is not whole")
		}
	}
	for _, r := range slices.Concat(s.Routes, s.GoatRoutes) {
		// A goal can lie a little off the land.
		astray := func(p geom.Vec2) bool {
			return !p.Within(land.Extent(), geom.Vec2{X: 0.5, Z: 0.5}.Scale(land.Extent()))
		}
		if r == nil || len(r.Route.Points) == 0 || slices.ContainsFunc(r.Route.Points, astray) {
			return errors.New("a route is empty, or off the land")
		}
	}
	return nil
}
