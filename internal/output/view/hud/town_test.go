package hud

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/town"
	"pedalvale/world"
)

var borough = sync.OnceValue(func() *viewtest.Village { return viewtest.NewBorough(1, 513, 5) })

func fullPad(c hw.Control) string {
	return map[hw.Control]string{hw.Action: "A", hw.Cancel: "B", hw.Previous: "LB", hw.Next: "RB", hw.Map: "Back", hw.PitchUp: "Right stick up", hw.PitchDown: "Right stick down"}[c]
}

var goodScore = play.Score{Renown: 14, Reasons: []play.Reason{
	{Text: "Near amenities", Points: 9}, {Text: "Near the smithy", Points: -6}, {Text: "A view", Points: 5}, {Text: "By water", Points: 4}, {Text: "On a street", Points: 2},
}}

// thriving has all that a town adds to a screen, in words of the usual length.
func thriving(state play.State) *play.View {
	s := borough().Snapshot(state)
	s.Town.Ranks, s.Town.Renown = s.Town.Ranks[:2], s.Town.Ranks[1].Renown+7
	s.Shortages = []play.Shortage{{Good: "stone", Title: "Short of stone", Why: "No hands can be spared", Mends: []string{"Haul a cart from the quarry", "Build: Quarry"}}}
	s.Cursor.Score = goodScore
	s.Ride.Before = play.TownBefore{Structures: s.Structures[:40], Streets: s.Town.Streets[:3], Renown: s.Town.Renown - 31, Villagers: 1}
	return s
}

func choosing() *play.View {
	s, kinds := thriving(play.Standard), viewtest.Catalogue()
	s.Plans = play.Plans{Left: 0.5, Cards: []play.PlanCard{
		{Press: hw.Previous, Kind: kinds.Kind("chimney"), Price: 70, Score: play.Score{Renown: 4}},
		{Press: hw.Action, Kind: kinds.Kind("cabin"), Price: 45, Score: goodScore, IsDefault: true},
		{Press: hw.Next, Kind: kinds.Kind("mill"), Price: 200, Score: play.Score{Renown: -2}},
	}}
	return s
}

func TestPlansShowTheirButtonsScoresAndTheWayOut(t *testing.T) {
	h, s := newHUD(t, fullPad), choosing()
	checkSays(t, h, s, "LB 70 Stone chimney +4 +1 cheer", "A 45 Log cabin +14 +2 housing Near amenities Near the smithy", "RB 200 Windmill -2 Makes flour", "B No thanks")
	checkLacks(t, h, s, "Find Åsa|Short of")
	s.Eased = play.Because("Pulse too high")
	h.Style.LargeText = true
	checkSays(t, h, s, "Stone chimney", "Log cabin +14", "Windmill", "Pulse too high")
}

func TestRankShowsOnlyWhereTheFileHasRanks(t *testing.T) {
	h, s := newHUD(t, fullPad), thriving(play.Standard)
	rank := fmt.Sprint(s.Town.Renown, " ", s.Town.Ranks[1].Name)
	checkSays(t, h, s, rank)
	s.MapOpen = true
	next := s.Catalogue.Renown.Ranks[2]
	checkSays(t, h, s, rank, fmt.Sprint(next.Name, " at ", next.Renown))
	s.Town.Ranks = nil
	for _, s.MapOpen = range []bool{false, true} {
		checkLacks(t, h, s, fmt.Sprint(" ", s.Town.Renown, " |", next.Name))
	}
}

func TestAShortageIsBriefWhileRidingAndInFullWhenThereIsTimeToRead(t *testing.T) {
	const inFull = "Short of stone No hands can be spared Haul a cart from the quarry Build: Quarry"
	h, s := newHUD(t, fullPad), thriving(play.Standard)
	checkSays(t, h, s, "Short of stone")
	checkLacks(t, h, s, "No hands")
	s.MapOpen = true
	checkSays(t, h, s, inFull)
	checkSays(t, h, thriving(play.InsertBuilding), inFull)
}

