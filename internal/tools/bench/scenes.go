package bench

import (
	"math"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/villagers"
	"pedalvale/villagers/crowd"
)

// Scene is a crowd with somewhere to go.
type Scene struct {
	Name    string
	walls   *nav.Grid
	walkers []walker
}

type walker struct {
	at, goal geom.Vec2
	route    []geom.Vec2 // what is left of it
	arrived  bool

	anchor  geom.Vec2 // where it last made progress
	stalled float64

	heading   geom.Vec2
	reversals []float64 // their times
	isPressed bool
}

// Scenes returns a circle swap, a doorway, and two streams that cross between four blocks. The seed jostles the starts, unless it is 0.
func Scenes(seed uint64) []Scene {
	const side = 61 // cells
	middle := geom.Cell{X: side / 2, Z: side / 2}
	lay := func(name string, n int, free func(x, z int) bool, trip func(i int) (from, to geom.Vec2)) Scene {
		s := Scene{Name: name, walls: nav.NewGrid(side, side, func(c geom.Cell) bool { return free(c.X-middle.X, c.Z-middle.Z) })}
		for i := range n {
			from, to := trip(i)
			if seed != 0 {
				from = from.Add(geom.Dir(2 * math.Pi * geom.Chance(seed, i, 0)).Scale(0.2))
			}
			s.walkers = append(s.walkers, walker{at: from.Add(middle.Centre()), goal: to.Add(middle.Centre())})
		}
		return s
	}
	// inColumn is the ith place in a column of five abreast, which walks east through the middle.
	inColumn := func(i int) (from, to geom.Vec2) {
		from = geom.Vec2{X: -10 - 1.5*float64(i/5), Z: 1.5 * float64(i%5-2)}
		return from, from.Add(geom.Vec2{X: 50})
	}
	return []Scene{
		lay("circle", 100, func(int, int) bool { return true }, func(i int) (from, to geom.Vec2) {
			from = geom.Dir(2 * math.Pi * float64(i) / 100).Scale(30)
			return from, from.Scale(-1)
		}),
		lay("doorway", 100, func(x, z int) bool { return x != 0 || z == 0 }, inColumn),
		lay("streams", 200, func(x, z int) bool { return min(x*x, z*z) <= 4 }, func(i int) (from, to geom.Vec2) {
			if from, to = inColumn(i / 2); i%2 == 0 {
				return from.Right(), to.Right()
			}
			return from, to
		}),
	}
}

// SceneReport is how a crowd fared. Each count is of walkers.
type SceneReport struct {
	Name    string  `json:"name"`
	Agents  int     `json:"agents"`
	Arrived int     `json:"arrived"`
	Seconds float64 `json:"last_arrival_s"`
	// InWalls were ever in a blocked cell. Nothing but avoidance keeps them out.
	InWalls int `json:"in_walls"`
	// Dithering turned back three times within 2 s.
	Dithering int `json:"dithering"`
	// Closest is the least distance there ever was between two middles.
	Closest float64 `json:"closest_m"`
}

const (
	tick         = 1.0 / 30
	ticksInABeat = 30 / villagers.BeatsPerSecond
	walkingPace  = 2.4
)

// Run walks the crowd with the villagers' manners until all have arrived, or for three minutes.
func (s Scene) Run() SceneReport {
	var (
		report   = SceneReport{Name: s.Name, Agents: len(s.walkers), Closest: math.Inf(1)}
		bodies   = make([]crowd.Body, len(s.walkers))
		inWalls  = map[int]bool{}
		dithered = map[int]bool{}
		searcher nav.Searcher
		index    crowd.Index
		room     [crowd.MostNeighbours]*crowd.Body
	)
	manners, hurried := villagers.Manners()
	for i, w := range s.walkers {
		bodies[i] = crowd.Body{ID: i, At: w.at}
	}
	for ticks := 0; report.Arrived < len(bodies) && report.Seconds < 180; ticks++ {
		report.Seconds += tick
		index.Fill(bodies, manners.Sight)
		for i := range bodies {
			w, body := &s.walkers[i], &bodies[i]
			near := index.Near(body, &room)
			if len(near) > 0 {
				report.Closest = min(report.Closest, body.At.Dist(near[0].At))
			}
			if w.isPressed {
				w.steer(body, &hurried, w.wish(&searcher, s.walls, tick), near, s.walls)
			} else if (ticks+i)%ticksInABeat == 0 {
				w.steer(body, &manners, w.wish(&searcher, s.walls, ticksInABeat*tick), near, s.walls)
			}
			body.At = body.At.Add(body.Velocity.Scale(tick))
			if w.at = body.At; !s.walls.Free(w.at.Cell()) {
				inWalls[i] = true
			}
			if w.dithers(body.Velocity, report.Seconds) {
				dithered[i] = true
			}
			if !w.arrived && w.at.Within(1, w.goal) {
				w.arrived = true
				report.Arrived++
			}
		}
	}
	report.InWalls, report.Dithering = len(inWalls), len(dithered)
	report.Seconds, report.Closest = math.Round(10*report.Seconds)/10, math.Round(100*report.Closest)/100
	return report
}

func (w *walker) steer(body *crowd.Body, manners *crowd.Manners, wish crowd.Wish, near []*crowd.Body, walls *nav.Grid) {
	w.isPressed = villagers.IsPressed(body, near)
	body.Velocity = manners.Steer(body, wish, near, walls)
}

// wish follows a route, and finds another when it is pushed out of sight of this one.
func (w *walker) wish(searcher *nav.Searcher, walls *nav.Grid, seconds float64) crowd.Wish {
	if w.arrived {
		return crowd.Wish{TopSpeed: walkingPace}
	}
	if len(w.route) == 0 || !walls.LineFree(w.at, w.route[0]) {
		w.route = searcher.Route(walls, w.at, w.goal, math.MaxInt).Points[1:]
	}
	for len(w.route) > 1 && walls.LineFree(w.at, w.route[1]) {
		w.route = w.route[1:]
	}
	w.stalled += seconds
	if !w.at.Within(2, w.anchor) {
		w.anchor, w.stalled = w.at, 0
	}
	return crowd.Wish{Velocity: w.route[0].Sub(w.at).Unit().Scale(walkingPace), TopSpeed: walkingPace, Impatience: villagers.Impatience(w.stalled)}
}

// dithers counts a turn back when the walker strolls or better at more than 120° to the way it last did.
func (w *walker) dithers(velocity geom.Vec2, now float64) bool {
	const strolling = 0.3 // metres a second
	if velocity.Len() < strolling {
		return false
	}
	if velocity.Unit().Dot(w.heading) < -0.5 {
		w.reversals = append(w.reversals, now)
	}
	w.heading = velocity.Unit()
	n := len(w.reversals)
	return n >= 3 && w.reversals[n-1]-w.reversals[n-3] <= 2
}
