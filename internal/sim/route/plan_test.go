package route_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/sim/route"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

var valley = sync.OnceValues(func() (*lanes.Network, geom.Vec2) {
	land, _ := terrain.Valley(1, 1025)
	_, network := lanes.Open(land, lanes.Lay(lanes.Site{Land: land}), 0)
	return network, land.Places().Start
})

const speed = 6.0

// fromHome asks for a quarter of an hour with one wish, at one speed.
func fromHome(wish route.Wish) (*lanes.Network, *route.Map, route.Request) {
	network, green := valley()
	m := route.NewMap(network, green)
	home, _ := network.Nearest(m.Home(), 1)
	return network, m, route.Request{
		From: home, IsAtRest: true, TurnedAgo: math.Inf(1), Wishes: slices.Repeat([]route.Wish{wish}, 225),
		Speed: func(int, float64) float64 { return speed }, Stale: make([]float64, m.Pieces()), Monotony: 0.7,
	}
}

func pointsOf(t *testing.T, n *lanes.Network, r lanes.Route) (points []geom.Vec2, highest float64) {
	t.Helper()
	for p := range n.Walk(r) {
		if len(points) > 0 && !p.At.Within(2*lanes.Spacing, points[len(points)-1]) {
			t.Fatalf("the route jumps to %v", p.At)
		}
		points = append(points, p.At)
		highest = max(highest, p.Height)
	}
	return points, highest
}

func TestALoopEndsAtHomeInItsTime(t *testing.T) {
	for _, seconds := range []float64{120, 400, 800} {
		n, m, request := fromHome(route.Wish{})
		request.HomeIn, request.Punctuality = seconds, 3
		loop := m.Plan(request)
		points, _ := pointsOf(t, n, loop)
		if takes := n.LengthOf(loop) / speed; points[len(points)-1] != m.Home() || math.Abs(takes-seconds) > 40 {
			t.Errorf("a loop for %v s takes %.0f s, and ends at %v", seconds, takes, points[len(points)-1])
		}
	}
}

func TestARiderWhoIsLateIsSentStraightHome(t *testing.T) {
	n, m, request := fromHome(route.Wish{})
	request.From, _ = n.Nearest(n.Segments[0].Finish().At, 1)
	request.HomeIn, request.Punctuality = -30, 3
	if home := m.Plan(request); n.LengthOf(home) > 1.1*m.MetresHome(request.From) {
		t.Errorf("%.0f m, where %.0f would do", n.LengthOf(home), m.MetresHome(request.From))
	}
}

func TestTheRouteSeeksTheGroundThatIsWishedFor(t *testing.T) {
	highestFor := func(wish route.Wish) float64 {
		n, m, request := fromHome(wish)
		_, highest := pointsOf(t, n, m.Plan(request))
		return highest
	}
	if level, hills := highestFor(route.Wish{Level: 1}), highestFor(route.Wish{Climbing: 1}); hills < level+50 {
		t.Errorf("the level route reaches %.0f m, and the hilly one %.0f m", level, hills)
	}
}

func TestStopsArePassedAndLanesAreNotRepeated(t *testing.T) {
	n, m, request := fromHome(route.Wish{})
	for _, way := range []int{4, 20, 40} {
		request.Stops = append(request.Stops, route.Stop{At: lanes.Position{Way: way, Point: 3}, Worth: 400, Patience: 500})
	}
	points, _ := pointsOf(t, n, m.Plan(request))
	for _, stop := range request.Stops {
		if !slices.Contains(points, n.At(stop.At).At) {
			t.Errorf("the route misses %v", stop.At)
		}
	}
	different := map[geom.Vec2]bool{}
	for _, at := range points {
		different[at] = true
	}
	if len(different) < len(points)*3/4 {
		t.Errorf("only %d of %d points differ", len(different), len(points))
	}
}

func BenchmarkPlan(b *testing.B) {
	_, m, request := fromHome(route.Wish{Climbing: 1})
	for b.Loop() {
		m.Plan(request)
	}
}
