package world

import "slices"

// shared is a slice that is copied when it is changed after being lent.
type shared[T any] struct {
	items []T
	lent  bool
}

func (s *shared[T]) lend() []T {
	s.lent = true
	return slices.Clip(s.items)
}

func (s *shared[T]) edit(i int) *T {
	if s.lent {
		s.items = slices.Clone(s.items)
		s.lent = false
	}
	return &s.items[i]
}
