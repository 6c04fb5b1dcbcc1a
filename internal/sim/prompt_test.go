package sim_test

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

func TestANodeOffersAWoodcutterAndHoldsTheOfferAMoment(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	s := p.Until("the node's prompt", 30, func(s *play.View) bool { return s.Prompt.Target == sim.ForestNode })
	if s.Goal.Text != "Find work in the forest" { // it names no one, since whoever is nearest goes
		t.Errorf("the goal is %q", s.Goal.Text)
	}
	after := p.Press(hw.Action)
	if s.State != play.Action || after.Me().Energy > s.Me().Energy-9.9 || !after.Spots[0].Worked {
		t.Errorf("%v; energy %v then %v; %+v", s.State, s.Me().Energy, after.Me().Energy, after.Spots[0])
	}
	p.Me().Energy = 2
	p.Press(hw.Action)
	p.ExpectSaid("Pedal for 8 more energy")
	p.Me().Energy = 50
	if s := p.Press(hw.Action, hw.Action); s.Prompt != (play.Prompt{}) || s.Me().Energy < 40 {
		t.Errorf("with everyone sent, the prompt is %+v, and %v energy is left", s.Prompt, s.Me().Energy)
	}

	p.Me().At = p.Green().At(0, -30)
	p.Run(1.5)
	p.Expect("just after leaving", play.Action, false)
	p.Run(1)
	p.Expect("well after", play.Standard, false)
}
