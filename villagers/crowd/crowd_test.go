package crowd_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/tools/bench"
	"pedalvale/nav"
	"pedalvale/villagers/crowd"
)

func TestTheIndexFindsWhatASortFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var index crowd.Index
	var room [crowd.MostNeighbours]*crowd.Body
	for _, n := range []int{0, 1, 12, 500, 60} {
		for _, spread := range []float64{0.5, 10, 50, 3000} {
			bodies := make([]crowd.Body, n)
			for i := range bodies {
				bodies[i] = crowd.Body{ID: i, At: geom.Vec2{X: random.NormFloat64(), Z: random.NormFloat64()}.Scale(spread)}
			}
			index.Fill(bodies, 5)
			plain := bench.PlainNeighbours(bodies, 5)
			for i := range bodies {
				self := &bodies[i]
				asFar := func(a, b *crowd.Body) bool { return math.Abs(a.At.Dist(self.At)-b.At.Dist(self.At)) < 1e-5 }
				if got, want := index.Near(self, &room), plain(self); !slices.EqualFunc(got, want, asFar) {
					t.Fatalf("%d spread over %v m: body %d has %d neighbours, or others than the %d nearest", n, spread, i, len(got), len(want))
				}
			}
		}
	}
}

var manners = crowd.Manners{Radius: 0.5, Clearance: 0.5, Sight: 5, Horizon: 2, Agility: 0.4, SettingOff: 0.015}

// walk moves the bodies toward their goals for so many thirtieths of a second, and returns the least gap between two.
func walk(bodies []crowd.Body, goals []geom.Vec2, walls *nav.Grid, steps int) (closest float64) {
	var index crowd.Index
	var room [crowd.MostNeighbours]*crowd.Body
	closest = math.Inf(1)
	for range steps {
		index.Fill(bodies, manners.Sight)
		for i := range bodies {
			b := &bodies[i]
			near := index.Near(b, &room)
			if len(near) > 0 {
				closest = min(closest, b.At.Dist(near[0].At))
			}
			b.Velocity = manners.Steer(b, crowd.Wish{Velocity: goals[i].Sub(b.At).Limit(2), TopSpeed: 2}, near, walls)
			b.At = b.At.Add(b.Velocity.Scale(1.0 / 30))
		}
	}
	return closest
}

func TestTwoWhoMeetAtAnyAnglePassWithoutTouching(t *testing.T) {
	for degrees := 20.0; degrees <= 180; degrees += 20 {
		bodies := []crowd.Body{{ID: 1, At: geom.Vec2{Z: -10}}, {ID: 2, At: geom.Dir(geom.Radians(degrees)).Scale(10)}}
		goals := []geom.Vec2{bodies[0].At.Scale(-1), bodies[1].At.Scale(-1)}
		if closest := walk(bodies, goals, nil, 600); closest < 0.99 || !bodies[0].At.Within(0.1, goals[0]) || !bodies[1].At.Within(0.1, goals[1]) {
			t.Errorf("at %v°: they came within %.2f m, and ended as %v", degrees, closest, bodies)
		}
	}
}

func TestTwoOnOneSpotPart(t *testing.T) {
	bodies := []crowd.Body{{ID: 1}, {ID: 2}}
	if walk(bodies, make([]geom.Vec2, 2), nil, 90); bodies[0].At.Dist(bodies[1].At) < 0.9 {
		t.Errorf("%v", bodies)
	}
}

func TestACrushPushesNoOneIntoAWall(t *testing.T) {
	pillar := geom.Cell{X: 5, Z: 5}
	walls := nav.NewGrid(11, 11, func(c geom.Cell) bool { return c != pillar })
	var bodies []crowd.Body
	for i := range 40 {
		bodies = append(bodies, crowd.Body{ID: i, At: pillar.Centre().Add(geom.Spiral(i + 8))})
	}
	touching := 0
	for range 300 {
		walk(bodies, slices.Repeat([]geom.Vec2{pillar.Centre()}, len(bodies)), walls, 1)
		for _, b := range bodies {
			gap := pillar.Box().Dist(b.At)
			if gap < manners.Clearance-0.01 {
				t.Fatalf("%v is %.2f m from the wall", b, gap)
			}
			if gap < manners.Clearance+0.05 {
				touching++
			}
		}
	}
	if touching == 0 {
		t.Error("no one came up to the wall")
	}
}
