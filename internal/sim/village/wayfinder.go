package village

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/trail"
	"pedalvale/nav"
	"pedalvale/world"
)

// wayfinder is what all searches share. Its landmarks are a pure function of the world's lasting
// obstacles. They are measured in the background, and searches do without them until a set tick.
type wayfinder struct {
	world *world.World
	// searchers lends one to each search, and so bounds how many run at once.
	searchers chan *nav.Searcher
	// searchesAtOnce keeps searches on the goroutine that asks for them.
	searchesAtOnce bool

	lasting    *nav.Grid
	landmarks  *nav.Landmarks // nil until a search is first asked for
	guidedFrom int64
	// areWalkersFew spares the measuring, and changes no search.
	areWalkersFew bool

	plain, guided *nav.Grid // the world's grid as last seen, without and with landmarks
}

// measuringTicks is several times what a slow computer needs for the landmarks.
const measuringTicks = 10 * gametime.TicksPerSecond

func newWayfinder(w *world.World, workers int) *wayfinder {
	f := &wayfinder{world: w, searchers: make(chan *nav.Searcher, workers), lasting: w.LastingGrid(), guidedFrom: measuringTicks, areWalkersFew: true}
	for range workers {
		f.searchers <- new(nav.Searcher)
	}
	return f
}

// review drops the landmarks if a bridge or stairs has come or gone. Every tick, search and save begins with it,
// so that a game which is saved notices on the same tick as one which is not.
func (f *wayfinder) review(tick int64) {
	now := f.world.LastingGrid()
	if now != f.lasting && (!now.Covers(f.lasting) || !f.lasting.Covers(now)) {
		f.landmarks = nil
		f.plain = nil
		f.guidedFrom = tick + measuringTicks
	}
	f.lasting = now
}

// fewestForLandmarks is the size of a village whose searches gain more from landmarks than it takes to measure them.
const fewestForLandmarks = 50

// noteWalkers is for each tick. Landmarks are put off for as long as walkers are few.
func (f *wayfinder) noteWalkers(tick int64, count int) {
	f.areWalkersFew = count < fewestForLandmarks
	if f.areWalkersFew {
		f.guidedFrom = tick + measuringTicks
	}
}

// grid returns what to search at a tick.
func (f *wayfinder) grid(tick int64) *nav.Grid {
	f.review(tick)
	if f.areWalkersFew && tick < f.guidedFrom {
		return f.world.Grid()
	}
	if f.landmarks == nil {
		f.landmarks = nav.NewLandmarks(f.lasting)
		go f.landmarks.Measure()
	}
	now := f.world.Grid()
	if tick < f.guidedFrom {
		return now
	}
	if now != f.plain {
		f.plain = now
		f.guided = now.Guided(f.landmarks)
	}
	return f.guided
}

// TrailBetween returns a search for the way that a rider would take over the ground as it is now. Any goroutine may run it.
func (v *Village) TrailBetween(from, to geom.Vec2) func() []geom.Vec2 {
	ground := trail.Ground{Land: v.World.Land(), Obstacles: v.wayfinder.grid(v.Tick)}
	roads, searchers := v.World.Roads(), v.wayfinder.searchers
	for s := range v.World.All() {
		if s.Finished && s.Kind.Form.IsWay() {
			ground.Roads = append(ground.Roads, s.Site)
		}
	}
	return func() []geom.Vec2 {
		searcher := <-searchers
		quickest := searcher.QuickestRoute(ground.Obstacles, roads, from, to, math.MaxInt)
		searchers <- searcher
		points, _ := ground.Ease(quickest.Points, trail.Riding)
		return points
	}
}

// ShareTables spares a village that has just been opened the work that another has done for searches on the same land. It changes only speed.
func (v *Village) ShareTables(other *Village) {
	own, others := v.wayfinder, other.wayfinder
	own.searchers = others.searchers
	if own.landmarks == nil && own.lasting.Covers(others.lasting) && others.lasting.Covers(own.lasting) {
		own.landmarks = others.landmarks
	}
}
