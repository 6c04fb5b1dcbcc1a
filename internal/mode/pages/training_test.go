package pages

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

func TestAWorkoutIsChosenRiddenBiasedAndLeft(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{Level: 200}))
	d.must(os.Mkdir(d.WorkoutDir, 0o700))
	for name, text := range map[string]string{
		"mine.ZWO":  `<workout_file><name>Mine</name><workout><SteadyState Duration="60" Power="0.5"/><SteadyState Duration="60" Power="1.5"/></workout></workout_file>`,
		"torn.zwo":  "<workout_file>\n<workout><SteadyState Duration=\"soon\" Power=\"1\"/></workout></workout_file>",
		"notes.txt": "", "._mine.ZWO": "",
	} {
		d.must(os.WriteFile(filepath.Join(d.WorkoutDir, name), []byte(text), 0o600))
	}
	if d.choose("Training", "Workouts"); d.labels()[0] != "First spin" || d.offers("notes.txt") || d.offers("._mine.ZWO") {
		t.Errorf("the workouts are %q", d.labels())
	}
	if d.choose("torn.zwo"); !strings.HasPrefix(d.now.Menu.Board.Caption, "torn.zwo:2") || d.now.Coach.Active() {
		t.Errorf("a torn file shows %+v", d.now.Menu.Board)
	}
	d.point("Mine")
	d.expectBoard("2:00", "300 W", "holds 1 step to 240 W")
	d.press(hw.Action)
	d.expectItem("Training", "Mine")
	d.choose("Begin")
	if d.press(hw.GearUp, hw.GearUp); d.now.Coach.Target < 109.9 || d.now.Coach.Target > 110.1 {
		t.Errorf("the coach stands at %+v", d.now.Coach)
	}
	d.press(hw.Pause)
	if d.choose("Training", "Ride freely", "Ride on"); d.now.Coach.Active() || d.now.State == play.Paused {
		t.Errorf("%v, with %+v", d.now.State, d.now.Coach)
	}
}

func TestAWorkoutForAnotherRiderIsOfferedScaled(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{Level: 100}))
	d.must(os.Mkdir(d.WorkoutDir, 0o700))
	for name, text := range map[string]string{
		"hard.erg":  "[COURSE HEADER]\nFTP = 300\n[COURSE DATA]\n0 150\n2 150\n2 270\n4 270\n[END COURSE DATA]",
		"lane.crs":  "[COURSE DATA]\n2.5 4 0\n[END COURSE DATA]",
		"typed.txt": "- 11m 50%",
	} {
		d.must(os.WriteFile(filepath.Join(d.WorkoutDir, name), []byte(text), 0o600))
	}
	d.choose("Training", "Workouts")
	d.point("lane")
	d.expectBoard("2.5", "100 m")
	d.point("typed")
	d.expectBoard("11:00")
	d.choose("hard")
	d.expectNote("Written for a level of 300 W. Yours is 100 W.")
	d.point("Ride it as written")
	d.expectBoard("270 W", "holds 2 steps to 120 W")
	d.choose("Scale it to my level", "Begin")
	if target := d.now.Coach.Target; target < 49.9 || target > 50.1 {
		t.Errorf("the coach stands at %+v", d.now.Coach)
	}
}

func TestTheCommandLinesWorkoutForAnotherRiderIsAskedAbout(t *testing.T) {
	named := &workout.Workout{Name: "hard", WrittenFor: 300, Steps: []workout.Step{{Kind: workout.Watts, Seconds: 60, From: 150, To: 150}}}
	for answer, want := range map[string]float64{"Scale it to my level": 50, "Ride it as written": 150, "Back": 0} {
		d := newDesk(t, seated("Al", config.Rider{Level: 100}), func(o *session.Options) {
			o.Alerts.Notice = t.Logf
			o.Plan = func(config.Rider) (coach.Plan, error) { return coach.Plan{Workout: named}, nil }
			o.Modes[0].(*Pages).NamedWorkout = named
		})
		d.expectNote("Written for a level of 300 W. Yours is 100 W.")
		d.choose(answer)
		var peak float64
		if w := d.now.Coach.Plan.Workout; w != nil {
			peak = w.Peak(100)
		}
		if peak != want || d.now.Menu.Page {
			t.Errorf("after %q, the workout asks for %v W, under %+v", answer, peak, d.now.Menu)
		}
	}
}

func TestAPulseZoneAsksForTheAgeAndKeepsUnderTheLimit(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{PulseLimit: 140}))
	d.choose("Training", "Hold a pulse")
	d.expectNote("Set your age")
	d.choose("Moderate")
	d.expectNote("Set your age")
	d.choose("Age", "Vigorous")
	d.expectNote("reaches your pulse limit of 140")
	d.choose("Moderate")
	if d.expectItem("Training", "108–132 bpm"); d.now.Coach.Plan.Pulse != (coach.Zone{Low: 108, High: 132}) {
		t.Errorf("the plan is %+v", d.now.Coach.Plan)
	}
}

func TestACalibrationNeedsARealBikeAndItsNotice(t *testing.T) {
	d := newDesk(t, func(s *session.Options) { s.Bike = session.BuiltIn() })
	d.choose("Training", "Find your level")
	d.expectNote("only on a real bike")

	d = newDesk(t)
	d.choose("Training", "Find your level", "Begin")
	d.expectNote("pain in your chest")
	d.choose("I have read this. Begin")
	if d.wait(time.Second); d.now.Coach.Plan.Kind() != coach.Calibration || d.now.Coach.Target != 30 {
		t.Errorf("the coach stands at %+v", d.now.Coach)
	}
}

func TestAutoSteerTakesTheBarsAtOnceAndIsRemembered(t *testing.T) {
	d := newDesk(t)
	d.choose("Training")
	d.point("Auto-steer")
	if d.Preferences.Assist() != sim.Unassisted {
		t.Error("it steers unasked")
	}
	d.press(hw.Action)
	next := config.Defaults()
	if _, err := LoadPreferences(d.data, &next, nil); err != nil || d.Preferences.Assist() != sim.Steered || !next.Controls.AutoSteer {
		t.Errorf("%v; it steers now: %v, and next time: %v", err, d.Preferences.Assist(), next.Controls.AutoSteer)
	}
}

func TestRacesAreListedWithTheirTimes(t *testing.T) {
	d := newDesk(t)
	d.choose("Training", "Race your ghost")
	d.expectNote("When you have run")
	menu := d.Over(&play.View{Races: []play.Race{{Place: "the Owl Tree", To: geom.Vec2{X: 9}, Time: 95 * time.Second}}})
	checkItem(t, menu, "Race to the Owl Tree", "1:35")
}
