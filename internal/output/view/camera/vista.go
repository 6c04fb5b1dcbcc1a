package camera

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
)

// vista lifts the camera while the rider rides on: at a landmark, to show it and the valley toward home, and at a site, to show a cart's load raising it.
type vista struct {
	arrival play.Arrival
	// over is set once the rider has taken the camera back, or has had long enough.
	over bool
	// progress goes from 0, behind the rider, to 1, and rate is its change in a second.
	progress, rate float64
	// heading is the one to look along, and swing the turn to it from the boom's, which may be more than half a circle.
	heading, swing float64
	// lift is the height that clears the ground, smoothed.
	lift float64
}

// A vista takes swingSeconds each way, and begins to come back after heldSeconds. A rider who steers has it back in hurrySeconds.
const swingSeconds, heldSeconds, hurrySeconds = 3.0, 5.5, 1.0

// advance takes the boom that follows the rider. With allowed false, it ends any vista.
func (v *vista) advance(now *play.View, boom shot, allowed bool, elapsed float64) {
	const widestSwing = 1.9
	hurried := !allowed || isSteering(now)
	arrival := cmp.Or(now.Arrival, now.Delivery)
	age := gametime.At(now.Tick - arrival.Tick).Seconds()
	if arrival != (play.Arrival{}) && arrival != v.arrival && v.progress == 0 {
		turn := 0.0
		if arrival == now.Arrival {
			turn = geom.Wrap(sightFrom(now.Land.Places(), arrival.At).Sub(arrival.At).Heading() - boom.heading)
		}
		*v = vista{arrival: arrival, swing: geom.Clamp(turn, -widestSwing, widestSwing)}
		v.heading = boom.heading + v.swing
		if !hurried { // a camera that starts part of the way through, as for a screenshot, shows what another would
			v.progress = min(1, age/swingSeconds)
		}
	}
	v.over = v.over || hurried || arrival != v.arrival || age > heldSeconds
	wanted := 1 / swingSeconds
	switch {
	case hurried:
		wanted = -1 / hurrySeconds
	case v.over || v.arrival == (play.Arrival{}):
		wanted = min(v.rate, -1/swingSeconds)
	}
	v.rate = geom.Lerp(v.rate, wanted, 1-math.Exp(-6*elapsed))
	v.progress = geom.Clamp(v.progress+v.rate*elapsed, 0, 1)
	v.swing += geom.Wrap(v.heading - boom.heading - v.swing)
	if v.progress == 1 { // whole turns do not show now, so the way back is the short one
		v.swing = geom.Wrap(v.swing)
	}
}

// sightFrom returns what there is to see from a landmark: the village, or the waterfall from its lookout.
func sightFrom(places *terrain.Places, landmark geom.Vec2) geom.Vec2 {
	if slices.Contains(places.Landmarks, terrain.Landmark{Kind: terrain.Falls, At: landmark}) {
		return places.Waterfall
	}
	return places.Start
}

// isSteering reports whether the rider is turning the bars. While the game steers too, that shows only as they leave its trail.
func isSteering(now *play.View) bool {
	const deadZone, strayed, pointsLookedAt = 0.15, 7, 6
	me := now.Me()
	isBeside := func(point geom.Vec2) bool { return point.Within(strayed, me.At) }
	isLed := now.Constraints.Assist != sim.Unassisted && (len(now.Trail) == 0 || slices.ContainsFunc(now.Trail[:min(pointsLookedAt, len(now.Trail))], isBeside))
	return math.Abs(me.Steer) > deadZone && !isLed
}

func (v *vista) share() float64 { return geom.Smoothstep(0, 1, v.progress) }

// from draws a boom back and up, until it has both the rider and the place in view.
func (v *vista) from(now *play.View, boom shot, elapsed float64) shot {
	const furthest, nearest, rise = 40.0, 21.0, 0.27
	if v.progress == 0 {
		return boom
	}
	// The limit is a soft one, so that the camera does not jerk as the rider passes it.
	toLandmark := v.arrival.At.Sub(boom.focus)
	apart := furthest * math.Tanh(toLandmark.Len()/furthest)
	back := math.Hypot(nearest, 1.2*apart)
	wide := shot{focus: boom.focus.Add(toLandmark.Limit(apart).Scale(0.55)), height: boom.height + 2.5, back: back, up: rise * back}
	s := boom.toward(wide, v.share())
	s.heading = boom.heading + v.swing*v.share()
	v.lift = geom.Lerp(v.lift, s.overRises(now).up-s.up, 1-math.Exp(-5*elapsed))
	s.up += v.lift * min(1, 4*v.share())
	return s.aboveGround(now)
}
