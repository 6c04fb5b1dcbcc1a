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
	if s.Format < 1 || len(s.Riders) == 0 || s.Tick < 0 || s.Progress.Encores < 0 {
		return errors.New("it has no format, clock or rider")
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
	for _, r := range s.Progress.Races {
		if len(r.Trail) < 2 || r.Ticks < 1 || slices.ContainsFunc(r.Trail, func(p geom.Vec2) bool { return !onLand(p) }) {
			return errors.New("a race is not whole")
		}
	}
	for _, r := range slices.Concat(s.Routes, s.GoatRoutes) {
		if r == nil || len(r.Route.Points) == 0 {
			return errors.New("a route is empty")
		}
	}
	return nil
}
