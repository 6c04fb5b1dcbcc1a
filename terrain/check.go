package terrain

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
)

func (l *Land) holds(p geom.Vec2) bool { return min(p.X, p.Z) >= 0 && max(p.X, p.Z) <= l.Extent() }

func (l *Land) holdsAll(points ...geom.Vec2) bool {
	return !slices.ContainsFunc(points, func(p geom.Vec2) bool { return !l.holds(p) })
}

// checkGround refuses a decoded land that could not safely be searched.
func (l *Land) checkGround() error {
	last := l.size - 1
	for i := range l.size {
		if slices.ContainsFunc([]geom.Cell{{X: i}, {Z: i}, {X: i, Z: last}, {X: last, Z: i}}, l.Open) {
			return errors.New("its edge is open")
		}
	}
	p := &l.places
	switch {
	case slices.ContainsFunc(l.trees, func(t Tree) bool { return !l.holds(t.At) || !(t.Look >= 0 && t.Look < 1) }):
		return errors.New("it has an impossible tree")
	case !slices.IsSortedFunc(l.trees, func(a, b Tree) int { return l.chunkOf(a) - l.chunkOf(b) }):
		return errors.New("its trees are out of order")
	case !l.holdsAll(p.Start, p.Waterfall) || !l.holdsAll(p.ForestNodes...) || !l.Open(p.Start.Cell()) || !(math.Abs(p.StartHeading) <= 2*math.Pi):
		return errors.New("its start or its forest nodes are impossible")
	}
	return nil
}

// checkPlaces refuses a decoded land whose places break the promises of [Places] on their face.
func (l *Land) checkPlaces() error {
	if !slices.Contains(Landscapes, l.Landscape()) {
		return fmt.Errorf("this version has no landscape %.40q", l.landscape)
	}
	p := &l.places
	sound := len(p.RockNodes) > 0 && len(p.OreNodes) > 0 && len(p.Zones) > 0 &&
		l.holdsAll(p.RockNodes...) && l.holdsAll(p.OreNodes...) && l.holdsAll(p.Ascent...) && l.holds(p.Pen.Centre()) &&
		slices.ContainsFunc(p.Landmarks, func(m Landmark) bool { return m.Kind == Summit })
	for _, m := range p.Landmarks {
		sound = sound && l.holds(m.At) && slices.Contains(LandmarkKinds(), m.Kind)
	}
	for _, z := range p.Zones {
		sound = sound && l.holds(z.Centre) && slices.Contains(ZoneKinds(), z.Kind)
	}
	for _, f := range p.Fixtures {
		sound = sound && l.holds(f.Cell.Centre()) && slices.Contains(FixtureKinds(), f.Kind)
	}
	if !sound {
		return errors.New("its places are impossible")
	}
	return nil
}