func TestPlanningShowsAScoreWhoseReasonsAddUpAndOneGroup(t *testing.T) {
	h, s := newHUD(t, fullPad), thriving(play.InsertBuilding)
	checkSays(t, h, s, "renown +14 +9 Near amenities -6 Near the smithy +5 A view +6 Other reasons", "Homes Log cabin Stone house", "Back Whole town")
	checkLacks(t, h, s, "Logging camp")
	s.Cursor.IsOverTown = true
	checkSays(t, h, s, "Back Close up")
}

func TestACartOrARoadSaysWhatCancelWouldDo(t *testing.T) {
	h, s := newHUD(t, fullPad), thriving(play.Standard)
	s.Me().Cart = world.Goods{"stone": 14}
	checkSays(t, h, s, "Cart, no extra load B Leave it")
	s.Me().CartWeight = 0.2
	checkSays(t, h, s, "Cart, +20% load B Leave it")
	s.Me().Laying, s.Prompt.Text = []geom.Vec2{s.Me().At}, "End the road here"
	checkSays(t, h, s, "Laying a road B Give it up", "A End the road here")
	s.Plans = choosing().Plans
	checkLacks(t, h, s, "Give it up|Leave it")
}

func TestTheSummaryHasTheTownBeforeAndAfter(t *testing.T) {
	s := thriving(play.Summary)
	checkSays(t, newHUD(t, fullPad), s, fmt.Sprint("Wobbleton Before Now ", s.Town.Renown, " +31 4 +3"), "The village gained")
}

func TestATownsScreensFitAndAllocateNothing(t *testing.T) {
	h, townMap, plansOverMap := newHUD(t, fullPad), thriving(play.Standard), choosing()
	townMap.MapOpen, townMap.MapOfTown, plansOverMap.MapOpen = true, true, true
	for i, s := range []*play.View{choosing(), plansOverMap, townMap, thriving(play.Action), thriving(play.InsertBuilding), thriving(play.Summary)} {
		s.Me().Cart, s.Me().CartWeight = world.Goods{"stone": 14}, 0.2
		for _, h.Style.LargeText = range []bool{false, true} {
			marks, name := compose(h, screens[0], s), fmt.Sprint("screen ", i, h.Style)
			checkLayout(t, name, h.Screen, marks)
			if i := slices.IndexFunc(marks, func(m canvas.Mark) bool { return m.Shortened }); i >= 0 {
				t.Errorf("%s: %q is cut short", name, marks[i].Text)
			}
			if n := testing.AllocsPerRun(1, func() { compose(h, screens[0], s) }); n > 0 {
				t.Errorf("%s: %v allocations", name, n)
			}
		}
	}
}

func TestNoTwoLabelsOfAMapCollide(t *testing.T) {
	const trials, crowd = 12, 40
	h := newHUD(t, fullPad)
	for trial := range trials {
		s := thriving(play.Standard)
		s.MapOpen, s.MapOfTown, h.Style.LargeText = true, trial%2 == 0, trial%3 == 0
		s.Town.Quarters = nil
		for i := range crowd {
			at := s.Town.Square.Add(geom.Dir(7 * geom.Chance(1, trial, i)).Scale(90 * geom.Chance(2, trial, i)))
			name := "Place " + strings.Repeat("m", i%7) + fmt.Sprint(i)
			s.Town.Quarters = append(s.Town.Quarters, town.Quarter{Name: name, At: at})
		}
		for i := range s.Spots {
			s.Spots[i].Found, s.SpotNames[i], s.Chart = true, s.Town.Quarters[(i+trial)%crowd].Name, s.Chart.Around(s.Spots[i].At)
		}
		marks := compose(h, screens[trial%len(screens)], s)
		checkLayout(t, fmt.Sprint("trial ", trial), h.Screen, marks)
		if said := textOf(marks); strings.Count(said, "Place ") < 3 || !strings.Contains(said, "Wobbleton") {
			t.Errorf("trial %d has few names:%s", trial, said)
		}
	}
}

func TestTheTownsMapNamesEveryQuarterOfARealTown(t *testing.T) {
	h, s := newHUD(t, fullPad), thriving(play.Standard)
	s.MapOpen, s.MapOfTown = true, true
	if len(s.Town.Quarters) == 0 {
		t.Fatal("it has none")
	}
	for _, quarter := range s.Town.Quarters {
		checkSays(t, h, s, quarter.Name, "RB The valley Wobbleton")
	}
}
