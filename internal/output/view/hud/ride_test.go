package hud

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/terrain/lanes"
)

var country = viewtest.NewCountry(1, 257)

func firstClimb() (index int, climb *lanes.Segment) {
	segments := country.Lanes().Segments
	index = slices.IndexFunc(segments, func(s lanes.Segment) bool { return s.Kind == lanes.Climb })
	return index, &segments[index]
}

// onClimb puts the rider 42 s into one, with a ghost ahead and five more riders behind.
func onClimb(s *play.View, name string) *play.View {
	index, climb := firstClimb()
	s.Lanes = country.Lanes()
	s.SegmentNames = slices.Repeat([]string{name}, len(s.Lanes.Segments))
	s.Attempt = &play.Attempt{Segment: index, Along: climb.Length() - 100, Elapsed: 42 * time.Second, Best: 95 * time.Second}
	s.Companions = []play.Companion{{Rider: sim.Rider{At: climb.Finish().At}, Name: "Your best", Lead: 3 * time.Second}}
	for i := range 5 {
		s.Companions = append(s.Companions, play.Companion{Rider: sim.Rider{At: climb.Start().At}, Kind: play.HouseholdGhost, Name: fmt.Sprint("Bo ", i), Lead: -12 * time.Second})
	}
	return s
}

// passesOf has seven segments, of which only the last was ridden in a new best.
func passesOf(name string) (passes []play.Pass) {
	for i := range 7 {
		passes = append(passes, play.Pass{Key: fmt.Sprint(i), Name: name, Splits: play.Splits{time.Duration(i+1) * time.Minute}})
	}
	passes[6].Best = time.Hour
	return passes
}

func TestTheStockIsLeftToBuildingAndTheMap(t *testing.T) {
	h := newHUD(t, nil)
	checkLacks(t, h, busy(play.Standard, false), ` 10[1-9] `)
	checkSays(t, h, busy(play.InsertBuilding, false), "101", "109")
}

func TestAShapedRideShowsItsPhaseAndCountsDownToAnEffort(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(plans[3])
	checkSays(t, h, s, "0:04 Warm-up", "Then Effort for 2:00", "26:04 left", "4 Get ready Effort for 2:00")
	parts := s.Coach.Plan.Shaped.Parts()
	s.Coach.Step, s.Coach.Part, s.Coach.Left, s.Coach.Elapsed = len(parts)-1, parts[len(parts)-1], 0, 31*time.Minute
	checkSays(t, h, s, "Cool-down", "Then you are home", "Nearly home")
	checkLacks(t, h, s, "Get ready| left")
}

func TestACourseIsShownInSlopesAndDistances(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(plans[4])
	checkSays(t, h, s, "200 m 7% slope", "Then -4% slope for 1.2 km", "1.4 km to go", "7%")
	checkLacks(t, h, s, ` 0 W |100%`)
	road := courseAhead(&s.Coach)
	if top, end := slices.Max(road.heights[:]), road.heights[profileSteps]; math.Abs(top-14) > 0.5 || math.Abs(end-(14-16)) > 0.01 {
		t.Errorf("200 m at 7%% and 400 m at -4%% rise to %.1f m and end at %.1f m", top, end)
	}
	h.Style.Units = words.Imperial
	checkLacks(t, h, s, ` (m|km) `)
}

