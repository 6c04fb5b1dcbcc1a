package synth

import "math"

// filter is a two-pole state-variable filter, which stays stable while its frequency moves.
type filter struct{ slope, damping, scale, first, second float64 }

func (f *filter) tune(hertz, q float64) {
	f.slope, f.damping = math.Tan(math.Pi*hertz/Rate), 1/q
	f.scale = 1 / (1 + f.slope*(f.slope+f.damping))
}

func (f *filter) pass(in float64) (low, band, high float64) {
	high = (in - (f.slope+f.damping)*f.first - f.second) * f.scale
	band = f.slope*high + f.first
	low = f.slope*band + f.second
	f.first, f.second = band+f.slope*high, low+f.slope*band
	return low, band * f.damping, high
}

const flat = math.Sqrt2 / 2

// below keeps what is lower than a frequency.
func (w wave) below(hertz float64) wave {
	var f filter
	f.tune(hertz, flat)
	for i, in := range w {
		w[i], _, _ = f.pass(in)
	}
	return w
}

// above keeps what is higher than a frequency.
func (w wave) above(hertz float64) wave {
	var f filter
	f.tune(hertz, flat)
	for i, in := range w {
		_, _, w[i] = f.pass(in)
	}
	return w
}

// around keeps a band, the narrower for a higher q.
func (w wave) around(hertz, q float64) wave {
	return w.sweep(q, func(float64) float64 { return hertz })
}

// sweep keeps a band that follows a curve of time.
func (w wave) sweep(q float64, hertz func(t float64) float64) wave {
	var f filter
	for i, in := range w {
		if i%stride == 0 {
			f.tune(hertz(float64(i)/Rate), q)
		}
		_, w[i], _ = f.pass(in)
	}
	return w
}

// echo is a soft reverberation: four delays that feed each other, and lose their treble as they do.
type echo struct {
	lines  [4]wave
	at     [4]int
	dulled [4]float64
}

func newEcho() *echo {
	return &echo{lines: [4]wave{make(wave, 1931), make(wave, 2663), make(wave, 3391), make(wave, 4273)}}
}

func (e *echo) pass(in float64) (left, right float64) {
	const kept, brightness = 0.37, 0.45 // under 0.5, it dies away
	for i, line := range e.lines {
		e.dulled[i] += brightness * (line[e.at[i]] - e.dulled[i])
	}
	a, b, c, d := e.dulled[0], e.dulled[1], e.dulled[2], e.dulled[3]
	for i, mixed := range [4]float64{a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d} {
		e.lines[i][e.at[i]] = in + kept*mixed
		e.at[i]++
		if e.at[i] == len(e.lines[i]) {
			e.at[i] = 0
		}
	}
	return (a + d) / 2, (b + c) / 2
}

// echoing returns a longer wave, with a share of reverberation.
func (w wave) echoing(share float64) wave {
	w, e := append(w, silence(1.2)...), newEcho()
	for i, in := range w {
		left, right := e.pass(in)
		w[i] += share * (left + right) / 2
	}
	return w
}
