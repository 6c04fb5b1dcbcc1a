package main

import (
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

// pedalOnly rides a valley of the usual size with a script that only pedals.
func pedalOnly(t *testing.T, rpm int, args ...string) (session.Summary, []second) {
	t.Helper()
	p, log := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "log")
	script := programtest.WriteFile(t, "script", fmt.Sprint("0s pedal ", rpm))
	printed := p.Succeed(append([]string{"ride", "--headless", "--json", "--script", script, "--log", log}, args...)...)
	return fromJSON[session.Summary](t, printed), readLog(t, log)
}

func meanOf(log []second, value func(second) float64) (mean float64) {
	for _, s := range log {
		mean += value(s) / float64(len(log))
	}
	return mean
}

func targetOf(s second) float64 { return s.Target }

func metresBetween(a, b second) float64 { return math.Hypot(a.X-b.X, a.Z-b.Z) }

var valleys = flag.Int("valleys", 6, "in how many valleys the long tests take each shaped ride")

// eachSeed runs one valley in the quick tests, and several in the long ones.
func eachSeed(t *testing.T, test func(t *testing.T, seed string)) {
	seeds := *valleys
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
			t.Parallel()
			test(t, fmt.Sprint("--seed=", seed+1))
		})
	}
}

func shareOnRoad(log []second) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(log), func(s second) bool { return !s.OnRoad }))) / float64(len(log))
}

func expectALoopOnTheRoad(t *testing.T, log []second, seconds int) {
	t.Helper()
	if late := len(log) - seconds; late < -90 || late > 90 || metresBetween(log[0], log[len(log)-1]) > 30 {
		t.Errorf("the ride ends %d s late, %.0f m from where it began", late, metresBetween(log[0], log[len(log)-1]))
	}
	if shareOnRoad(log) < 0.9 {
		t.Errorf("only %.2f of the ride was on a road", shareOnRoad(log))
	}
	for from := 0; from+60 < len(log); from += 5 {
		if !slices.ContainsFunc(log[from:from+60], func(s second) bool { return metresBetween(s, log[from]) > 30 }) {
			t.Fatalf("the rider circles from %d s on", from)
		}
	}
}

func TestAHandsFreeHillRideWarmsUpComesHomeOnTimeAndGrowsTheVillage(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(t *testing.T, seed string) {
		summary, log := pedalOnly(t, 80, seed, "--hands-free", "--shape=hills", "--length=30m")
		expectALoopOnTheRoad(t, log, 1800)
		first, middle, last := meanOf(log[:120], targetOf), meanOf(log[120:len(log)-120], targetOf), meanOf(log[len(log)-120:], targetOf)
		if max(first, last) >= 0.8*middle {
			t.Errorf("%.0f W at first, %.0f W in the middle and %.0f W at last", first, middle, last)
		}
		if summary.Villagers < 2*log[0].Villagers || summary.Climb < 120 || len(summary.Passes) == 0 {
			t.Errorf("%d villagers at the end, %.0f m climbed, and %d segments finished", summary.Villagers, summary.Climb, len(summary.Passes))
		}
		t.Logf("%d s, first %.2f, last %.2f, on the road %.3f, %d villagers, %d segments", len(log), first/middle, last/middle, shareOnRoad(log), summary.Villagers, len(summary.Passes))
	})
}

func TestEveryShapeAndPaceComesHomeOnTime(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		shape        string
		minutes, rpm int
		setting      string
	}{
		{"easy", 10, 55, "rider.level_w=60"}, {"intervals", 15, 100, "rider.level_w=250"},
		{"steady", 10, 80, "motion.model=cadence"}, {"hills", 10, 80, "motion.model=road"},
	} {
		t.Run(c.shape, func(t *testing.T) {
			t.Parallel()
			_, log := pedalOnly(t, c.rpm, smallValley, "--set=controls.auto_steer=true", "--set", c.setting, "--shape", c.shape, fmt.Sprint("--length=", c.minutes, "m"))
			expectALoopOnTheRoad(t, log, 60*c.minutes)
		})
	}
}

func TestALengthOrShapeThatIsNoneIsRefused(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Refuse(2, "give whole minutes from 10m to 60m", "ride", "--headless", "--length=5m")
	p.Refuse(2, "give whole minutes from 10m to 60m", "ride", "--headless", "--length=20m30s")
	p.Refuse(2, "intervals", "ride", "--headless", "--shape=hilly")
	p.Refuse(2, "cannot be used with --workout", "ride", "--headless", "--length=20m", "--workout=three-hills")
}

func TestAWorkoutsWorkFallsOnClimbs(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(t *testing.T, seed string) {
		_, log := pedalOnly(t, 80, seed, "--hands-free", "--workout=three-hills", "--for=25m")
		target, grade := meanOf(log, targetOf), meanOf(log, func(s second) float64 { return s.Grade })
		both := meanOf(log, func(s second) float64 { return (s.Target - target) * (s.Grade - grade) })
		ofTarget := meanOf(log, func(s second) float64 { return (s.Target - target) * (s.Target - target) })
		ofGrade := meanOf(log, func(s second) float64 { return (s.Grade - grade) * (s.Grade - grade) })
		r := both / math.Sqrt(ofTarget*ofGrade)
		t.Logf("target and grade correlate at %.2f", r)
		if r < 0.6 {
			t.Error("that is under 0.6")
		}
	})
}

