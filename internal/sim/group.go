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
	// Behind is the metres from the player to the leader along the shared route. It is negative for one who is ahead.
	Behind float64 `json:"behind,omitempty"`
	Help   Help    `json:"help,omitempty"`
	Rope   rope    `json:"rope,omitzero"`
	// RungAt is the tick on which they last rang their bell in company, or 0.
	RungAt int64 `json:"rung_at,omitempty"`
}

// group is what the riders have in common. It lasts for one ride, and is made to be JSON.
type group struct {
	GuestsMayTakeDown bool      `json:"guests_may_take_down,omitempty"`
	Partner           partner   `json:"partner,omitzero"`
	Race              ClimbRace `json:"race,omitzero"`
}

// present yields the players who have not left.
func (v *valley) present(yield func(*Player) bool) {
	for _, p := range v.players {
		if !p.Fellow.IsGone && !yield(p) {
			return
		}
	}
}

// Headcount is how many people are in the valley.
func (v *valley) Headcount() (n int) {
	for range v.present {
		n++
	}
	return n
}

// HasPlayer reports whether someone with an ID is in the valley.
func (v *valley) HasPlayer(id PlayerID) bool {
	return id >= 0 && int(id) < len(v.players) && !v.players[id].Fellow.IsGone
}

// NextPlayer is the ID that whoever joins next will get.
func (v *valley) NextPlayer() PlayerID {
	for _, p := range v.players {
		if p.Fellow.IsGone && p.ID != owner {
			return p.ID
		}
	}
	return PlayerID(len(v.players))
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
func (v *valley) MayTakeDown(id PlayerID) bool {
	return !v.setup.Shared && (id == owner || v.group.GuestsMayTakeDown)
}

// join hands the villagers' step out again, since they may heed the newcomer. A game that
// is opened from a save does the same, so the step in flight must follow from the state alone.
func (g *Game) join(profile config.Rider) {
	const aside = 1.6
	g.village.Recall()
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
	g.handOut()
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
	g.village.Recall()
	if p.Fellow.IsIntroduced {
		g.announce(Event{Kind: MovedOut, Player: Everyone, At: p.At, News: p.newsOf(RiderLeft)})
	}
	if p.Hauling() {
		g.carter.bringIn(p.Haul.Load, p.Haul.IsForWork)
	}
	g.quests.takeBackFrom(p)
	gone := Player{ID: p.ID, Rider: g.newAvatar(&g.setup.Settings), Fellow: Fellow{IsGone: true}, settings: g.setup.Settings}
	if p.ID == owner { // who is stored with the village
		gone.Rider, gone.Record = p.Rider, p.Record
	}
	*p = gone
	g.noteCompany()
	g.handOut()
}

// takeBackFrom leaves to the owner the goods that a player was gathering.
func (b *questBook) takeBackFrom(p *Player) {
	for i := range b.open {
		q := &b.open[i]
		if q.isTakenBy(p) && q.Task == HeistTask {
			b.heist.end()
		}
		if q.isTakenBy(p) && q.Task != GatherTask {
			*q = Quest{ID: q.ID, Giver: q.Giver, Told: q.Told, Task: q.Task}
		}
		if q.Taker == p.ID {
			q.Taker = owner
		}
	}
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
	if isATownName(name) {
		p.Fellow.Name = name
	}
	if p.Fellow.HasCompany {
		v.announce(Event{Kind: MovedIn, Player: Everyone, At: p.At, News: p.newsOf(RiderJoined)})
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
		p.Fellow.Help = g.helpFor(p)
	}
	for p := range g.playing {
		g.makeRoom(p)
		if p.Assist == HandsFree && g.quests.canLure(p) && g.quests.needsDecoy() {
			g.ring(p)
		}
	}
}

// digestGroup passes mix what only a group can differ in. It passes nothing for a rider who is alone.
func (g *Game) digestGroup(mix func(float64)) {
	if len(g.players) == 1 && !g.group.Partner.isThere() {
		return
	}
	lastStructure, lastStreet := g.world.LastIDs()
	for _, n := range [...]int{lastStructure, lastStreet, len(g.world.Structures()), len(g.firsts), len(g.group.Race.Entrants), g.Headcount()} {
		mix(float64(n))
	}
	mix(g.group.Partner.At.X)
	for _, p := range g.players {
		for _, v := range [...]float64{p.Goal.At.X, p.Goal.At.Z, float64(p.Haul.Load.Total()), float64(len(p.Choice.Plans)), float64(p.Fellow.Help)} {
			mix(v)
		}
	}
}
