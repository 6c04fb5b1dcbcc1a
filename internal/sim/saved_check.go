package sim

import (
	"errors"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
)

// check finds what a step would trip over.
func (s *Saved) check(land *terrain.Land) error {
	if s.Format < 1 || len(s.Riders) == 0 || s.Progress.Encores < 0 {
		return errors.New("it has no format, clock or rider")
	}
	if err := s.Check(land); err != nil {
		return err
	}
	isBadSowing := func(w sowing) bool { return w.Drifts < 1 || int64(w.Drifts) > village.LastTick }
	if !village.IsOn(land, s.Progress.Lying.At) || slices.ContainsFunc(s.Progress.Sown, isBadSowing) {
		return errors.New("a curio or some wildflowers are not whole")
	}
	players := []Player{{Rider: s.Riders[owner], Record: Record{Races: s.Progress.Races}}}
	if s.Rides != nil {
		players = s.Rides.Players
	}
	isUnknown := func(q Quest) bool { return q.Taker < 0 || int(q.Taker) >= len(players) }
	isQuarryUnknown := s.Rides != nil && (s.Rides.Pursuit.Quarry < 0 || int(s.Rides.Pursuit.Quarry) >= len(players))
	if len(players) == 0 || isQuarryUnknown || slices.ContainsFunc(s.Progress.Quests, isUnknown) {
		return errors.New("a player is missing")
	}
	for i := range players {
		if err := players[i].check(PlayerID(i), land); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) check(id PlayerID, land *terrain.Land) error {
	isOffLand := func(at geom.Vec2) bool { return !village.IsOn(land, at) }
	isBroken := func(r Race) bool { return len(r.Track) < 2 || r.Ticks < 1 || slices.ContainsFunc(r.Track, isOffLand) }
	switch {
	case p.ID != id || p.Seen.ID != int(id):
		return errors.New("the players are out of order")
	case isOffLand(p.At) || isOffLand(p.Seen.At):
		return errors.New("a rider is off the land")
	case slices.ContainsFunc(p.Races, isBroken):
		return errors.New("a race is not whole")
	}
	return nil
}

// checkRide finds what a resumed player refers to that the valley does not have.
func (g *Game) checkRide(p *Player) error {
	isIndex := func(i, length int) bool { return i >= 0 && i < length }
	switch prompt := p.Senses.Prompt; {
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
