package synth

import (
	"math"
	"math/cmplx"
)

// instrument is anything that rings: a few sines that rise in attack seconds, and die away.
type instrument struct {
	attack    float64
	overtones []overtone
}

// overtone is at ratio times the pitch, and falls to a third in decay seconds.
type overtone struct{ ratio, gain, decay float64 }

var (
	kalimba = instrument{0.003, []overtone{{1, 1, 0.42}, {2, 0.14, 0.2}, {3, 0.05, 0.1}, {5.4, 0.03, 0.03}}}
	marimba = instrument{0.002, []overtone{{1, 1, 0.13}, {4, 0.13, 0.035}}}
	chime   = instrument{0.002, []overtone{{1, 1, 0.6}, {2, 0.2, 0.35}, {3, 0.07, 0.2}, {4.2, 0.03, 0.08}}}
	harp    = instrument{0.006, []overtone{{1, 1, 0.4}, {2, 0.35, 0.22}, {3, 0.12, 0.12}}}
	bass    = instrument{0.012, []overtone{{1, 1, 0.5}, {2, 0.5, 0.3}, {3, 0.14, 0.16}}}
	// The second sine is a little sharp, and beats slowly against the first.
	drone     = instrument{0.9, []overtone{{1, 1, 1.5}, {1.003, 0.45, 1.5}, {2, 0.25, 1.1}}}
	towerBell = instrument{0.003, []overtone{{0.5, 0.5, 1.2}, {1, 1, 0.9}, {1.2, 0.3, 0.6}, {1.5, 0.2, 0.5}, {2, 0.5, 0.45}, {3, 0.12, 0.2}}}
	timber    = instrument{0.0006, []overtone{{1, 1, 0.03}, {1.58, 0.7, 0.022}, {2.43, 0.5, 0.014}, {3.9, 0.25, 0.008}}}
	steel     = instrument{0.0005, []overtone{{1, 1, 0.11}, {1.51, 0.45, 0.08}, {2.32, 0.25, 0.05}, {3.1, 0.1, 0.02}}}
	pebble    = instrument{0.0004, []overtone{{1, 1, 0.0025}, {1.7, 0.5, 0.0015}}}
)

// pitchOf gives the hertz of a note, in semitones from middle C.
func pitchOf(note int) float64 { return 440 * math.Exp2(float64(note-9)/12) }

// partial is an overtone as it sounds.
type partial struct {
	phasor, turn  complex128
	unrisen, rise float64
}

func (in instrument) partial(o overtone, hertz, gain float64) partial {
	return partial{
		phasor: complex(gain*o.gain, 0), turn: cmplx.Rect(math.Exp(-1/(o.decay*Rate)), 2*math.Pi*hertz*o.ratio/Rate),
		unrisen: 1, rise: math.Exp(-1 / (in.attack * Rate)),
	}
}

// addTo reports whether the partial can still be heard afterwards.
func (p *partial) addTo(w wave) bool {
	const inaudible = 5e-5
	phasor, unrisen := p.phasor, p.unrisen
	for i := range w {
		w[i] += imag(phasor) * (1 - unrisen)
		phasor *= p.turn
		if unrisen > inaudible { // tiny numbers are slow
			unrisen *= p.rise
		}
	}
	p.phasor, p.unrisen = phasor, unrisen
	return cmplx.Abs(phasor) > inaudible
}

// strike returns one whole note. The first overtone must last the longest.
func (in instrument) strike(hertz float64) wave {
	const decays = 7
	w := silence(decays * in.overtones[0].decay)
	for _, o := range in.overtones {
		p := in.partial(o, hertz, 1)
		p.addTo(w[:min(len(w), samplesIn(decays*o.decay))])
	}
	return w
}

// tune plays notes some seconds apart.
func (in instrument) tune(apart float64, notes ...int) wave {
	w := silence(apart*float64(len(notes)) + 7*in.overtones[0].decay)
	for i, note := range notes {
		w.add(apart*float64(i), 1, in.strike(pitchOf(note)))
	}
	return w
}
