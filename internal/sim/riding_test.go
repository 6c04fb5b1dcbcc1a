package sim_test

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
)

func TestTheRiderPushesVillagersAndIsNeverPushed(t *testing.T) {
	alone, crowded := playtest.New(t), playtest.New(t)
	crowded.Arrange(func(v *village.Village) { v.Folk.People[0].At = crowded.Green().At(0, 5) })
	alone.TurnPedals(80)
	crowded.TurnPedals(80)
	for range 3 * gametime.TicksPerSecond {
		alone.Press(hw.Forward)
		if s := crowded.Press(hw.Forward); s.Villagers[0].At.Dist(s.Me().At) < rider.Radius+villagers.Radius-1e-9 {
			t.Fatal("the rider is inside a villager")
		}
	}
	if right, _ := crowded.Green().Local(crowded.People()[0].At); right*right < 0.8 || crowded.Me().At != alone.Me().At {
		t.Errorf("the villager is %.2f m aside; the rider is at %v, not %v", right, crowded.Me().At, alone.Me().At)
	}
}