func TestTheRoadAheadFollowsTheTrailAndNamesTheClimbOnIt(t *testing.T) {
	h, s := newHUD(t, nil), country.Snapshot(play.Standard)
	index, climb := firstClimb()
	start := *climb.Start()
	for metres := 60.0; metres > 0; metres -= 4 {
		s.Trail = append(s.Trail, start.At.Sub(start.Ahead.Scale(metres)))
	}
	leadIn := len(s.Trail)
	for _, p := range climb.Points {
		s.Trail = append(s.Trail, p.At)
	}
	s.Riders[0] = country.Rider(s.Trail[0], start.Ahead.Heading())
	checkSays(t, h, s, s.SegmentNames[index])
	if next, away, _ := h.nextSegment(); next != index || math.Abs(away-60) > 5 {
		t.Errorf("segment %d is %.0f m away", next, away)
	}
	road := h.landAhead()
	if got, want := road.heights[profileSteps], climb.PointAt(road.metres-60).Height; math.Abs(got-want) > 1 {
		t.Errorf("after %.0f m it is %.1f m high, and the climb %.1f m", road.metres, got, want)
	}
	half := len(climb.Points) / 2
	turning := climb.Points[half]
	s.Trail = s.Trail[:leadIn+half]
	for metres := 4.0; metres < 120; metres += 4 {
		s.Trail = append(s.Trail, turning.At.Add(turning.Ahead.Right().Scale(metres)))
	}
	checkLacks(t, h, s, s.SegmentNames[index])

	s.Riders[0], s.Trail, s.Attempt = country.OnLane(start), s.Trail[leadIn:], &play.Attempt{Segment: index}
	checkSays(t, h, s, s.SegmentNames[index])
	s.Constraints.Assist = sim.Steered
	checkLacks(t, h, s, s.SegmentNames[index])
	s.Trail = s.Trail[:half]
	checkSays(t, h, s, s.SegmentNames[index])
}

func TestAClimbShowsTheTimeAndTheGapsAndThenTheResult(t *testing.T) {
	h, s := newHUD(t, nil), onClimb(village.Snapshot(play.Standard), "Mutton Bank")
	checkSays(t, h, s, "Mutton Bank", "100 m to go", "0:42", "best 1:35", "Your best 3 s ahead", "Bo 0 12 s behind", s.Goal.Text)
	s.Attempt.IsOver, s.Attempt.Elapsed = true, 92300*time.Millisecond
	for best, want := range map[time.Duration]string{
		0: "Your first time here", 95 * time.Second: "A new best, by 2.7 s", 90 * time.Second: "2.3 s off your best", s.Attempt.Elapsed: "Equal to your best",
	} {
		s.Attempt.Best = best
		checkSays(t, h, s, "1:32.3", want)
	}
}

func TestAChaseSaysWhoLeadsAndWhatToDo(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.Standard)
	for want, quest := range map[string]play.Quest{
		"You are 4 s behind Pedal harder or gear up":          {IsRace: true, Lead: -4 * time.Second},
		"Neck and neck Pedal harder or gear up":               {IsRace: true},
		"You lead by 5 s Keep this up":                        {IsRace: true, Lead: 5 * time.Second},
		"The goats are 3 s behind Keep this up":               {IsGetaway: true, Lead: 3 * time.Second},
		"The goats are at your heels Pedal harder or gear up": {IsGetaway: true, Lead: -time.Second},
	} {
		s.Quests = []play.Quest{quest}
		checkSays(t, h, s, want)
	}
}

func TestAnArrivalAndAHeldLoadAreWorded(t *testing.T) {
	h, s := newHUD(t, nil), country.Snapshot(play.Standard)
	_, climb := firstClimb()
	s.Arrival, s.Shortfall = play.Arrival{Name: "Cloud Seat", At: climb.Finish().At, Tick: s.Tick - 60}, hw.HeldByCeiling
	above := s.Land.Height(s.Arrival.At) - s.Land.Height(s.Land.Places().Start)
	checkSays(t, h, s, fmt.Sprintf("Cloud Seat %.0f m above the village", above), "The load is held at your limit")
}

func TestHandsFreeAsksForNoPressThatTheGameMakes(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.Action)
	s.Prompt.Target = sim.ForestNode
	checkSays(t, h, s, s.Prompt.Text)
	s.Constraints.Assist = sim.HandsFree
	checkLacks(t, h, s, s.Prompt.Text)
}

