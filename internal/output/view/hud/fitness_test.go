package hud

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

const diskFull = "The disk is full. Free some space, and this ride will be saved"

var intervals = &workout.Workout{Steps: []workout.Step{
	{Kind: workout.Share, Seconds: 300, From: 0.4, To: 0.8, Cadence: 90}, {Kind: workout.Watts, Seconds: 150, From: 200, To: 200},
	{Kind: workout.Free, Seconds: 60}, {Kind: workout.Max, Seconds: 20},
}}

var course = &workout.Workout{Steps: []workout.Step{
	{Kind: workout.Grade, Seconds: 100, GradePct: 7, Metres: 400}, {Kind: workout.Grade, Seconds: 100, GradePct: -4, Metres: 1200},
}}

// plans has each kind of plan, part of the way through.
var plans = []coach.Status{
	{Plan: coach.Plan{Workout: intervals}, Elapsed: 220 * time.Second, Left: 80 * time.Second, Target: 109, Sets: true, FTP: 150, Bias: 1.05, Cue: "Sit tall"},
	{Plan: coach.Plan{Pulse: coach.Zone{Low: 108, High: 132}}, Sets: true},
	{Plan: coach.Plan{Calibrate: true}, Step: 7, Left: 22 * time.Second, Target: 120, Sets: true, AtCeiling: true},
	{Plan: coach.Plan{Shaped: coach.ShapedRide{Minutes: 30, Shape: coach.Intervals}}, Part: coach.Part{Phase: coach.WarmUp}, Elapsed: 236 * time.Second, Left: 4 * time.Second},
	{Plan: coach.Plan{Workout: course}, Elapsed: 50 * time.Second, Left: 50 * time.Second, FTP: 150, Bias: 1, IsOnCourse: true, Grade: 0.07},
}

func coached(plan coach.Status) *play.View {
	s := village.Snapshot(play.Standard)
	s.Coach = plan
	return s
}

func padLabel(c hw.Control) string { return padLabels[c] }

var padLabels = map[hw.Control]string{
	hw.Action: "A", hw.Cancel: "B", hw.EaseOff: "X", hw.Build: "Y", hw.GearDown: "LB", hw.GearUp: "RB", hw.Pause: "Start",
	hw.Next: "D-pad down", hw.Previous: "D-pad up", hw.Left: "Left stick left", hw.Right: "Left stick right",
}

// pagesOf has a page of every layout, with a text in every place.
func pagesOf(text string) (pages []menus.Menu) {
	tallies := slices.Repeat([]menus.Tally{{Sign: menus.Time, Value: text, Name: text}}, 7)
	var items []menus.Item
	for form := range menus.Barred + 1 {
		items = append(items, menus.Item{Label: text, Value: text, Sign: menus.Back, Form: form, Share: 1, Clears: true})
	}
	var bars []menus.Bar
	for i := range 20 {
		bars = append(bars, menus.Bar{Label: text, Value: text, Height: float64(i * i), Faint: i%3 == 0})
	}
	for i, board := range []*menus.Board{
		{Caption: text}, {Tallies: tallies}, {Tallies: tallies[:2], Caption: text, Bars: bars[12:], Aim: 150}, {Bars: bars}, {Bars: bars[:1], Aim: 150},
		{Tallies: tallies[:2], Rows: []menus.Row{{Sign: menus.Zone, Label: text, Value: text, Share: 0.5}}},
		{Rows: slices.Repeat([]menus.Row{{Sign: menus.Time, Label: text, Aside: text, Value: text}}, 7)},
		{Tallies: tallies, Trace: []menus.Moment{{}, {Elapsed: time.Hour, Height: 5}}}, {Tallies: tallies[:2], Caption: text, Workout: intervals, FTP: 100},
	} {
		pages = append(pages, menus.Menu{Items: items[:1], Board: board}, menus.Menu{Items: items, Chosen: i % len(items)})
	}
	keys := append(slices.Repeat([]menus.Item{{Label: "W"}}, 40), slices.Repeat([]menus.Item{{Label: text, Sign: menus.Chosen}}, 5)...)
	pages = append(pages, menus.Menu{Items: keys, Keyboard: &menus.Keyboard{Letters: 40, Typed: text}}, menus.Menu{})
	for i := range pages {
		pages[i].Page, pages[i].Sign, pages[i].Title, pages[i].Note = true, menus.Rider, text, text
	}
	return pages
}

