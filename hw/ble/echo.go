package ble

import (
	"slices"
	"time"

	"pedalvale/hw"
)

// echoWatch notices a bike that gives its target as the rider's power. No meter agrees with
// the target to the watt for long, since no rider pedals so evenly.
type echoWatch struct {
	// targets are those of the last few seconds, any of which a reading may still show.
	targets []sentTarget
	echoes  bool
	// matched says of each of the latest readings whether it was a target.
	matched []bool
}

type sentTarget struct {
	watts hw.Watts
	at    time.Time
}

func (w *echoWatch) noteTarget(watts hw.Watts, now time.Time) {
	const shownFor = repeatEvery + hw.StaleAfter
	w.targets = slices.DeleteFunc(w.targets, func(t sentTarget) bool { return now.Sub(t.at) > shownFor })
	w.targets = append(w.targets, sentTarget{watts, now})
}

// see takes the power in each packet. A rider at rest tells nothing.
func (w *echoWatch) see(power hw.Measure[hw.Watts]) {
	const readingsToDecide = 10
	if power.Value == 0 {
		return
	}
	isTarget := slices.ContainsFunc(w.targets, func(t sentTarget) bool { return t.watts == power.Value })
	w.matched = append(w.matched, isTarget)
	w.matched = w.matched[max(0, len(w.matched)-readingsToDecide):]
	matches := 0
	for _, did := range w.matched {
		if did {
			matches++
		}
	}
	switch {
	case matches == readingsToDecide:
		w.echoes = true
	case matches < readingsToDecide/2:
		w.echoes = false
	}
}

// marked returns a reading whose power is an estimate if the bike echoes.
func (w *echoWatch) marked(r hw.Reading) hw.Reading {
	r.Power.Estimated = r.Power.Estimated || r.Power.Known && w.echoes
	return r
}
