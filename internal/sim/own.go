package sim

import (
	"slices"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// Own is a player of a game that several computers share, as the player's own computer knows them.
//
// Their figures, limits, plan and gear are kept and stepped here, and the game gets only what [Own.Take] returns.
// All that comes back from the game to their load is the slope and whether they pull a cart.
type Own struct {
	// Player is the game's, under what is kept here.
	Player
	// SharesPulse lets the game, and so every other computer, have the pulse.
	SharesPulse bool

	game *Game
	// notes takes the events of the player's plan.
	notes valley
	// told is the profile that the game has, or nil. owesPlan means that it has yet to hear of the plan.
	told     *config.Rider
	owesPlan bool
	// counted is the game's figures for the player, as far as they have been added to the ride's.
	counted Figures
	steering
}

// NewOwn takes the settings of the player's own computer, with their figures as the Rider.
func NewOwn(settings config.Settings, g *Game, id PlayerID) *Own {
	o := new(Own)
	o.settings = settings
	o.setProfile(settings.Rider)
	o.Gear = rider.New(geom.Vec2{}, 0, &settings).Gear
	o.MoveTo(g, id)
	return o
}

// MoveTo goes on with the same ride in a game that has been opened afresh.
func (o *Own) MoveTo(g *Game, id PlayerID) {
	o.game = g
	o.ID = id
	o.told = nil
	o.owesPlan = g.players[id].Coach.Plan.Shaped != o.publicPlan().Shaped
	o.counted = g.players[id].Figures
	o.steering = steering{}
	o.Hear()
}

// PublicProfile is as much of a rider's figures as other computers get: what their effort is measured against.
func PublicProfile(r config.Rider, ceiling hw.Watts) config.Rider {
	return config.Rider{Level: r.Level, Cadence: r.Cadence, Ceiling: ceiling, WeeklyMinutes: r.WeeklyMinutes}
}

// publicPlan has only a shaped ride, whose route the game must bring home on time.
func (o *Own) publicPlan() coach.Plan {
	if !o.isOn(coach.Shaped) {
		return coach.Plan{}
	}
	return coach.Plan{Shaped: o.Coach.Plan.Shaped, Skip: int64(o.Coach.Elapsed.Seconds())}
}

// Take steps the player's plan and gears, and returns the input that the game may have.
func (o *Own) Take(in Input) Input {
	o.input = in
	o.notes.events = o.notes.events[:0]
	public := in
	public.Orders = slices.DeleteFunc(slices.Clone(in.Orders), o.keep)
	if in.Doing == Resting {
		o.Rested++
	} else {
		o.changeGear(&o.notes)
		o.countEffort()
	}
	if profile := PublicProfile(o.Profile, o.ceiling()); o.told == nil || *o.told != profile {
		o.told = &profile
		public.Orders = append(public.Orders, SetProfile{profile})
	}
	if o.owesPlan {
		o.owesPlan = false
		public.Orders = append(public.Orders, Follow{o.publicPlan()})
	}
	public.Reading = o.publicReading()
	public.Eased = false // which would tell of a pulse that is too high
	public.Ceiling = 0
	return public
}

// keep carries out an order that is no other computer's business, and reports whether it was one.
func (o *Own) keep(order Order) bool {
	switch order := order.(type) {
	case SetProfile:
		o.setProfile(order.Profile)
	case Follow:
		o.follow(order.Plan)
		o.owesPlan = true
	case Recall:
		return o.ID != owner // a guest's past rides have no bearing on another's village
	default:
		return false
	}
	return true
}

func (o *Own) publicReading() hw.Reading {
	own := o.input.Reading
	public := hw.Reading{Cadence: own.Cadence, Power: own.Power}
	if !own.Power.Known && own.Cadence.Known {
		public.Power = hw.Measured(hw.Watts(o.exertion()) * o.strength())
	}
	if o.SharesPulse {
		public.Pulse = own.Pulse
	}
	return public
}

// Events are those of the player's plan in the last Take. They stand in for the game's: see [Topic.IsOfAPlan].
func (o *Own) Events() []Event { return o.notes.events }

// IsOfAPlan reports whether it is a rider's coach that gives such news.
func (t Topic) IsOfAPlan() bool {
	return t == WorkoutDone || t == RideDone || t == CalibrationTooShort || t == LevelFound || t == LeastLevelFound
}

// Hear takes in a step of the game.
func (o *Own) Hear() {
	kept := o.Player
	o.Player = *o.game.players[o.ID]
	o.settings = kept.settings
	o.Profile = kept.Profile
	o.input = kept.input
	o.Coach = kept.Coach
	o.Gear = kept.Gear
	o.Shifted = kept.Shifted
	o.Rested = kept.Rested
	o.Figures = o.ridden(kept.Figures)
	o.Covered = believable(o.Covered)
	o.feelSlope()
}

// ridden returns the game's figures, with those of the player's body and all that are stored as their ride.
func (o *Own) ridden(own Figures) Figures {
	f, before := o.Figures, o.counted
	o.counted = f
	f.Distance = own.Distance + believable(f.Distance-before.Distance)
	f.Climb = own.Climb + believable(f.Climb-before.Climb)
	f.Energy = own.Energy + max(0, f.Energy-before.Energy)
	f.PedalledTicks = own.PedalledTicks
	f.EffortTicks = own.EffortTicks
	f.AskedTicks = own.AskedTicks
	f.KeptTicks = own.KeptTicks
	f.Work = own.Work
	f.Estimated = own.Estimated
	f.Calories = own.Calories
	f.Turns = own.Turns
	return f
}

// believable returns the metres of one tick, or 0 if no bike could have gone so far.
func believable(metres float64) float64 {
	const most = 60 * gametime.TickSeconds
	if metres > 0 && metres <= most {
		return metres
	}
	return 0
}

// feelSlope takes a course's slope in place of the land's, and no slope that a land could not have.
func (o *Own) feelSlope() {
	const steepest = 2.0
	switch {
	case o.Coach.IsOnCourse:
		o.Felt = o.Coach.Grade
	case o.input.Doing != Playing || !(o.Felt >= -steepest && o.Felt <= steepest):
		o.Felt = 0
	}
}

// Describe returns the player as a snapshot has them.
func (o *Own) Describe() Rider { return o.game.describeRider(&o.Player) }
