package hw

// A rider's pulse lies in this range. Straps and grips give other values, such as 0, 5 and 255, when they have lost contact.
const (
	lowestPulse  BPM = 35
	highestPulse BPM = 230
)

// Possible reports whether someone on a bike can have this pulse.
func (p BPM) Possible() bool { return p >= lowestPulse && p <= highestPulse }
