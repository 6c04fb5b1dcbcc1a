package hw

import "time"

// A rider's pulse lies in this range. Straps and grips give other values, such as 0, 5 and 255, when they have lost contact.
const (
	lowestPulse  BPM = 35
	highestPulse BPM = 230
)

// Possible reports whether someone on a bike can have this pulse.
func (p BPM) Possible() bool { return p >= lowestPulse && p <= highestPulse }

// A heart changes its rate by at most this much in a second, and a reading may stray from it by pulseScatter.
const (
	fastestPulseFall BPM = 2
	fastestPulseRise BPM = 5
	pulseScatter     BPM = 30
)

// pulseJudge decides whether there is a believable pulse. It doubts a sudden fall,
// which would let the load rise, and believes a sudden rise, which can only drop it.
type pulseJudge struct {
	// heart follows the believed pulse no faster than a heart can. It is 0 until there has been one.
	heart    BPM
	judgedAt time.Duration
}

func (j *pulseJudge) believes(now time.Duration, pulse Measure[BPM]) bool {
	seconds := (now - j.judgedAt).Seconds()
	j.judgedAt = now
	lowest := j.heart - BPM(float64(fastestPulseFall)*seconds)
	highest := j.heart + BPM(float64(fastestPulseRise)*seconds)

	switch {
	case !pulse.Known || !pulse.Value.Possible() || pulse.Value < lowest-pulseScatter:
		j.heart = max(lowest, 0)
		return false
	case j.heart < lowestPulse:
		j.heart = pulse.Value
	default:
		j.heart = min(max(pulse.Value, lowest), highest)
	}
	return true
}
