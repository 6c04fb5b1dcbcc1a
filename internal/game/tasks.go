package game

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/story"
	"pedalvale/internal/trail"
	"pedalvale/terrain"
	"pedalvale/world"
)

// task is what a quest asks for.
type task uint8

const (
	gatherTask task = iota
	collectTask
	raceTask
	climbTask
	heistTask
)

// taskOf makes a climb of a heist in a land that has no pen.
func (g *Game) taskOf(told *story.Quest) task {
	_, hasPen := fixtureAt(g.village.world, terrain.Pickup, terrain.Prize)
	switch {
	case len(told.Gather) > 0:
		return gatherTask
	case told.Collect != nil:
		return collectTask
	case told.Race != nil:
		return raceTask
	case told.Heist != "" && hasPen:
		return heistTask
	}
	return climbTask
}

// setTask lays a quest out in the valley as it is taken on.
func (g *Game) setTask(q *quest) {
	var spot Spot
	switch q.task {
	case gatherTask:
		q.Owed = q.told.Gather
	case collectTask:
		spot = g.spotFor(q.told.Collect.Place)
		q.Things = g.scatter(spot.At, q.told.Collect.Count)
	case raceTask:
		spot = g.spotFor(*q.told.Race)
		q.Left = g.raceTime(spot.At, q.Lost)
		g.startRace(spot.At)
	case climbTask:
		spot = g.summit(max(1, q.told.Climb))
	case heistTask:
		spot = Spot{At: g.green()}
		g.beginHeist()
	}
	q.At = spot.At
}

// nextStep says what a quest asks for now, and where.
func (g *Game) nextStep(q *quest) (text string, at geom.Vec2) {
	switch q.task {
	case gatherTask:
		return g.say("quest.gather", "goods", g.goodsIn(q.told.Gather)), g.green()
	case collectTask:
		// They lie in a ring, so that their order is a round and the pointer never wavers.
		return g.say("quest.collect", "things", q.told.Collect.Things), q.Things[0]
	case raceTask:
		return g.say("quest.race", "place", g.placeName(q)), q.At
	case heistTask:
		return g.nextInHeist(q.told.Heist)
	}
	return g.say("quest.climb", "place", g.placeName(q)), q.At
}

// scatter returns n spots in a ring round a place, each of which can be ridden to from it.
func (g *Game) scatter(round geom.Vec2, n int) (spots []geom.Vec2) {
	const nearest, furthest, tries = 22.0, 55.0, 12
	w := g.village.world
	first := g.riders[0].At.Sub(round).Heading()
	for i := range n {
		spot := round.Add(geom.Spiral(i)) // if all else is water
		for try := range tries {
			draw := func(k int) float64 { return geom.Chance(g.village.seed+uint64(g.village.tick), i*tries+try, k) }
			turn := geom.Lerp(0, 2*math.Pi, (float64(i)+float64(draw(0)*float64(try*n)/tries))/float64(n))
			at := round.Add(geom.Dir(first + turn).Scale(geom.Lerp(nearest, furthest, draw(1))))
			if w.Grid().Free(at.Cell()) && w.Passable(round, at) {
				spot = at
				break
			}
		}
		spots = append(spots, spot)
	}
	return spots
}

// pickups yields all that lies about to be ridden through.
func (g *Game) pickups(yield func(Pickup) bool) {
	w := g.village.world
	for i := range g.Quests {
		q := &g.Quests[i]
		for _, at := range q.Things {
			at, _ = w.Grid().NearestFree(at) // something may have been built on it
			if !yield(Pickup{cmp.Or(q.told.Collect.Look, "gem"), at}) {
				return
			}
		}
	}
	if p, lies := g.curioPickup(); lies && !yield(p) {
		return
	}
	for _, p := range g.Heist.Lying {
		if !yield(p) {
			return
		}
	}
	for _, f := range w.Land().Places().Fixtures {
		if f.Name == terrain.Star && !slices.Contains(g.Found, f.Cell.Centre()) && !yield(Pickup{f.Name, f.Cell.Centre()}) {
			return
		}
	}
}

func (g *Game) pickUp(at geom.Vec2) {
	grid := g.village.world.Grid()
	for i := range g.Quests {
		q := &g.Quests[i]
		things := slices.DeleteFunc(slices.Clone(q.Things), func(thing geom.Vec2) bool {
			lies, _ := grid.NearestFree(thing)
			return lies == at
		})
		if len(things) < len(q.Things) {
			g.announce(PickedUp, at, "")
			if q.Things = things; len(things) == 0 {
				g.complete(i)
			}
			return
		}
	}
	if !g.pickUpInHeist(at) && !g.pickUpCurio(at) {
		g.find(at, PickedUp, "")
	}
}

// reach ends the races, climbs and heist that lead to a place.
func (g *Game) reach(at geom.Vec2) {
	for i := len(g.Quests) - 1; i >= 0; i-- {
		if q := &g.Quests[i]; q.Taken && q.At == at && q.task != gatherTask && q.task != collectTask {
			g.complete(i)
		}
	}
}

// raceTime asks for about the rider's usual pace over the trail, and less each time that they have lost.
func (g *Game) raceTime(to geom.Vec2, lost int) int64 {
	const usualShare, easing, settingOff, slowest = 0.92, 0.2, 10.0, 2.5
	r := &g.riders[0]
	pace := float64(usualShare*max(slowest, r.Usual)) / (1 + float64(easing*float64(lost)))
	metres := trail.Length(g.village.trailBetween(r.At, to)())
	return int64(TicksPerSecond * (settingOff + metres/pace))
}

func (g *Game) runRace(q *quest) {
	if q.Left--; q.Left <= 0 {
		q.Taken, q.Left, q.Lost = false, 0, q.Lost+1
		g.announce(Refused, g.riders[0].At, g.say("news.race_lost", "name", g.giverName(q)))
	}
}

// handOver gives a quest a bundle of each good that the sites can spare, and reports whether it has them all.
func (g *Game) handOver(q *quest) bool {
	w := g.village.world
	q.Owed = maps.Clone(q.Owed)
	for _, good := range g.setup.Catalogue.Goods {
		if have, _ := w.Stock(good); q.Owed[good] > 0 && have > w.Sought(good) {
			n := w.Withdraw(good, min(q.Owed[good], g.setup.Catalogue.Bundle(good), have-w.Sought(good)), g.green())
			w.Consume(good, n)
			q.Owed[good] -= n
		}
	}
	return q.Owed.Total() == 0
}

// wanted is what the quests wait for.
func (g *Game) wanted() world.Goods {
	wanted := world.Goods{}
	for _, q := range g.Quests {
		for good, n := range q.Owed {
			wanted[good] += n
		}
	}
	return wanted
}
