package play_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

// point opens build mode with a kind, and moves the cursor to a place.
func point(p *playtest.Player, k *world.Kind, at geom.Vec2) {
	if p.Me().Stance != sim.Planning {
		p.Press(hw.Build)
	}
	p.Seat.PointAt(k, at)
}

func TestACabinIsPlannedBuiltAndLivedInAndUndoReturnsAll(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(5, 29)
	if s := p.Press(hw.Build, hw.Action); s.Cursor.Kind.ID != "cabin" || s.Cursor.Effect != "+2 housing: room for 1 more villager" || s.Cursor.Waits != "It will wait for 1 wood" {
		t.Fatalf("%v with %+v", s.State, s.Cursor)
	}
	p.ExpectSaid("Pedal for 16 more energy")
	p.StockUp(1, 100)

	p.TurnPedals(80)
	point(p, p.Kind("cabin"), p.Green().At(0, play.CursorAhead))
	p.Held.Brake = 1
	p.Run(0.8)
	if s := p.View(); s.Cursor.Refusal.Words != "This would stand in the road" || s.Me().At != p.Green().Centre || s.Me().Energy <= 100 || s.Demand.Target != 65 {
		t.Errorf("over the rider: %q; rider %+v", s.Cursor.Refusal.Words, s.Me())
	}
	p.Run(10)
	p.Held.Brake = 0
	p.TurnPedals(0)
	p.Press(hw.GearUp)
	p.Held.Steer = 1
	before := p.Until("a place off the lanes", 10, func(s *play.View) bool { return s.Cursor.Fits() })
	p.Held.Steer = 0
	if reach := before.Cursor.At.Dist(before.Me().At); reach > play.CursorReach+1e-9 || before.Me().Gear != 3 {
		t.Errorf("the cursor is %v m away, in gear %d", reach, before.Me().Gear)
	}
	placed := p.Press(hw.Action)
	if placed.State != play.Standard || playtest.Wood(placed) != 6 || placed.Me().Energy != before.Me().Energy-45 || placed.Structures[2].Heading != before.Cursor.Heading {
		t.Fatalf("after placing: %v, %d wood, %v energy; refusal %q", placed.State, playtest.Wood(placed), placed.Me().Energy, placed.Cursor.Refusal.Words)
	}
	p.Until("a builder with logs", 40, func(s *play.View) bool {
		return slices.ContainsFunc(s.Villagers, func(v sim.Villager) bool { return v.Job.ID == world.JobBuild && v.Count == 3 })
	})
	if s := p.Until("a third villager", 150, func(s *play.View) bool { return len(s.Villagers) == 3 }); playtest.Wood(s) != 0 {
		t.Errorf("%d wood is left", playtest.Wood(s))
	}
	p.ExpectSaid("has moved in")

	undone := p.Press(hw.Build, hw.Undo)
	if len(undone.Structures) != 2 || len(undone.Villagers) != 2 || playtest.Wood(undone) != 6 || undone.Me().Energy != before.Me().Energy || undone.Ride.Arrivals != 0 {
		t.Errorf("after undo: %d structures, %d villagers, %d wood", len(undone.Structures), len(undone.Villagers), playtest.Wood(undone))
	}
	p.Press(hw.Undo)
	p.ExpectSaid("Nothing has been placed")
}

func TestTakingDownIsUndoneWithItsAdditionsAndEarlierChanges(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(10, 1000)
	right, ahead := p.Green().Local(p.Plot("cabin"))
	point(p, p.Kind("cabin"), p.Green().At(right, ahead))
	cabin := p.Press(hw.Action).Structures[2]
	p.Until("the cabin", 120, p.Finished(cabin))
	p.Establish("porch", right, ahead)

	point(p, play.TakeDown, cabin.At)
	if s := p.Press(hw.Action); s.Census.Cheer != 0 || s.Cursor.Over.ID != cabin.ID || p.Have("boards") != 4 {
		t.Fatalf("after the porch: %+v, pointing at %+v", s.Census, s.Cursor.Over)
	}
	if s := p.Press(hw.Action); len(s.Villagers) != 2 || playtest.Wood(s) != 10 || s.Ride.Built != 0 || s.Cursor.Fits() {
		t.Fatalf("after the cabin: %d villagers, %d wood", len(s.Villagers), playtest.Wood(s))
	}
	if s := p.Press(hw.Undo, hw.Undo); len(s.Villagers) != 3 || s.Census.Cheer != 1 || s.Ride.Built != 1 || playtest.Wood(s) != 4 {
		t.Fatalf("put back: %d villagers, %+v", len(s.Villagers), s.Census)
	}
	if s := p.Press(hw.Undo); s.Me().Energy != 1000 || s.Census.Housing != 2 || s.Cursor.Undo != "" {
		t.Errorf("all undone: %v energy, %+v", s.Me().Energy, s.Census)
	}
}

