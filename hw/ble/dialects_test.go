package ble

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/fakebluez"
)

// shipped parses a built-in dialect, after replacing pairs of old and new text.
func shipped(t testing.TB, name string, edits ...string) *dialect.Dialect {
	data, err := assets.Dialects.ReadFile("dialects/" + name + ".yaml")
	if err != nil {
		t.Error(err)
	}
	d, err := dialect.Parse(name, []byte(strings.NewReplacer(edits...).Replace(string(data))))
	if err != nil {
		t.Error(err)
	}
	return d
}

func shippedDialects(t testing.TB) (all []*dialect.Dialect) {
	for _, name := range []string{"domyos", "fec", "fitshow", "iconsole", "wahoo"} {
		all = append(all, shipped(t, name))
	}
	return all
}

const tunturiAddress = 0x0103

// speaking replaces the rig's device with one that speaks d, and gives the driver every built-in dialect.
func (r *rig) speaking(kind fakebluez.Kind, name string, d *dialect.Dialect) {
	r.Device = fakebluez.NewDevice(kind, bikeAddress, name).Speaking(d, tunturiAddress)
	r.options.Dialects = shippedDialects(r)
}

func simulateDialect(t *testing.T, file, name string, test func(*rig)) {
	simulate(t, fakebluez.OtherDevice, plain, func(r *rig) {
		kind := fakebluez.OtherDevice
		if file == "wahoo" {
			kind = fakebluez.PowerMeter
		}
		r.speaking(kind, name, shipped(r, file))
		test(r)
	})
}

func level(n int) hw.Load { return hw.Load{Level: n} }

func (r *rig) isAtLevel(n float64) func() bool { return func() bool { return r.Load().Level == n } }

func (r *rig) wrote(hex string) bool { return strings.Contains(hexOf(r.Writes()), hex) }

func TestEachDialectIsRiddenGentlyAndReleased(t *testing.T) {
	unmeasured := hw.Lag{Start: 2 * time.Second, Stop: 3 * time.Second}
	echoed := hw.Measure[hw.Watts]{Value: 80, Known: true, Estimated: true}
	for _, c := range []struct {
		file, name string
		levels     int
		power      hw.Measure[hw.Watts]
	}{
		{"iconsole", "TUN E60", 32, hw.Measured[hw.Watts](80)},
		{"iconsole", "adidas0123", 32, hw.Measured[hw.Watts](80)},
		{"fitshow", "FS-1A2B3C", 24, hw.Measure[hw.Watts]{Value: 80, Known: true, Estimated: true}},
		{"domyos", "Domyos-Bike-0042", 15, hw.Measure[hw.Watts]{}},
		{"fec", "Tacx Flux 01234", 0, echoed},
		{"wahoo", "KICKR SNAP 1A2B", 0, echoed},
	} {
		simulateDialect(t, c.file, c.name, func(r *rig) {
			load := hw.Load{Watts: 80, Level: 5}
			r.expect(c.name+" reaches its load", load, 30*time.Second, func() bool { return r.Load().Level == 5 || r.Load().Watts == 80 })
			if _, lost := r.until(load, time.Minute, func() bool { return !r.live() }); lost || r.dials.Load() != 1 {
				r.Fatalf("%s: %+v", c.name, r.bike.Status())
			}
			s := r.bike.Status()
			if s.Levels != c.levels || s.Reading.Power != c.power || s.Reading.Cadence.Value < 79 || s.Reading.Cadence.Value > 81 || s.Lag != unmeasured {
				r.Errorf("%s: %+v", c.name, s)
			}
			isAtMinimum := func() bool { return r.Load().Level == 1 || r.Load().Watts == 25 }
			r.expect(c.name+" drops its load", hw.Load{}, 700*time.Millisecond, isAtMinimum)
			r.ride(load, 6*time.Second)
			if err := r.bike.Close(); err != nil || !isAtMinimum() {
				r.Errorf("%s was left at %+v: %v", c.name, r.Load(), err)
			}
			r.expectGentle(0)
		})
	}
}

func TestATreadmillOfABikesNameIsOnlyPingedAndPolled(t *testing.T) {
	// Its status is shorter than a bike's, as the recorded one is, or longer, so that its first packet is a bike's length.
	for _, length := range []string{"17", "23"} {
		simulate(t, fakebluez.OtherDevice, plain, func(r *rig) {
			treadmill := shipped(r, "iconsole", "length: 19", "length: "+length, "target:  {offset: 17, plus: 1}", "")
			r.speaking(fakebluez.OtherDevice, "TOORX0086", treadmill)
			r.ride(level(5), time.Minute)
			if s := r.bike.Status(); s.Live {
				r.Errorf("status %+v", s)
			}
			r.expect("the rider is told", level(5), 20*time.Second, func() bool { return strings.Contains(r.bike.Status().Problem, "treadmill") })
			if err := r.bike.Close(); err != nil {
				r.Error(err)
			}
			time.Sleep(disconnectDelay)
			_ = r.radio.Release(r.Context(), bikeAddress, r.options, Manner{}, false) // as the guardian would; there is no minimum to confirm
			isCommand := func(w []byte) bool { return w[1] != 0xA0 && w[1] != 0xA2 }
			if writes := r.Writes(); !r.wrote("F0 A2") || slices.ContainsFunc(writes, isCommand) {
				r.Errorf("it was sent %s", hexOf(writes))
			}
		})
	}
}

