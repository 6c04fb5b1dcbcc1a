package serialbike

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	kmhPerRPM = 0.3
	// wattsPerRPM is the knob of a bike that takes no load.
	wattsPerRPM = 1.25
	// At 80 rpm, level 1 is 40 W and each level adds 10.
	lowestLevelPerRPM, eachLevelPerRPM = 0.5, 0.125
	// loadsKept bounds the record, at many hours of riding.
	loadsKept = 200_000
)

// ReceivedLoad is a set-load request that reached an [Emulator].
type ReceivedLoad struct {
	At time.Time
	// Only the one that the dialect takes is set.
	Watts hw.Watts
	Level int
	// Refused means that it came with no handshake or start before it, and was not obeyed.
	Refused bool
}

// console is the bike's end of a dialect, with no port attached.
type console struct {
	dialect  *dialect.Dialect
	requests []*dialect.Message
	letters  LetterCase

	mu          sync.Mutex
	off, silent bool
	stream      []byte
	step        int  // of the handshake, the next
	commanded   bool // a handshake has been completed
	started     bool
	stopped     bool     // by the rider
	load        hw.Watts // or the level
	loads       []ReceivedLoad
	pulse       hw.BPM
	legs        laggingCadence
	falsePower  hw.Watts
	// frozen is the status that is repeated, or nil.
	frozen dialect.Values
	// pedalled is the console's clock, as of clockAt.
	pedalled time.Duration
	clockAt  time.Time
}

func newConsole(d *dialect.Dialect) *console {
	c := &console{dialect: d, load: loadsOf(d).Min, legs: laggingCadence{lag: d.Lag}}
	for _, e := range d.Exchanges() {
		c.requests = append(c.requests, e.Request)
	}
	return c
}

// hear takes bytes from the computer, and returns the answer and the loads among them.
func (c *console) hear(data []byte) (answer []byte, loads []ReceivedLoad) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.off {
		return nil, nil
	}
	if len(c.loads) > loadsKept {
		c.loads = slices.Clone(c.loads[loadsKept/2:])
	}
	before := len(c.loads)
	frame, rest := c.dialect.Cut(append(c.stream, data...), c.requests...)
	for ; frame != nil; frame, rest = c.dialect.Cut(rest, c.requests...) {
		if reply := c.obey(frame); reply != nil && !c.silent {
			answer = append(answer, reply.Encode(c.shown())...)
		}
	}
	c.stream = rest
	return answer, slices.Clone(c.loads[before:])
}

// obey acts on one request, and returns the message that answers it, or nil.
func (c *console) obey(frame []byte) *dialect.Message {
	d := c.dialect
	if !c.letters.allows(frame) {
		return d.Refusal
	}
	if d.SetLoad.Request.Matches(frame) {
		return c.takeLoad(frame)
	}
	// One request, such as a reset, may be in several lists.
	reply := d.Refusal
	asks := func(e dialect.Exchange) bool { return e.Request.Matches(frame) }
	if i := slices.IndexFunc(d.Release, asks); i >= 0 {
		c.leaveCommand()
		reply = d.Release[i].Reply
	}
	if i := slices.IndexFunc(d.Start, asks); i >= 0 {
		c.started = c.started || i == len(d.Start)-1
		reply = d.Start[i].Reply
	}
	if i := slices.IndexFunc(d.Polls, asks); i >= 0 {
		reply = d.Polls[i].Reply
	}
	if step, isStep := c.shakeHands(asks); isStep {
		reply = step.Reply
	}
	return reply
}

// shakeHands takes the next step of the handshake, the last one again, or else the first.
func (c *console) shakeHands(asks func(dialect.Exchange) bool) (step dialect.Exchange, isStep bool) {
	steps := c.dialect.Handshake
	for _, i := range []int{c.step, c.step - 1, 0} {
		if i >= 0 && i < len(steps) && asks(steps[i]) {
			c.step = i + 1
			c.commanded = c.commanded || c.step == len(steps)
			return steps[i], true
		}
	}
	return dialect.Exchange{}, false
}

