package session

import (
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Preview opens a valley of the rider's, and founds it if need be. Nothing that is done with the game is stored.
func (s *Session) Preview(seed uint64) (*sim.Game, error) {
	valley, err := s.Rider.Hold(seed)
	if err != nil {
		return nil, err
	}
	defer valley.Release()
	g, _, err := s.load(valley, seed)
	return g, err
}

// Tour shows a game that a pilot rides on a bike of its own, until a host calls [Session.End] or ctx
// ends. The hosts get the hands' controls, and the game none. The real bike is told its minimum throughout.
func (s *Session) Tour(ctx context.Context, g *sim.Game, pilot func(*play.View) hw.Controls) {
	seat := play.NewSeat(s.Setup, g, g.Owner())
	rig, now := NewRig(BuiltIn(), &s.Setup.Settings), seat.View()
	s.Anchor, s.ending, s.Touring = time.Now(), false, true
	defer func() { s.Touring = false }()
	for clock := new(pacer); ctx.Err() == nil && !s.ending; {
		if s.RealTime {
			clock.wait()
		}
		hands := s.Hands()
		s.Bike.Pedal(hw.RPM(hands.Forward)*s.Setup.Settings.Motion.SimCadence, gametime.At(1))
		s.Bike.SetLoad(hw.Load{})
		for _, host := range s.Hosts {
			hands = host.Take(hands)
		}
		seat.Watch(s.Watch)
		rig.Terms, s.tick, s.notes = s.terms(), now.Tick+1, nil
		rig.Terms.NeedsPulse = false // no one rides
		now = rig.Step(seat, pilot(now), 0)
		now.Warning = s.warnings.next()
		for _, host := range s.Hosts {
			host.Seen(now, hw.Load{})
		}
		if s.Display != nil {
			s.Display.Show(now)
		}
	}
}
