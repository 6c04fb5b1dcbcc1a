package sim

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/rider"
	"pedalvale/world"
)

// Site is a kind of structure at a place.
type Site struct {
	Kind    *world.Kind
	At      geom.Vec2
	Heading float64
}

// AwayFrom returns the direction along the site that leads away from a point.
func (s Site) AwayFrom(p geom.Vec2) geom.Vec2 {
	ahead := geom.Dir(s.Heading)
	if ahead.Dot(s.At.Sub(p)) < 0 {
		return ahead.Scale(-1)
	}
	return ahead
}

// builder carries out the orders that put structures up and take them down.
type builder struct {
	*valley
	advisor *advisor
}

// CanBuild returns why a [Build] order would be refused, if it would.
func (g *Game) CanBuild(id PlayerID, site Site) Refusal {
	return g.builder.canBuild(g.players[id], site)
}

func (b *builder) canBuild(p *Player, site Site) Refusal {
	if !slices.Contains(b.advisor.blueprints, site.Kind) {
		return Refusal{Reason: NoBlueprint}
	}
	return cmp.Or(b.canStand(site), p.canPay(b.world.Price(site.Kind)))
}

func (b *builder) canStand(site Site) Refusal {
	if why := b.world.Refusal(site.Kind, site.At, site.Heading); why != world.Allowed {
		return Refusal{Reason: BadSite, Site: why}
	}
	footprint := site.Kind.Site(site.At, site.Heading)
	isUnder := func(p *Player) bool { return !p.Fellow.IsGone && footprint.Dist(p.At) < rider.Radius }
	if site.Kind.Form == world.Building && slices.ContainsFunc(b.players, isUnder) {
		return Refusal{Reason: BadSite, Site: world.Occupied}
	}
	return Refusal{}
}

// build ends the player's planning, unless they are laying a road, which goes stretch by stretch. The topic tells of it.
func (b *builder) build(p *Player, site Site, topic Topic) {
	if why := b.canBuild(p, site); why.Stands() {
		b.refuse(p, site.At, why)
		return
	}
	// Builders work at the front of a way, so that must be the end that the player could reach.
	if site.Kind.Form.IsWay() && site.AwayFrom(p.At) == geom.Dir(site.Heading) {
		site.Heading = geom.Wrap(site.Heading + math.Pi)
	}
	price := b.world.Price(site.Kind)
	planned := b.place(p, site, b.world.Plan, Event{Kind: Placed, News: News{Topic: topic}})
	p.Energy -= price
	p.Changes = append(p.Changes, change{Placed: planned.ID, Paid: price})
	b.advisor.reconsider()
	if site.Kind.Form != world.Road {
		p.stopPlanning()
	}
}

// place opens a site's street, and puts the structure there in some way. It tells of that by an event, and then of what it has earned the town.
func (b *builder) place(p *Player, site Site, put func(*world.Kind, geom.Vec2, float64) world.Structure, e Event) world.Structure {
	renown, quarters := b.town.Renown(), len(b.town.Quarters())
	if site.Kind.Form == world.Building && site.Kind.Near == "" {
		b.town.OpenStreetFor(site.Kind.Site(site.At, site.Heading))
	}
	placed := put(site.Kind, site.At, site.Heading)
	e.News.Building = site.Kind
	e.News.Amount = float64(b.town.Renown() - renown)
	b.tell(p, e.Kind, placed.At, e.News)
	for _, q := range b.town.Quarters()[min(quarters, len(b.town.Quarters())):] {
		b.tellEveryone(Completed, q.At, News{Topic: QuarterMade, Name: q.Name})
	}
	for _, rank := range b.world.Promote(b.town.Renown()) {
		b.meet(FirstRank, rank.Name)
		b.tellEveryone(Unlocked, b.village.Green(), News{Topic: RankGained, Name: rank.Name})
	}
	return placed
}

// WorkshopAt returns the one that a [Shutter] order would close or open, or nil.
func (g *Game) WorkshopAt(at geom.Vec2) *world.Structure { return g.builder.workshopAt(at) }

func (b *builder) workshopAt(at geom.Vec2) *world.Structure {
	for s := range b.world.Near(at, 0.5) {
		if s.Finished && s.Kind.Makes != nil && !b.setup.Shared {
			return s
		}
	}
	return nil
}

func (b *builder) shutter(p *Player, at geom.Vec2) {
	if b.refuseGuest(p, at) {
		return
	}
	s := b.workshopAt(at)
	if s == nil {
		b.refuse(p, at, Refusal{Reason: NoWorkshopThere})
		return
	}
	b.world.SetClosed(s.ID, !s.Closed)
	b.tell(p, Said, at, News{Topic: LookedIn, ID: s.ID})
}

// CanTakeDown returns the structure that a [TakeDown] order would remove, or nil, and why it would be refused, if it would.
func (g *Game) CanTakeDown(at geom.Vec2) (*world.Structure, Refusal) {
	return g.builder.canTakeDown(at)
}

// canTakeDown takes the newest, so that an addition goes before its house.
func (b *builder) canTakeDown(at geom.Vec2) (top *world.Structure, _ Refusal) {
	for s := range b.world.Near(at, 0.5) {
		if s.Kind.Form != world.Heap && (top == nil || s.ID > top.ID) {
			top = s
		}
	}
	if top == nil || b.setup.Shared {
		return nil, Refusal{Reason: NothingThere}
	}
	return top, b.canSpare(top)
}

func (b *builder) canSpare(s *world.Structure) Refusal {
	if s.Kind.Given {
		return Refusal{Reason: Belongs}
	}
	if b.village.CensusWithout(s.ID).Population() == 0 && b.world.Census().Population() > 0 {
		return Refusal{Reason: LastHome}
	}
	return Refusal{}
}

func (b *builder) takeDown(p *Player, at geom.Vec2) {
	if b.refuseGuest(p, at) {
		return
	}
	s, why := b.canTakeDown(at)
	if road := b.riddenRoadAt(at); s == nil && road != nil {
		b.takeUpRoads(p, at, road.ID)
		return
	}
	if why.Stands() {
		b.refuse(p, at, why)
		return
	}
	if removed := b.remove(p, s, TakenDown); removed != nil {
		p.Changes = append(p.Changes, change{Removed: removed})
	}
}

// refuseGuest reports whether it has refused a player who needs the owner's leave.
func (b *builder) refuseGuest(p *Player, at geom.Vec2) bool {
	isBarred := !b.hasOwnersLeave(p.ID)
	if isBarred {
		b.refuse(p, at, Refusal{Reason: OwnersOnly})
	}
	return isBarred
}

// remove takes a structure away unless that would leave the village empty, or someone cut off.
func (b *builder) remove(p *Player, s *world.Structure, topic Topic) (removed []world.Structure) {
	why, at, kind := b.canSpare(s), s.At, s.Kind
	if b.world.WouldStrand(s, b.everyonesPlace()) {
		why = Refusal{Reason: OnlyWay}
	}
	if why.Stands() {
		b.refuse(p, at, why)
		return nil
	}
	removed, left := b.village.Remove(s.ID)
	b.noteGone(removed)
	b.advisor.reconsider()
	b.tell(p, Undone, at, News{Topic: topic, Building: kind})
	for _, person := range left {
		b.countArrivals(-1)
		b.tellEveryone(MovedOut, person.At, News{Topic: VillagerMovedOut, Name: person.Name})
	}
	return removed
}

func (b *builder) everyonesPlace() (places []geom.Vec2) {
	for p := range b.present {
		places = append(places, p.At)
	}
	for _, person := range b.village.Folk.People {
		places = append(places, person.At)
	}
	return places
}
