package serialbike

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

var faultSeeds = flag.Int("faults", 1000, "how many seeded faults to run")

var faultKinds = []string{"split", "drop", "corrupt", "silent", "forget", "off", "unplug"}

type seededFault struct {
	kind       string
	at, length time.Duration
	chance     float64
}

// faultPlan is one console, and one to three faults that may overlap.
type faultPlan struct {
	dialect *dialect.Dialect
	quirks  Quirks
	demand  hw.Watts
	faults  []seededFault
}

func planFaults(seed int, dialects []*dialect.Dialect) faultPlan {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d))) }
	d := dialects[seed%len(dialects)]
	p := faultPlan{dialect: d, demand: hw.Watts(60 + 5*random.IntN(69))}
	p.quirks = Quirks{Seed: uint64(seed), Baud: d.Port.Bauds[random.IntN(len(d.Port.Bauds))]}
	if len(d.Spellings()) > 1 {
		p.quirks.Case = []LetterCase{EitherCase, UpperCase, LowerCase}[random.IntN(3)]
	}
	if d.Addressed() { // among them, the opcodes
		p.quirks.Address = []uint16{0, 1, 0x11, 0x40, 0x51, uint16(byte(random.Uint32()))}[random.IntN(6)]
	}
	at := 4*time.Second + upTo(20*time.Second)
	if duringHandshake := random.IntN(3) == 0; duringHandshake {
		at = upTo(time.Duration(len(mannersOf(d))) * 600 * time.Millisecond)
	}
	for _, kind := range random.Perm(len(faultKinds))[:1+random.IntN(3)] {
		longest := []time.Duration{time.Second, 6 * time.Second, 25 * time.Second}[random.IntN(3)]
		f := seededFault{faultKinds[kind], at, upTo(longest), []float64{0.01, 0.05, 0.2, 1}[random.IntN(4)]}
		if f.kind == "forget" {
			f.length = 0
		}
		p.faults, at = append(p.faults, f), at+upTo(f.length+time.Second)
	}
	return p
}

func (p faultPlan) has(kinds ...string) bool {
	return slices.ContainsFunc(p.faults, func(f seededFault) bool { return slices.Contains(kinds, f.kind) })
}

// inflict sets the faults going, and returns how long it is until the last has ended.
func (p faultPlan) inflict(b *bench) (over time.Duration) {
	for _, f := range p.faults {
		time.AfterFunc(f.at, func() {
			f.set(b, true)
			time.Sleep(f.length)
			f.set(b, false)
		})
		over = max(over, f.at+f.length)
	}
	return over
}

func (f seededFault) set(b *bench, on bool) {
	chance := 0.0
	if on {
		chance = f.chance
	}
	b.cable.mu.Lock()
	switch f.kind {
	case "split":
		b.cable.noise.Split = on
	case "drop":
		b.cable.noise.Drop = chance
	case "corrupt":
		b.cable.noise.Corrupt = chance
	}
	b.cable.mu.Unlock()
	var err error
	switch {
	case f.kind == "silent":
		b.SetSilent(on)
	case f.kind == "forget" && on:
		b.Forget()
	case f.kind == "off" && on:
		b.SwitchOff()
	case f.kind == "off":
		b.SwitchOn()
	case f.kind == "unplug" && on:
		err = b.Unplug()
	case f.kind == "unplug":
		err = b.PlugIn()
	}
	if err != nil {
		b.t.Error(err)
	}
}

// recovery runs the plan. It returns the time from the bike's return until it
// is, for good, live with the right cadence and obeying a new load above its minimum.
func (p faultPlan) recovery(t *testing.T) (took time.Duration) {
	b := newBench(t, p.dialect, p.quirks).drive(p.dialect)
	began := time.Now()
	over := p.inflict(b)
	b.ride(p.demand, over, nil)
	returned := began.Add(over)
	b.ride(p.demand, 12*time.Second, func() {
		var last ReceivedLoad
		b.change(func(c *console) {
			if len(c.loads) > 0 {
				last = c.loads[len(c.loads)-1]
			}
		})
		obeys := last.At.After(returned) && !last.Refused && last.Watts > 25 && last.Watts <= p.demand && b.standing() == last.Watts
		if s := b.bike.Status(); !obeys || !s.Live || s.Reading.Cadence.Value != 80 {
			took = time.Since(returned) + tick
		}
	})
	if b.standing() < 60 {
		t.Errorf("only %g W after 12 s", b.standing())
	}
	wantOrderlyLoads(t, p.dialect, b.sent(), p.demand)
	if !p.has("drop", "corrupt") {
		for _, f := range p.faults {
			loads := b.Loads()
			first := slices.IndexFunc(loads, func(l ReceivedLoad) bool { return !l.Refused && l.At.After(began.Add(f.at)) })
			if (f.kind == "off" || f.kind == "forget") && first >= 0 && loads[first].Watts != 25 {
				t.Errorf("the first load after %s is %g W", f.kind, loads[first].Watts)
			}
		}
	}
	if err := b.bike.Close(); err != nil || b.standing() != 25 {
		t.Errorf("Close left %g W: %v", b.standing(), err)
	}
	return took
}

// wantOrderlyLoads checks that no load but the minimum goes to a port before a whole
// handshake on it, and that from each handshake they start at the minimum and rise gently.
func wantOrderlyLoads(t *testing.T, d *dialect.Dialect, writes []benchWrite, demand hw.Watts) {
	t.Helper()
	var opening, step int
	var greeted bool
	var last ReceivedLoad
	for _, w := range writes {
		if w.opening != opening {
			opening, step, greeted = w.opening, 0, false
		}
		if values, err := d.SetLoad.Request.Decode(w.bytes); err == nil {
			watts := hw.Watts(values[dialect.Target])
			switch {
			case !greeted && watts == 25 && w.opening > 1:
			case !greeted || !w.heard:
				t.Fatalf("%g W was sent before a handshake", watts)
			case watts > demand, last.At.IsZero() && watts != 25:
				t.Fatalf("%g W was sent after %v", watts, last)
			case !last.At.IsZero() && float64(watts-last.Watts) > 10*w.at.Sub(last.At).Seconds()+0.11:
				t.Fatalf("%g W was sent %v after %g W", watts, w.at.Sub(last.At), last.Watts)
			case watts != last.Watts:
				last = ReceivedLoad{At: w.at, Watts: watts}
			}
			continue
		}
		if !d.Handshake[step].Request.Matches(w.bytes) {
			if isRetry := step > 1 && d.Handshake[step-1].Request.Matches(w.bytes); isRetry {
				continue
			}
			step = 0
		}
		if d.Handshake[step].Request.Matches(w.bytes) {
			if step = (step + 1) % len(d.Handshake); step == 0 {
				greeted, last = true, ReceivedLoad{}
			}
		}
	}
}

func TestEverySeededFaultEndsWithin5sOfTheBikesReturn(t *testing.T) {
	dialects, times := allBuiltIn(t), map[string][]time.Duration{}
	for seed := range *faultSeeds {
		p := planFaults(seed, dialects)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				defer func() {
					if t.Failed() {
						t.Logf("%+v", p)
					}
				}()
				took := p.recovery(t)
				if took > 5*time.Second {
					t.Errorf("back after %v", took)
				}
				times["all"], times[p.dialect.Name] = append(times["all"], took), append(times[p.dialect.Name], took)
			})
		})
	}
	for name, took := range times {
		slices.Sort(took)
		t.Logf("%s: %d faults, median %.2f s, worst %.2f s", name, len(took), took[len(took)/2].Seconds(), took[len(took)-1].Seconds())
	}
}
