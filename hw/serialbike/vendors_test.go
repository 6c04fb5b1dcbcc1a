package serialbike

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
)

func TestADialectForBluetoothIsRiddenOnAPortToo(t *testing.T) {
	for name, want := range map[string]hw.Watts{"iconsole": 6, "fitshow": 6, "domyos": 6, "fec": 90} {
		synctest.Test(t, func(t *testing.T) {
			d := builtIn(t, name)
			b := newBench(t, d, Quirks{Address: 0x0103, Noise: Noise{Split: name != "fec"}}).drive(d)
			for range 25 * time.Second / tick {
				b.bike.SetLoad(hw.Load{Watts: 90, Level: 6})
				time.Sleep(tick)
			}
			b.wantStanding(want)
			if s := b.bike.Status(); s.Levels != d.Levels || (s.Drive == hw.ByLevel) != (s.Range == hw.Range{}) || s.Reading.Cadence.Value != 80 {
				t.Errorf("%s: %+v", name, s)
			}
			var last ReceivedLoad
			for _, load := range b.Loads() {
				if load.Level > max(last.Level, 1) && (load.Level > last.Level+1 || load.At.Sub(last.At) < 900*time.Millisecond) {
					t.Errorf("%s: %+v came after %+v", name, load, last)
				}
				if load.Level != last.Level {
					last = load
				}
			}
			if err := b.bike.Close(); err != nil {
				t.Error(err)
			}
			time.Sleep(time.Second)
			b.wantStanding(hw.Watts(d.Loads().Min))
		})
	}
}

func TestAStopOnASerialConsoleDropsTheLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "fitshow")
		b := newBench(t, d, Quirks{}).drive(d)
		ride := func(long time.Duration) {
			for range long / tick {
				b.bike.SetLoad(hw.Load{Level: 4})
				time.Sleep(tick)
			}
		}
		ride(10 * time.Second)
		b.wantStanding(4)
		b.SetStopped(true)
		ride(2 * time.Second)
		b.wantStanding(1)
		if s := b.bike.Status(); !strings.Contains(s.Problem, "press start") {
			t.Errorf("status %+v", s)
		}
	})
}

func TestADaumIsResetOnlyOnceWhenAStepIsMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "daum")
		b := newBench(t, d, Quirks{Address: 7})
		b.spoilNext(1, "\x21", "")
		b.drive(d).ride(60, 10*time.Second, nil)
		b.wantStanding(60)
		if resets := bytes.Count(b.transcript(), []byte("\x12\x07")); resets != 1 {
			t.Errorf("it was reset %d times", resets)
		}
		if writes := b.sent(); writes[2].at.Sub(writes[1].at) < 100*time.Millisecond {
			t.Errorf("it had %v after its reset", writes[2].at.Sub(writes[1].at))
		}
	})
}

func TestADaumNeedNotAnswerItsReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "daum")
		b := newBench(t, builtIn(t, "daum", "reply: 12 $address, ", ""), Quirks{}).drive(d)
		b.ride(60, 10*time.Second, nil)
		b.wantStanding(60)
	})
}

func TestAKettlerMayAnswerALoadWithACK(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, builtIn(t, "kettler", "[*status, ACK]", "ACK"), Quirks{}).drive(builtIn(t, "kettler"))
		b.ride(100, 5*time.Second, nil)
		b.ride(100, 15*time.Second, b.wantLive)
		b.wantStanding(100)
		b.spoilNext(-1, "PW", "CM\r\n") // which is answered with ACK too, and changes no load
		if err := b.bike.Close(); err == nil {
			t.Error("an ACK alone was taken for proof of the minimum")
		}
	})
}
