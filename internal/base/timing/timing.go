// Package timing summarises any number of durations in fixed memory.
package timing

import (
	"math"
	"time"
)

// ratio is between one bucket and the next, and so bounds a percentile's error.
const ratio = 1.01

// Histogram counts durations from a nanosecond to over an hour. The zero Histogram is empty.
type Histogram struct {
	buckets [3000]int64
	count   int64
}

// Add counts one duration.
func (h *Histogram) Add(d time.Duration) {
	h.buckets[min(int(math.Log(float64(max(d, 1)))/math.Log(ratio)), len(h.buckets)-1)]++
	h.count++
}

// Empty reports whether nothing was counted.
func (h *Histogram) Empty() bool { return h.count == 0 }

// Milliseconds returns the duration that a share of those counted did not exceed, to within 1%.
func (h *Histogram) Milliseconds(share float64) float64 {
	left := int64(math.Ceil(share * float64(h.count)))
	for i, n := range h.buckets {
		if left -= n; left <= 0 {
			return math.Round(math.Pow(ratio, float64(i)+0.5)/100) / 1e4
		}
	}
	return 0
}
