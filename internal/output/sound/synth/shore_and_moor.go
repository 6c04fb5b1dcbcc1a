package synth

import "math"

// surf is a wave every seven seconds. Each gathers, breaks with a thud, and drains away in a hiss.
func surf(d dice, seconds float64) wave {
	const period, breaks = 7.0, 0.28
	lateness := d.between(0, 0.5)
	height := func(t float64) float64 {
		part := math.Mod(t+lateness, period) / period
		if part < breaks {
			risen := part / breaks
			return risen * risen * risen
		}
		left := (1 - part) / (1 - breaks)
		return left * left
	}
	wash := d.noise(seconds).sweep(0.6, func(t float64) float64 { return 500 + 1100*height(t) }).unit()
	return wash.add(0, 0.9, d.noise(seconds).around(130, 0.7).unit()).below(3600).shape(func(t float64) float64 { return 0.22 + height(t) })
}

// gull gives one long cry, and then a run of shorter and lower ones.
func gull(d dice) wave {
	w, t, hertz := silence(2.6), 0.0, d.between(950, 1250)
	for i := range 3 + d.IntN(4) {
		length := 0.17 + 0.28/float64(1+i*i)
		cry := glide(length, func(part float64) float64 {
			return hertz * (0.8 + 0.35*math.Sin(math.Pi*math.Sqrt(part)) - 0.08*part)
		}, 0.7, 1, 0.5, 0.15)
		w.add(t, 1-0.1*float64(i), cry.swell(0.25))
		t, hertz = t+length+0.08, 0.975*hertz
	}
	return w[:samplesIn(t)].below(4500).echoing(0.2)
}

// curlew whistles upward two or three times, and then bubbles faster and faster.
func curlew(d dice) wave {
	w, t, hertz := silence(4), 0.0, d.between(1350, 1550)
	for range 2 + d.IntN(2) {
		w.add(t, 0.8, glide(0.5, func(part float64) float64 { return hertz * (1 + 0.5*part*part*part) }, 1, 0.06).swell(0.7))
		t += 0.62
	}
	for i := range 12 {
		length := 0.13 - 0.005*float64(i)
		w.add(t, 1-0.06*float64(i), glide(length, slide(1.2*hertz, 1.65*hertz), 1, 0.06).swell(0.6))
		t += length
	}
	return w[:samplesIn(t)].echoing(0.35)
}

// grouse is a nasal rattle that slows into a few barks.
func grouse(d dice) wave {
	w, t, hertz := silence(2), 0.0, d.between(330, 400)
	for i := range 11 {
		length := 0.035 + 0.001*float64(i*i)
		w.add(t, 1, glide(length, slide(1.15*hertz, 0.9*hertz), 0.4, 0.8, 1, 0.7, 0.3).swell(0.2))
		t += 1.5 * length
	}
	return w[:samplesIn(t)].echoing(0.2)
}
