package crowd

import "math"

const shortlistRoom = 64

// shortlist picks the nearest bodies. Whether one is nearer than another cannot be predicted, so it never branches on that.
type shortlist struct {
	// keys each have the top half of a squared distance above a place in the index.
	keys  [shortlistRoom]uint64
	count uint
}

// add writes a key for each of the bodies from first on, and counts those of others within a radius.
func (s *shortlist) add(bodies []Body, first int, self *Body, radius float64) {
	at, id, limit := self.At, self.ID, math.Float64bits(radius*radius)
	for first < len(bodies) {
		if s.count > shortlistRoom/2 {
			s.trim()
		}
		count := s.count
		for end := min(len(bodies), first+shortlistRoom/2); first < end; first++ {
			offset := bodies[first].At.Sub(at)
			squared := math.Float64bits(offset.Dot(offset))
			if bodies[first].ID == id {
				squared = limit
			}
			s.keys[count%shortlistRoom] = squared&^math.MaxUint32 | uint64(first)
			count += uint((squared - limit) >> 63)
		}
		s.count = count
	}
}

// trim keeps the least [MostNeighbours] keys, in order. Each key is passed down
// the line of the best so far, which is written out so that it stays in registers.
func (s *shortlist) trim() {
	if s.count < 2 {
		return
	}
	const none = uint64(math.MaxUint64)
	a, b, c, d, e, f, g, h, i, j := none, none, none, none, none, none, none, none, none, none
	for _, key := range s.keys[:s.count] {
		a, key = ordered(a, key)
		b, key = ordered(b, key)
		c, key = ordered(c, key)
		d, key = ordered(d, key)
		e, key = ordered(e, key)
		f, key = ordered(f, key)
		g, key = ordered(g, key)
		h, key = ordered(h, key)
		i, key = ordered(i, key)
		j = min(j, key)
	}
	*(*[MostNeighbours]uint64)(s.keys[:]) = [...]uint64{a, b, c, d, e, f, g, h, i, j}
	s.count = min(s.count, MostNeighbours)
}

func ordered(a, b uint64) (low, high uint64) {
	if b < a {
		a, b = b, a
	}
	return a, b
}