func (c *console) takeLoad(frame []byte) *dialect.Message {
	d := c.dialect
	values, _ := d.SetLoad.Request.Decode(frame) // it has matched
	received := ReceivedLoad{At: time.Now(), Refused: !c.obeysLoads()}
	if d.Levels > 0 {
		received.Level = int(values[dialect.Target])
	} else {
		received.Watts = hw.Watts(values[dialect.Target])
	}
	c.loads = append(c.loads, received)
	if received.Refused {
		return d.Refusal
	}
	c.load = loadsOf(d).Fit(hw.Watts(values[dialect.Target]))
	return d.SetLoad.Reply
}

func (c *console) obeysLoads() bool {
	d := c.dialect
	needsGreeting := len(d.Handshake) > 0 && d.Handshake[0].Request != nil
	return (c.commanded || !needsGreeting) && (c.started || len(d.Start) == 0)
}

// unasked returns the readings that the bike sends by itself, once in each round of polls.
func (c *console) unasked() (frames [][]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, poll := range c.dialect.Polls {
		if poll.Request == nil && !c.off && !c.silent {
			frames = append(frames, poll.Reply.Encode(c.shown()))
		}
	}
	return frames
}

func (c *console) leaveCommand() {
	c.commanded = false
	c.started = false
	c.load = loadsOf(c.dialect).Min
}

// forget leaves the console as it is when just switched on. The caller holds mu.
func (c *console) forget() {
	c.leaveCommand()
	c.step = 0
	c.stream = nil
}

func (c *console) runClock(now time.Time) {
	if c.legs.actual > 0 || c.legs.showing > 0 {
		c.pedalled += now.Sub(c.clockAt)
	}
	c.clockAt = now
}

func (c *console) shown() dialect.Values {
	if c.frozen != nil {
		c.frozen[dialect.Target] = float64(c.load)
		return c.frozen
	}
	c.runClock(time.Now())
	cadence, power := c.legs.shown(time.Now()), c.load
	switch {
	case cadence == 0 || c.dialect.ReadOnly():
		power = hw.Watts(cadence) * wattsPerRPM
	case c.dialect.Levels > 0:
		power = hw.Watts(cadence) * (lowestLevelPerRPM + eachLevelPerRPM*(c.load-1))
	}
	stopped := 0.0
	if c.stopped {
		stopped = 1
	}
	// The clock starts again before it outgrows its digits.
	const clockWraps = 100 * time.Minute
	return dialect.Values{
		dialect.Cadence: float64(cadence), dialect.Speed: float64(cadence) * kmhPerRPM,
		dialect.Power: float64(cmp.Or(c.falsePower, power)), dialect.Target: float64(c.load), dialect.Pulse: float64(c.pulse),
		dialect.Clock: math.Floor((c.pedalled % clockWraps).Seconds()), dialect.Stopped: stopped, dialect.TopLevel: float64(c.dialect.Levels),
	}
}

// laggingCadence shows a faster cadence after the start lag, and a slower one after the stop lag.
type laggingCadence struct {
	lag             dialect.Lag
	actual, showing hw.RPM
	coming          []cadenceChange // in the order made
}

type cadenceChange struct {
	shows time.Time
	rpm   hw.RPM
}

func (l *laggingCadence) set(rpm hw.RPM, now time.Time) {
	if rpm == l.actual {
		return
	}
	delay := l.lag.Start
	if rpm < l.actual {
		delay = l.lag.Stop
	}
	l.shown(now)
	l.actual = rpm
	l.coming = append(l.coming, cadenceChange{now.Add(delay), rpm})
}

// shown lets a change overtake earlier ones, so a brief stop may never show.
func (l *laggingCadence) shown(now time.Time) hw.RPM {
	for i, change := range slices.Backward(l.coming) {
		if !change.shows.After(now) {
			l.showing = change.rpm
			l.coming = l.coming[i+1:]
			break
		}
	}
	return l.showing
}
