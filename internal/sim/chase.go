package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
)

// Chase is a contest of effort, with a racer ahead or with goats behind. It is made to be JSON.
// The other side rides at a share of the player's own strength, so the road and the steering do not count.
type Chase struct {
	Ticks int64 `json:"ticks"`
	// Lead is the seconds by which the player is ahead.
	Lead float64 `json:"lead"`
}

// rivalEffort is the share of the player's strength that the other side holds. It lies just above the effort zone.
const rivalEffort = 0.86

// headStart is a thief's lead as the goats set off.
const headStart = 2.0

// gainedByDecoy is the lead that each second of a decoy's gives them.
const gainedByDecoy = 0.4

// isChase is true of a race that has been taken on, and of a heist once the prize is in hand.
func (b *questBook) isChase(q *Quest) bool {
	return q.Taken && (q.Task == RaceTask || q.Task == HeistTask && b.heist.Carried)
}

// isChasing reports whether a player is in a race or a getaway.
func (b *questBook) isChasing(p *Player) bool {
	return slices.ContainsFunc(b.open, func(q Quest) bool { return q.isTakenBy(p) && b.isChase(&q) })
}

// chaseOf returns a thief's, or nil.
func (b *questBook) chaseOf(p *Player) *Chase {
	for i := range b.open {
		if q := &b.open[i]; q.isTakenBy(p) && q.Task == HeistTask && b.isChase(q) {
			return &q.Chase
		}
	}
	return nil
}

// runChase takes one tick. No ground is lost at first, while a slow console and the gentle rise catch up.
func (b *questBook) runChase(q *Quest) {
	const grace, mostLead, outOfSight = 12 * gametime.TicksPerSecond, 8.0, -20.0
	p, c := b.players[q.Taker], &q.Chase
	if c.Ticks == 0 && q.Task == HeistTask {
		c.Lead = headStart
	}
	c.Ticks++
	// On the level, speed goes as the square root of effort.
	gain := float64((math.Sqrt(p.exertion()/rivalEffort) - 1) * gametime.TickSeconds)
	if c.Ticks < grace || q.Task == HeistTask && b.heist.isHidden() {
		gain = max(gain, 0)
	}
	if q.Task == HeistTask && b.heist.Decoy.Left > 0 {
		gain += gainedByDecoy * gametime.TickSeconds
	}
	c.Lead = min(max(c.Lead+gain, outOfSight), mostLead)
	if q.Task == RaceTask && c.Lead == outOfSight {
		b.loseRace(q)
	}
}

func (b *questBook) loseRace(q *Quest) {
	p := b.players[q.Taker]
	b.tell(p, Refused, p.At, News{Topic: RaceLost, Name: b.giverName(q)})
	b.lose(q)
}

// catchThief gives the goats their prize back.
func (b *questBook) catchThief(p *Player) {
	for i := range b.open {
		if q := &b.open[i]; q.isTakenBy(p) && q.Task == HeistTask {
			b.tell(p, Caught, p.At, News{Topic: CaughtByGoats})
			b.heist.end()
			b.lose(q)
		}
	}
}

// lose leaves a quest to settle itself in a few minutes.
func (b *questBook) lose(q *Quest) {
	const wait = 150 // energy
	q.Taken = false
	q.Beaten = true
	q.Chase = Chase{}
	q.SettlesAt = b.earned + wait
}

// goatsRun keeps the goats as far behind a thief as the lead says, and has them close in once it is gone.
func (b *questBook) goatsRun(p *Player) float64 {
	const trot, metresPerSecondOfLead, atHeel, eagerness = 4.0, 3.5, 5.0, 0.8
	chase := b.chaseOf(p)
	if chase == nil {
		return max(trot, p.Speed)
	}
	behind := -atHeel
	if chase.Lead > 0 {
		behind = atHeel + float64(metresPerSecondOfLead*chase.Lead)
	}
	return goatsPace(p.Speed + float64(eagerness*(b.nearestGoat(p.At)-behind)))
}

func goatsPace(wanted float64) float64 {
	const walk, flatOut = 1.0, 22.0
	return min(max(wanted, walk), flatOut)
}

// nearestGoat returns the metres from a place to it.
func (v *valley) nearestGoat(at geom.Vec2) float64 {
	nearest := math.Inf(1)
	for i := range v.village.Goats.People {
		nearest = min(nearest, at.Dist(v.village.Goats.People[i].At))
	}
	return nearest
}
