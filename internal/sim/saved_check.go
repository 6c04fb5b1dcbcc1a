package sim

import (
	"errors"
	"maps"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/world"
)

// check finds what a step would trip over.
func (s *Saved) check(land *terrain.Land) error {
	if s.Format < 1 || len(s.Riders) == 0 || min(s.Progress.Encores, s.Progress.Tale.Line, s.Progress.Feast.Held, s.Progress.Masonry.Carts) < 0 {
		return errors.New("it has no format, clock or rider")
	}
	if err := s.Check(land); err != nil {
		return err
	}
	isBadSowing := func(w sowing) bool { return w.Drifts < 1 || int64(w.Drifts) > village.LastTick }
	if !village.IsOn(land, s.Progress.Lying.At) || !village.IsOn(land, s.Progress.Feast.At) || slices.ContainsFunc(s.Progress.Sown, isBadSowing) {
		return errors.New("a curio, a festival or some wildflowers are not whole")
	}
	if !isAName(s.Progress.TownName) {
		return errors.New("the town's name is too long, or is not a line of text")
	}
	if slices.ContainsFunc(s.Progress.Kin, func(h Homeland) bool { return !slices.Contains(terrain.Landscapes, h.Landscape) }) {
		return errors.New("its settlers have gone to no known sort of land")
	}
	if !isALoad(s.Progress.Cart) {
		return errors.New("the cart's load is impossible")
	}
	players := []Player{{Rider: s.Riders[owner], Record: Record{Races: s.Progress.Races}}}
	if s.Rides != nil {
		players = s.Rides.Players
	}
	isUnknown := func(q Quest) bool { return q.Taker < 0 || int(q.Taker) >= len(players) }
	if len(players) == 0 || slices.ContainsFunc(s.Progress.Quests, isUnknown) {
		return errors.New("a player is missing")
	}
	for i := range players {
		if err := players[i].check(PlayerID(i), land); err != nil {
			return err
		}
	}
	return nil
}

func isALoad(goods world.Goods) bool {
	const most = 100_000
	return !slices.ContainsFunc(slices.Collect(maps.Values(goods)), func(n int) bool { return n < 1 || n > most })
}

func (p *Player) check(id PlayerID, land *terrain.Land) error {
	isOffLand := func(at geom.Vec2) bool { return !village.IsOn(land, at) }
	isBroken := func(r Race) bool { return len(r.Track) < 2 || r.Ticks < 1 || slices.ContainsFunc(r.Track, isOffLand) }
	switch {
	case p.ID != id:
		return errors.New("the players are out of order")
	case isOffLand(p.At):
		return errors.New("a rider is off the land")
	case !isALoad(p.Haul.Load) || slices.ContainsFunc(p.Laying, isOffLand) || p.Laying != nil && len(p.Laying) == 0:
		return errors.New("a rider's cart or road is not whole")
	case slices.ContainsFunc(p.Races, isBroken):
		return errors.New("a race is not whole")
	}
	return nil
}

// checkRide finds what a resumed player refers to that the valley does not have.
func (g *Game) checkRide(p *Player) error {
	isIndex := func(i, length int) bool { return i >= 0 && i < length }
	isUnfit := func(plan Plan) bool {
		return g.setup.Catalogue.Kind(plan.Kind) == nil || !village.IsOn(g.world.Land(), plan.At)
	}
	switch prompt := p.Senses.Prompt; {
	case slices.ContainsFunc(p.Choice.Plans, isUnfit):
		return errors.New("a rider's plan is off the land, or for a building that the buildings file does not have")
	case len(p.Choice.Plans) > PlansInAChoice:
		return errors.New("a rider is offered more plans than there are buttons for")
	case p.Stance > Planning:
		return errors.New("a rider's stance is unknown")
	case !isIndex(p.Senses.Zone, len(g.world.Land().Places().Zones)):
		return errors.New("a rider is in no zone")
	case prompt.Target == Deposit && !isIndex(prompt.ID, len(g.atlas.spots)):
		return errors.New("a rider is at a deposit that is not there")
	case !g.navigator.holds(&p.Journey) || !p.Attempt.isIn(g.world.Lanes()) || !p.SecondAttempt.isIn(g.world.Lanes()):
		return errors.New("a rider's route leaves the lanes")
	case p.Goal.Aim == ToBuild && g.setup.Catalogue.Kind(p.Goal.Build) == nil:
		return errors.New("a rider's goal is a building that the buildings file does not have")
	}
	return nil
}

// checkGroup finds what the riders' dealings with each other refer to that is not there.
func (g *Game) checkGroup() error {
	land, m := g.world.Land(), &g.group.Partner
	isUnfit := func(p *Player) bool {
		f := &p.Fellow
		refersToOthers := isKnownRider(f.Rope.With, len(g.players)) && p.Goal.With >= 0 && int(p.Goal.With) < len(g.players)
		return !refersToOthers || !isAName(f.Name) || f.Livery < 0 || f.Livery >= MostRiders || f.Help > Waiting
	}
	isUnknownKind := func(id string) bool { return g.setup.Catalogue.Kind(id) == nil }
	switch {
	case g.Headcount() > MostRiders || len(g.players) > MostRiders+1:
		return errors.New("it has too many riders")
	case slices.ContainsFunc(g.players, isUnfit) || !g.group.Race.fits(g.world.Lanes(), len(g.players)):
		return errors.New("a rider's name, colour, rope or race is not whole")
	case slices.ContainsFunc(g.players, func(p *Player) bool { return slices.ContainsFunc(p.Figures.Unlocked, isUnknownKind) }):
		return errors.New("a rider has a blueprint that the buildings file does not have")
	case m.isThere() && (g.Headcount() == 0 || m.Livery < 0 || m.Livery >= MostRiders || !village.IsOn(land, m.At)):
		return errors.New("a villager rides off the land, or with no one")
	}
	return nil
}
