//go:build cgo

package sound

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/output/sound/openal"
	"pedalvale/internal/play"
)

// scape turns snapshots into the mixer's sources.
type scape struct {
	*mixer
	// last is the snapshot heard before, or nil.
	last     *play.View
	measures map[soundfile.Measure]float64
	emitters map[emitterKey]*emitter
	// cues has a source for each cue that has sounded.
	cues map[string]*source
}

func newScape(m *mixer) *scape {
	return &scape{mixer: m, measures: map[soundfile.Measure]float64{}, emitters: map[emitterKey]*emitter{}, cues: map[string]*source{}}
}

// hear takes the latest snapshot, which may be the last one again, or nil for no valley.
func (s *scape) hear(now *play.View, seconds float64) {
	if now != nil && now != s.last {
		s.placeListener(now)
		measure(now, s.measures)
		if s.last != nil && s.last.Seed == now.Seed && s.last.Tick < now.Tick {
			s.hearEvents(s.last, now)
			s.hearCoach(s.last, now)
			s.hearControls(s.last, now)
			s.hearFolk(s.last, now)
			s.hearTale(s.last, now)
			s.hearBell(s.last, now)
		}
	}
	s.last = now
	s.hearAmbience(now, seconds)
	s.update(seconds)
}

func isRiding(now *play.View) bool { return now.State == play.Standard || now.State == play.Action }

// placeListener keeps the screen's left on the left: at the rider's head, or over the building cursor.
func (s *scape) placeListener(now *play.View) {
	const earHeight, overCursor = 1.6, 8
	rider, l := now.Me(), &s.listener
	facing := geom.Dir(rider.Heading)
	l.At = above(rider.At, rider.Height+earHeight)
	l.Velocity = openal.Vec{}
	if isRiding(now) {
		l.Velocity = above(facing.Scale(rider.Speed), 0)
	} else if now.State == play.InsertBuilding {
		l.At = above(now.Cursor.At, now.Land.Height(now.Cursor.At)+overCursor)
		facing = geom.Dir(now.Cursor.North)
	}
	l.Facing = above(facing, 0)
}

// onGround is a place a little above the land.
func onGround(now *play.View, at geom.Vec2) place {
	return place{outside: true, at: above(at, now.Land.Height(at)+1)}
}

// follow moves a level toward a goal, most of the way in lag seconds.
func follow(level, goal, lag, seconds float64) float64 {
	level += (goal - level) * (1 - math.Exp(-seconds/lag))
	if math.Abs(goal-level) < inaudible {
		return goal
	}
	return level
}
