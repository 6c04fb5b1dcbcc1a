package ble

import (
	"slices"
	"time"

	"pedalvale/hw"
)

// echoWatch tells a bike that measures the rider's power from one that gives its target as that.
// No meter agrees with the target to the watt for long, since no rider pedals so evenly.
// The zero echoWatch is for a bike that has no target, and believes every reading.
type echoWatch struct {
	// targets are those of the last few seconds, any of which a reading may still show.
	targets []sentTarget
	verdict echoVerdict
	// believed is the latest power that was not in doubt.
	believed sample[hw.Watts]

	// matched says of each of the latest looks at the power whether it was a target.
	matched  []bool
	lookedAt time.Time
}

type sentTarget struct {
	watts hw.Watts
	at    time.Time
}

type echoVerdict uint8

const (
	undecided echoVerdict = iota
	measures
	echoes
)

const (
	// lookEvery is about a turn of the pedals, within which a meter may send one value several times.
	lookEvery     = 900 * time.Millisecond
	looksToDecide = 10
	// looksToOverturn is for a bike that has been seen to measure. On hills there are several
	// targets to match, and one second that is estimated costs a ride its measured work.
	looksToOverturn = 30
)

func (w *echoWatch) noteTarget(watts hw.Watts, now time.Time) {
	const shownFor = repeatEvery + hw.StaleAfter
	w.targets = slices.DeleteFunc(w.targets, func(t sentTarget) bool { return now.Sub(t.at) > shownFor })
	w.targets = append(w.targets, sentTarget{watts, now})
}

func (w *echoWatch) isTarget(power hw.Watts) bool {
	return power > 0 && slices.ContainsFunc(w.targets, func(t sentTarget) bool { return t.watts == power })
}

// see takes the power in each packet. A rider at rest tells nothing.
func (w *echoWatch) see(power hw.Measure[hw.Watts], now time.Time) {
	if power.Value > 0 && len(w.targets) > 0 && now.Sub(w.lookedAt) >= lookEvery {
		w.lookedAt = now
		w.decide(w.isTarget(power.Value))
	}
	w.believed.take(power.If(!w.doubts(power)), now)
}

func (w *echoWatch) decide(isTarget bool) {
	w.matched = append(lastOf(w.matched, looksToOverturn-1), isTarget)
	enough := looksToDecide
	if w.verdict == measures {
		enough = looksToOverturn
	}
	switch {
	case len(w.matched) >= enough && w.missesIn(enough) == 0:
		w.verdict = echoes
	case w.missesIn(looksToDecide) > looksToDecide/2:
		w.verdict = measures
	}
}

// missesIn counts the latest looks at which the power was no target.
func (w *echoWatch) missesIn(looks int) (misses int) {
	for _, did := range lastOf(w.matched, looks) {
		if !did {
			misses++
		}
	}
	return misses
}

func lastOf(all []bool, most int) []bool { return all[max(0, len(all)-most):] }

// doubts reports whether a power may be no measurement.
func (w *echoWatch) doubts(power hw.Measure[hw.Watts]) bool {
	return power.Known && (w.verdict == echoes || w.verdict == undecided && w.isTarget(power.Value))
}

// judged makes an estimate of a power that is in doubt. Until there is a verdict, the last power that was
// believed stands instead for as long as it is fresh, so a meter that meets its target by chance stays a meter.
func (w *echoWatch) judged(power hw.Measure[hw.Watts], now time.Time) hw.Measure[hw.Watts] {
	if power.Estimated || !w.doubts(power) {
		return power
	}
	if before := w.believed.at(now); before.Known && w.verdict == undecided {
		return before
	}
	power.Estimated = true
	return power
}
