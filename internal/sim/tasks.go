package sim

import (
	"maps"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/trail"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Task is what a quest asks for.
type Task uint8

// The tasks.
const (
	GatherTask Task = iota
	CollectTask
	RaceTask
	ClimbTask
	HeistTask
)

// TaskOf returns what a quest of the story asks for in this valley.
func (g *Game) TaskOf(told *story.Quest) Task { return taskOf(told, g.village.World) }

// taskOf makes a climb of a heist in a land that has no pen.
func taskOf(told *story.Quest, w *world.World) Task {
	_, hasPen := fixtureAt(w, terrain.Pickup, terrain.Prize)
	switch {
	case len(told.Gather) > 0:
		return GatherTask
	case told.Collect != nil:
		return CollectTask
	case told.Race != nil:
		return RaceTask
	case told.Heist != "" && hasPen:
		return HeistTask
	}
	return ClimbTask
}

// layOut sets a quest up in the valley as a player takes it on.
func (b *questBook) layOut(p *Player, q *Quest) {
	q.Taken = true
	q.Taker = p.ID
	switch q.Task {
	case GatherTask:
		q.At = geom.Vec2{}
		q.Owed = q.Told.Gather
	case CollectTask:
		q.At = b.atlas.spotFor(q.Told.Collect.Place).At
		q.Things = b.scatter(p, q.At, q.Told.Collect.Count)
	case RaceTask:
		q.At = b.atlas.spotFor(*q.Told.Race).At
		q.Left = b.raceTime(p, q.At, q.Lost)
		p.startRace(q.At)
	case ClimbTask:
		q.At = b.atlas.summit(max(1, q.Told.Climb)).At
	case HeistTask:
		q.At = b.village.Green()
		b.heist.begin()
	}
}

// nextPlace is where a quest that needs riding leads now.
func (b *questBook) nextPlace(q *Quest) geom.Vec2 {
	switch q.Task {
	case CollectTask:
		return q.Things[0] // they lie in a ring, so that their order is a round and the pointer never wavers
	case HeistTask:
		_, at := b.heist.nextStep()
		return at
	}
	return q.At
}

// scatter returns n spots in a ring round a place, each of which can be ridden to from it. The first is on the player's side.
func (v *valley) scatter(p *Player, round geom.Vec2, n int) (spots []geom.Vec2) {
	const nearest, furthest, tries = 22.0, 55.0, 12
	first := p.At.Sub(round).Heading()
	for i := range n {
		spot := round.Add(geom.Spiral(i)) // if all else is water
		for try := range tries {
			draw := func(k int) float64 { return v.chance(i*tries+try, k) }
			turn := geom.Lerp(0, 2*math.Pi, (float64(i)+float64(draw(0)*float64(try*n)/tries))/float64(n))
			at := round.Add(geom.Dir(first + turn).Scale(geom.Lerp(nearest, furthest, draw(1))))
			if v.world.Grid().Free(at.Cell()) && v.world.Passable(round, at) {
				spot = at
				break
			}
		}
		spots = append(spots, spot)
	}
	return spots
}

// chance is from 0 to 1, and differs from tick to tick.
func (v *valley) chance(who, draw int) float64 {
	return geom.Chance(v.village.Seed+uint64(v.village.Tick), who, draw)
}

// pickUp reports whether one of a quest's things is what lay at a place.
func (b *questBook) pickUp(p *Player, at geom.Vec2) bool {
	grid := b.world.Grid()
	for i := range b.open {
		q := &b.open[i]
		left := slices.DeleteFunc(slices.Clone(q.Things), func(thing geom.Vec2) bool {
			lies, _ := grid.NearestFree(thing)
			return lies == at
		})
		if len(left) == len(q.Things) {
			continue
		}
		b.tell(p, PickedUp, at, News{})
		q.Things = left
		if len(left) == 0 {
			b.complete(i)
		}
		return true
	}
	return false
}

// reach ends the player's races, climbs and heist that lead to a place.
func (b *questBook) reach(p *Player, at geom.Vec2) {
	for i := len(b.open) - 1; i >= 0; i-- {
		if q := &b.open[i]; q.isTakenBy(p) && q.At == at && q.Task != GatherTask && q.Task != CollectTask {
			b.complete(i)
		}
	}
}

// raceTime asks for about the player's usual pace over the trail, and less each time that the race has been lost.
func (b *questBook) raceTime(p *Player, to geom.Vec2, lost int) int64 {
	const usualShare, easing, settingOff, slowest = 0.92, 0.2, 10.0, 2.5
	pace := float64(usualShare*max(slowest, p.Usual)) / (1 + float64(easing*float64(lost)))
	metres := trail.Length(b.village.TrailBetween(p.At, to)())
	return int64(gametime.TicksPerSecond * (settingOff + metres/pace))
}

// countDown offers a race again once its time has run out.
func (b *questBook) countDown(q *Quest) {
	q.Left--
	if q.Left > 0 {
		return
	}
	p := b.players[q.Taker]
	q.Taken = false
	q.Taker = owner
	q.Left = 0
	q.Lost++
	b.tell(p, Refused, p.At, News{Topic: RaceLost, Name: b.giverName(q)})
}

// handOver gives a quest a bundle of each good that the sites can spare, and reports whether it has them all.
func (b *questBook) handOver(q *Quest) bool {
	w := b.world
	q.Owed = maps.Clone(q.Owed)
	for _, good := range b.setup.Catalogue.Goods {
		if have, _ := w.Stock(good); q.Owed[good] > 0 && have > w.Sought(good) {
			n := w.Withdraw(good, min(q.Owed[good], b.setup.Catalogue.Bundle(good), have-w.Sought(good)), b.village.Green())
			w.Consume(good, n)
			q.Owed[good] -= n
		}
	}
	return q.Owed.Total() == 0
}