// fitnessScreens has them in words of the usual length, or else with everything at once and too long.
func fitnessScreens(crowd bool) (all []*play.View) {
	snapshot, text, warning := busy, "30", diskFull
	if crowd {
		snapshot, text = crowded, strings.Repeat("Überlångé wörds ", 20)
		warning = text
	}
	for _, page := range pagesOf(text) {
		s := snapshot(play.Start, false)
		s.Menu, all = page, append(all, s)
	}
	for _, state := range []play.State{play.Start, play.Paused, play.Summary} {
		s := snapshot(state, false)
		s.Ride.Bests, s.Ride.InZone, all = []string{"time", "distance", "climb", "work", "power_1min", "power_5min", "power_20min"}, time.Hour, append(all, s)
	}
	for _, plan := range plans {
		for _, s := range []*play.View{snapshot(play.Action, false), snapshot(play.Standard, true), snapshot(play.InsertBuilding, false)} {
			s.Menu.Page, s.Coach, s.Rival, all = false, plan, &play.Rival{Lead: -120, Elapsed: time.Minute, Best: 10 * time.Minute}, append(all, s)
		}
	}
	for _, plan := range plans {
		for _, isOver := range []bool{false, true} {
			s := onClimb(snapshot(play.Standard, false), text)
			s.Coach, s.Quests, s.Attempt.IsOver, s.Shortfall = plan, s.Quests[2:3], isOver, hw.HeldByTorque
			if isOver {
				s.Arrival = play.Arrival{Name: text, Tick: s.Tick - 60}
			}
			all = append(all, s)
		}
	}
	for _, s := range all {
		s.Warning = warning
		s.Ride.Passes = slices.Repeat(passesOf(text), 2)
		s.Ride.Plan, s.Ride.Kept, s.Ride.Cadence = coach.Plan{Workout: &workout.Workout{Name: text}}, hw.Measured(1.0), 100
	}
	return all
}

func TestPlansPagesAndWarningsFitEveryScreen(t *testing.T) {
	for _, crowd := range []bool{false, true} {
		h, all := newHUD(t, padLabel), fitnessScreens(crowd)
		for i, screen := range slices.Concat(screens, screens) {
			h.Style.LargeText = i >= len(screens)
			for n, s := range all {
				name, marks := fmt.Sprintf("%d at %v, crowded %v, large %v", n, screen, crowd, h.Style.LargeText), compose(h, screen, s)
				checkLayout(t, name, h.Screen, marks)
				if i := slices.IndexFunc(marks, func(m canvas.Mark) bool { return m.Shortened }); i >= 0 && !crowd {
					t.Errorf("%s: %q is cut short", name, marks[i].Text)
				}
				if !crowd && !strings.Contains(textOf(marks), diskFull) {
					t.Errorf("%s has no warning", name)
				}
			}
		}
	}
}

// Letters that overflowed their texture would be drawn anew in each frame, which the largest ones are the first to do.
func TestPlansAndPagesAllocateNothingEvenAt4K(t *testing.T) {
	h := newHUD(t, padLabel)
	h.Style.LargeText = true
	for i, s := range append(fitnessScreens(false), fitnessScreens(true)...) {
		if n := testing.AllocsPerRun(1, func() { compose(h, [2]int{3840, 2160}, s) }); n > 0 {
			t.Errorf("screen %d: %v allocations", i, n)
		}
	}
}

func TestTheWholeSafetyNoticeAndBothAnswersShowOnTheSmallestScreen(t *testing.T) {
	h, s, say := newHUD(t, padLabel), village.Snapshot(play.Paused), words.BuiltIn().Say
	s.Menu = menus.Menu{Title: say("calibration.title"), Note: say("calibration.notice"), Items: []menus.Item{{Label: "No"}, {Label: "Yes"}}}
	h.Style.LargeText, s.Warning = true, diskFull
	if checkSays(t, h, s, s.Menu.Note, "No Yes"); slices.ContainsFunc(h.Marks, func(m canvas.Mark) bool { return m.Shortened }) {
		t.Error("it is cut short")
	}
}

func TestAPageOffersToGoBackOnlyIfItCan(t *testing.T) {
	h, s := newHUD(t, padLabel), village.Snapshot(play.Start)
	s.Menu = menus.Menu{Page: true, Items: []menus.Item{{Label: "Use the backup"}}}
	checkLacks(t, h, s, "Back")
	s.Menu.Items[0].Sign = menus.Back
	checkSays(t, h, s, "B Back")
}

func TestEverySignHasAnIcon(t *testing.T) {
	for sign := menus.NoSign + 1; sign <= menus.Cadence; sign++ {
		if _, has := signIcons[sign]; !has {
			t.Errorf("sign %d has none", sign)
		}
	}
}

func BenchmarkBusiestFrame(b *testing.B) {
	h, err := New(padLabel)
	if err != nil {
		b.Fatal(err)
	}
	s := busy(play.Action, false)
	s.Coach = plans[0]
	compose(h, screens[2], s)
	b.ReportAllocs()
	for b.Loop() {
		compose(h, screens[2], s)
	}
}
