package play

import (
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// Seat is one person's place at a game. It belongs to the game's goroutine. Nothing
// in it is part of the game's state, and it changes the game only by orders.
type Seat struct {
	// outline is the one view of a seat that is Unwatched.
	outline View

	*seatContext
	menus     *menuFlow
	cursor    *cursor
	plans     *planBoard
	shortages *shortageBoard
	tutor     *tutor
	guide     *guide
	safety    *safety
	news      *newsFeed
	inspector *inspector
	company   *company
	journal   *journalReader
	viewpoint *viewpoint
	arrivals  *arrivals
	log       rideLog

	frame Frame
	doing sim.Doing
	// rungAt is the tick on which the rider last rang their bell, or 0.
	rungAt int64
}

// NewSeat seats someone as one of a game's players.
func NewSeat(setup Setup, g *sim.Game, id sim.PlayerID) *Seat {
	at := &seatContext{setup: &setup, game: g, player: g.Player(id), words: setup.wordingFor(g)}
	s := &Seat{
		seatContext: at,
		menus:       newMenuFlow(at),
		cursor:      &cursor{seatContext: at},
		plans:       &planBoard{seatContext: at},
		shortages:   &shortageBoard{seatContext: at},
		tutor:       &tutor{seatContext: at},
		guide:       &guide{seatContext: at},
		safety:      &safety{seatContext: at},
		news:        &newsFeed{seatContext: at},
		inspector:   &inspector{seatContext: at},
		company:     &company{seatContext: at},
		journal:     &journalReader{seatContext: at},
		viewpoint:   &viewpoint{seatContext: at},
		arrivals:    &arrivals{seatContext: at},
	}
	s.cursor.follow()
	s.log.before = townOf(g)
	return s
}

// Found seats the owner of a new village.
func Found(setup Setup, seed uint64, land *terrain.Land) *Seat {
	g := sim.New(setup.Sim(), seed, land)
	return NewSeat(setup, g, g.Owner())
}

// Game returns the one that the seat is at.
func (s *Seat) Game() *sim.Game { return s.game }

// Step plays one tick of a game that has no other seat.
func (s *Seat) Step(f Frame) { Step(s.game, Turn{s, f}) }

// settle takes in what came of a tick.
func (s *Seat) settle() {
	s.hear(s.game.Events()...)
	s.followCursor()
	s.endTick()
}

func (s *Seat) hear(events ...sim.Event) {
	for _, e := range events {
		s.news.hear(e)
		if e.Player == s.player.ID {
			s.heed(e)
		}
	}
}

func (s *Seat) followCursor() {
	if wasRaised := s.cursor.follow(); wasRaised {
		s.viewpoint.closeMap()
	}
}

func (s *Seat) endTick() {
	if s.doing != sim.Resting {
		s.safety.heedCoach()
	}
	if s.doing != sim.Playing {
		return
	}
	s.guide.leadOn()
	s.company.keepUp()
	if !s.isGuest() { // whose lessons would be forgotten with the ride
		s.tutor.teach(s.frame.Controls.Pressed)
	}
}

// heed acts on one of the rider's own events.
func (s *Seat) heed(e sim.Event) {
	switch e.News.Topic {
	case sim.ArrivedAt:
		s.arrivals.reachLandmark(e.At)
	case sim.CartDelivered:
		s.arrivals.deliverCart()
	case sim.SegmentDone:
		s.log.passes = append(s.log.passes, s.company.finish())
	case sim.RideDone:
		s.menus.openSummary()
	}
}

// RideWith gives the seat the best times on the segments that are known of, as ghosts. They change views, and never the game.
func (s *Seat) RideWith(ghosts []Ghost) { s.company.ghosts = ghosts }

// Limits returns what the governor must hold this seat's rider to.
func (s *Seat) Limits() hw.Limits { return s.safety.limits() }

// Prospect says what the rider can look forward to, and how near it is.
func (s *Seat) Prospect() string { return s.words.prospect(s.game.Prospect(s.player.ID)) }

// Watch changes what views hold, and never the game's state.
func (s *Seat) Watch(w Watch) { s.inspector.watch(w) }
