package sim

import (
	"slices"
	"time"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Snapshot returns the valley as it stands.
func (g *Game) Snapshot() Snapshot {
	v, w := g.village, g.world
	var s Snapshot
	g.Outline(&s)
	_, nextRequestAt := g.quests.next()
	s.NextRequest = max(0, nextRequestAt-g.earned)
	s.Town = Town{
		Name: g.townName, Square: v.Green(), Streets: w.Streets(), Renown: g.town.Renown(), Ranks: w.Ranks(), Quarters: g.town.Quarters(),
		Unopened: g.openings.waiting, Shortages: v.Shortages, Exhibits: g.curios.exhibits(),
		Festival: g.festivities.current(), Centrepiece: g.festivities.centre(),
	}
	for thing := range g.triggers.pickups {
		s.Pickups = append(s.Pickups, thing)
	}
	for i := range g.quests.open {
		if q := &g.quests.open[i]; q.Taken && q.Told.Prize != "" {
			s.Prize = q.Told.Prize
		}
	}
	s.Stock = stockOf(w)
	s.Villagers = describeFlock(w, v.Folk)
	s.Goats = describeFlock(w, v.Goats)
	for i := range v.Folk.People {
		if person := &v.Folk.People[i]; person.HasARole() {
			s.Villagers[i].Person = g.setup.Story.Person(person.Role.Person)
		}
	}
	return s
}

// Outline replaces a snapshot with the quick part of [Game.Snapshot]: the land, what stands on it, and the riders, whose storage it uses again.
func (g *Game) Outline(s *Snapshot) {
	v, w := g.village, g.world
	riders := s.Riders[:0]
	for _, p := range g.players {
		riders = append(riders, g.describeRider(p))
	}
	*s = Snapshot{
		Tick: g.tick, VillageTime: gametime.At(v.Tick), Hour: v.Calendar.Hour(v.Tick), Seed: v.Seed,
		Land: w.Land(), Lanes: w.Lanes(), Obstacles: w.Grid(), Trees: w.Trees(), Catalogue: w.Catalogue(), Structures: w.Structures(),
		Props: w.PropsToKeep(), Fixtures: w.Fixtures(), GatesOpen: w.GatesOpen(), Spots: g.atlas.spots, Chart: g.atlas.chart,
		Census: w.Census(), Cheer: v.Cheer(), Duties: v.Duties, Blueprints: g.advisor.blueprints, Riders: g.withPartner(riders),
	}
}

func stockOf(w *world.World) []Amount {
	stock := make([]Amount, 0, len(w.Catalogue().Goods))
	for _, good := range w.Catalogue().Goods {
		// A storehouse has room for goods that will not be heard of for weeks.
		if have, room := w.Stock(good); have > 0 || room > 0 && village.CanMake(w, good) {
			stock = append(stock, Amount{good, have, max(room, have)}) // piles and workshops hold some too
		}
	}
	return stock
}

func (g *Game) describeRider(p *Player) Rider {
	footing := g.world.Footing(p.At)
	r := Rider{
		At: p.At, Height: footing.Height, OnRoad: footing.OnLane || footing.Way != nil, Heading: p.Heading,
		Speed: p.Speed, Grade: p.Grade, Steer: p.Steer, Legs: p.Legs, Rough: rider.Roughness(g.world.Land(), p.At, footing),
		Gear: p.Gear, Gears: p.settings.Load.Gears, Energy: p.Energy, Effort: p.Effort(), Reading: p.Reading(),
		Company: g.describeCompany(p), Kit: g.outfitter.kitOf(p), Cart: p.Haul.Load, CartWeight: p.cartWeight(), Laying: slices.Clip(p.Laying),
	}
	if h := g.quests.heist; g.quests.thief() == g.players[p.ID] {
		r.HasKey = h.Key
		r.HasPrize = h.Carried
		r.Cloaked = gametime.At(h.Cloak)
	}
	return r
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
		r.Speed = 0
		r.Legs = 0
	}
	return append(riders, r)
}

func describeFlock(w *world.World, f *village.Flock) []Villager {
	all := make([]Villager, len(f.People))
	for i := range f.People {
		all[i] = Describe(w, &f.People[i])
	}
	return all
}

// Describe returns a villager or a goat as a snapshot has them.
func Describe(w *world.World, p *villagers.Villager) Villager {
	return Villager{
		ID: p.ID, Name: p.Name, At: p.At, Height: w.HeightAt(p.At), Heading: p.Heading, Speed: p.Velocity.Len(),
		Job: w.Catalogue().Job(p.Job), Activity: p.Activity(), Carrying: p.Carrying, Count: p.Count, HasCart: p.HasCart(w), Indoors: p.Indoors(w), Asking: p.Asking,
		IsUrgingOn: p.IsUrgingOn(),
	}
}
