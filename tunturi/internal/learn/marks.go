package learn

import (
	"cmp"
	"slices"
	"time"

	"pedalvale/hw/dialect"
)

// mark is one noted value, and the time in which the console may have shown it.
type mark struct {
	value    float64
	from, to time.Duration
}

// marksOf allows for a person who looks, and then writes or reads the clock.
func (s *study) marksOf(q dialect.Quantity) (marks []mark) {
	const before, after = 5 * time.Second, 3 * time.Second
	var times []time.Duration
	for _, n := range s.notes {
		if v, noted := n.Values[q]; noted {
			marks, times = append(marks, mark{v, n.At - before, n.At + after}), append(times, n.At)
		}
	}
	for i := 1; i < len(marks); i++ {
		between := times[i-1] + (times[i]-times[i-1])/2
		marks[i-1].to, marks[i].from = min(marks[i-1].to, between), max(marks[i].from, between)
	}
	return marks
}

// sample is a message's body and its time.
type sample struct {
	at   time.Duration
	body []byte
}

// countUntil returns how many samples came no later than t.
func countUntil(samples []sample, t time.Duration) int {
	n, _ := slices.BinarySearchFunc(samples, t+1, func(s sample, t time.Duration) int { return cmp.Compare(s.at, t) })
	return n
}

// during returns the samples within a mark's time, and the last one before, which still held.
func (m mark) during(samples []sample) []sample {
	return samples[max(countUntil(samples, m.from)-1, 0):countUntil(samples, m.to)]
}

func bodiesOf(samples []sample) [][]byte {
	bodies := make([][]byte, len(samples))
	for i, s := range samples {
		bodies[i] = s.body
	}
	return bodies
}
