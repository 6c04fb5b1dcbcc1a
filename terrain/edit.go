package terrain

import (
	"slices"

	"pedalvale/geom"
)

// landEdit makes a new land that shares every chunk that it does not touch.
type landEdit struct {
	old     *Land
	next    Land
	touched []*chunk
}

func (l *Land) edit() *landEdit {
	e := &landEdit{old: l, next: *l}
	e.next.chunks = slices.Clone(l.chunks)
	return e
}

func (e *landEdit) own(c geom.Cell) (owned *chunk, within int) {
	i, within := e.old.locate(c)
	if e.next.chunks[i] == e.old.chunks[i] {
		e.next.chunks[i] = new(*e.old.chunks[i])
		e.touched = append(e.touched, e.next.chunks[i])
	}
	return e.next.chunks[i], within
}

func (e *landEdit) setHeight(c geom.Cell, metres float64) {
	owned, within := e.own(c)
	owned.heights[within] = toSteps(metres)
}

func (e *landEdit) pave(c geom.Cell) {
	owned, within := e.own(c)
	owned.paved[within/ChunkCells] |= 1 << (within % ChunkCells)
}

func (e *landEdit) done() *Land {
	for _, c := range e.touched {
		c.stamp()
	}
	return new(e.next) // a pointer into the edit would keep the old land, and so every land before it
}
