package sim

import (
	"slices"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
)

// MostRiders is how many people a valley holds at once.
const MostRiders = 8

// Fellow is a player's part in a group. It is made to be JSON.
type Fellow struct {
	// Name is empty for someone who goes by their Livery, which no one else in the valley has.
	Name         string `json:"name,omitempty"`
	Livery       int    `json:"livery,omitempty"`
	IsIntroduced bool   `json:"introduced,omitempty"`
	// IsGone marks a place that is free for the next to join.
	IsGone bool `json:"gone,omitempty"`
	// HasCompany means that another person is in the valley.
	HasCompany bool `json:"company,omitempty"`
	// Follows is the rider whose route they are on, which is themselves for a leader and for one who finds their own way.
	// Behind is the metres to that rider. It is negative for one who is ahead.
	Follows PlayerID `json:"follows,omitempty"`
	Behind  float64  `json:"behind,omitempty"`
	Help    Help     `json:"help,omitempty"`
	// Gap is the metres that the Help is to close.
	Gap  float64 `json:"gap,omitempty"`
	Rope rope    `json:"rope,omitzero"`
	// RungAt is the tick on which they last rang their bell in company, or 0.
	RungAt int64 `json:"rung_at,omitempty"`
}

// group is what the riders have in common. It lasts for one ride, and is made to be JSON.
type group struct {
	GuestsMayTakeDown bool      `json:"guests_may_take_down,omitempty"`
	Partner           partner   `json:"partner,omitzero"`
	Race              ClimbRace `json:"race,omitzero"`
}

// leader is the player whose route the others share: the first who is playing, or else the first who is there. It may be nil.
func (v *valley) leader() *Player {
	for p := range v.playing {
		return p
	}
	for p := range v.present {
		return p
	}
	return nil
}

// MayTakeDown reports whether a player may demolish or close what they did not just build.
func (v *valley) MayTakeDown(id PlayerID) bool { return !v.setup.Shared && v.hasOwnersLeave(id) }

func (v *valley) hasOwnersLeave(id PlayerID) bool { return id == owner || v.group.GuestsMayTakeDown }

// join seats a newcomer beside the leader.
func (g *Game) join(profile config.Rider) {
	const aside = 1.6
	avatar := g.newAvatar(&g.setup.Settings)
	if leader := g.leader(); leader != nil {
		avatar.Heading = leader.Heading
		avatar.At, _ = g.world.Grid().NearestFree(leader.At.Add(geom.Dir(leader.Heading).Right().Scale(aside)))
	}
	livery := g.freeLivery()
	p := g.seat(avatar, profile)
	p.Fellow.Livery = livery
	g.noteCompany()
	g.setOff(p)
}

func (v *valley) freeLivery() (livery int) {
	isTaken := func(p *Player) bool { return !p.Fellow.IsGone && p.Fellow.Livery == livery }
	for slices.ContainsFunc(v.players, isTaken) {
		livery++
	}
	return livery
}

// leave loses nothing of the village's: the player's cart is wheeled in, and their quests are offered again.
func (g *Game) leave(p *Player) {
	if p.Fellow.IsIntroduced {
		g.tellEveryone(MovedOut, p.At, p.newsOf(RiderLeft))
	}
	if p.Hauling() {
		g.carter.bringIn(p.Haul.Load, p.Haul.IsForWork)
	}
	g.quests.takeBackFrom(p)
	gone := Player{ID: p.ID, Rider: g.newAvatar(&g.setup.Settings), Fellow: Fellow{IsGone: true}, settings: g.setup.Settings}
	if p.ID == owner { // who is stored with the village
		gone.Rider = p.Rider
		gone.Record = p.Record
	}
	*p = gone
	g.noteCompany()
}

func (v *valley) noteCompany() {
	isGroup := v.Headcount() > 1
	v.group.Partner = partner{} // who comes back in the next tick, if they are still wanted
	for p := range v.present {
		p.Fellow.HasCompany = isGroup
	}
}

// introduce takes a name once, so that no one can flood the others with news.
func (v *valley) introduce(p *Player, name string) {
	if p.Fellow.IsIntroduced {
		return
	}
	p.Fellow.IsIntroduced = true
	if isAName(name) {
		p.Fellow.Name = name
	}
	if p.Fellow.HasCompany {
		v.tellEveryone(MovedIn, p.At, p.newsOf(RiderJoined))
	}
}

// Who is how a rider is known to the others.
type Who struct {
	// Name may be empty.
	Name   string
	Livery int
}

// Who returns how the player is known.
func (p *Player) Who() Who { return Who{p.Fellow.Name, p.Fellow.Livery} }

func (p *Player) newsOf(topic Topic) News { return News{Topic: topic, Who: p.Who()} }

// who takes [Partner] too.
func (v *valley) who(id PlayerID) Who {
	if id == Partner {
		return v.group.Partner.who()
	}
	return v.players[id].Who()
}

// isAccompanied is true with another person, or with a villager as a partner.
func (v *valley) isAccompanied(p *Player) bool {
	return p.Fellow.HasCompany || v.group.Partner.isThere()
}

// ring is heard by the others, and may draw the goats off a thief. A rider who is alone rings only for themselves.
func (g *Game) ring(p *Player) {
	const betweenRings = gametime.TicksPerSecond / 2
	if !g.isAccompanied(p) || p.Fellow.RungAt > 0 && g.tick-p.Fellow.RungAt < betweenRings {
		return
	}
	p.Fellow.RungAt = g.tick
	g.tell(p, Rang, p.At, News{})
	g.quests.lureGoats(p)
}

// keepTogether is the group's part of a tick in which the village lives. It comes once everyone has moved.
func (g *Game) keepTogether() {
	g.movePartner()
	g.runClimbRace()
	for p := range g.present {
		g.carter.tendRope(p)
	}
	for p := range g.present {
		p.Fellow.Help, p.Fellow.Gap = g.helpFor(p)
	}
	for p := range g.playing {
		p.waitUp()
		g.makeRoom(p)
		if p.Assist == HandsFree && g.quests.canLure(p) && g.quests.needsDecoy() {
			g.ring(p)
		}
	}
}
