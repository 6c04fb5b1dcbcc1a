package play

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

const (
	CursorAhead = cursorAhead
	CursorSpeed = cursorSpeed
)

// PointAt moves the cursor, and turns it to face the rider.
func (s *Seat) PointAt(k *world.Kind, at geom.Vec2) {
	s.cursor.site = sim.Site{Kind: k, At: at, Heading: geom.Wrap(s.player.Heading + math.Pi)}
	s.cursor.turn(0)
}

func (s *Seat) LookIn(id int) string { return s.words.buildings.lookIn(id) }

func (s *Seat) ZoneNames() []string { return s.words.zoneNames }
