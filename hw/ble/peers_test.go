package ble

import (
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

func TestLibraryWritesWithoutAResponseWhereNoneIsGiven(t *testing.T) {
	d := newBike(fakebluez.PowerBike).With(fakebluez.Quirks{OnlyCommands: true})
	_, radio := startBlueZ(t, d)
	rideTo(t, closing(t, radio.Bike(bikeAddress, Options{})), d, 35)
}

func TestLibrarySteersBlueZOffClassicBluetoothOrSaysHow(t *testing.T) {
	d := newBike(fakebluez.PowerBike).With(fakebluez.Quirks{Classic: true})
	z, radio := startBlueZ(t, d)
	z.Refuse("Set", "org.freedesktop.DBus.Error.UnknownProperty")
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	eventually(t, "the rider is advised", func() bool { return strings.Contains(bike.Status().Problem, "ControllerMode = le") })
	z.Refuse("Set", "")
	rideTo(t, bike, d, 35)
}

func TestLibraryPassesOnWhyAConnectionFailed(t *testing.T) {
	z, radio := startBlueZ(t, newBike(fakebluez.PowerBike))
	z.Refuse("Connect", "org.bluez.Error.InProgress")
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	eventually(t, "the rider is told", func() bool { return strings.Contains(bike.Status().Problem, "(org.bluez.Error.InProgress)") })
}

func TestABikeMayTakeAlmostFiveSecondsToGiveControl(t *testing.T) {
	simulate(t, fakebluez.PowerBike, fakebluez.Quirks{GivesControlAfter: 4700 * time.Millisecond}, func(r *rig) {
		r.expect("a load", watts(45), 12*time.Second, r.holds(45))
		if r.dials.Load() != 1 {
			r.Errorf("it took %d connections", r.dials.Load())
		}
	})
}

func TestABikeThatIgnoresItsWattsIsLoadedByLevels(t *testing.T) {
	simulate(t, fakebluez.LevelBike, fakebluez.Quirks{IgnoresPower: true}, func(r *rig) {
		var told []LoadBy
		r.options.LeftWatts = func(by LoadBy) { told = append(told, by) }
		load := hw.Load{Watts: 120, Level: 6}
		r.expect("watts at first", load, 5*time.Second, func() bool { return r.bike.Status().Drive == hw.ByWatts })
		r.expect("level 6", load, 30*time.Second, r.isAtLevel(6))
		r.expectGentle(0)
		if err := r.bike.Close(); err != nil || r.Load().Level != 1 || len(told) != 1 || told[0] != ByLevels {
			r.Errorf("left at %+v, told %v: %v", r.Load(), told, err)
		}
	})
}

func TestTheWayOfLoadingCanBeChosen(t *testing.T) {
	for by, want := range map[LoadBy]hw.Drive{ByLevels: hw.ByLevel, ByWatts: hw.ByWatts, BySlope: hw.ByLevel} {
		simulate(t, fakebluez.LevelBike, fakebluez.Quirks{IgnoresPower: true}, func(r *rig) {
			r.options.LoadBy = by
			r.ride(hw.Load{Watts: 120, Level: 3}, time.Minute)
			if s := r.bike.Status(); s.Drive != want || r.wrote("| 05 ") != (by == ByWatts) || r.wrote("| 11 ") != (by == BySlope) {
				r.Errorf("%s: %+v", by, s)
			}
		})
	}
}

func TestOnlyAPowerThatDoesNotFollowCountsAsIgnored(t *testing.T) {
	for name, c := range map[string]struct {
		power   func(target, cadence float64) float64
		ignored bool
	}{
		"obeys":                      {func(w, _ float64) float64 { return w }, false},
		"measures 40% low":           {func(w, _ float64) float64 { return 0.6 * w }, false},
		"measures 50% high":          {func(w, _ float64) float64 { return 1.5 * w }, false},
		"reaches its top at 150 W":   {func(w, _ float64) float64 { return min(w, 150) }, false},
		"cannot come under 110 W":    {func(w, _ float64) float64 { return max(w, 110) }, false},
		"gives no watts":             {func(_, _ float64) float64 { return 0 }, false},
		"stays light":                {func(_, rpm float64) float64 { return 0.6 * rpm }, true},
		"stays light, with a magnet": {func(_, rpm float64) float64 { return rpm * rpm / 120 }, true},
		"stays heavy":                {func(_, rpm float64) float64 { return 4 * rpm }, true},
	} {
		var check wattsCheck
		now, ignored := time.Now(), false
		for _, leg := range []struct{ target, cadence float64 }{{25, 70}, {70, 75}, {100, 80}, {220, 90}, {60, 70}} {
			for range 30 * time.Second / glanceEvery {
				now = now.Add(glanceEvery)
				reading := hw.Reading{Cadence: hw.Measured(hw.RPM(leg.cadence)), Power: hw.Measured(hw.Watts(c.power(leg.target, leg.cadence)))}
				ignored = check.isIgnored(leg.target, reading, now) || ignored
			}
		}
		if ignored != c.ignored {
			t.Errorf("a bike that %s: ignored is %v", name, ignored)
		}
	}
}
