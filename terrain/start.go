package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// The meadow at the start is level out to meadowRadius, and meets the drawn ground by meadowReach.
const (
	meadowRadius = 40.0
	meadowReach  = 110.0
)

// leastRoom is the fewest cells in reach of the start on which a village can grow.
const leastRoom = 5000

// chooseStart takes the layout's start, or else the best ground in the largest region.
func (s *site) chooseStart() error {
	if i := slices.IndexFunc(s.places.Fixtures, func(f Fixture) bool { return f.Kind == Start }); i >= 0 {
		s.places.Start = s.places.Fixtures[i].Cell.Centre()
		return nil
	}
	var largest []int
	for region := range regions(s.passable(false), s.size) {
		if len(region) > len(largest) {
			largest = region
		}
	}
	if len(largest) < leastRoom {
		return s.noRoom(len(largest))
	}
	inside := make([]bool, len(s.open))
	var sum geom.Vec2
	for _, i := range largest {
		inside[i] = true
		sum = sum.Add(s.cellOf(i).Centre())
	}
	middle, best := sum.Scale(1/float64(len(largest))), math.Inf(1)
	for _, f := range s.places.Fixtures {
		for c := range f.Cell.Centre().CellsAround(6) {
			inside[s.index(c)] = false
		}
	}
	s.places.Start = s.cellOf(largest[0]).Centre()
	for _, i := range largest {
		if c := s.cellOf(i); c.X%4 == 0 && c.Z%4 == 0 && inside[i] {
			away := c.Centre().Sub(middle).Scale(1 / s.Extent())
			offCentre := float64(400 * away.Dot(away))
			if faults := offCentre + s.faultsAsStart(c, inside, best-offCentre); faults < best {
				s.places.Start = c.Centre()
				best = faults
			}
		}
	}
	return nil
}

// faultsAsStart weighs what would have to be levelled or felled round c, and stops counting at enough.
func (s *site) faultsAsStart(c geom.Cell, inside []bool, enough float64) (faults float64) {
	height := s.CellHeight(c)
	faults = float64(0.15 * height) // a village lies below its hills
	for _, metres := range []float64{10, 20, 30, 40, 55, 75} {
		for _, near := range ring(c, int(metres*s.homeScale/geom.CellSize)) {
			faults += float64(0.4*math.Abs(s.CellHeight(near)-height)) + float64(0.3*s.Forest(near))
			if !inside[s.index(near)] {
				faults += 300 / metres
			}
		}
		if faults >= enough {
			break
		}
	}
	return faults
}

// levelMeadow spares the ground outside the drawing, and water with a gentle bank up from it.
func (s *site) levelMeadow() {
	const bankRun = 4.0 // metres for each metre of rise
	start, reach := s.places.Start, float64(meadowReach*s.homeScale)
	height := s.Height(start)
	var wet []geom.Vec2
	for c := range start.CellsAround(reach) {
		if s.water[s.index(c)] > 0 {
			wet = append(wet, c.Centre())
		}
	}
	bank := max(geom.CellSize, bankRun*(height-s.waterLevel))
	for c := range start.CellsAround(reach) {
		share := geom.Smoothstep(meadowReach, meadowRadius, start.Dist(c.Centre())/s.homeScale)
		if ground := &s.ground.values[s.index(c)]; share > 0 && s.frame.holds(c) {
			*ground = geom.Lerp(*ground, height, share*apart(c, wet, bank))
		}
	}
	s.clearForest(square(start, 0), float64((meadowRadius+5)*s.homeScale))
}

func (s *site) checkRoom(walks *Walks) error {
	room := 0
	for _, cost := range walks.costs {
		if cost != unreached {
			room++
		}
	}
	if room >= leastRoom {
		return nil
	}
	for _, f := range s.places.Fixtures {
		if f.Kind == Start {
			return s.faultAt(f, "is shut in, with %d m² to ride where a village needs %d; move it, or leave a gap in what surrounds it "+
				"(a gate is shut until its key is found)", area(room), area(leastRoom))
		}
	}
	return s.noRoom(room)
}

func area(cells int) int { return cells * geom.CellSize * geom.CellSize }

// noRoom blames what most likely closed the ground.
func (s *site) noRoom(cells int) error {
	const lack = "the largest piece of open ground is %d m², and a village needs %d; "
	dry := 0
	for i, surface := range s.water {
		if surface == 0 && s.frame.holds(s.cellOf(i)) {
			dry++
		}
	}
	switch {
	case s.WaterLevel != nil && 2*dry < s.frame.width*s.frame.height:
		return faultIn("water_level", "the map is mostly under water: "+lack+"lower the water level", area(cells), area(leastRoom))
	case s.Relief != nil:
		return faultIn("relief", "the map is too steep: "+lack+"lower the relief, or leave it out", area(cells), area(leastRoom))
	case s.Layout != nil:
		return faultIn("layout", lack+"leave gaps in the walls, or give the map a larger size", area(cells), area(leastRoom))
	}
	return faultIn("height", lack+"give the map a larger size, or a lower relief", area(cells), area(leastRoom))
}
