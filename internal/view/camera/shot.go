package camera

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/game"
	"pedalvale/internal/view/mesh"
	"pedalvale/world"
)

// shot is a camera on a boom, in terms that blend without swinging through the ground.
type shot struct {
	focus  geom.Vec2
	height float64
	// The eye is back metres behind the focus along the heading, and up metres above it.
	heading, back, up float64
}

func (s shot) toward(other shot, share float64) shot {
	return shot{
		focus:   s.focus.Lerp(other.focus, share),
		height:  geom.Lerp(s.height, other.height, share),
		heading: s.heading + geom.Wrap(other.heading-s.heading)*share,
		back:    geom.Lerp(s.back, other.back, share),
		up:      geom.Lerp(s.up, other.up, share),
	}
}

// behind returns the spot some metres back along the boom.
func (s shot) behind(metres float64) geom.Vec2 { return s.focus.Sub(geom.Dir(s.heading).Scale(metres)) }

func (s shot) camera() Camera {
	return Camera{Eye: mesh.Above(s.behind(s.back), s.height+s.up), Focus: mesh.Above(s.focus, s.height), Heading: s.heading}
}

// focusHeight is above the rider's head, which leaves the way ahead in the middle of the screen.
const focusHeight = 1.95

// following looks over the rider's head. It draws back with speed, and tilts with half the slope.
func following(rider game.Rider) shot {
	length := 6.6 + geom.Clamp(rider.Speed*0.1, 0, 1.3) + 4*max(0, rider.Pitch)
	tilt := 0.135 + 0.15*rider.Pitch + 0.4*max(0, rider.Pitch) - 0.5*geom.Clamp(rider.Grade, -0.4, 0.4)
	return shot{rider.At, rider.Height + focusHeight, rider.Heading, length * math.Cos(tilt), length * math.Sin(tilt)}
}

// overhead looks down on the ghost, from far enough to show its neighbours.
func overhead(now *game.Snapshot) shot {
	ghost := now.Ghost
	length := max(34, 2.3*max(ghost.Kind.Width, ghost.Kind.Depth))
	return shot{ghost.At, Surface(now, ghost.At), ghost.North, 0.54 * length, 0.84 * length}
}

// orbiting circles the oldest building and those near it, once in two minutes.
func orbiting(now *game.Snapshot, seconds float64) shot {
	const neighbourhood = 70
	first, sum, count := now.Land.Places().Start, geom.Vec2{}, 0.0
	for i := range now.Structures {
		if s := &now.Structures[i]; s.Kind.Form == world.Building && (count == 0 || s.At.Within(neighbourhood, first)) {
			if count == 0 {
				first = s.At
			}
			sum, count = sum.Add(s.At), count+1
		}
	}
	centre := first
	if count > 0 {
		centre = sum.Scale(1 / count)
	}
	radius := min(34+5*math.Sqrt(count), 70)
	heading := now.Land.Places().StartHeading + seconds*2*math.Pi/120
	// Looking to the left of the village puts it beside the menu, not behind it.
	focus := centre.Sub(geom.Dir(heading).Right().Scale(0.34 * radius))
	return shot{focus, Surface(now, centre) + 5, heading, radius, 0.15 * radius}
}

// Surface returns the height of the ground, or of the water over it.
func Surface(now *game.Snapshot, at geom.Vec2) float64 {
	level, _ := now.Land.Water(at.Cell())
	return max(level, now.Land.Height(at))
}
