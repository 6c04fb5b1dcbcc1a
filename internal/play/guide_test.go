package play_test

import (
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/trail"
	"pedalvale/internal/testkit/playtest"
)

func TestTheTrailLeadsFromTheRiderToTheGoalAndRoundWhatIsBuiltOnIt(t *testing.T) {
	p := playtest.New(t)
	leads := func(s *play.View) bool {
		return len(s.Trail) > 0 && s.Trail[0].Within(5, s.Me().At) && s.Trail[len(s.Trail)-1].Within(geom.CellSize, s.Goal.At) &&
			trail.Ground{Obstacles: s.Obstacles}.IsOpen(s.Trail)
	}
	first := p.Until("a trail", 1, leads).Trail
	p.TurnPedals(80)
	p.Run(4)
	if !leads(p.View()) || len(p.View().Trail) >= len(first) {
		t.Error("the trail does not shorten behind the rider")
	}
	p.Held.Brake = 1
	if !p.World().Footing(p.View().Trail[8]).OnLane {
		t.Error("the trail does not take the lane")
	}
	p.Jump(p.Grove().Add(p.Green().Facing.Right().Scale(60)))
	p.Until("a trail over the grass", 2, leads)
	right, ahead := p.Green().Local(p.View().Trail[5])
	p.Establish("long_house", right, ahead)
	if leads(p.View()) {
		t.Fatal("the house is not in the way")
	}
	p.Until("a trail round the house", 2, leads)
	p.Jump(p.Green().At(60, -20))
	p.Until("a trail from where the rider has strayed to", 2, leads)
}

func TestTheTrailTakesARoadThatIsQuickerThoughItIsOutOfTheWay(t *testing.T) {
	p := playtest.New(t)
	onRoad := func() (points int) {
		road := geom.Box{Centre: p.Green().At(-9, -54), Facing: p.Green().Facing, HalfWidth: 2, HalfDepth: 48}
		for _, at := range p.Village().TrailBetween(p.Green().Centre, p.Green().At(0, -108))() {
			if road.Dist(at) == 0 {
				points++
			}
		}
		return points
	}
	before := onRoad()
	for i := range 8 {
		p.Establish("paving", -9, -12-12*float64(i))
	}
	if after := onRoad(); before > 5 || after < 20 {
		t.Errorf("%d points lay there before the road, and %d after", before, after)
	}
}
