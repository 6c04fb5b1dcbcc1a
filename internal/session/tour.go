package session

import (
	"context"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Preview opens a valley of the rider's, and founds it if need be. Nothing that is done with the game is stored.
func Preview(o Options, seed uint64) (*sim.Game, error) {
	valley, err := o.Rider.Hold(seed)
	if err != nil {
		return nil, err
	}
	defer valley.Release()
	g, _, err := loader{&o, o.Setup, o.Rider, valley, seed, nil}.load()
	return g, err
}

// Tour shows a game that a pilot rides on a bike of its own, until a mode ends it or ctx ends.
// The modes get the hands' controls, and the game none. The real bike is told its minimum throughout.
func Tour(ctx context.Context, o Options, g *sim.Game, pilot func(*play.View) hw.Controls) error {
	o.Bots, o.Outputs = Bots{}, Outputs{}
	o.Party = nil
	s, err := begin(o, true)
	if err != nil {
		return err
	}
	seat := play.NewSeat(o.Setup, g, g.Owner())
	modes := slices.Concat([]Mode{idleBike{options: &o}}, o.Modes, []Mode{&tourGuide{pilot: pilot, now: seat.View()}})
	l := s.newLoop(seat, NewRig(BuiltIn(), &o.Setup.Settings), modes)
	l.ticked = func(_, _ *play.View) bool {
		s.journal.takeNotes() // there is no ride to store them with
		return true
	}
	l.run(ctx)
	return nil
}

// idleBike keeps the real bike at its minimum during a tour, and shows the warnings.
type idleBike struct {
	Bystander
	options *Options
}

func (b idleBike) Before(hands hw.Controls) Request {
	b.options.Bike.Pedal(hw.RPM(hands.Forward)*b.options.Setup.Settings.Motion.SimCadence, gametime.At(1))
	b.options.Bike.SetLoad(hw.Load{})
	return Request{Controls: hands}
}

func (b idleBike) After(*play.View, hw.Load) Overlay {
	return Overlay{Warning: b.options.Alerts.nextWarning()}
}

// tourGuide puts a pilot's controls in place of the hands'.
type tourGuide struct {
	Bystander
	pilot func(*play.View) hw.Controls
	now   *play.View
}

func (t *tourGuide) Before(hw.Controls) Request { return Request{Controls: t.pilot(t.now)} }

func (t *tourGuide) After(now *play.View, _ hw.Load) Overlay {
	t.now = now
	return Overlay{}
}
