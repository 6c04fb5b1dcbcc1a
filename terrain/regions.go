package terrain

import (
	"iter"
	"slices"
)

// regions yields the indexes of each set of marked cells that are joined by their sides, in rows of a width.
func regions(marked []bool, width int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		left := slices.Clone(marked)
		for first := range left {
			if !left[first] {
				continue
			}
			region := []int{first}
			left[first] = false
			join := func(i int, exists bool) {
				if exists && left[i] {
					left[i] = false
					region = append(region, i)
				}
			}
			for next := 0; next < len(region); next++ {
				i := region[next]
				join(i-1, i%width > 0)
				join(i+1, i%width < width-1)
				join(i-width, i >= width)
				join(i+width, i+width < len(left))
			}
			if !yield(region) {
				return
			}
		}
	}
}
