package village

import (
	"runtime"
	"slices"
	"sync"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/villagers"
)

// routeBudget is the most jump points that one search expands: enough to cross the largest valley.
const routeBudget = 100_000

// routes runs searches in the background. Each is a pure function of the grid
// as it was when asked, and lands on a tick that was chosen then: an early
// result waits, and a late one holds the tick.
type routes struct {
	pending   []*pendingRoute // in the order asked
	wayfinder *wayfinder
}

type pendingRoute struct {
	Villager int       `json:"villager"`
	Ticket   int64     `json:"ticket"`
	Due      int64     `json:"due"`
	Route    nav.Route `json:"route"`

	searching sync.WaitGroup
}

// ask allows a search more ticks the longer it is and the more are ahead of it, so that a burst holds no tick.
func (r *routes) ask(tick int64, villager *villagers.Villager, intent villagers.Intent) {
	const (
		soonest         = 4 // ticks
		metresPerTick   = 40
		searchesPerTick = 32
	)
	allowed := soonest + int64(intent.From.Dist(intent.To)/metresPerTick) + int64(len(r.pending)/searchesPerTick)
	p := &pendingRoute{Villager: villager.ID, Ticket: intent.Ticket, Due: tick + allowed}
	r.pending = append(r.pending, p)
	grid := r.wayfinder.grid(tick)
	roads := r.wayfinder.world.Roads()
	searchers := r.wayfinder.searchers
	hasCart := villager.HasCart(r.wayfinder.world)
	search := func(searcher *nav.Searcher) {
		p.Route = searcher.QuickestRoute(grid, roads, intent.From, intent.To, routeBudget)
		if hasCart && !p.Route.ByRoad && !p.Route.Partial {
			p.Route = widened(searcher, grid, p.Route)
		}
		searchers <- searcher
	}
	if r.wayfinder.searchesAtOnce {
		search(<-searchers)
		return
	}
	p.searching.Go(func() {
		searcher := <-searchers
		runtime.Gosched() // or a queue of searches would hand the core from one to the next, past the tick's own work
		search(searcher)
	})
}

// widened returns a way for a cart between the ends of a walker's. Where there is none worth taking, the cart is squeezed through.
func widened(searcher *nav.Searcher, grid *nav.Grid, walked nav.Route) nav.Route {
	const budget, longestWayRound = 4000, 2.0
	if len(walked.Points) < 2 {
		return walked
	}
	from, to := walked.Points[0], walked.Points[len(walked.Points)-1]
	wide := searcher.WideRoute(grid, from, to, villagers.CartWidth, budget)
	if wide.Partial || len(wide.Points) == 0 || wide.Length() > longestWayRound*walked.Length() {
		return walked
	}
	if !grid.LineFree(from, wide.Points[0]) || !grid.LineFree(wide.Points[len(wide.Points)-1], to) {
		return walked
	}
	return nav.Route{Points: slices.Compact(slices.Concat([]geom.Vec2{from}, wide.Points, []geom.Vec2{to}))}
}

func (r *routes) deliver(tick int64, to func(*pendingRoute)) {
	r.pending = slices.DeleteFunc(r.pending, func(p *pendingRoute) bool {
		if p.Due > tick {
			return false
		}
		p.searching.Wait()
		to(p)
		return true
	})
}

// finished waits for every search, and returns them still undelivered.
func (r *routes) finished() []*pendingRoute {
	for _, p := range r.pending {
		p.searching.Wait()
	}
	return slices.Clone(r.pending)
}
