package play

import (
	"pedalvale/geom"
	"pedalvale/world"
)

const (
	CursorAhead = cursorAhead
	CursorSpeed = cursorSpeed
)

// PointAt moves the cursor at once, to a place that may be beyond its reach until the next tick.
func (s *Seat) PointAt(k *world.Kind, at geom.Vec2) {
	s.cursor.site.Kind = k
	s.cursor.site.At = at
}

func (s *Seat) LookIn(id int) string { return s.words.buildings.lookIn(id) }

func (s *Seat) ZoneNames() []string { return s.words.zoneNames }
