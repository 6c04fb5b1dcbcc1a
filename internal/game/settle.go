package game

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// rearrange changes the village between ticks: the step in flight is dropped, and handed out again.
func (g *Game) rearrange(change func(v *village)) {
	g.village.working.Wait()
	change(g.village)
	g.chooseGoal()
	g.village.handOut()
}

// PutToWork sends every idle villager to the forest nearest the village, and
// has the stores emptied as they fill. It is for running a village with no rider.
func (g *Game) PutToWork() {
	g.rearrange(func(v *village) {
		v.startExporting()
		land := v.world.Land()
		for i := range v.people {
			if p := &v.people[i]; p.Job == villagers.Idle {
				p.Assign(villagers.Chop, land.NearestNode(land.Places().Start))
			}
		}
	})
}

func (v *village) startExporting() {
	v.exporting = true
	for _, s := range v.world.Structures() {
		v.world.EmptyIfFull(s.ID, world.Wood)
	}
}

// A hamlet is a store and its homes, with its own patch of forest. Lengths are in metres.
const (
	hamletPeople  = 16
	hamletHomes   = 4
	hamletSpacing = 56.0
	hamletRadius  = 15.0
	hamletTrees   = 40
)

// ErrTooSmall means that a valley has too little forest for the villagers asked for.
var ErrTooSmall = errors.New("the valley is too small")

// Settle replaces the population with exactly n woodcutters, in hamlets of one
// size that spread out from the start, and then does as [Game.PutToWork].
func (g *Game) Settle(n int) error {
	store := g.cheapest(func(k *world.Kind) int { return k.Holds[world.Wood] })
	home := g.cheapest(func(k *world.Kind) int { return k.Housing })
	if store == nil || home == nil {
		return errors.New("the buildings file needs a structure with housing, and one that holds wood")
	}
	g.rearrange(func(v *village) {
		v.people, v.settled = nil, true
		v.startExporting()
		for _, at := range hamletSites(v.world) {
			if len(v.people) < n {
				v.foundHamlet(at, store, home, min(hamletPeople, n-len(v.people)))
			}
		}
	})
	if got := len(g.village.people); got < n {
		return fmt.Errorf("%w: it has work for %d villagers, not %d", ErrTooSmall, got, n)
	}
	return nil
}

// hamletSites returns a lattice over the land, nearest to the start first.
func hamletSites(w *world.World) (sites []geom.Vec2) {
	for z := hamletSpacing / 2; z < w.Land().Extent(); z += hamletSpacing {
		for x := hamletSpacing / 2; x < w.Land().Extent(); x += hamletSpacing {
			sites = append(sites, geom.Vec2{X: x, Z: z})
		}
	}
	start := w.Land().Places().Start
	slices.SortStableFunc(sites, func(a, b geom.Vec2) int { return cmp.Compare(a.Dist(start), b.Dist(start)) })
	return sites
}

// foundHamlet does nothing where there is no room for the store, or no forest beyond the homes.
func (v *village) foundHamlet(at geom.Vec2, store, home *world.Kind, people int) {
	w := v.world
	var woods []geom.Vec2
	for i := range w.Land().TreesNear(at, hamletSpacing) {
		if tree := w.Land().Trees()[i].At; w.Stands(i) && !tree.Within(2*hamletRadius, at) {
			woods = append(woods, tree)
		}
	}
	if len(woods) < hamletTrees || w.Refusal(store, at, 0) != world.Allowed {
		return
	}
	homes := []world.Structure{w.Found(store, at, 0)}
	for i := range hamletHomes {
		outward := float64((float64(i) + 0.5) * (2 * math.Pi / hamletHomes))
		site, heading := at.Add(geom.Dir(outward).Scale(hamletRadius)), geom.Wrap(outward+math.Pi)
		if w.Refusal(home, site, heading) == world.Allowed {
			homes = append(homes, w.Found(home, site, heading))
		}
	}
	if len(homes) > 1 { // otherwise they sleep in the store
		homes = homes[1:]
	}
	for i := range people {
		v.moveIn(&homes[i%len(homes)], i/len(homes)).Assign(villagers.Chop, woods[i*len(woods)/people])
	}
}

// Delivered returns all that villagers have brought to the stores since the village was founded.
func (g *Game) Delivered() world.Goods { return maps.Clone(g.village.delivered) }

// Stuck adds to a set the IDs of the villagers who want to move and have made no progress for 30 s.
func (g *Game) Stuck(ids map[int]bool) {
	for i := range g.village.people {
		if p := &g.village.people[i]; p.Stuck() {
			ids[p.ID] = true
		}
	}
}

// Reseed changes what chance will bring. The land stays as it is.
func (g *Game) Reseed(seed uint64) {
	g.rearrange(func(v *village) { v.seed, v.scene.Seed = seed, seed })
}
