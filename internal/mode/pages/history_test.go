package pages

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
)

func (d *desk) expectBoard(wanted ...string) {
	d.t.Helper()
	board := *d.now.Menu.Board
	board.Trace = nil
	for _, want := range wanted {
		if shown := fmt.Sprintf("%+v", board); !strings.Contains(shown, want) {
			d.t.Errorf("%s lacks %q: %s", d.chosen().Label, want, shown)
		}
	}
}

// ridden stores a ride at 20 km/h and about 100 W, three fifths of it in the zone, which began some days after this Monday did.
func ridden(days, minutes int, counted bool) func(*session.Options) {
	return func(s *session.Options) {
		valley := must(s.Rider.Hold(99))
		defer valley.Release()
		length, village := time.Duration(minutes)*time.Minute, &sim.Saved{}
		if s.Seed == nil { // the session rides another valley, which is whole
			s.Seed = new(uint64(1))
			must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte{0}}))
		}
		ride := store.Ride{
			Started: store.Monday(time.Now()).AddDate(0, 0, days).Add(time.Duration(minutes) * time.Second), Counted: counted, Ended: counted, Duration: length,
			Figures: store.Figures{
				Pedalling: length, Distance: 20000 * length.Hours(), Climb: float64(3 * minutes), Work: 100 * length.Seconds(), Calories: float64(7 * minutes),
				Easy: length * 3 / 10, InZone: length * 6 / 10, Hard: length / 10,
			},
		}
		var samples []store.Sample
		for second := range 60 * minutes {
			sin, cos := math.Sincos(float64(second) / 150)
			samples = append(samples, store.Sample{Second: second + 1, Height: 20 * sin, Power: hw.Measured(hw.Watts(100 + 30*cos)), Pulse: hw.Measured(hw.BPM(120 + 10*cos))})
		}
		must(valley.Save(store.Progress{Ride: ride, Samples: samples, Village: village}))
	}
}

func TestTheHistoryShowsTheWeekTheZonesTheBestsAndEachRide(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{}), ridden(-7, 15, true), ridden(0, 20, true), ridden(0, 25, true), ridden(0, 30, false))
	d.choose("History")
	d.expectBoard("45 / 90", "45 minutes to go", "Value:15 Height:15", "Value:45 Height:45", "Aim:90", "Value:2 Name:rides")
	d.point("Time in zone")
	d.expectBoard("60%", "Value:27:00 Name:this week", "Value:36:00 Share:0.6")
	d.point("Personal bests")
	d.expectBoard("Value:25:00", "Value:8.33 km", "Value:75 m", "Value:150 kJ", "20-minute power")
	d.point("All time")
	d.expectBoard("1 h 00", "20.0 km", "180 m", "420 kcal")
	d.point("Latest rides")
	d.expectBoard("Height:25 Faint:false", "Height:30 Faint:true")
	d.press(hw.Action)
	d.expectNote("does not count")
	d.press(hw.Next)
	if d.expectBoard("25:00", "175 kcal"); len(d.now.Menu.Board.Trace) != 25*60 {
		t.Errorf("its chart has %d moments", len(d.now.Menu.Board.Trace))
	}
	d.choose("Back", "Back", "Settings", "Units", "Back", "History")
	d.point("All time")
	d.expectBoard("12.4 mi", "591 ft")
}

// climbed stores a workout of two seconds, on which Mutton Bank was ridden in some times.
func climbed(name string, hasTarget bool, times ...time.Duration) func(*session.Options) {
	return func(s *session.Options) {
		valley := must(must(s.Data.Rider(name)).Hold(uint64(times[0])))
		defer valley.Release()
		s.Seed = new(uint64(1))
		must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte{0}}))
		asked := hw.Measure[hw.Watts]{Value: 150, Known: hasTarget}
		p := store.Progress{
			Ride:    store.Ride{Started: time.Now(), Counted: true, Ended: true, Plan: "Three hills", Cadence: 84, Kept: hw.Measure[float64]{Value: 0.93, Known: hasTarget}},
			Samples: []store.Sample{{Second: 1, Target: 140, Asked: asked}, {Second: 2, Target: 140, Asked: asked}},
		}
		for _, taken := range times {
			p.Passes = append(p.Passes, store.Pass{Key: "k", Name: "Mutton Bank", Kind: "climb", Length: 640, Gain: 41, Splits: play.Splits{taken}, Best: 95 * time.Second})
		}
		must(valley.Save(p))
	}
}

func TestTheHistoryHasEachRidesTargetAndTimesAndTheHouseholdsBests(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{}), climbed("Al", false, 95*time.Second), climbed("Al", true, 99*time.Second, 92300*time.Millisecond), climbed("Bo", true, time.Minute))
	d.choose("History", "Best times")
	d.expectBoard("Value:1:32.3 Name:your best", "640 m", "41 m")
	if rows := d.now.Menu.Board.Rows; len(rows) != 4 || rows[0].Label != "Bo" || rows[1].Label != "Al" || rows[2].Value != "1:35.0" || rows[3].Label != "Your latest, of 3" {
		t.Errorf("the standings are %+v", rows)
	}
	d.choose("Back", "Latest rides")
	d.expectNote("Three hills. Choose it for its 2 times")
	d.expectBoard("Value:93% Name:on target", "84 rpm", "AskedName:target")
	withTarget := d.now.Menu.Board.Trace[0].Asked
	d.press(hw.Next)
	if older := d.now.Menu.Board.Trace[0].Asked; withTarget != hw.Measured[hw.Watts](150) || older.Value != 140 {
		t.Errorf("the targets are %+v, and with none stored %+v", withTarget, older)
	}
	d.expectBoard("AskedName:load set")
	d.press(hw.Previous, hw.Action)
	d.expectNote("4.0 s off your best")
	d.press(hw.Next)
	d.expectNote("A new best, by 2.7 s")
}

func TestAnEmptyHistorySaysWhatWouldFillIt(t *testing.T) {
	d := newDesk(t)
	d.choose("History")
	d.expectNote("on a real bike")
	for _, want := range []string{"0 / 90", "Your rides will show here", "Find your level", "Your first ride", "Ride a named climb", "0.00 km"} {
		d.expectBoard(want)
		d.press(hw.Action)
	}
}

func TestCuriosAreNamedOnceFoundAndTheNextIsOnlyHintedAt(t *testing.T) {
	d := newDesk(t)
	d.choose("History", "Curios")
	d.expectNote("something will glint near a forest")
	menu := d.Over(&play.View{Curios: []play.Curio{{Name: "Agate", Note: "It shines.", Found: true}, {Name: "Bead"}, {Name: "Cowrie"}}})
	if len(menu.Items) != 3 || menu.Items[0].Label != "Agate" || menu.Items[1].Label != "The next one" {
		t.Errorf("%+v", menu.Items)
	}
}

func TestTheSummarySaysHowTheWeekStands(t *testing.T) {
	d := newDesk(t, seated("Al", config.Rider{Level: 100}), ridden(-7, 15, true), ridden(0, 20, true))
	d.choose("Ride freely")
	d.wait(61 * time.Second)
	d.press(hw.Pause)
	// The line comes once the ride is stored, which is on another goroutine.
	for d.choose("End the ride"); d.now.Menu.Note == ""; runtime.Gosched() {
		d.wait(0)
	}
	d.expectNote("21 of your 90 minutes this week")
}
