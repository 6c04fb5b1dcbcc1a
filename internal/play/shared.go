package play

import (
	"pedalvale/internal/sim"
)

// SharedSeat is a [Seat] at a game that several computers step alike. The game may take no step
// in one of the seat's ticks, or several, and plays the seat's input some ticks late.
//
// Each tick is one Take, a Hear for each step of the game, and one Settle.
type SharedSeat struct{ *Seat }

// NewSharedSeat takes the settings of the rider's own computer, which alone decide their load and their limits.
func NewSharedSeat(setup Setup, g *sim.Game, id sim.PlayerID) SharedSeat {
	setup.Together = true
	setup.Settings.Motion.Model = setup.Sim().Settings.Motion.Model
	s := NewSeat(setup, g, id)
	s.own = sim.NewOwn(setup.Settings, g, id)
	s.player = &s.own.Player
	return SharedSeat{s}
}

// MoveTo goes on with the same ride in the same valley, which has been opened afresh.
func (s SharedSeat) MoveTo(g *sim.Game, id sim.PlayerID) {
	s.game = g
	s.setup.Catalogue = g.Village().World.Catalogue()
	s.cursor.isRaised = false
	s.cursor.site.Kind = nil
	s.plans.since = 0
	s.words = s.setup.wordingFor(g)
	s.own.MoveTo(g, id)
	*s.guide = guide{seatContext: s.seatContext}
	s.followCursor()
}

// Take begins a tick, and returns as much of the rider's input as other computers may have.
func (s SharedSeat) Take(f Frame) sim.Input {
	s.ticks++
	s.own.SharesPulse = f.Constraints.SharesPulse
	input := s.own.Take(s.take(f))
	s.hear(s.own.Events()...)
	return input
}

// Hear takes in a step of the game.
func (s SharedSeat) Hear() {
	s.own.Hear()
	for _, e := range s.game.Events() {
		if !e.News.Topic.IsOfAPlan() {
			s.hear(e)
		}
	}
	s.followCursor()
}

// Settle ends a tick. It takes the inputs that the game has yet to play, so that the rider sees their steering at once.
func (s SharedSeat) Settle(unplayed []sim.Input) {
	s.own.Foresee(unplayed)
	s.endTick()
}

// AsksToRideAlone is true for the tick in which a rider who is [Constraints.Stranded] has chosen to.
func (s SharedSeat) AsksToRideAlone() bool { return s.menus.request == RideAlone }
