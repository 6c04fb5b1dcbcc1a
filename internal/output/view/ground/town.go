package ground

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// Measures of a town as it is drawn, in metres.
const (
	// PavementWidth is that of the flagstones beside cobbles.
	PavementWidth = 1.0
	// greenRadius is that of the lawn in a square that has no cobbles yet.
	greenRadius = world.SquareRadius - 2.8
)

// Town is what a town lays on the ground. The zero Town has nothing.
type Town struct {
	// Plots may be added to until the town is given to [Ground.Lay].
	Plots []Plot

	streets   []world.Street
	square    geom.Vec2
	isCobbled bool
	// stretches has, for each block of ground, all that come within [FarFromLane] of it.
	stretches map[geom.Cell][]stretch
}

// Plot is a patch of one colour, such as a lawn, a row of crops or a path to a door.
type Plot struct {
	geom.Box
	Use PlotUse
	// Colour is ignored for a Path, which is of the same stuff as the streets.
	Colour palette.Colour
}

// PlotUse says what a plot lies over.
type PlotUse uint8

// A Bed lies on a Lawn, and a Path on both.
const (
	Lawn PlotUse = iota
	Bed
	Path
)

// stretch is a street from one of its points to the next.
type stretch struct {
	from, to geom.Vec2
	sort     world.StreetSort
}

func blockOf(at geom.Vec2) geom.Cell {
	const side = 8
	return geom.Cell{X: int(math.Floor(at.X / side)), Z: int(math.Floor(at.Z / side))}
}

// NewTown returns the streets and the square of a town, with no plots.
func NewTown(of *sim.Town) *Town {
	t := &Town{streets: of.Streets, square: of.Square, isCobbled: of.Has(world.Cobbles), stretches: map[geom.Cell][]stretch{}}
	for _, street := range t.streets {
		for i := 1; i < len(street.Line); i++ {
			t.index(stretch{street.Line[i-1].At, street.Line[i].At, street.Sort})
		}
	}
	return t
}

func (t *Town) index(s stretch) {
	reach := geom.Vec2{X: 1, Z: 1}.Scale(s.from.Dist(s.to)/2 + s.sort.HalfWidth() + FarFromLane)
	middle := s.from.Lerp(s.to, 0.5)
	first, last := blockOf(middle.Sub(reach)), blockOf(middle.Add(reach))
	for z := first.Z; z <= last.Z; z++ {
		for x := first.X; x <= last.X; x++ {
			block := geom.Cell{X: x, Z: z}
			t.stretches[block] = append(t.stretches[block], s)
		}
	}
}

func (t *Town) hasSquare() bool { return t.square != geom.Vec2{} }

func (t *Town) cobbles(sort world.StreetSort) bool { return t.isCobbled && sort != world.RiddenRoad }

// FromStreet is [FromLane] for the streets and the square.
func (t *Town) FromStreet(at geom.Vec2) float64 {
	return t.from(at, func(world.StreetSort) bool { return true })
}

func (t *Town) fromCobbles(at geom.Vec2) float64 {
	if !t.isCobbled {
		return FarFromLane
	}
	return t.from(at, t.cobbles)
}

func (t *Town) from(at geom.Vec2, counts func(world.StreetSort) bool) float64 {
	least := FarFromLane
	if t.hasSquare() {
		least = min(least, at.Dist(t.square)-world.SquareRadius)
	}
	for _, s := range t.stretches[blockOf(at)] {
		if counts(s.sort) {
			least = min(least, at.Dist(nearestOn(s.from, s.to, at))-s.sort.HalfWidth())
		}
	}
	return least
}

// FromPaving is [Town.FromStreet] with the pavements.
func (t *Town) FromPaving(at geom.Vec2) float64 {
	if cobbles := t.fromCobbles(at); cobbles < FarFromLane {
		return min(t.FromStreet(at), cobbles-PavementWidth)
	}
	return t.FromStreet(at)
}

// nearestOn returns the point between two others that is nearest to a spot.
func nearestOn(from, to, at geom.Vec2) geom.Vec2 {
	run := to.Sub(from)
	return from.Lerp(to, geom.Clamp(at.Sub(from).Dot(run)/max(run.Dot(run), 1e-9), 0, 1))
}

// Lay takes the town as it now stands, and forgets the patches on which it has changed.
func (g *Ground) Lay(town *Town) {
	old := g.town
	g.town = town
	isResurfaced := town.isCobbled != old.isCobbled || town.square != old.square
	if isResurfaced {
		g.forget(g.root, geom.Cell{}, geom.Cell{X: g.land.Size(), Z: g.land.Size()})
		return
	}
	for _, change := range [...][2]*Town{{old, town}, {town, old}} {
		for _, gone := range change[0].lackedBy(change[1]) {
			reach := geom.Vec2{X: 1, Z: 1}.Scale(gone.Radius())
			g.forget(g.root, gone.Centre.Sub(reach).Cell(), gone.Centre.Add(reach).Cell())
		}
	}
}

// lackedBy returns the ground of each plot and street that another town does not have.
func (t *Town) lackedBy(other *Town) (lacked []geom.Box) {
	plots := make(map[Plot]bool, len(other.Plots))
	for _, plot := range other.Plots {
		plots[plot] = true
	}
	for _, plot := range t.Plots {
		if !plots[plot] {
			lacked = append(lacked, plot.Box)
		}
	}
	for _, street := range t.streets {
		if slices.ContainsFunc(other.streets, func(s world.Street) bool { return s.ID == street.ID && slices.Equal(s.Line, street.Line) }) {
			continue
		}
		for _, p := range street.Line {
			lacked = append(lacked, geom.Box{Centre: p.At, HalfWidth: street.Sort.HalfWidth()})
		}
	}
	return lacked
}
