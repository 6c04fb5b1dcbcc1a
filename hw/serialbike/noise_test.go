package serialbike

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// heavyFor rides at w, and returns the longest spell for which a load well above it stood.
func (b *bench) heavyFor(w hw.Watts, d time.Duration) (longest time.Duration) {
	var spell time.Duration
	b.ride(w, d, func() {
		if spell += tick; b.standing() <= w+w/10 {
			spell = 0
		}
		longest = max(longest, spell)
	})
	return longest
}

func TestARequestDamagedIntoAHeavyLoadIsSoonPutRight(t *testing.T) {
	for _, c := range []struct {
		name, request, arrives string
		w                      hw.Watts
		within                 time.Duration
	}{
		{"kettler", "PW", "PW 925\r\n", 25, 400 * time.Millisecond},
		{"kettler", "PW", "PW 300\r\n", 100, 400 * time.Millisecond},
		{"ergoline", "W", "W925\r", 25, 400 * time.Millisecond},
		{"ergoline", "W", "W300\r", 100, 400 * time.Millisecond},
		{"daum", "\x51", "\x51\x00\x85", 25, 200 * time.Millisecond},
		{"daum", "\x51", "\x51\x00", 100, 200 * time.Millisecond}, // the next poll's opcode is taken for 320 W
		{"daum", "\x40", "\x51\x00", 100, 200 * time.Millisecond},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := builtIn(t, c.name)
			b := newBench(t, d, Quirks{}).drive(d)
			b.ride(c.w, 12*time.Second, nil)
			b.spoilNext(1, c.request, c.arrives)
			if stood := b.heavyFor(c.w, 6*time.Second); stood == 0 || stood > c.within {
				t.Errorf("%s, %q: the heavy load stood for %v", c.name, c.arrives, stood)
			}
			b.spoilNext(1, string(d.SetLoad.Request.Encode(target(25))), string(d.SetLoad.Request.Encode(target(400))))
			if err := b.bike.Close(); err != nil {
				t.Error(err)
			}
			b.wantStanding(25)
		})
	}
}

func TestALostBlindReleaseIsRepeated(t *testing.T) {
	for _, d := range allBuiltIn(t) {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(t, d, Quirks{}).drive(d)
			b.ride(200, 25*time.Second, nil)
			b.SetSilent(true)
			b.spoilNext(2, string(d.SetLoad.Request.Encode(target(25))), "")
			b.ride(200, 9*time.Second, nil)
			b.wantStanding(25)
		})
	}
}

func TestAnHourOnABadCable(t *testing.T) {
	for _, d := range allBuiltIn(t) {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(t, d, Quirks{Seed: 1, Noise: Noise{Split: true, Drop: 0.002, Corrupt: 0.01}}).drive(d)
			stood := b.heavyFor(100, time.Hour)
			if t.Logf("%v: a heavy load stood for at most %.2f s", d, stood.Seconds()); stood > hw.StaleAfter {
				t.Fail()
			}
			wantOrderlyLoads(t, d, b.sent(), 100)
		})
	}
}

func TestALeapInOneReplyWithNoChecksumIsNotBelieved(t *testing.T) {
	d := builtIn(t, "daum")
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, d, d, faults{})
		r.SetCadence(30)
		r.ask(25, 3*time.Second)
		replies := 0
		r.set(faults{rewrite: func(answer []byte) []byte {
			if reply := d.Polls[0].Reply; reply.Matches(answer) {
				if replies++; replies%3 == 0 {
					return reply.Encode(dialect.Values{dialect.Cadence: 158, dialect.Target: 665, dialect.Pulse: 200, dialect.Speed: 90})
				}
			}
			return answer
		}})
		for range 300 {
			if r.ask(25, tick); r.bike.Status().Reading != (hw.Reading{Cadence: hw.Measured[hw.RPM](30), Power: hw.Measure[hw.Watts]{Value: 25, Known: true, Estimated: true}, Speed: hw.Measured[hw.KMH](9)}) {
				t.Fatalf("status %+v", r.bike.Status())
			}
		}
		r.set(faults{})
		r.SetCadence(110)
		if r.ask(25, 800*time.Millisecond); r.bike.Status().Reading.Cadence.Value != 110 {
			t.Errorf("a real sprint reads as %+v", r.bike.Status().Reading)
		}
	})
}

// A real Daum needs no handshake to obey, so only its poll shows a restart.
func TestARestartedBikeThatObeysAtOnceStillStartsSoftly(t *testing.T) {
	d := builtIn(t, "daum")
	for phase := time.Duration(0); phase < 500*time.Millisecond; phase += tick {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(t, d, Quirks{}).drive(d)
			b.ride(200, 25*time.Second+phase, nil)
			b.SwitchOff()
			b.ride(200, 2*time.Second, nil)
			b.change(func(c *console) { c.off, c.commanded = false, true })
			b.ride(200, 2*time.Second, func() {
				if w := b.standing(); w > 50 {
					t.Fatalf("a jolt of %g W", w)
				}
			})
		})
	}
}

func TestAConsoleThatEasesOffAtRestIsNotGreetedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "kettler")
		b := newBench(t, d, Quirks{}).drive(d)
		b.ride(200, 25*time.Second, nil)
		b.SetCadence(0)
		b.change(func(c *console) { c.load = 25 })
		b.ride(200, 3*time.Second, b.wantLive)
		if w, greetings := b.standing(), bytes.Count(b.transcript(), []byte("CM")); w > 55 || greetings != 1 {
			t.Errorf("%g W after %d handshakes", w, greetings)
		}
		wantOrderlyLoads(t, d, b.sent(), 200)
	})
}

func TestNoiseIsFixedByItsSeed(t *testing.T) {
	sent := make([]byte, 10_000)
	through := func(seed uint64, readSize int) (heard []byte, pieces []piece) {
		c := newCable(Quirks{Seed: seed, Noise: Noise{Split: true, Drop: 0.1, Corrupt: 0.2}})
		for chunk := range slices.Chunk(sent, readSize) {
			heard = append(heard, c.toBike(chunk, nil)...)
		}
		return heard, c.fromBike(sent)
	}
	heard, pieces := through(1, 7)
	again, piecesAgain := through(1, 100)
	other, _ := through(2, 7)
	if !bytes.Equal(heard, again) || !reflect.DeepEqual(pieces, piecesAgain) || bytes.Equal(heard, other) {
		t.Error("the seed does not decide the noise")
	}
	if changed := len(heard) - bytes.Count(heard, []byte{0}); len(heard) < 8800 || len(heard) > 9200 || changed < 1600 || changed > 2000 || len(pieces) < 1000 {
		t.Errorf("%d bytes arrived, %d of them changed; %d pieces", len(heard), changed, len(pieces))
	}
}

func TestAConsoleRefusesTheOtherLetterCase(t *testing.T) {
	for letters, want := range map[LetterCase]string{UpperCase: "EM1 EMULATOR\r\nERROR\r\n", LowerCase: "ERROR\r\nEM1 EMULATOR\r\n"} {
		e := newEmulator(builtIn(t, "kettler"), Quirks{Case: letters}, nil, nil)
		if got, _ := e.console.hear([]byte("ID\r\nid\r\n")); string(got) != want {
			t.Errorf("answered %q, want %q", got, want)
		}
	}
}
