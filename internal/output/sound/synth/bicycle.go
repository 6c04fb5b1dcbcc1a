package synth

func tyres(d dice, seconds float64) wave {
	return d.noise(seconds).around(420, 0.8).below(1300)
}

func gravel(d dice, seconds float64) wave {
	return d.noise(seconds).around(700, 0.7).unit().sprinkle(d, 170, 8, func() wave { return pebble.strike(d.between(500, 2300)) }).below(3400)
}

// ticks fills a loop evenly. With an even perSecond they stay in step where the loop's ends overlap.
func ticks(d dice, seconds, perSecond, hertz float64) wave {
	w := silence(seconds)
	for i := range int(seconds * perSecond) {
		w.add((float64(i)+0.2)/perSecond, d.between(0.65, 1), pebble.strike(hertz*d.between(0.95, 1.05)))
	}
	return w
}

func freewheel(d dice, seconds float64) wave { return ticks(d, seconds, 20, 2500).below(5000) }

func chain(d dice, seconds float64) wave {
	return ticks(d, seconds, 46, 900).unit().add(0, 0.9, d.noise(seconds).around(1300, 1).unit()).below(2400)
}

func gear(d dice) wave {
	return silence(0.3).add(0, 0.7, pebble.strike(d.between(1900, 2200))).add(0.06, 1, pebble.strike(1400)).add(0.06, 0.5, timber.strike(520))
}

func bump(d dice) wave {
	return thud(d.between(130, 160), 0.06).add(0, 0.6, timber.strike(d.between(210, 260))).add(0.03, 0.2, gear(d))
}
