package villagers

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/rules"
	"pedalvale/world"
)

// The haunts are places to spend spare time. Each outing to one picks a spot by chance, and keeps it.
const (
	placeSquare    place = "square"
	placeWater     place = "water"
	placeNeighbour place = "neighbour"
	placeShop      place = "shop"
	placeAmenity   place = "amenity"
)

var haunts = []place{placeSquare, placeWater, placeNeighbour, placeShop, placeAmenity}

// hauntsReach is the metres from home within which haunts are looked for.
const hauntsReach = 120.0

func (p place) isHaunt() bool { return slices.Contains(haunts, p) }

// haunt returns the goal for one of them. Its At is zero if there is none near home.
func (m *Mind) haunt(where place) goal {
	if g := m.plans.Goal; g.Place == where && g.At != (geom.Vec2{}) && (g.ID == 0 || m.scene.World.Structure(g.ID) != nil) {
		return g
	}
	switch where {
	case placeSquare:
		return m.spotOnTheSquare()
	case placeWater:
		return m.spotByTheWater()
	}
	return m.doorToCallAt(where)
}

// luck is a number from 0 up to 1, which differs for each villager, tick and n.
func (m *Mind) luck(n int) float64 {
	return geom.Chance(m.scene.Seed^0x1d1e+uint64(m.scene.Tick), m.v.ID, n)
}

// spotOnTheSquare keeps off the lanes and streets if it can, so that no one sits in the rider's way.
func (m *Mind) spotOnTheSquare() goal {
	const tries, innermost = 12, 0.5 * world.SquareRadius
	w := m.scene.World
	g := goal{Place: placeSquare, Sight: w.Land().Places().Start}
	if !m.doorstep().Within(hauntsReach, g.Sight) {
		return goal{Place: placeSquare}
	}
	for try := range tries {
		outward := geom.Dir(geom.Lerp(0, 2*math.Pi, m.luck(2*try)))
		g.At, _ = w.Grid().NearestFree(g.Sight.Add(outward.Scale(geom.Lerp(innermost, world.SquareRadius, m.luck(2*try+1)))))
		if !w.Footing(g.At).OnLane && w.WayAt(g.At) == nil {
			break
		}
	}
	return g
}

// spotByTheWater looks out from home in a few directions, and takes one of the banks that those come to.
func (m *Mind) spotByTheWater() goal {
	const directions, stride = 10, 3.0 // metres
	w, home := m.scene.World, m.doorstep()
	g, found := goal{Place: placeWater}, 0.0
	for n := range directions {
		step := geom.Dir(2 * math.Pi * float64(n) / directions).Scale(stride)
		for bank := home; bank.Within(hauntsReach, home); bank = bank.Add(step) {
			beyond := bank.Add(step)
			if _, isWet := w.Land().Water(beyond.Cell()); !isWet {
				continue
			}
			if w.Grid().Free(bank.Cell()) && !w.Footing(bank).OnLane {
				found++
				if m.luck(n) < 1/found {
					g.At = bank
					g.Sight = beyond.Add(step)
				}
			}
			break
		}
	}
	return g
}

func (m *Mind) doorToCallAt(where place) goal {
	group := map[place]world.Group{placeNeighbour: world.Homes, placeShop: world.Shops, placeAmenity: world.Amenities}[where]
	g, best := goal{Place: where}, -1.0
	for s := range m.scene.World.Near(m.doorstep(), hauntsReach) {
		if s.Finished && s.Kind.Form == world.Building && s.Kind.Group == group && s.ID != m.v.Home && m.luck(s.ID) > best {
			g.ID, g.At, g.Sight = s.ID, s.Door(), s.At
			best = m.luck(s.ID)
		}
	}
	return g
}

var idling = []builtin{
	{Name: "whim", Params: []rules.Param{{Name: "seconds", Range: rules.Range{Min: 1, Max: 86400}}}, Range: share,
		Help: "From 0 to 1. Each villager draws their own, and draws it again after so many seconds. Use it to choose among things to do.",
		Number: func(m *Mind, a args) float64 {
			spells := float64(m.scene.Tick)/float64(a[0].Number*float64(m.scene.Pace.TicksPerSecond)) + geom.Chance(0x3a1, m.v.ID, 0)
			return geom.Chance(m.scene.Seed^0x3a1, m.v.ID, int(spells))
		}},
}
