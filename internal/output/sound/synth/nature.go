package synth

import "math"

// A gust is both louder and higher.
func wind(d dice, seconds float64) wave {
	gust := d.wander(0.45)
	return d.noise(seconds).sweep(1.1, func(t float64) float64 { return 230 + 380*gust(t) }).below(1100).
		shape(func(t float64) float64 { return 0.5 + 0.5*gust(t) })
}

func whistle(d dice, seconds float64) wave {
	w := silence(seconds)
	for _, hertz := range []float64{560, 830} {
		gust := d.wander(0.5)
		w.add(0, 500/hertz, d.noise(seconds).sweep(22, func(t float64) float64 { return hertz * (0.85 + 0.35*gust(t)) }).
			shape(func(t float64) float64 { return 0.2 + gust(t)*gust(t) }))
	}
	return w.below(1400)
}

func leaves(d dice, seconds float64) wave {
	sway, flutter := d.wander(0.55), d.wander(19)
	return d.noise(seconds).around(2000, 0.7).below(4200).shape(func(t float64) float64 { return (0.3 + 0.7*sway(t)) * (0.7 + 0.3*flutter(t)) })
}

// bubble rises in pitch as it dies, which the ear takes for water.
func bubble(d dice, lowest, highest float64) wave {
	hertz := lowest * math.Pow(highest/lowest, d.Float64())
	decay := 7 / hertz
	return glide(6*decay, slide(hertz, 1.6*hertz), 1).fading(decay)
}

func rain(d dice, seconds float64) wave {
	return d.noise(seconds).around(1500, 0.45).unit().
		sprinkle(d, 110, 4.5, func() wave { return pebble.strike(d.between(900, 3200)) }).
		sprinkle(d, 5, 3, func() wave { return bubble(d, 900, 2000) }).below(4800)
}

func waterfall(d dice, seconds float64) wave {
	surge := d.wander(5)
	return d.noise(seconds).around(900, 0.4).unit().shape(func(t float64) float64 { return 0.85 + 0.15*surge(t) }).
		add(0, 0.8, d.noise(seconds).around(170, 0.7).unit()).
		sprinkle(d, 70, 2.2, func() wave { return bubble(d, 350, 1600) }).below(3800)
}

func fountain(d dice, seconds float64) wave {
	return d.noise(seconds).around(2400, 0.7).unit().sprinkle(d, 80, 9, func() wave { return bubble(d, 550, 2400) }).below(4800)
}

func lapping(d dice, seconds float64) wave {
	heave := d.wander(0.9)
	return d.noise(seconds).sweep(0.9, func(t float64) float64 { return 350 + 600*heave(t) }).unit().
		sprinkle(d, 22, 5, func() wave { return bubble(d, 280, 900) }).below(2000).shape(func(t float64) float64 { return 0.15 + heave(t)*heave(t) })
}

func fire(d dice, seconds float64) wave {
	flicker := d.wander(7)
	return d.noise(seconds).around(190, 0.8).below(600).unit().shape(func(t float64) float64 { return 0.6 + 0.4*flicker(t) }).
		sprinkle(d, 16, 9, func() wave { return d.noise(0.02).around(d.between(1000, 2800), 1.5).unit().fading(0.003) }).below(4500)
}

func mill(d dice, seconds float64) wave {
	w := d.noise(seconds).around(150, 1.2).below(500).unit().shape(func(t float64) float64 { return 0.8 + 0.2*math.Sin(math.Pi*t) })
	for beat := range int(2 * seconds) {
		w.add(0.1+float64(beat)/2, d.between(2, 3), timber.strike(230+50*float64(beat%2)))
	}
	return w
}

// Each cricket chirps in threes at its own pitch and pace.
func crickets(d dice, seconds float64) wave {
	w := silence(seconds)
	for _, nearness := range []float64{1, 0.5, 0.3} {
		hertz, pace, heart := d.between(3500, 4300), d.between(0.42, 0.7), d.wander(0.5)
		pulse := glide(0.024, slide(hertz, 0.97*hertz), 1).swell(0.4)
		for t := d.between(0, pace); t < seconds; t += pace * d.between(0.96, 1.04) {
			for i, gain := range []float64{0.6, 1, 0.8} {
				w.add(t+0.034*float64(i), gain*nearness*(0.3+0.7*heart(t)), pulse)
			}
		}
	}
	return w.echoing(0.35)[:len(w)]
}

// bird sings one or two phrases, each a syllable said several times over while its pitch drifts.
func bird(d dice) wave {
	w, t := silence(3), 0.0
	for range 1 + d.IntN(2) {
		hertz, length := d.between(2000, 3500), d.between(0.05, 0.2)
		rise, arch, drift, warble := d.between(-0.3, 0.3), d.between(-0.12, 0.2), d.between(0.96, 1.02), 0.025*float64(d.IntN(2))
		count := 2 + int(d.between(0.15, 0.45)/length)
		for i := range count {
			syllable := glide(length, func(part float64) float64 {
				return hertz * (1 + rise*(part-0.5) + arch*math.Sin(math.Pi*part) + warble*math.Sin(2*math.Pi*38*length*part))
			}, 1, 0.04)
			w.add(t, 0.5+0.5*math.Sin(math.Pi*(float64(i)+0.5)/float64(count)), syllable.swell(0.35))
			t, hertz = t+length*d.between(1.35, 1.55), hertz*drift
		}
		t += d.between(0.05, 0.2)
	}
	return w[:min(len(w), samplesIn(t))].echoing(0.22)
}

func owl(d dice) wave {
	w, hertz := silence(1.7), d.between(370, 430)
	for _, hoot := range [][2]float64{{0, 0.32}, {0.7, 0.13}, {0.92, 0.65}} {
		w.add(hoot[0], 1, glide(hoot[1], func(part float64) float64 { return hertz * (1 + 0.06*math.Sin(math.Pi*part) - 0.05*part) }, 1, 0.08).swell(0.3))
	}
	return w.echoing(0.3)
}

func chimes(d dice) wave {
	w := silence(4.5)
	for range 4 {
		w.add(d.between(0, 1), d.between(0.4, 1), chime.strike(pitchOf(12+noteOf(d.IntN(6)))))
	}
	return w
}
