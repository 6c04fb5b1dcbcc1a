package synth

import (
	"math/rand/v2"
	"slices"

	"pedalvale/internal/output/sound/clip"
)

// Music is an endless [clip.Stream] that is composed as it is read.
type Music struct {
	// Effort, from 0 to 1, brings in more parts and a quicker pace over some seconds.
	Effort float64

	composer composer
	// untilStep is the frames left before the composer's next half beat.
	untilStep int
	// sounding has the notes of each seat: left, middle and right.
	sounding [3][]partial
	mixed    [3][block]float64
	echo     *echo
}

const block = 512

// NewMusic returns music that a seed decides.
func NewMusic(seed uint64) *Music {
	return &Music{composer: composer{dice: dice{rand.New(rand.NewPCG(seed, 2))}}, echo: newEcho()}
}

// Format is stereo.
func (m *Music) Format() clip.Format { return clip.Format{Rate: Rate, Channels: 2} }

// Read never fails.
func (m *Music) Read(samples []int16) (int, error) {
	for rest := samples; len(rest) >= 2; {
		if m.untilStep == 0 {
			m.untilStep = samplesIn(m.composer.step(m.Effort, m.sound))
		}
		frames := min(len(rest)/2, m.untilStep, block)
		m.mix(rest[:2*frames])
		rest, m.untilStep = rest[2*frames:], m.untilStep-frames
	}
	return len(samples), nil
}

func (m *Music) sound(in instrument, at seat, note int, gain float64) {
	for _, o := range in.overtones {
		m.sounding[at] = append(m.sounding[at], in.partial(o, pitchOf(note), gain))
	}
}

func (m *Music) mix(out []int16) {
	const level, across, wet = 0.24, 0.45, 0.3
	for at, partials := range m.sounding {
		w := m.mixed[at][:len(out)/2]
		clear(w)
		for i := len(partials) - 1; i >= 0; i-- {
			if !partials[i].addTo(w) {
				partials = slices.Delete(partials, i, i+1)
			}
		}
		m.sounding[at] = partials
	}
	for i := range len(out) / 2 {
		l, mid, r := m.mixed[left][i], m.mixed[middle][i], m.mixed[right][i]
		leftEcho, rightEcho := m.echo.pass(l + r) // the bass, in the middle, stays dry
		out[2*i] = clip.FromFloat(level * (l + mid + across*r + wet*leftEcho))
		out[2*i+1] = clip.FromFloat(level * (r + mid + across*l + wet*rightEcho))
	}
}