func TestFasterLegsMakeMoreWattsInOneGear(t *testing.T) {
	t.Parallel()
	wattsAt := func(rpm int, args ...string) float64 {
		_, log := pedalOnly(t, rpm, append(args, tinyValley, "--for=20s", "--set=load.difficulty=0")...)
		return *log[len(log)-1].Power
	}
	if slow, fast := wattsAt(65), wattsAt(100); slow != 53 || fast != 81 {
		t.Errorf("%v W at 65 rpm and %v W at 100", slow, fast)
	}
	if plain := wattsAt(100, "--set=load.follows_cadence=false"); plain != 65 {
		t.Errorf("the plain formula gives %v W", plain)
	}
	if usual := wattsAt(100, "--set=rider.cadence_rpm=100"); usual != 65 {
		t.Errorf("the usual cadence gives %v W", usual)
	}
}

func TestASprintIsOnTargetForANamedRiderAndGentleForAGuest(t *testing.T) {
	t.Parallel()
	sprint := programtest.WriteFile(t, "sprint.zwo", `<workout_file><workout><SteadyState Duration="40" Power="0.5"/>
		<SteadyState Duration="12" Power="1.2"/><SteadyState Duration="10" Power="0.5"/></workout></workout_file>`)
	for rider, isSharp := range map[string]bool{"Ada": true, "guest": false} {
		_, log := pedalOnly(t, 95, tinyValley, "--rider", rider, "--set=rider.level_w=240", "--workout", sprint, "--for=62s")
		onTarget := len(slices.DeleteFunc(log, func(s second) bool { return *s.Power != 288 }))
		if isSharp && onTarget < 11 || !isSharp && onTarget > 0 {
			t.Errorf("%s was on target for %d s", rider, onTarget)
		}
	}
}

func TestSprintsReachTheirTargetsUpToTheLimitsWhichAreSaidBeforehand(t *testing.T) {
	t.Parallel()
	file, p := programtest.SharedFile(t, "cases/zwo-sprints.zwo"), programtest.New(t, programtest.NoCgo)
	if said := p.Run("workout", "show", file, "--ftp=240").Stderr; !strings.Contains(said, "the ceiling holds steps 10, 12 to 288 W, of the 480 W asked") {
		t.Errorf("workout show says %q", said)
	}
	for ceiling, want := range map[string]float64{"0": 288, "500": 480} {
		_, log := pedalOnly(t, 100, tinyValley, "--rider=Ada", "--set=rider.level_w=240", "--set=rider.ceiling_w="+ceiling, "--workout", file, "--for=375s")
		if least := slices.MinFunc(log[360:369], func(a, b second) int { return int(a.Target - b.Target) }); least.Target != want {
			t.Errorf("with a ceiling of %s, the sprint is at %v W after %d s", ceiling, least.Target, least.T)
		}
	}
}

func TestACourseIsRiddenAsItsGradesUntilItsDistanceIsCovered(t *testing.T) {
	t.Parallel()
	course := programtest.WriteFile(t, "hill.crs", "[COURSE HEADER]\nUNITS = METRIC\n[END COURSE HEADER]\n[COURSE DATA]\n0.3 0 0\n0.4 6 0\n[END COURSE DATA]\n")
	p, path := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "log")
	summary := rideHeadless(t, p, "--autopilot", "--workout", course, "--log", path)
	log := readLog(t, path)
	if level, hill := log[20], log[len(log)-5]; level.Grade != 0 || hill.Grade != 6 || math.Abs(summary.Distance-700) > 5 {
		t.Errorf("%.0f m, at first at %v%% and at last at %v%%", summary.Distance, level.Grade, hill.Grade)
	}
	if hill := log[len(log)-5]; hill.Target != float64(35+10*hill.Gear+30) {
		t.Errorf("6%% in gear %d asks %v W", hill.Gear, hill.Target)
	}
}

func TestAShapedRideEndsByItselfBeforeALongerFor(t *testing.T) {
	t.Parallel()
	summary := rideHeadless(t, programtest.New(t, programtest.NoCgo), tinyValley, "--autopilot", "--length=10m", "--for=1h")
	if math.Abs(summary.Duration-600) > 90 {
		t.Errorf("it lasted %v s", summary.Duration)
	}
}

func TestATargetJustUnderAStepIsSentAsThatStep(t *testing.T) {
	t.Parallel()
	w := must(workout.Load(programtest.SharedFile(t, "cases/zwo-120w-rounded-down.zwo")))
	asked, _ := w.At(0, 242)
	kettler := hw.Status{Live: true, Range: hw.Range{Min: 25, Max: 400, Step: 5}, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](80)}}
	governor := hw.Governor{Limits: hw.Limits{Ceiling: 290, TorqueNm: 48, Rise: 10}}
	var load hw.Load
	for tick := range 200 {
		load = governor.Step(time.Duration(tick)*100*time.Millisecond, hw.Demand{Target: hw.Watts(asked.Watts)}, kettler)
	}
	if asked.Watts >= 120 || load.Watts != 120 {
		t.Errorf("%v W is sent as %v W", asked.Watts, load.Watts)
	}
}
