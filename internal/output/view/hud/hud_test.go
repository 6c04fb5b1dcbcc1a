package hud

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	simvillage "pedalvale/internal/sim/village"

	"pedalvale/hw"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

var village = viewtest.NewVillage(1, 129)

const unknown = "–"

var screens = [][2]int{{800, 480}, {1024, 768}, {1280, 720}, {2560, 1080}, {3840, 2160}, {600, 900}}

func newHUD(t *testing.T, label func(hw.Control) string) *HUD {
	h, err := New(label)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func compose(h *HUD, screen [2]int, s *play.View) []canvas.Mark {
	h.Compose(screen[0], screen[1], s, camera.Outlook{Rider: s.Riders[0], Seconds: float64(s.Tick) / gametime.TicksPerSecond})
	return h.Marks
}

// crowded has everything showing at once, and every text too long.
func crowded(state play.State, mapOpen bool) *play.View {
	long := strings.Repeat("Überlångé wörds ", 20)
	s := village.Snapshot(state)
	s.MapOpen, s.Goal.Text = mapOpen, long
	s.Prompt.Text, s.Prompt.Refusal, s.Prompt.Cost = long, play.Because(long), 100000
	r := s.Me()
	s.Eased = play.Because(long)
	r.Energy, r.Speed, r.Grade, r.Gear, r.Gears = 1234567, 30, -0.55, 100, 100
	r.Reading = hw.Reading{Power: hw.Measured[hw.Watts](1999), Cadence: hw.Measured[hw.RPM](188), Pulse: hw.Measured[hw.BPM](199)}
	s.Menu = menus.Menu{Title: long, Note: long, Items: slices.Repeat([]menus.Item{{Label: long, Value: long}}, 12), Chosen: 7, Page: mapOpen, Bike: long}
	s.Ride = play.Ride{Elapsed: 30 * time.Hour, Pedalling: time.Hour, Distance: 987654, Climb: 12345, Work: 9e7, Energy: 123456, Goods: 99999, Built: 999, Arrivals: 999, Found: 999, Trace: trace(500)}
	s.Catalogue = new(world.Catalogue)
	cost := world.Goods{}
	for i := range 30 {
		good := fmt.Sprint(strings.Repeat("iron_ore", 4), i)
		cost[good], s.Catalogue.Goods = 100000, append(s.Catalogue.Goods, good)
		s.Stock = append(s.Stock, sim.Amount{Good: good, Have: 100000, Room: 1000000})
		s.Catalogue.Kinds = append(s.Catalogue.Kinds, world.Kind{ID: good, Name: long, Cost: cost, Energy: 100000})
		s.Events = append(s.Events, play.Event{Tick: s.Tick - 10, Text: fmt.Sprint(i, long)})
	}
	s.Cursor = play.Cursor{Kind: &s.Catalogue.Kinds[15], Effect: long, Price: 100000, Refusal: play.Because(long), Waits: long, Undo: long}
	for i := range s.Catalogue.Kinds {
		kind := &s.Catalogue.Kinds[i]
		s.Cursor.Kinds, s.Ride.Unlocked = append(s.Cursor.Kinds, kind), append(s.Ride.Unlocked, kind)
		s.Quests = append(s.Quests, play.Quest{Text: long, Have: 100000, Need: 100000, IsRace: i%2 == 1, Lead: 30 * time.Hour, Reward: kind})
		s.Duties = append(s.Duties, simvillage.Duty{Name: long, Hands: 1000})
		s.Events[i].Kind = sim.EventKind(i) % (sim.Caught + 1)
	}
	for i := range s.Spots {
		s.SpotNames[i], s.Spots[i].Found, s.Chart = long, true, s.Chart.Around(s.Spots[i].At)
	}
	s.Zone, s.NextRequest, s.Census = long, 1e9, world.Census{Housing: 10000, Commerce: 10000, Cheer: 10000}
	s.Lesson = play.Lesson{Text: long, Press: []hw.Control{hw.Left, hw.Right, hw.Action}}
	r.HasKey, r.HasPrize, r.Cloaked = true, true, time.Hour
	s.Catalogue.Renown.Ranks = []world.Rank{{Name: long}, {Name: long, Renown: 9999999}}
	s.TownName, s.Town.Ranks, s.Town.Renown = long, s.Catalogue.Renown.Ranks[:1], 1234567
	s.Shortages = slices.Repeat([]play.Shortage{{Title: long, Why: long, Mends: slices.Repeat([]string{long}, 9)}}, 5)
	s.Cursor.Score = play.Score{Renown: -99999, Reasons: slices.Repeat([]play.Reason{{Text: long, Points: -11111}}, 9)}
	s.Ride.Before = play.TownBefore{Structures: s.Structures[:1]}
	r.Cart, r.CartWeight = cost, 0.5
	if state == play.Standard {
		s.Plans.Cards = slices.Repeat([]play.PlanCard{{Press: hw.Action, Kind: s.Cursor.Kind, Price: 100000, Score: s.Cursor.Score}}, sim.PlansInAChoice)
	}
	return s
}

func overlap(a, b canvas.Rect) bool {
	const slack = 0.01
	return a.X < b.Right()-slack && b.X < a.Right()-slack && a.Y < b.Bottom()-slack && b.Y < a.Bottom()-slack
}

func within(inner, outer canvas.Rect) bool {
	outer = outer.Inset(-0.01, -0.01)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func checkLayout(t *testing.T, name string, screen canvas.Rect, marks []canvas.Mark) {
	t.Helper()
	for i, m := range marks {
		if !within(m.Rect, screen) || m.W < 0 || m.H < 0 {
			t.Errorf("%s: %.20q at %v is off the screen", name, m.Text, m.Rect)
		}
		if !slices.ContainsFunc(marks, func(card canvas.Mark) bool { return card.Text == "" && within(m.Rect, card.Rect) }) {
			t.Errorf("%s: %.20q at %v is on no card", name, m.Text, m.Rect)
		}
		for _, other := range marks[:i] {
			if (m.Text == "") == (other.Text == "") && overlap(m.Rect, other.Rect) {
				t.Errorf("%s: %.20q at %v overlaps %.20q at %v", name, m.Text, m.Rect, other.Text, other.Rect)
			}
		}
	}
}

func TestNothingOverlapsOrLeavesTheScreen(t *testing.T) {
	plain, wordy := newHUD(t, nil), newHUD(t, func(hw.Control) string { return "Right shoulder button" })
	for i, screen := range slices.Concat(screens, screens) {
		plain.Style.LargeText, wordy.Style.LargeText = i >= len(screens), i >= len(screens)
		for _, state := range viewtest.States() {
			name := fmt.Sprint(state, screen, plain.Style)
			marks := compose(plain, screen, village.Snapshot(state))
			checkLayout(t, name, plain.Screen, marks)
			if i := slices.IndexFunc(marks, func(m canvas.Mark) bool { return m.Shortened }); i >= 0 {
				t.Errorf("%s: %q is cut short", name, marks[i].Text)
			}
			for _, mapOpen := range []bool{false, true} {
				marks = compose(wordy, screen, crowded(state, mapOpen))
				checkLayout(t, "crowded "+name, wordy.Screen, marks)
				marks = compose(plain, screen, busy(state, mapOpen))
				checkLayout(t, "busy "+name, plain.Screen, marks)
				if i := slices.IndexFunc(marks, func(m canvas.Mark) bool { return m.Shortened }); i >= 0 {
					t.Errorf("busy %s: %q is cut short", name, marks[i].Text)
				}
			}
		}
		plain.Loading(screen[0], screen[1], 2, strings.Repeat("Growing ", 40))
		checkLayout(t, "loading", plain.Screen, plain.Marks)
	}
}

func textOf(marks []canvas.Mark) string {
	var texts []string
	for _, m := range marks {
		texts = append(texts, m.Text)
	}
	return " " + strings.Join(texts, " ") + " "
}

func TestEachStateSaysWhatItShould(t *testing.T) {
	h := newHUD(t, func(c hw.Control) string {
		return map[hw.Control]string{hw.Action: "Space", hw.EaseOff: "R", hw.GearUp: "RB", hw.Undo: "U"}[c]
	})
	for _, c := range []struct {
		state   play.State
		change  func(*play.View)
		has     []string
		hasNone string
	}{
		{state: play.Start, has: []string{"Pedalvale", "Valley 1, home to 4 villagers", "New valley", "Space"}, hasNone: "watts"},
		{state: play.Standard, has: []string{"135", "78", "20", "5", "In your zone", "86", "25:43", "8.42 km", "Find Åsa a forest"}, hasNone: unknown},
		{play.Standard, func(s *play.View) { s.Me().Reading = hw.Reading{} }, []string{"watts " + unknown, "rpm " + unknown}, "0"},
		{play.Standard, func(s *play.View) { s.Me().Reading.Pulse = hw.Measured[hw.BPM](142) }, []string{"142", "78"}, unknown},
		{play.Standard, func(s *play.View) { s.Me().Reading.Power.Estimated = true }, []string{"~135", "estimated W"}, "watts"},
		{play.Summary, func(s *play.View) { s.Ride.Estimated = true }, []string{"121 W", "estimated"}, "average"},
		{play.Standard, func(s *play.View) { s.Me().Grade = -0.002 }, []string{"0%"}, "-0%"},
		{play.Standard, func(s *play.View) { s.Eased, s.CanResume = play.Because("Pulse too high"), true }, []string{"Pulse too high", "R"}, "Space"},
		{play.Standard, func(s *play.View) { s.Lesson = play.Lesson{Text: "Too heavy?", Press: []hw.Control{hw.EaseOff}} }, []string{"Too heavy?", "R"}, "Space"},
		{state: play.InsertBuilding, has: []string{"7 / 10", "Boards"}, hasNone: "25:43"},
		{play.Standard, func(s *play.View) { s.Stock[0].Room, s.MapOpen = 9999, true }, []string{"7 Wood"}, "9999"},
		{state: play.Action, has: []string{"Space", "Send Åsa to chop here", "15", "Zoë has moved in"}, hasNone: "Place"},
		{play.Action, func(s *play.View) { s.Prompt.Refusal, s.Tick = play.Because("Too tired"), s.Tick+300 }, []string{"Too tired"}, "Zoë has moved in"},
		{state: play.InsertBuilding, has: []string{"Log cabin", "Stone house", "It fits here", "39", "RB", "Place"}, hasNone: "km/h"},
		{
			play.InsertBuilding, func(s *play.View) {
				s.Cursor.Refusal, s.Cursor.Waits, s.Cursor.Undo = play.Because("In the water"), "Needs wood", "Fountain"
			},
			[]string{"In the water", "Needs wood", "Undo Fountain"}, "It fits here",
		},
		{state: play.Paused, has: []string{"Paused", "The pad is gone.", "End the ride"}, hasNone: "watts"},
		{state: play.Summary, has: []string{"8.42 km", "25:43", "112 m", "121 W", "23", "Finish"}, hasNone: unknown},
	} {
		s := village.Snapshot(c.state)
		if c.change != nil {
			c.change(s)
		}
		said := textOf(compose(h, screens[0], s))
		for _, want := range c.has {
			if !strings.Contains(said, " "+want+" ") {
				t.Errorf("%v lacks %q:%s", c.state, want, said)
			}
		}
		if strings.Contains(said, " "+c.hasNone+" ") {
			t.Errorf("%v has %q:%s", c.state, c.hasNone, said)
		}
	}
}
