package learn

import (
	"cmp"
	"slices"
)

// distinct returns the different values, in rising order.
func distinct[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

func countOf[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// shareOf is 0 of no items.
func shareOf[T any](items []T, is func(T) bool) float64 {
	return float64(countOf(items, is)) / float64(max(len(items), 1))
}

func filtered[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
