package sim_test

import (
	"math"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
)

// glide carries the rider straight to a place in a time, and returns the view half way.
func glide(p *playtest.Player, to geom.Vec2, seconds int) (halfWay *play.View) {
	from, ticks := p.Me().At, seconds*gametime.TicksPerSecond
	for i := range ticks {
		p.Me().At = from.Lerp(to, float64(i+1)/float64(ticks))
		if i == ticks/2 {
			halfWay = p.View()
		}
		p.Seat.Step(p.Frame())
	}
	return halfWay
}

func TestTheBestRaceComesBackAsAGhost(t *testing.T) {
	p := playtest.New(t, oneQuest("race: {at: forest}"))
	finish := hear(p).Goal.At
	start := p.Me().At
	if first := glide(p, finish, 20); first.Rival != nil || len(p.Me().Races) != 1 {
		t.Fatalf("the first race had the rival %v, and left %d bests", first.Rival, len(p.Me().Races))
	}
	best := p.Me().Races[0].Ticks
	rematch := func(seconds int) *play.Rival {
		p.Change(play.Changes{Rematch: &finish})
		p.Run(1)
		if p.View().Goal.At != start {
			t.Fatalf("the goal is %+v", p.View().Goal)
		}
		p.Me().At = start
		return glide(p, finish, seconds).Rival
	}
	// At two thirds of the ghost's pace, the rider is half way when it is three quarters.
	if r := rematch(30); r == nil || math.Abs(r.Lead-start.Dist(finish)/4) > 8 || p.Me().Races[0].Ticks != best {
		t.Errorf("riding slowly over %.0f m, the ghost was %+v", start.Dist(finish), r)
	}
	p = p.Reopened()
	if r := rematch(10); r == nil || r.Lead > 0 || r.Best != gametime.At(best) || p.Me().Races[0].Ticks > best*6/10 {
		t.Errorf("riding fast, the ghost was %+v and the best is %d ticks", r, p.Me().Races[0].Ticks)
	}
	if races := p.Press(hw.Pause).Races; len(races) != 1 {
		t.Errorf("the menu offers %+v", races)
	}
	p.Practice = true
	if len(p.Press(hw.Next).Races) > 0 {
		t.Error("the built-in bike is offered a real bike's race")
	}
}
