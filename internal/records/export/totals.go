package export

import "time"

// totals are what a lap says beyond the ride's own figures.
type totals struct {
	elapsed time.Duration
	// timer leaves out every pause. It first starts at timerStart, and last stops at timerStop.
	timer, timerStart, timerStop time.Duration
	meanSpeed, topSpeed          float64 // m/s
	cadence, power, pulse        tally
}

func (r *Ride) totals() totals {
	first := r.Samples[0].second()
	last := r.Samples[len(r.Samples)-1].second()
	t := totals{elapsed: max(r.Duration, last, time.Second)}
	t.timerStop = t.elapsed
	if !r.TimesPausesAtEnds {
		// A sample is taken at the end of each second that is not paused, so a whole second without one is a pause.
		t.timerStart = max(first-time.Second, 0)
		if t.elapsed-last > time.Second {
			t.timerStop = max(last, time.Second)
		}
	}
	gaps := last - first - time.Duration(len(r.Samples)-1)*time.Second
	t.timer = t.timerStop - t.timerStart - gaps
	t.meanSpeed = r.DistanceM / t.timer.Seconds()
	for _, s := range r.Samples {
		t.topSpeed = max(t.topSpeed, s.metresPerSecond())
		t.power.add(s.power())
		t.pulse.add(s.pulse())
		if s.cadence().value > 0 { // cycle computers leave coasting out of the mean
			t.cadence.add(s.cadence())
		}
	}
	return t
}

// tally sums up the readings that are known.
type tally struct{ sum, count, most int }

func (t *tally) add(r reading) {
	if r.known {
		t.sum, t.count, t.most = t.sum+r.value, t.count+1, max(t.most, r.value)
	}
}

func (t tally) mean() reading { return reading{(t.sum + t.count/2) / max(t.count, 1), t.count > 0} }
func (t tally) top() reading  { return reading{t.most, t.count > 0} }