func TestTheLastHomeCannotBeTakenDown(t *testing.T) {
	p := playtest.New(t)
	point(p, play.TakeDown, p.View().Structures[0].At)
	if s := p.Press(hw.Action); len(s.Villagers) != 2 {
		t.Errorf("%d villagers", len(s.Villagers))
	}
	p.ExpectSaid("No one would be left")
	if p.Press(hw.Cancel, hw.Build).Cursor.Kind == play.TakeDown {
		t.Error("build mode opens on taking down")
	}
}

func TestRoadsAreLaidEndToEndAndEaseTheRide(t *testing.T) {
	paved, rough := playtest.New(t), playtest.New(t)
	paved.Me().Energy = 100
	point(paved, paved.Kind("road"), paved.Green().At(0, 6))
	for range 4 {
		paved.Press(hw.Action)
	}
	paved.Press(hw.Cancel)
	for i, s := range paved.View().Structures[2:] {
		if !s.At.Within(0.01, paved.Green().At(0, min(6+12*float64(i), play.CursorReach))) || !s.Finished {
			t.Errorf("road %d: %+v", i, s)
		}
	}
	var felt [2]float64
	var ticks [2]int64
	for i, p := range []*playtest.Player{paved, rough} {
		p.TurnPedals(80)
		began := p.Tick()
		p.Until("45 m", 20, func(s *play.View) bool { return s.Ride.Distance > 45 })
		felt[i], ticks[i] = p.Me().Felt, p.Tick()-began
	}
	if ticks[0] >= ticks[1]*95/100 || felt[1] <= 0 || felt[0] > 0.85*felt[1] {
		t.Errorf("on the road and off it: %v.Ticks, and a felt grade of %v", ticks, felt)
	}
}

func TestTheCursorRisesOnASiteThatFitsAndStaysWhileForwardIsStillHeld(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(0, 100)
	p.Establish("cabin", 0, play.CursorAhead)
	p.Held.Forward = 1
	raised := p.Press(hw.Build).Cursor
	p.Run(2)
	lane := geom.Box{Centre: p.Green().Centre, Facing: p.Green().Facing, HalfWidth: 1, HalfDepth: 30}
	if !raised.Fits() || raised.Kind.Site(raised.At, raised.Heading).Overlaps(lane) || p.View().Cursor.At != raised.At {
		t.Fatalf("it rose at %v (%q), and went to %v", raised.At, raised.Refusal.Words, p.View().Cursor.At)
	}
	p.Held.Forward = 0
	p.Run(0.1)
	p.Held.Forward = 1
	p.Run(1)
	if p.View().Cursor.At.Dist(raised.At) < play.CursorSpeed/2 {
		t.Error("a new push does not move it")
	}
	point(p, p.Kind("cabin"), p.Green().At(0, play.CursorAhead))
	if p.View().Cursor.Waits != "" {
		t.Errorf("a refused site says %q", p.View().Cursor.Waits)
	}
}

func TestTheOnlyBridgeToSomeoneStays(t *testing.T) {
	p := playtest.New(t)
	bridge := p.NarrowBridge()
	reach := p.World().Grid().With([]geom.Cell{bridge.At.Cell()}, false).Reachable(p.Green().Centre)
	p.Arrange(func(v *village.Village) { // the far bank is walled in, so that the bridge is the only way there
		for i := range 25 {
			turn := bridge.Heading + geom.Radians(float64(10*i-120))
			if at := bridge.Site.At(0, 8).Add(geom.Dir(turn).Scale(22)); reach.Free(at.Cell()) || v.World.Land().Open(at.Cell()) {
				v.World.Establish(&world.Kind{ID: "wall", Form: world.Building, Width: 9, Depth: 5}, at, turn)
			}
		}
	})
	p.Jump(bridge.Site.At(0, 14))
	point(p, play.TakeDown, bridge.At)
	events := p.Press(hw.Action).Events
	if last := events[len(events)-1]; p.World().Structure(bridge.ID) == nil || !strings.Contains(last.Text, "the only way") {
		t.Errorf("%+v", last)
	}
}
