package hud

import (
	"slices"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
)

func TestAWorkoutShowsNowNextTheCueAndTheBias(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(plans[0])
	checkSays(t, h, s, "109 W", "1:20", "Aim for 90 rpm", "Then 210 W for 2:30", "LB RB 105%", "5:10 left", "Sit tall", "automatic")
	h.Style.HideFigures = true
	checkSays(t, h, s, "Steady", "Then Hard for 2:30")
	checkLacks(t, h, s, ` (W|rpm) `)
	s.Coach.Step, s.Coach.Sets, s.Coach.Waiting = 2, false, true
	checkSays(t, h, s, "Free", "Then All out for 0:20", "The clock waits for you to pedal", "gear of 12")
	s.Coach.Step = 3
	checkSays(t, h, s, "The last step")
	s.Coach.Done = true
	checkLacks(t, h, s, "left|step|waits")
}

func TestAPlanFitsTheLongNamesOfAPlainJoysticksButtons(t *testing.T) {
	h := newHUD(t, func(hw.Control) string { return "Button 10" })
	h.Style.LargeText = true
	for i, want := range []string{"105%", "108–132 bpm", "talking is hard"} {
		s := coached(plans[i])
		s.Lesson = play.Lesson{Text: "Change gear", Press: []hw.Control{hw.GearDown, hw.GearUp}}
		checkSays(t, h, s, want)
		checkLayout(t, want, h.Screen, h.Marks)
	}
}

func TestAWorkoutOfManyStepsIsDrawnInFewTriangles(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(plans[0])
	corners := func() []drawing.Corner { return h.Compose(1280, 720, s, outlookToward(0)).Corners }
	few := len(corners())
	s.Coach.Plan.Workout = &workout.Workout{Steps: slices.Repeat([]workout.Step{{Kind: workout.Share, Seconds: 0.01, From: 1, To: 1}}, workout.MaxSteps)}
	if s.Coach.Left = time.Millisecond; len(corners()) > few+12*300 || len(corners()) < few {
		t.Errorf("%d corners, against %d for four steps", len(corners()), few)
	}
}

func TestAPulseZoneACalibrationAndAGhostSayHowTheyStand(t *testing.T) {
	h, s := newHUD(t, padLabel), coached(plans[1])
	for pulse, want := range map[hw.BPM]string{107: "Below the zone", 108: "In the zone", 132: "In the zone", 133: "Above the zone", 0: "No pulse"} {
		s.Me().Reading.Pulse = hw.Measure[hw.BPM]{Value: pulse, Known: pulse > 0}
		checkSays(t, h, s, "108–132 bpm", want)
	}
	checkSays(t, h, coached(plans[2]), "Finding your level, step 8", "120 W", "0:22", "LB Press to finish, once talking is hard", "gear up for a harder step")
	for lead, want := range map[float64]string{12: "12 m behind", -30: "You lead by 30 m", 0.4: "Neck and neck"} {
		s.Rival = &play.Rival{Lead: lead, Elapsed: 42 * time.Second, Best: 95 * time.Second}
		checkSays(t, h, s, want, "0:42, against 1:35")
	}
}
