package route

import (
	"slices"

	"pedalvale/terrain/lanes"
)

// timedPiece is one of the pieces of a named climb or sprint.
type timedPiece struct {
	piece, segment int
	// share is its part of the whole's worth, and before that of the pieces before it.
	share, before float32
	isLast        bool
}

// listTimed leaves the first entry empty, so that an index of 0 can mean none.
func (m *Map) listTimed() {
	const forFinishing, perMetreGained = 1.0, 0.035
	m.timed = make([]timedPiece, 1)
	for i := range m.network.Segments {
		s := &m.network.Segments[i]
		var pieces []int
		for _, stretch := range s.Route {
			for point := stretch.From; point < stretch.To; point++ {
				pieces = slices.Compact(append(pieces, m.PieceAt(lanes.Position{Way: stretch.Way, Point: point})))
			}
		}
		m.pieces[pieces[0]].begins = int16(len(m.timed))
		share := (forFinishing + float64(perMetreGained*max(0, s.Gain()))) / float64(len(pieces))
		for nth, piece := range pieces {
			m.timed = append(m.timed, timedPiece{piece, i, float32(share), float32(share * float64(nth)), nth == len(pieces)-1})
		}
	}
}

// timedAt returns the entry for a piece of a segment, or 0.
func (m *Map) timedAt(piece, segment int) int16 {
	return int16(max(0, slices.IndexFunc(m.timed, func(t timedPiece) bool { return t.piece == piece && t.segment == segment && t.share > 0 })))
}

// timing follows a route's way along a segment by one piece. Its worth is earned piece
// by piece, so that routes compare fairly on the way, and all of it is lost by turning off.
func (m *Map) timing(was int16, piece int) (is int16, earned float32) {
	switch last := &m.timed[was]; {
	case was == 0 || last.isLast:
	case m.timed[was+1].piece == piece:
		return was + 1, m.timed[was+1].share
	default:
		earned = -last.before - last.share
	}
	is = m.pieces[piece].begins
	return is, earned + m.timed[is].share
}
