package hud

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// trace climbs 60 m, at up to 180 W and 150 beats a minute.
func trace(moments int) (all []menus.Moment) {
	for i := range moments {
		share := float64(i) / float64(moments-1)
		all = append(all, menus.Moment{Elapsed: time.Duration(share * float64(20*time.Minute)), Height: 10 + 60*share, Reading: hw.Reading{
			Power: hw.Measured(hw.Watts(180 * share)), Cadence: hw.Measured[hw.RPM](77), Pulse: hw.Measured(hw.BPM(90 + 60*share)),
		}})
	}
	return all
}

func outlookToward(heading float64) camera.Outlook {
	return camera.Outlook{Rider: village.Snapshot(play.Standard).Riders[0], Camera: camera.Camera{Heading: heading}}
}

func checkLacks(t *testing.T, h *HUD, s *play.View, pattern string) {
	t.Helper()
	if said := textOf(compose(h, screens[0], s)); regexp.MustCompile(pattern).MatchString(said) {
		t.Errorf("%v has %s:%s", s.State, pattern, said)
	}
}

func TestImperialLeavesNothingMetric(t *testing.T) {
	h := newHUD(t, nil)
	h.Style.Units = words.Imperial
	checkSays(t, h, busy(play.Standard, false), "mph 13")
	checkSays(t, h, busy(play.Summary, false), "5.23 mi", "367 ft")
	for _, state := range viewtest.States() {
		checkLacks(t, h, busy(state, false), ` (m|km|km/h) `)
	}
}

func TestHiddenFiguresLeaveTheEffortGearAndHill(t *testing.T) {
	h, s := newHUD(t, nil), village.Snapshot(play.Standard)
	s.Me().Reading.Pulse, s.Me().Grade, h.Style.HideFigures = hw.Measured[hw.BPM](142), 0.07, true
	checkSays(t, h, s, "In your zone", "gear of 12 5", "7%")
	checkLacks(t, h, s, ` (135|142|20|watts|rpm|km/h) `)
}

func TestLargeTextIsLargerEverywhere(t *testing.T) {
	plain, large := newHUD(t, nil), newHUD(t, nil)
	large.Style.LargeText = true
	for _, state := range viewtest.States() {
		before := compose(plain, screens[2], village.Snapshot(state))
		for _, m := range compose(large, screens[2], village.Snapshot(state)) {
			same := func(other canvas.Mark) bool { return other.Text == m.Text }
			smaller := func(other canvas.Mark) bool { return same(other) && other.H < m.H*large.Zoom }
			if m.Text != "" && slices.ContainsFunc(before, same) && !slices.ContainsFunc(before, smaller) {
				t.Errorf("%v: %q is no larger", state, m.Text)
			}
		}
	}
}

func TestWithReducedMotionTheSmallMapDoesNotTurn(t *testing.T) {
	h := newHUD(t, nil)
	north := func(heading float64) point {
		h.Compose(1280, 720, village.Snapshot(play.Standard), outlookToward(heading))
		return h.Marks[slices.IndexFunc(h.Marks, func(m canvas.Mark) bool { return m.Text == "N" })].Centre()
	}
	turns := north(1) != north(2)
	if h.Style.ReducedMotion = true; !turns || north(1) != north(2) {
		t.Errorf("it turns without: %v; north is at %v and %v with", turns, north(1), north(2))
	}
}

func TestTheChartShowsWhatTheBikeGave(t *testing.T) {
	h, s := newHUD(t, nil), busy(play.Summary, false)
	checkSays(t, h, s, "up to 180 W", "up to 150 bpm", "0 W", "100 W", "0:00 10:00 20:00")
	s.Ride.Highest = hw.Reading{Power: hw.Measured[hw.Watts](412), Pulse: hw.Measured[hw.BPM](171)}
	checkSays(t, h, s, "up to 412 W", "up to 171 bpm")
	for i := range s.Ride.Trace {
		s.Ride.Trace[i].Reading.Power.Known, s.Ride.Trace[i].Reading.Pulse.Known = false, i%100 < 10
	}
	checkSays(t, h, s, "up to 77 rpm")
	overlay := h.Compose(1280, 720, s, outlookToward(0))
	if slices.ContainsFunc(overlay.Corners, func(c drawing.Corner) bool { return !(c.Y >= 0 && c.Y <= 720) }) {
		t.Error("a gap in the pulse is drawn off the screen")
	}
	s.Ride.Trace = s.Ride.Trace[:1]
	checkSays(t, h, s, "Ride a little longer for a chart")
}

func TestAHintIsLeftOutOrMovedWhereAControlHasNoButton(t *testing.T) {
	h := newHUD(t, func(c hw.Control) string {
		return map[hw.Control]string{hw.Action: "A", hw.Build: "Y", hw.Next: "B"}[c]
	})
	checkSays(t, h, village.Snapshot(play.InsertBuilding), "B Choose A Place Y Back")
}

func TestTheSnapshotsWordsAreUsed(t *testing.T) {
	h, s := newHUD(t, func(hw.Control) string { return "Space" }), busy(play.Summary, false)
	var err error
	if s.Words, err = words.Parse("fr", []byte("common: {decimal_mark: ','}\nkeys: {Space: Espace}\nsummary: {climbed: dénivelé}")); err != nil {
		t.Fatal(err)
	}
	checkSays(t, h, s, "8,42 km", "Espace", "dénivelé")
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	h := newHUD(t, nil)
	for _, state := range viewtest.States() {
		for _, s := range []*play.View{busy(state, false), busy(state, true), crowded(state, true)} {
			if n := testing.AllocsPerRun(2, func() { compose(h, screens[2], s) }); n > 0 {
				t.Errorf("%v: %v allocations for%.60s", state, n, strings.Join(strings.Fields(textOf(h.Marks)), " "))
			}
		}
	}
}