func TestAStudyGivesAwayNoTimeAndNoPlan(t *testing.T) {
	h := newHUD(t, padLabel)
	for _, plan := range plans {
		for _, change := range []func(*play.View){
			func(*play.View) {},
			func(s *play.View) { s.Attempt.IsOver = true },
			func(s *play.View) { s.Quests = []play.Quest{{IsRace: true, Lead: 3 * time.Second}} },
			func(s *play.View) { s.Rival = &play.Rival{Elapsed: time.Minute, Best: time.Hour} },
		} {
			s := onClimb(coached(plan), "Mutton Bank")
			change(s)
			s.Coach.Plan.Strict, s.Shortfall = true, hw.HeldByCeiling
			checkLacks(t, h, s, ` left |Get ready|Then |held`)
			s.Host.Hidden = menus.ShownTime
			checkLacks(t, h, s, `\d:\d\d|\d s |8\.42`)
		}
	}
}

func TestTheSummaryNamesTheWorkoutAndGivesItsTargetAndTimes(t *testing.T) {
	h, s := newHUD(t, nil), busy(play.Summary, false)
	s.Ride.Plan, s.Ride.Kept, s.Ride.Cadence = coach.Plan{Workout: &workout.Workout{Name: "Three hills"}}, hw.Measured(0.934), 84.4
	for i := range s.Ride.Trace {
		s.Ride.Trace[i].Asked = hw.Measured[hw.Watts](320)
	}
	s.Ride.Passes = append(passesOf("Mutton Bank"), play.Pass{Key: "0", Name: "Again", Splits: play.Splits{2 * time.Minute}, Best: time.Minute})
	for _, h.Style.LargeText = range []bool{false, true} {
		checkSays(t, h, s, "Three hills", "on target 93%", "cadence 84 rpm", "target", "200 W", "Your times 7:00.0 Mutton Bank 1:00.0")
		checkLacks(t, h, s, "Again|hills of")
	}
	s.Ride.Plan = coach.Plan{Shaped: coach.UsualRide}
	checkSays(t, h, s, "A steady ride")
}

func TestTheLongestStartMenuFitsEveryScreen(t *testing.T) {
	h, s := newHUD(t, padLabel), village.Snapshot(play.Start)
	s.Menu.Items = []menus.Item{{Sign: menus.Ride, Label: "Today's ride", Value: "60 min, intervals"}}
	for i := range 9 {
		s.Menu.Items = append(s.Menu.Items, menus.Item{Sign: menus.Quit, Label: fmt.Sprint("Line ", i)})
	}
	for i, screen := range slices.Concat(screens, screens) {
		h.Style.LargeText = i >= len(screens)
		marks := compose(h, screen, s)
		checkLayout(t, fmt.Sprint(screen, h.Style), h.Screen, marks)
		said := textOf(marks)
		if !strings.Contains(said, "60 min, intervals Today's ride") || !strings.Contains(said, "Line 8") || slices.ContainsFunc(marks, func(m canvas.Mark) bool { return m.Shortened }) {
			t.Errorf("%v, %v:%s", screen, h.Style, said)
		}
	}
}

func TestLongTranslationsFit(t *testing.T) {
	phrase := regexp.MustCompile(`(?m)^(  \w+: "?)([A-Za-z])`)
	var text []byte
	for _, section := range []string{"hud", "held", "segment", "arrival", "phases", "coach", "race", "summary", "plans"} {
		lines := regexp.MustCompile(`(?m)^` + section + `:\n(  .*\n)+`).Find(assets.Words)
		text = append(text, phrase.ReplaceAll(lines, []byte("${1}Überlångé wörds überlångé wörds ${2}"))...)
	}
	book, err := words.Parse("long", text)
	if err != nil {
		t.Fatal(err)
	}
	h := newHUD(t, padLabel)
	for _, h.Style.LargeText = range []bool{false, true} {
		for n, s := range fitnessScreens(false) {
			s.Words = book
			marks := compose(h, screens[2], s)
			checkLayout(t, fmt.Sprint(n, h.Style), h.Screen, marks)
		}
	}
}
