package lanes_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

func laid(t testing.TB, seed uint64, size int, taken ...geom.Box) (*terrain.Land, lanes.Roads, *lanes.Network) {
	t.Helper()
	wild, err := terrain.Valley(seed, size)
	if err != nil {
		t.Fatal(err)
	}
	roads := lanes.Lay(lanes.Site{Land: wild, Taken: taken})
	land, network := lanes.Open(wild, roads, 0)
	return land, roads, network
}

func TestLanesJoinTheGreenToTheLandmarksAtGradesThatCanBeRidden(t *testing.T) {
	seeds := 20
	if testing.Short() {
		seeds = 2
	}
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
			t.Parallel()
			land, _, n := laid(t, seed+1, 1025)
			green, isOnALane := n.Nearest(land.Places().Start, lanes.HalfWidth)
			if !isOnALane {
				t.Fatal("no lane crosses the green")
			}
			unserved := 0
			for _, landmark := range land.Places().Landmarks {
				if beside, served := n.Nearest(landmark.At, lanes.Beside); !served {
					unserved++
				} else if n.Between(green, beside) == nil {
					t.Errorf("no lanes lead to the %s", landmark.Kind)
				}
			}
			if unserved > 0 {
				t.Errorf("%d landmarks have no lane", unserved)
			}
			var gentle, steepest float64
			for lane := range n.Lanes() {
				for i, p := range lane.Points[1:] {
					before := lane.Points[i]
					rise := p.Height - before.Height
					if !p.Bridged && !before.Bridged {
						rise = land.Height(p.At) - land.Height(before.At)
					}
					grade := math.Abs(rise) / (p.Along - before.Along)
					steepest = max(steepest, grade)
					if grade < 0.1 {
						gentle += p.Along - before.Along
					}
				}
			}
			if gentle < 0.85*n.Length() || steepest > lanes.SteepestGrade {
				t.Errorf("%.0f of %.0f m are under 10%%, and the steepest is %.3f", gentle, n.Length(), steepest)
			}
			isALongClimb := func(s lanes.Segment) bool { return s.Kind == lanes.Climb && s.Gain() > 40 }
			if !slices.ContainsFunc(n.Segments, isALongClimb) || len(n.Signposts) < 5 {
				t.Errorf("%d segments with no long climb, or only %d signposts", len(n.Segments), len(n.Signposts))
			}
		})
	}
}

func TestLanesGoRoundWhatStands(t *testing.T) {
	_, _, free := laid(t, 1, 769)
	var houses []geom.Box
	for lane := range free.Lanes() {
		houses = append(houses, geom.Box{Centre: lane.Points[len(lane.Points)/2].At, Facing: geom.Dir(1), HalfWidth: 4, HalfDepth: 3})
	}
	_, _, n := laid(t, 1, 769, houses...)
	if n.Length() < free.Length()/2 {
		t.Errorf("only %.0f m of lanes are left of %.0f", n.Length(), free.Length())
	}
	for _, house := range houses {
		for p := range n.Near(house.Centre, 10) {
			if house.Dist(n.At(p).At) < lanes.HalfWidth {
				t.Fatalf("a lane runs through the house at %v", house.Centre)
			}
		}
	}
}

func TestStoredRoadsComeBackTheSameAndDamagedOnesAreRefused(t *testing.T) {
	land, roads, _ := laid(t, 2, 513)
	data := roads.Encode()
	if again, err := lanes.Decode(data, land); err != nil || !reflect.DeepEqual(again, roads) {
		t.Fatalf("they came back otherwise: %v", err)
	}
	for i := range 300 {
		at := int(geom.Chance(1, i, 0) * float64(len(data)))
		if _, err := lanes.Decode(data[:at], land); err == nil {
			t.Fatalf("the first %d bytes of %d were taken", at, len(data))
		}
		spoilt := slices.Clone(data)
		spoilt[at] ^= byte(1 + i%255)
		if roads, err := lanes.Decode(spoilt, land); err == nil && i%20 == 0 {
			lanes.Open(land, roads, 0) // what is taken must open
		}
	}
}

func TestARouteBetweenTwoPointsHasNoGap(t *testing.T) {
	_, _, n := laid(t, 3, 769)
	anywhere := func(i, draw int) lanes.Position {
		way := int(geom.Chance(7, i, draw) * float64(len(n.Ways)))
		return lanes.Position{Way: way, Point: int(geom.Chance(8, i, draw) * float64(len(n.Ways[way].Points)))}
	}
	for i := range 200 {
		from, to := anywhere(i, 0), anywhere(i, 1)
		at := n.At(from).At
		for p := range n.Walk(n.Between(from, to)) {
			if !p.At.Within(2*lanes.Spacing, at) {
				t.Fatalf("from %v to %v, it jumps from %v to %v", from, to, at, p.At)
			}
			at = p.At
		}
		if at != n.At(to).At {
			t.Fatalf("from %v to %v, it ends at %v", from, to, at)
		}
	}
}

func BenchmarkLay(b *testing.B) {
	land, _ := terrain.Valley(1, 1025)
	for b.Loop() {
		lanes.Lay(lanes.Site{Land: land})
	}
}
