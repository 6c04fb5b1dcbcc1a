package serialbike

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

func parsed(t testing.TB, text string) *dialect.Dialect {
	t.Helper()
	d, err := dialect.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func (b *bench) transcript() (all []byte) {
	for _, w := range b.sent() {
		all = append(all, w.bytes...)
	}
	return all
}

func (b *bench) wantLive() {
	if s := b.bike.Status(); !s.Live {
		b.t.Fatalf("not live: %s", s.Problem)
	}
}

const onlyPolled = `
name: plain
port: {baud: 9600}
framing: {kind: fixed}
polls: [{send: 20, reply: {starts: A0, fields: {cadence: {offset: 1, type: u16}, power: {offset: 3}}}}]
`

const withLoad = `
watts: {min: 25, max: 400, step: 5}
set_load: {send: {starts: 30, fields: {target: {offset: 1, scale: 5}}}}
`

func TestABikeThatIsOnlyReadIsSentOnlyPolls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := parsed(t, onlyPolled)
		b := newBench(t, d, Quirks{}).drive(d)
		b.ride(200, 3*time.Second, nil)
		b.SwitchOff()
		b.ride(200, 8*time.Second, nil)
		b.SwitchOn()
		b.ride(200, 3*time.Second, nil)
		want := hw.Status{Live: true, Drive: hw.ByHand, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](80), Power: hw.Measured[hw.Watts](100)}}
		if got := b.bike.Status(); got != want {
			t.Errorf("status %+v", got)
		}
		if err := b.bike.Close(); err != nil || len(bytes.Trim(b.transcript(), "\x20")) > 0 || Release(t.Context(), d, Device("absent", ToRelease), Manner{}) != nil {
			t.Errorf("sent % X; Close: %v", b.transcript(), err)
		}
	})
}

func TestAPollServesAsTheHandshake(t *testing.T) {
	d := parsed(t, onlyPolled+withLoad)
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, d, Quirks{}).drive(d)
		b.ride(100, 12*time.Second, nil)
		b.wantStanding(100)
		b.spoilNext(1, "\x30\x05", "") // nothing confirms a release here, so it goes twice
		if err := b.bike.Close(); err != nil {
			t.Error(err)
		}
		time.Sleep(time.Second)
		b.wantStanding(25)
	})
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, d, Quirks{})
		b.SetCadence(9000) // the right opening, but no rider's reading
		b.drive(d).ride(100, 12*time.Second, nil)
		if loads := b.Loads(); len(loads) > 0 {
			t.Errorf("sent %v", loads)
		}
	})
}

func TestAReplyMayBeginAsTheShorterReplyToALoadDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := parsed(t, onlyPolled+strings.Replace(withLoad, "}}}}", "}}}, reply: A0}", 1))
		newRig(t, d, d, faults{}).climb()
	})
}

func TestDaumIsSpokenToAtItsAddressWithGaps(t *testing.T) {
	for name, opening := range map[string]string{"daum": "\x11", "daum-4800": "\x11\x00"} {
		synctest.Test(t, func(t *testing.T) {
			d := builtIn(t, name)
			b := newBench(t, d, Quirks{Address: 7, Noise: Noise{Split: true}}).drive(d)
			b.ride(150, 20*time.Second, nil)
			b.wantStanding(150)
			if got := string(b.transcript()); !strings.HasPrefix(got, opening+"\x12\x07\x23\x07\x00\x21\x07\x51\x07\x05\x40\x07") {
				t.Errorf("%s began % X", name, got[:20])
			}
			for writes := b.sent(); len(writes) > 1; writes = writes[1:] {
				if gap := writes[1].at.Sub(writes[0].at); gap < 50*time.Millisecond {
					t.Fatalf("a gap of %v", gap)
				}
			}
			b.SetCadence(0)
			b.ride(150, time.Second, nil)
			if r := b.bike.Status().Reading; r.Power != (hw.Measure[hw.Watts]{Known: true, Estimated: true}) {
				t.Errorf("at rest: %+v", r)
			}
		})
	}
}

func TestDaumRepliesThatAreNotOursAreNotRead(t *testing.T) {
	d := builtIn(t, "daum")
	for name, rewrite := range map[string]func([]byte) []byte{
		"another address":    func(answer []byte) []byte { return slices.Concat(answer[:1], []byte{9}, answer[2:]) },
		"after a stray byte": func(answer []byte) []byte { return slices.Concat([]byte{0x99}, answer) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, d, d, faults{})
				r.climb()
				r.set(faults{rewrite: func(answer []byte) []byte {
					if d.Polls[0].Reply.Matches(answer) {
						return rewrite(answer)
					}
					return answer
				}})
				r.ask(200, 6*time.Second)
				r.wantProblem("")
				r.wantLoad(25)
			})
		})
	}
}

func TestErgolineConversation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "ergoline")
		b := newBench(t, d, Quirks{}).drive(d)
		b.SetPulse(120)
		b.ride(100, 12*time.Second, nil)
		if r := b.bike.Status().Reading; r != (hw.Reading{Cadence: hw.Measured[hw.RPM](80), Pulse: hw.Measured[hw.BPM](120)}) {
			t.Errorf("reading %+v", r)
		}
		b.spoilNext(1, "W025", "")
		err := b.bike.Close()
		said := strings.ReplaceAll(string(b.transcript()), "\r", " ")
		if err != nil || !strings.HasPrefix(said, "I F F F A025 s W025 B D ") || !strings.HasSuffix(said, " W025 B W025 B F F F ") || strings.Contains(said, "S") {
			t.Errorf("said %s; Close: %v", said, err)
		}
	})
}

func TestAPulsePollThatIsNeverAnsweredCostsLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "ergoline", "reply: 300ms", "reply: 1s")
		b := newBench(t, d, Quirks{}).drive(d)
		b.spoilNext(-1, "H", "")
		b.ride(200, 3*time.Second, nil)
		b.ride(200, 22*time.Second, b.wantLive)
		b.wantStanding(200)
		if asked := bytes.Count(b.transcript(), []byte("H")); asked > firstTries+2 {
			t.Errorf("asked %d times", asked)
		}
		b.spoilNext(0, "", "")
		b.SetPulse(130)
		b.ride(200, rarelyEvery+2*time.Second, b.wantLive)
		if !b.bike.Status().Reading.Pulse.Known {
			t.Error("a pulse that came later was missed")
		}
	})
}

// Some models answer B with the load that the brake has reached.
func TestAnErgolineWhoseBrakeIsSlowStaysLive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "ergoline")
		r := newRig(t, d, d, faults{})
		r.climb()
		eased := time.Now()
		r.set(faults{rewrite: func(answer []byte) []byte {
			if reply := d.Polls[1].Reply; reply.Matches(answer) {
				return reply.Encode(target(hw.Watts(max(52, 200-40*time.Since(eased).Seconds()))))
			}
			return answer
		}})
		if notLive := r.ask(50, 10*time.Second); notLive > 0 {
			t.Errorf("not live for %v", notLive)
		}
		r.wantLoad(50)
	})
}
