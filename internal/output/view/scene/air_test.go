package scene

import (
	"math"
	"slices"
	"testing"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

var (
	rainy = play.Weather{Cloud: 1, Rain: 1, Wind: 0.7}
	snowy = play.Weather{Cloud: 0.85, Snow: 1, Wind: 0.35}
)

func inWeather(w play.Weather) *play.View {
	now := village.Snapshot(play.Standard)
	now.Weather, now.Structures = w, nil // whose smoke is of flakes too
	return now
}

func later(now *play.View, ticks int64) *play.View {
	next := *now
	next.Tick += ticks
	return &next
}

func TestRainAndSnowFallAsHardAsTheWeatherSays(t *testing.T) {
	s := NewStage()
	for shape, w := range map[*mesh.Mesh]play.Weather{s.air.Streak: rainy, s.air.Flake: snowy} {
		falling := func(share float64) int {
			return len(copies(compose(s, inWeather(play.Weather{Rain: share * w.Rain, Snow: share * w.Snow})), shape, drawing.Glow))
		}
		if none, some, all := falling(0), falling(0.4), falling(1); none > 0 || some < 50 || all < 2*some {
			t.Errorf("%+v: %d, %d and %d fall", w, none, some, all)
		}
	}
}

func TestWhatDriftsKeepsItsPlaceAsTheCameraMoves(t *testing.T) {
	s, now, fall := NewStage(), inWeather(snowy), mesh.V(0, -3, 0)
	places := func(now *play.View) (all []mesh.Vec) {
		compose(s, now)
		for i := range 100 {
			at, _ := s.adrift(i, fall, 20, 12)
			all = append(all, at)
		}
		return all
	}
	first, next := places(now), later(now, 3)
	next.Riders = []sim.Rider{village.Rider(village.Start.At(0.5, 1), now.Me().Heading)}
	steady := 0
	for i, at := range places(next) {
		if at.Sub(first[i].Add(fall.Mul(0.1))).Len() < 0.001 {
			steady++
		}
	}
	if steady < 85 || steady == 100 {
		t.Errorf("%d of 100 fell straight; only those at the edge should have come round", steady)
	}
}

func TestABadDayIsDullerAndMistierButCanBeRiddenIn(t *testing.T) {
	for hour := 0.0; hour < 24; hour++ {
		fair := lightAt(hour, 0, play.Weather{Cloud: 0.25})
		for _, w := range []play.Weather{rainy, snowy} {
			if foul := lightAt(hour, 0, w); foul.Sun.Len() > 0.4*fair.Sun.Len() || foul.HazeDistance > fair.HazeDistance || foul.Sky[1] < fair.Sky[1] {
				t.Errorf("at %v in %+v it is %+v", hour, w, foul)
			}
		}
	}
}

func TestNothingOfACalmSceneMovesWhileTheGameStandsStill(t *testing.T) {
	for _, w := range []play.Weather{{Wind: 0.3}, rainy, snowy} {
		for _, calm := range []bool{false, true} {
			s, now := NewStage(), inWeather(w)
			now.Villagers, now.Pickups = nil, []sim.Pickup{{Look: "gem", At: village.Start.At(2, 12)}}
			now.Me().Speed, now.Me().Legs, s.Calm = 0, 0, calm
			poses := func(now *play.View) (all []mesh.Pose) {
				for material, batches := range compose(s, now).Batches {
					for _, b := range batches {
						for _, in := range b.Instances {
							if drawing.Material(material) != drawing.Cloud && in.Pose.Origin().Sub(s.outlook.Eye).Len() < 60 {
								all = append(all, in.Pose)
							}
						}
					}
				}
				return all
			}
			if still := slices.Equal(poses(now), poses(later(now, 37))); still != calm || (s.out.Wind == 0) != calm {
				t.Errorf("%+v, calm %v: still is %v, in a wind of %v", w, calm, still, s.out.Wind)
			}
		}
	}
}

func TestTheBikeLeansIntoATurnRaisesDustAndWobblesAtABump(t *testing.T) {
	// ride returns how far the top of the frame leans to the right, and the puffs behind it.
	ride := func(steer, speed float64, events ...play.Event) (lean float64, puffs int) {
		s, now := NewStage(), inWeather(play.Weather{})
		now.Me().Steer, now.Me().Speed, now.Events = steer, speed, events
		for tick := range int64(10) {
			compose(s, later(now, tick))
		}
		frame := copies(&s.out, s.bicycle.Frame)[0].Pose
		return mesh.Under(frame.Apply(mesh.V(0, 1, 0)).Sub(frame.Origin())).Dot(village.Start.Facing.Right()), len(copies(&s.out, s.air.Spark, drawing.Glow))
	}
	right, quick := ride(1, 7)
	left, _ := ride(-1, 7)
	crawling, slow := ride(1, 0.5)
	bumped, _ := ride(0, 7, play.Event{Kind: sim.Bumped, Tick: 307, At: village.Start.Centre})
	if right < 0.3 || left > -0.3 || math.Abs(crawling) > 0.05 || bumped < 0.08 {
		t.Errorf("it leans %v and %v in turns, %v at a crawl, and %v after a bump", right, left, crawling, bumped)
	}
	if quick < 3 || slow > 0 {
		t.Errorf("%d puffs at speed, and %d at a crawl", quick, slow)
	}
}

func TestTheFallsHangFromTheStreamToThePoolInEveryValley(t *testing.T) {
	for seed := range uint64(3) {
		s, valley := NewStage(), viewtest.NewVillage(seed+1, 513)
		compose(s, valley.Snapshot(play.Standard))
		f, land := s.valley.falls, valley.Land()
		if f == nil {
			t.Fatalf("seed %d has no falls", seed+1)
		}
		for _, end := range []mesh.Vec{f.arc(0, 0).Sub(f.foot.Apply(mesh.V(0, 0, -1)).Sub(f.foot.Origin())), f.arc(0, 1)} {
			if level, wet := land.Water(mesh.Under(end).Cell()); !wet || math.Abs(level-float64(end[1])) > 0.3 {
				t.Errorf("seed %d: the curtain ends at %v, where the water is at %v", seed+1, end, level)
			}
		}
	}
}
