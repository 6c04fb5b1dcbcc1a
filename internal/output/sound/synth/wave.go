// Package synth makes the built-in clips and music from noise and sines.
package synth

import (
	"math"
	"math/rand/v2"
)

// Rate is the samples a second of everything made here.
const Rate = 44100

// wave is one channel. Its methods work in place, and return it for chaining.
type wave []float64

func samplesIn(seconds float64) int { return int(seconds * Rate) }

func silence(seconds float64) wave { return make(wave, samplesIn(seconds)) }

// dice is the chance behind one take of a clip.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) noise(seconds float64) wave {
	w := silence(seconds)
	for i := range w {
		w[i] = 2*d.Float64() - 1
	}
	return w
}

// wander returns a curve from 0 to 1 that turns about perSecond times a second.
func (d dice) wander(perSecond float64) func(t float64) float64 {
	var knots [256]float64
	for i := range knots {
		knots[i] = d.Float64()
	}
	return func(t float64) float64 {
		whole, part := math.Modf(t * perSecond)
		from, to := knots[int(whole)%len(knots)], knots[int(whole+1)%len(knots)]
		return from + (to-from)*part*part*(3-2*part)
	}
}

// add mixes in another wave from some seconds on, as far as there is room.
func (w wave) add(at, gain float64, other wave) wave {
	rest := w[min(samplesIn(at), len(w)):]
	for i := range min(len(rest), len(other)) {
		rest[i] += gain * other[i]
	}
	return w
}

// sprinkle adds small sounds at chance times. Most are much quieter than gain.
func (w wave) sprinkle(d dice, perSecond, gain float64, grain func() wave) wave {
	for t := d.ExpFloat64() / perSecond; samplesIn(t) < len(w); t += d.ExpFloat64() / perSecond {
		size := d.between(0.3, 1)
		w.add(t, gain*size*size*size, grain())
	}
	return w
}

// stride is how many samples lie between two looks at a slow curve.
const stride = 32

// shape multiplies by a curve of time.
func (w wave) shape(gain func(t float64) float64) wave {
	now, step := gain(0), 0.0
	for i := range w {
		if i%stride == 0 {
			step = (gain(float64(i+stride)/Rate) - now) / stride
		}
		w[i] *= now
		now += step
	}
	return w
}

// swell rises from silence and falls back to it, with its top at a share of the length.
func (w wave) swell(top float64) wave {
	length := float64(len(w)) / Rate
	return w.shape(func(t float64) float64 {
		part := min(t/length/top, max(0, 1-t/length)/(1-top))
		return part * part * (3 - 2*part)
	})
}

// fading dies away, to a third in each decay seconds.
func (w wave) fading(decay float64) wave {
	return w.shape(func(t float64) float64 { return min(1, t/0.002) * math.Exp(-t/decay) })
}

func (w wave) peak() (most float64) {
	for _, v := range w {
		most = max(most, math.Abs(v))
	}
	return most
}

func (w wave) rms() float64 {
	var sum float64
	for _, v := range w {
		sum += v * v
	}
	return math.Sqrt(sum / float64(len(w)))
}

func (w wave) times(gain float64) wave {
	for i := range w {
		w[i] *= gain
	}
	return w
}

// unit scales to an RMS of 1, so that the parts of a mix can be weighed whatever their filters took.
func (w wave) unit() wave { return w.times(1 / w.rms()) }

// glide is a tone whose pitch follows a curve of the share of it that has passed. Harmonics are the gains of 1, 2, 3... times the pitch.
func glide(seconds float64, hertz func(part float64) float64, harmonics ...float64) wave {
	w, phase := silence(seconds), 0.0
	for i := range w {
		phase += 2 * math.Pi * hertz(float64(i)/float64(len(w))) / Rate
		sin, cos := math.Sincos(phase)
		below := 0.0
		for _, gain := range harmonics {
			w[i] += gain * sin
			sin, below = 2*cos*sin-below, sin
		}
	}
	return w
}

func slide(from, to float64) func(float64) float64 {
	return func(part float64) float64 { return from + (to-from)*part }
}
