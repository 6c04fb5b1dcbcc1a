package sim

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// Help is what company does to a rider's speed. It never changes their load, or what they earn.
type Help uint8

// The sorts of help. Drafting is close behind another rider, CatchingUp is behind one on the shared route, and Waiting is far ahead of one.
const (
	NoHelp Help = iota
	Drafting
	CatchingUp
	Waiting
)

// These are gaps between riders, in metres. One who is further off than goneAstray is taken to have gone their own way.
const dropped, farBehind, outOfSight, goneAstray = 15.0, 60.0, 120.0, 500.0

// boost multiplies the effort that moves the bike. On the level, speed goes as its square root.
func (f *Fellow) boost() float64 {
	const inSlipstream, whenDropped, whenFarBehind = 1.2, 1.5, 2.5
	switch f.Help {
	case Drafting:
		return inSlipstream
	case CatchingUp:
		return geom.Lerp(whenDropped, whenFarBehind, geom.Smoothstep(dropped, farBehind, f.Gap))
	}
	return 1
}

// waitUp holds back a player who is Waiting, and down to a dawdle once the last is out of sight. They pedal on at the same load.
func (p *Player) waitUp() {
	const brisk, dawdling, holding = 10.0, 3.0, 4.0 // metres a second, and the last is the same each second
	if p.Fellow.Help != Waiting {
		return
	}
	fastest := geom.Lerp(brisk, dawdling, geom.Smoothstep(farBehind, outOfSight, p.Fellow.Gap))
	p.Speed = geom.Approach(p.Speed, min(p.Speed, fastest), holding*gametime.TickSeconds)
}

// helpFor returns a player's help, and the gap that it is to close. It gives none against the clock, so that a best time is the rider's own.
func (v *valley) helpFor(p *Player) (help Help, gap float64) {
	if !v.isAccompanied(p) || p.Attempt.Began != 0 || p.Racing.Track != nil {
		return NoHelp, 0
	}
	toFirst, toLast := v.gapsOf(p)
	switch {
	case toLast > max(farBehind, toFirst) && !p.Seen.IsRacing:
		return Waiting, toLast
	case toFirst > dropped:
		return CatchingUp, toFirst
	case v.group.Partner.isThere() && shelters(&v.group.Partner.Rider, &p.Rider):
		return Drafting, 0
	}
	for other := range v.playing {
		if other != p && shelters(&other.Rider, &p.Rider) {
			return Drafting, 0
		}
	}
	return NoHelp, 0
}

// gapsOf returns the metres from a player to the first on their route, and back to the last who is still riding after them.
// A rider who is on another route is neither.
func (v *valley) gapsOf(p *Player) (toFirst, toLast float64) {
	for other := range v.playing {
		if other.Fellow.Follows != p.Fellow.Follows {
			continue
		}
		back := other.Fellow.Behind - p.Fellow.Behind
		toFirst = max(toFirst, -back)
		if back < goneAstray && rider.Pedalling(other.input.Reading) {
			toLast = max(toLast, back)
		}
	}
	return toFirst, toLast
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
	for other := range v.present {
		if other == p || p.Speed == 0 {
			continue
		}
		facing := geom.Dir(p.Heading)
		apart := p.At.Sub(other.At)
		side := apart.Dot(facing.Right())
		if math.Abs(apart.Dot(facing)) > bikeLength || math.Abs(side) > elbows {
			continue
		}
		if side == 0 {
			side = float64(p.ID - other.ID)
		}
		step := facing.Right().Scale(math.Copysign(sidestep*gametime.TickSeconds, side))
		p.At = v.world.Move(p.At, p.At.Add(step), rider.Radius)
	}
}
