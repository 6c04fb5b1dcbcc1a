package sim

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// Help is what company adds to a rider's speed. It never changes their load.
type Help uint8

// The sorts of help. Drafting is close behind another rider, and CatchingUp is far behind one on the shared route.
const (
	NoHelp Help = iota
	Drafting
	CatchingUp
)

// boost multiplies the effort that moves the bike. On the level, speed goes as its square root.
func (h Help) boost() float64 { return [...]float64{NoHelp: 1, Drafting: 1.2, CatchingUp: 1.5}[h] }

// helpFor gives none against the clock, so that a best time is the rider's own.
func (v *valley) helpFor(p *Player) Help {
	switch {
	case !v.isAccompanied(p) || p.Attempt.Began != 0 || p.Racing.Track != nil:
		return NoHelp
	case v.isLeftBehind(p):
		return CatchingUp
	case v.group.Partner.isThere() && shelters(&v.group.Partner.Rider, &p.Rider):
		return Drafting
	}
	for other := range v.playing {
		if other != p && shelters(&other.Rider, &p.Rider) {
			return Drafting
		}
	}
	return NoHelp
}

// isLeftBehind compares a player with the leader, and the leader with whoever is furthest ahead.
func (v *valley) isLeftBehind(p *Player) bool {
	const dropped = 15.0
	if p != v.leader() {
		return p.Fellow.Behind > dropped
	}
	for other := range v.playing {
		if other.Fellow.Behind < -dropped {
			return true
		}
	}
	return false
}

func shelters(front, back *rider.Rider) bool {
	const slowest, nearest, furthest, widest, sameWay = 3.0, 1.5, 15.0, 2.0, 0.7
	facing, apart := geom.Dir(back.Heading), front.At.Sub(back.At)
	ahead := apart.Dot(facing)
	isInLine := ahead > nearest && ahead < furthest && math.Abs(apart.Dot(facing.Right())) < widest
	return isInLine && min(front.Speed, back.Speed) > slowest && geom.Dir(front.Heading).Dot(facing) > sameWay
}

// makeRoom eases a player aside from one whom they would ride through. Riders never block each other.
func (v *valley) makeRoom(p *Player) {
	const bikeLength, elbows, sidestep = 2.4, 1.2, 2.0 // the last in metres a second
	facing := geom.Dir(p.Heading)
	for other := range v.present {
		apart := p.At.Sub(other.At)
		side := apart.Dot(facing.Right())
		if other == p || p.Speed == 0 || math.Abs(apart.Dot(facing)) > bikeLength || math.Abs(side) > elbows {
			continue
		}
		if side == 0 {
			side = float64(p.ID - other.ID)
		}
		step := facing.Right().Scale(math.Copysign(sidestep*gametime.TickSeconds, side))
		p.At = v.world.Move(p.At, p.At.Add(step), rider.Radius)
	}
}
