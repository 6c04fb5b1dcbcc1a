package camera

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// shot is a camera on a boom, in terms that blend without swinging through the ground.
type shot struct {
	focus  geom.Vec2
	height float64
	// The eye is back metres behind the focus along the heading, and up metres above it.
	heading, back, up float64
	// glance turns the eye clockwise from the boom, and widening is that of a [Camera].
	glance, widening float64
}

func (s shot) toward(other shot, share float64) shot {
	return shot{
		focus:    s.focus.Lerp(other.focus, share),
		height:   geom.Lerp(s.height, other.height, share),
		heading:  s.heading + geom.Wrap(other.heading-s.heading)*share,
		back:     geom.Lerp(s.back, other.back, share),
		up:       geom.Lerp(s.up, other.up, share),
		glance:   geom.Lerp(s.glance, other.glance, share),
		widening: geom.Lerp(s.widening, other.widening, share),
	}
}

// behind returns the spot some metres back along the boom.
func (s shot) behind(metres float64) geom.Vec2 { return s.focus.Sub(geom.Dir(s.heading).Scale(metres)) }

func (s shot) camera() Camera {
	eye := s.behind(s.back)
	focus := eye.Add(geom.Dir(s.heading + s.glance).Scale(s.back))
	return Camera{Eye: mesh.Above(eye, s.height+s.up), Focus: mesh.Above(focus, s.height), Subject: s.focus, Heading: s.heading, Widening: s.widening}
}

// focusHeight is above the rider's head, which leaves the way ahead in the middle of the screen.
const focusHeight = 1.95

// following looks over the rider's head. It draws back and sees wider with speed, and tilts with half the slope. It leaves room for a cart.
func following(rider sim.Rider, pitch float64) shot {
	length := 6.6 + geom.Clamp(rider.Speed*0.04, 0, 0.5) + 4*max(0, pitch)
	if rider.Cart != nil {
		length += 2.6
	}
	tilt := 0.155 + 0.17*pitch + 0.4*max(0, pitch) - 0.5*geom.Clamp(rider.Grade, -0.4, 0.4)
	return shot{
		focus: rider.At, height: rider.Height + focusHeight, heading: rider.Heading, back: length * math.Cos(tilt), up: length * math.Sin(tilt),
		widening: geom.Radians(7) * geom.Smoothstep(8, 17, rider.Speed),
	}
}

// watching has north up, and its subject to the right of the inspector's card.
func watching(now *play.View) shot {
	at := now.Inspection.Who.At
	return shot{focus: at.Add(geom.Vec2{X: -9}), height: Surface(now, at), back: 20, up: 26}
}

// overhead looks down on the cursor, from far enough to show its neighbours or the whole town.
func overhead(now *play.View) shot {
	const underTheScore = 0.07 // the share of the distance by which the subject is moved down the screen, clear of that card
	cursor := now.Cursor
	length := max(34, 2.3*max(cursor.Kind.Width, cursor.Kind.Depth))
	focus := cursor.At
	if cursor.IsOverTown {
		// The view rests on the square, and draws aside and back only to hold a cursor that has left the town.
		reach, toCursor := now.TownReach(), cursor.At.Sub(now.Town.Square)
		beyond := toCursor.Sub(toCursor.Limit(0.8 * reach))
		focus = now.Town.Square.Add(beyond.Scale(0.5))
		length = 2.2 * (reach + beyond.Len()/2)
	}
	height := Surface(now, focus)
	focus = focus.Add(geom.Dir(cursor.North).Scale(underTheScore * length))
	return shot{focus: focus, height: height, heading: cursor.North, back: 0.54 * length, up: 0.84 * length}
}

// orbiting circles the heart of the village once in two minutes.
func orbiting(now *play.View, seconds float64) shot {
	const sideLit = 0.7 // at first, since the morning sun is behind the start
	centre, spread := heart(now)
	radius := min(26+1.5*spread, 85)
	heading := now.Land.Places().StartHeading + sideLit + seconds*2*math.Pi/120
	// Looking to the left of the village puts it beside the menu, not behind it.
	focus := centre.Sub(geom.Dir(heading).Right().Scale(0.38 * radius))
	return shot{focus: focus, height: Surface(now, centre) + 0.11*radius, heading: heading, back: radius, up: 5 + 0.08*radius}
}

// heart returns the middle of the oldest building and those near it, and how far they typically lie from there.
func heart(now *play.View) (centre geom.Vec2, spread float64) {
	const neighbourhood = 70
	oldest := slices.IndexFunc(now.Structures, func(s world.Structure) bool { return s.Kind.Form == world.Building })
	if oldest < 0 {
		return now.Land.Places().Start, 0
	}
	var sum geom.Vec2
	var count, squares float64
	for i := range now.Structures {
		s := &now.Structures[i]
		if from := s.At.Sub(now.Structures[oldest].At); s.Kind.Form == world.Building && from.Len() < neighbourhood {
			sum, squares, count = sum.Add(from), squares+from.Dot(from), count+1
		}
	}
	mean := sum.Scale(1 / count)
	return now.Structures[oldest].At.Add(mean), math.Sqrt(max(0, squares/count-mean.Dot(mean)))
}

// Surface returns the height of the ground, or of the water or the lane's bridge over it.
func Surface(now *play.View, at geom.Vec2) float64 {
	level, _ := now.Land.Water(at.Cell())
	height := max(level, now.Land.Height(at))
	if !now.Land.IsPaved(at.Cell()) {
		return height
	}
	if lane, _ := now.Lanes.SurfaceAt(at); lane.Bridged {
		return max(height, lane.Height)
	}
	return height
}
