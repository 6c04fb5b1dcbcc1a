package sim

import (
	"maps"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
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
	q.SettlesAt = 0
	switch q.Task {
	case GatherTask:
		q.At = geom.Vec2{}
		q.Owed = q.Told.Gather
	case CollectTask:
		q.At = b.atlas.spotFor(q.Told.Collect.Place).At
		q.Things = b.scatter(p, q.At, q.Told.Collect.Count)
	case RaceTask:
		q.At = b.atlas.spotFor(*q.Told.Race).At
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
		return q.Things[0] // they are in the order of a round, so that the pointer never wavers
	case HeistTask:
		_, at := b.heist.nextStep()
		return at
	}
	return q.At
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
		switch q := &b.open[i]; {
		case !q.isTakenBy(p) || q.At != at || q.Task == GatherTask || q.Task == CollectTask:
		case q.Task == RaceTask && q.Chase.Lead <= 0:
			b.loseRace(q)
		default:
			b.complete(i)
		}
	}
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