func TestADeviceOfAnotherNameIsSentNothing(t *testing.T) {
	for _, named := range []bool{false, true} {
		simulateDialect(t, "domyos", "Domyos-TC-0042", func(r *rig) {
			r.options.OnlyDialects = named
			if r.ride(level(5), 30*time.Second); len(r.Writes()) > 0 || r.live() {
				r.Errorf("a treadmill was sent %s", hexOf(r.Writes()))
			}
		})
	}
}

func TestFTMSIsPreferredUnlessTheDialectIsNamed(t *testing.T) {
	for _, named := range []bool{false, true} {
		simulate(t, fakebluez.OtherDevice, plain, func(r *rig) {
			r.speaking(fakebluez.PowerBike, "iConsole+0051", shipped(r, "iconsole"))
			r.options.OnlyDialects = named
			r.expect("live", hw.Load{}, 10*time.Second, r.live)
			if r.wrote("F0 A0") != named || r.wrote("05 19 00") == named {
				r.Errorf("named %v: wrote %s", named, hexOf(r.Writes()))
			}
		})
	}
}

func TestAStatusThatIsCutToOnePacketIsRead(t *testing.T) {
	simulateDialect(t, "iconsole", "TUN E60", func(r *rig) {
		r.With(fakebluez.Quirks{LongestPacket: 20})
		r.expect("level 4", level(4), 20*time.Second, r.isAtLevel(4))
	})
}

func TestAConsoleThatHasFewerLevelsSaysSo(t *testing.T) {
	simulate(t, fakebluez.OtherDevice, plain, func(r *rig) {
		r.speaking(fakebluez.OtherDevice, "TUN E60", shipped(r, "iconsole", "levels: 32", "levels: 16"))
		r.expect("16 levels", hw.Load{}, 10*time.Second, func() bool { return r.bike.Status().Levels == 16 })
	})
}

func TestAStopOnADialectsConsoleHoldsTheLoadOff(t *testing.T) {
	for file, name := range map[string]string{"fitshow": "FS-1", "domyos": "Domyos-Bike-1"} {
		simulateDialect(t, file, name, func(r *rig) {
			r.expect("level 5", level(5), 20*time.Second, r.isAtLevel(5))
			r.PressStop()
			r.expect("the minimum", level(5), time.Second, r.isAtLevel(1))
			if r.ride(level(5), 20*time.Second); r.Load().Level != 1 || !strings.Contains(r.bike.Status().Problem, "press start") {
				r.Errorf("%s: %+v at %+v", name, r.bike.Status(), r.Load())
			}
			r.PressStart()
			r.expect("level 5 again", level(5), 20*time.Second, r.isAtLevel(5))
			r.expectGentle(0)
		})
	}
}

func TestAConsoleThatForgetsIsStartedAgain(t *testing.T) {
	simulateDialect(t, "iconsole", "TUN E60", func(r *rig) {
		r.expect("level 5", level(5), 20*time.Second, r.isAtLevel(5))
		r.TakeControl(false)
		r.expect("level 5 again", level(5), 20*time.Second, r.isAtLevel(5))
		r.expectGentle(0)
	})
}

func TestAConsoleWithAHandKnobIsOnlyRead(t *testing.T) {
	simulate(t, fakebluez.OtherDevice, plain, func(r *rig) {
		r.speaking(fakebluez.OtherDevice, "MRK-S26S", shipped(r, "fitshow", "44 05 ??", "44 77 ??"))
		r.expect("by hand", level(3), time.Minute, func() bool { return r.live() && r.bike.Status().Drive == hw.ByHand })
		if _, lost := r.until(level(3), time.Minute, func() bool { return !r.live() }); lost || r.bike.Close() != nil {
			r.Errorf("status %+v", r.bike.Status())
		}
	})
}

func TestAWahooHasItsPauseBetweenTargets(t *testing.T) {
	simulateDialect(t, "wahoo", "KICKR CORE 1A2B", func(r *rig) {
		r.climbTo(100)
		for w := 100.0; w > 60; w-- {
			r.ride(watts(w), 200*time.Millisecond)
		}
		for loads := r.Loads(); len(loads) > 1; loads = loads[1:] {
			if gap := loads[1].At.Sub(loads[0].At); gap < 2*time.Second {
				r.Fatalf("%v before %+v", gap, loads[1])
			}
		}
		if got := hexOf(r.Writes()[:2]); got != "20 EE FC | 42 19 00" {
			r.Errorf("it began %s", got)
		}
	})
}

func TestLibraryJoinsFramesThatComeInParts(t *testing.T) {
	d := fakebluez.NewDevice(fakebluez.OtherDevice, bikeAddress, "Domyos-Bike-1").Speaking(shipped(t, "domyos", "start: 2s", "start: 0s"), 0)
	_, radio := startBlueZ(t, d.With(fakebluez.Quirks{OnlyCommands: true}))
	bike := closing(t, radio.Bike(bikeAddress, Options{Dialects: shippedDialects(t)}))
	eventually(t, "the bike is at level 2", func() bool {
		bike.SetLoad(level(2))
		return bike.Status().Reading.Cadence.Value == 80 && d.Load().Level == 2
	})
}
