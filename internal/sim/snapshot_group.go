package sim

import (
	"time"

	"pedalvale/internal/sim/gametime"
)

// Company is how a rider stands with the others.
type Company struct {
	Who
	// IsGone marks a place that no one has, and IsVillager the partner of a rider who is alone.
	IsGone, IsVillager bool
	IsResting          bool
	Help               Help
	// PullsWith is the index of the rider who has the other rope of a cart, if IsRoped.
	IsRoped   bool
	PullsWith int
	// IsRinging lasts for a moment after their bell.
	IsRinging bool
	// Luring is how much longer the goats will chase them in place of the thief.
	Luring time.Duration
}

// IndexOf returns where a snapshot has a rider, who may be [Partner].
func (v *valley) IndexOf(id PlayerID) int {
	if id == Partner {
		return len(v.players)
	}
	return int(id)
}

func (g *Game) describeCompany(p *Player) Company {
	const ringing = 3 * gametime.TicksPerSecond / 2
	f := &p.Fellow
	return Company{
		Who: p.Who(), IsGone: f.IsGone, IsResting: p.input.Doing == Resting, Help: f.Help,
		IsRoped: f.Rope.IsTaken && (f.Rope.With != Partner || g.group.Partner.isThere()), PullsWith: g.IndexOf(f.Rope.With),
		IsRinging: f.RungAt > 0 && g.tick-f.RungAt < ringing, Luring: g.luring(p.ID),
	}
}

func (g *Game) luring(id PlayerID) time.Duration {
	if d := g.quests.heist.Decoy; d.By == id {
		return gametime.At(d.Left)
	}
	return 0
}

// withPartner adds the villager who rides along, if one does.
func (g *Game) withPartner(riders []Rider) []Rider {
	m := &g.group.Partner
	if !m.isThere() {
		return riders
	}
	r := Rider{At: m.At, Height: g.world.HeightAt(m.At), Heading: m.Heading, Speed: m.Speed, Grade: m.Grade, Legs: m.Legs}
	r.Company = Company{Who: m.who(), IsVillager: true, Luring: g.luring(Partner)}
	if g.leader().input.Doing != Playing {
		r.Speed, r.Legs = 0, 0
	}
	return append(riders, r)
}
