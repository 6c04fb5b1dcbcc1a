package world

import (
	"pedalvale/geom"
	"pedalvale/terrain/lanes"
)

const trunkRadius = 0.35

// Move returns where a body of some radius ends when it moves from one point
// toward a near one. It slides along water, cliffs, trunks and the walls of buildings.
func (w *World) Move(from, to geom.Vec2, radius float64) geom.Vec2 {
	if !w.ground.Free(from.Cell()) { // as when a bridge was undone under it
		ashore, _ := w.ground.NearestFree(from)
		return ashore
	}
	for i := range w.land.TreesNear(to, radius+trunkRadius) {
		if w.Stands(i) {
			to = w.land.Trees()[i].At.PushOut(to, radius+trunkRadius)
		}
	}
	for s := range w.Near(to, radius) {
		if s.Kind.Form == Building {
			to = s.Site.PushOut(to, radius)
		}
	}
	return w.ground.Slide(from, to)
}

// Passable reports whether a straight line crosses no water, cliff or wall.
func (w *World) Passable(from, to geom.Vec2) bool { return w.ground.LineFree(from, to) }

// Footing is what a body stands on.
type Footing struct {
	Height float64
	// Way is as [World.WayAt].
	Way *Kind
	// OnLane is true on a street too.
	OnLane bool
}

// WayAt returns the quickest road, bridge or stairs at p, or nil.
func (w *World) WayAt(p geom.Vec2) (way *Kind) {
	for _, i := range w.waysByPlot.At(plotOf(p)) {
		if s := &w.structures.items[i]; s.Finished && s.Site.Dist(p) == 0 && (way == nil || s.Kind.Pace > way.Pace) {
			way = s.Kind
		}
	}
	return way
}

// PaceAt returns how many times as fast villagers walk at p as they do on grass.
func (w *World) PaceAt(p geom.Vec2) float64 {
	pace := max(1, w.paces.At(p.Cell()))
	if way := w.WayAt(p); way != nil {
		return max(pace, way.Pace)
	}
	return pace
}

// HeightAt is the Height of [World.Footing], and is much quicker away from bridges.
func (w *World) HeightAt(p geom.Vec2) float64 {
	if at := plotOf(p); w.bridged.At(at) || len(w.waysByPlot.At(at)) > 0 {
		return w.Footing(p).Height
	}
	return w.land.Height(p)
}

// Footing returns the ground at p, or the deck of a bridge over it.
func (w *World) Footing(p geom.Vec2) Footing {
	f := Footing{Height: w.land.Height(p), Way: w.WayAt(p), OnLane: w.paces.At(p.Cell()) > 0}
	if !f.OnLane && w.land.IsPaved(p.Cell()) {
		surface, found := w.lanes.SurfaceAt(p)
		f.OnLane = found && surface.Aside <= lanes.HalfWidth+0.5
		if surface.Bridged {
			f.Height = max(f.Height, surface.Height)
		}
	}
	// A deck's cells reach a little beyond its site.
	for _, i := range w.waysByPlot.At(plotOf(p)) {
		s := &w.structures.items[i]
		if s.Finished && s.Kind.Form == Bridge && s.Site.Dist(p) <= geom.CellSize {
			f.Height = max(f.Height, geom.Lerp(s.Floor, f.Height, geom.Smoothstep(0.75*geom.CellSize, geom.CellSize, s.Site.Dist(p))))
		}
	}
	return f
}
