package study

import (
	"math"

	"pedalvale/hw"
)

// variability sums the squares of successive differences, for each phase.
type variability struct {
	last    beat
	squares map[string][]float64
}

// What counts towards RMSSD. A larger step between two intervals is most often a missed or an extra beat.
const (
	shortestBeat, longestBeat hw.Milliseconds = 250, 2000
	largestStep                               = 0.2
	fewestPairs                               = 10
)

func (v *variability) add(b beat) {
	before := v.last
	v.last = b
	isPossible := min(b.Interval, before.Interval) >= shortestBeat && max(b.Interval, before.Interval) <= longestBeat
	step := float64(b.Interval - before.Interval)
	if b.Follows && b.Phase != "" && b.Phase == before.Phase && isPossible && math.Abs(step) <= largestStep*float64(before.Interval) {
		v.squares[b.Phase] = append(v.squares[b.Phase], step*step)
	}
}

// rmssd is the root mean square of successive differences in a phase, or NaN if there are too few.
func (v *variability) rmssd(phase string) float64 {
	squares, sum := v.squares[phase], 0.0
	if len(squares) < fewestPairs {
		return math.NaN()
	}
	for _, square := range squares {
		sum += square
	}
	return math.Sqrt(sum / float64(len(squares)))
}
