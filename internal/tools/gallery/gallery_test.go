package gallery

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

func valley(t *testing.T) (play.Setup, *terrain.Land) {
	t.Helper()
	settings, err := config.Load("", nil)
	if err != nil {
		t.Fatal(err)
	}
	land, err := terrain.Valley(1, settings.Valley.Size)
	if err != nil {
		t.Fatal(err)
	}
	return play.Setup{Settings: settings, Content: content.BuiltIn(), Workers: 1}, land
}

func TestEachPictureIsOfWhatItsNameSays(t *testing.T) {
	setup, land := valley(t)
	town, err := Build(t.Context(), setup, 1, land, 1, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	pictures, err := Pictures(t.Context(), town, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	inTown := func(s *play.View) bool { return s.Me().At.Within(70, land.Places().Start) }
	wants := map[string]func(*play.View) bool{
		"menu": func(s *play.View) bool { return s.State == play.Start },
		"forest_dawn": func(s *play.View) bool {
			return s.Hour > 6 && s.Hour < 7.5 && land.Forest(s.Me().At.Cell()) > 0.3
		},
		"village_noon":  func(s *play.View) bool { return s.Hour > 11.5 && s.Hour < 13 && inTown(s) && s.Me().Speed > 3 },
		"village_night": func(s *play.View) bool { return (s.Hour > 22 || s.Hour < 5) && inTown(s) },
		"village_snow":  func(s *play.View) bool { return s.Weather.Snow == 1 && inTown(s) },
		"ridge":         func(s *play.View) bool { return s.Me().Height > land.Height(land.Places().Start)+50 },
		"climb": func(s *play.View) bool {
			return slices.ContainsFunc(s.Lanes.Segments, func(c lanes.Segment) bool { return s.Me().At.Within(15, c.Start().At) }) && s.Me().Speed > 3
		},
		"hairpin": func(s *play.View) bool { return land.Height(s.Me().At) > 30 && s.Land.IsPaved(s.Me().At.Cell()) },
		"waterfall_rain": func(s *play.View) bool {
			return s.Weather.Rain == 1 && s.Me().At.Within(25, land.Places().Waterfall)
		},
		"build": func(s *play.View) bool { return s.State == play.InsertBuilding && s.Cursor.Score.Renown > 0 },
		"town":  func(s *play.View) bool { return s.Cursor.IsOverTown },
		"map":   func(s *play.View) bool { return s.MapOfTown },
		"heist": func(s *play.View) bool {
			return slices.ContainsFunc(s.Pickups, func(p sim.Pickup) bool { return p.Look == terrain.Prize && p.At.Within(15, s.Me().At) })
		},
		"summary": func(s *play.View) bool {
			return s.State == play.Summary && len(s.Structures) > len(s.Ride.Before.Structures)
		},
		"homecoming": func(s *play.View) bool {
			return s.Me().Speed > 5 && slices.ContainsFunc(s.Structures, func(b world.Structure) bool { return isInSight(s, b.At) })
		},
		"plans":    func(s *play.View) bool { return len(s.Plans.Cards) == 3 },
		"hauling":  func(s *play.View) bool { return s.Me().Cart.Total() > 0 },
		"festival": func(s *play.View) bool { return s.Town.Festival.ID == "ribbons" && inTown(s) },
		"tale": func(s *play.View) bool {
			return slices.ContainsFunc(s.Events, func(e play.Event) bool { return e.Tale != nil && e.Tale.Teller.Name == "Odile" })
		},
		"opening": func(s *play.View) bool {
			return slices.ContainsFunc(s.Events, func(e play.Event) bool { return e.Kind == sim.Opened && e.At.Within(60, s.Me().At) })
		},
	}
	for _, p := range pictures {
		if p.Name == crowdPicture { // it has a test of its own
			continue
		}
		if !wants[p.Name](p.Of) || len(p.Of.Villagers) < 8 || len(p.Of.Town.Streets) == 0 {
			t.Errorf("%s is of %v at %.1f, with %d villagers and the rider at %v", p.Name, p.Of.State, p.Of.Hour, len(p.Of.Villagers), p.Of.Me().At)
		}
		delete(wants, p.Name)
	}
	if len(wants) > 0 {
		t.Errorf("there is no picture of %v", slices.Sorted(maps.Keys(wants)))
	}
}

// A town of one ride has too few villagers for a crowd, and twenty rides would take minutes.
func TestTheCrowdIsPicturedOnAClimb(t *testing.T) {
	setup, land := valley(t)
	town, err := Build(t.Context(), setup, 1, land, 0, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	s, err := newSet(town)
	if err != nil {
		t.Fatal(err)
	}
	s.game.Rearrange(func(sim.Stage) { err = s.game.Village().Settle(100) })
	if err != nil {
		t.Fatal(err)
	}
	if crowd := s.throughACrowd(t.Context()); crowd == nil || crowd.Attempt == nil || cheeringAhead(crowd) < 8 {
		t.Error("no crowd cheers the rider on a climb")
	}
}

func TestASlowScreenSkipsTicksAndTheWorstFrameCounts(t *testing.T) {
	var ride []*play.View
	for tick := range int64(31) {
		ride = append(ride, &play.View{Snapshot: sim.Snapshot{Tick: tick}})
	}
	var drawn []int64
	draw := func(before, _ *play.View, _ float64) drawing.Cost {
		drawn = append(drawn, before.Tick)
		return drawing.Cost{Whole: 200 * time.Millisecond, Own: time.Millisecond, Calls: 100 - int(before.Tick)}
	}
	report, err := Time(t.Context(), ride, draw, func(float64) {})
	if err != nil || !slices.Equal(drawn[1:6], []int64{0, 6, 12, 18, 24}) || report.Frames != 5 || report.DrawCalls != 100 || report.P50 < 198 || report.P50 > 202 {
		t.Errorf("drew %v, and reported %+v, %v", drawn, report, err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Time(stopped, ride, draw, func(float64) {}); !errors.Is(err, errStopped) {
		t.Errorf("once stopped it gives %v", err)
	}
}
