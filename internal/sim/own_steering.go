package sim

import (
	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// steering hides the time that a player's inputs take to reach a shared game and come back.
type steering struct {
	// foreseen is where the last [Own.Foresee] put the avatar, if hasForeseen.
	foreseen    rider.Rider
	hasForeseen bool
	// The avatar is shown this far from where it is foreseen, so that a wrong guess is mended gradually.
	offset geom.Vec2
	turn   float64
}

// Foresee moves the avatar on by the inputs that the game has yet to play, the last of which is this tick's.
// The game is not changed.
func (o *Own) Foresee(unplayed []Input) {
	const fading, jump = 0.85, 8.0
	o.Hear()
	ahead := *o.game.players[o.ID]
	before := ahead.Rider
	for _, in := range unplayed {
		before = ahead.Rider
		ahead.input = in
		if in.Doing == Playing && ahead.Stance != Planning {
			ahead.Ride(o.game.world, ahead.going(), &ahead.settings, gametime.TickSeconds)
		} else {
			ahead.Stop()
		}
	}
	if o.hasForeseen && len(unplayed) > 0 {
		o.offset = o.offset.Add(o.foreseen.At.Sub(before.At))
		o.turn = geom.Wrap(o.turn + o.foreseen.Heading - before.Heading)
	}
	if o.offset.Len() > jump {
		o.steering = steering{}
	}
	o.offset = o.offset.Scale(fading)
	o.turn = float64(o.turn * fading)
	o.foreseen = ahead.Rider
	o.hasForeseen = true

	ahead.Gear = o.Gear
	o.Rider = ahead.Rider
	o.At = o.At.Add(o.offset)
	o.Heading = geom.Wrap(o.Heading + o.turn)
	o.feelSlope()
}
