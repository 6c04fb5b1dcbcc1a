package synth

import "math"

// thud is a low blow, which sinks in pitch.
func thud(hertz, decay float64) wave {
	return glide(7*decay, slide(hertz, 0.45*hertz), 1, 0.25).fading(decay)
}

// scuff is a burst of noise about a frequency.
func scuff(d dice, hertz, decay float64) wave {
	return d.noise(7*decay).around(hertz, 1).below(2.5 * hertz).unit().fading(decay)
}

func axe(d dice) wave {
	return thud(170, 0.035).times(0.5).add(0, 1, timber.strike(d.between(380, 470))).add(0, 0.35, scuff(d, 1700, 0.012)).echoing(0.12)
}

func pick(d dice) wave {
	return silence(0.5).add(0, 0.6, steel.strike(d.between(1500, 1800)).fading(0.05)).add(0, 0.4, scuff(d, 1100, 0.025)).add(0, 0.4, thud(190, 0.025)).echoing(0.1)
}

func hammer(d dice) wave {
	return timber.strike(d.between(560, 640)).add(0, 0.3, scuff(d, 2000, 0.005)).echoing(0.1)
}

func anvil(d dice) wave {
	return steel.strike(pitchOf(24)*d.between(0.995, 1.005)).add(0, 0.2, scuff(d, 2000, 0.005)).echoing(0.1)
}

// saw is a push and a lighter pull. The teeth make the noise flutter.
func saw(d dice) wave {
	stroke := func(hertz float64) wave {
		return d.noise(0.36).sweep(2, func(t float64) float64 { return hertz * (1 + 0.25*math.Sin(math.Pi*t/0.36)) }).below(3000).
			shape(func(t float64) float64 { return 1 + 0.45*math.Sin(2*math.Pi*62*t) }).swell(0.45)
	}
	return silence(0.76).add(0, 1, stroke(d.between(1000, 1100))).add(0.38, 0.6, stroke(d.between(760, 830)))
}

func hoe(d dice) wave {
	return silence(0.5).add(0, 0.8, thud(150, 0.03)).add(0, 0.4, scuff(d, 800, 0.03)).add(0.05, 0.2, gravel(d, 0.35).unit().swell(0.3))
}

func dough(d dice) wave { return thud(d.between(170, 210), 0.03).add(0, 0.3, scuff(d, 550, 0.02)) }

func wares(d dice) wave {
	w := silence(0.6)
	for i := range 4 {
		w.add(0.06*float64(i)+d.between(0, 0.03), d.between(0.4, 1), steel.strike(d.between(2200, 3000)).fading(0.05))
	}
	return w.below(5500)
}

func rustle(d dice) wave { return leaves(d, 0.4).swell(0.3) }

func step(d dice) wave {
	return scuff(d, d.between(500, 800), 0.025).times(0.4).add(0, 0.7, thud(140, 0.018))
}

func hoof(d dice) wave {
	return silence(0.25).add(0, 1, timber.strike(d.between(520, 620)).fading(0.02)).add(0.08, 0.6, timber.strike(d.between(420, 480)).fading(0.02)).below(1800)
}

func munch(d dice) wave {
	w := silence(0.7)
	for i := range 3 {
		w.add(0.21*float64(i), 1-0.25*float64(i), gravel(d, 0.11).swell(0.25))
	}
	return w
}

func snore(d dice) wave {
	in := d.noise(0.9).around(260, 2).below(600).unit().shape(func(t float64) float64 { return 1 + 0.7*math.Sin(2*math.Pi*27*t) })
	return silence(2.2).add(0, 1, in.swell(0.65)).add(1.1, 0.3, d.noise(1).around(900, 2).below(1600).unit().swell(0.25))
}

// hello is a whistle of two notes.
func hello(d dice) wave {
	high := pitchOf([]int{24, 19, 28}[d.IntN(3)]) * d.between(0.99, 1.01)
	note := func(seconds, hertz float64) wave {
		return glide(seconds, func(part float64) float64 { return hertz * (1 - 0.12*math.Exp(-9*part)) }, 1, 0.03).swell(0.3)
	}
	return silence(0.55).add(0, 1, note(0.17, high)).add(0.2, 0.8, note(0.3, 0.84*high)).echoing(0.12)
}

// syllable is a short vowel, of which talk is made.
func syllable(d dice) wave {
	vowels := [...][2]float64{{730, 1090}, {530, 1840}, {390, 1990}, {570, 840}, {440, 1020}}
	hertz, vowel := d.between(185, 225), vowels[d.IntN(len(vowels))]
	harmonics := make([]float64, 12)
	for i := range harmonics {
		at := hertz * float64(i+1)
		harmonics[i] = resonance(at, vowel[0], 200) + 0.35*resonance(at, vowel[1], 250)
	}
	return glide(d.between(0.1, 0.15), slide(hertz, d.between(0.88, 1.1)*hertz), harmonics...).below(2800).swell(0.3)
}

// resonance is how strongly a frequency passes a peak of some width.
func resonance(hertz, centre, width float64) float64 {
	return 1 / (1 + (hertz-centre)*(hertz-centre)/(width*width))
}

// clap is two claps of one pair of hands.
func clap(d dice) wave {
	palms := d.between(900, 1500)
	once := func() wave { return d.noise(0.09).around(palms, 2).below(2600).unit().fading(0.014) }
	return silence(0.5).add(0.01, 1, once()).add(d.between(0.3, 0.36), 0.85, once()).echoing(0.08)
}

// cowbell is three shakes of two partials that do not agree.
func cowbell(d dice) wave {
	low, shaken := d.between(480, 620), silence(0.6)
	for i := range 3 {
		for _, partial := range []float64{1, 1.48} {
			shaken = shaken.add(0.01+0.14*float64(i), 1/partial, glide(0.3, slide(partial*low, partial*low), 1, 0.2).fading(0.06))
		}
	}
	return shaken
}

// bleat is a quavering voice through the resonances of an open "eh".
func bleat(d dice) wave {
	hertz, length, quavers := d.between(270, 380), d.between(0.55, 0.85), d.between(8.5, 11)
	harmonics := make([]float64, 10)
	for i := range harmonics {
		at := hertz * float64(i+1)
		harmonics[i] = resonance(at, 650, 280) + 0.4*resonance(at, 1850, 300)
	}
	quaver := func(t float64) float64 { return min(1, t/0.15) * math.Sin(2*math.Pi*quavers*t) }
	return glide(length, func(part float64) float64 {
		return hertz * (1 + 0.07*math.Sin(math.Pi*part) - 0.06*part + 0.035*quaver(part*length))
	}, harmonics...).
		add(0, 0.06, d.noise(length).around(1700, 1.5).unit()).below(3200).shape(func(t float64) float64 { return 1 + 0.55*quaver(t) }).swell(0.2).echoing(0.08)
}

func treeFall(d dice) wave {
	w := silence(2)
	for i := range 7 { // the trunk cracks faster and faster
		w.add(0.16*math.Sqrt(float64(i)), d.between(0.15, 0.35), timber.strike(d.between(300, 600)))
	}
	return w.add(0.2, 0.12, leaves(d, 1.3).unit().swell(0.5)).add(0.8, 1, thud(120, 0.11)).add(0.8, 0.25, scuff(d, 400, 0.09)).echoing(0.15)
}

func logsDown(d dice) wave {
	return silence(0.5).add(0, 1, timber.strike(d.between(240, 290))).add(d.between(0.08, 0.11), 0.6, timber.strike(d.between(310, 370))).add(0.19, 0.3, timber.strike(280))
}

func stakeIn(dice) wave {
	return silence(1).add(0, 1, thud(170, 0.05)).add(0, 0.7, timber.strike(330)).add(0.12, 0.6, marimba.strike(pitchOf(7))).echoing(0.15)
}
