package session

import (
	"context"
	"fmt"
	"time"

	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
)

// Party is whom a rider rides with. The zero Party is no one. It belongs to the game's goroutine,
// where a mode may change its choices at any time, and may host, join or end it at the Start menu.
type Party struct {
	// These are the rider's choices. WantsPartner has a villager ride along while no other person does.
	SharesPulse, AllowsTakingDown, WantsPartner bool

	// Purpose, MostRiders and Patience are as [together.Terms] has them.
	Purpose    string
	MostRiders int
	Patience   time.Duration
	// AwaitsGuest keeps a host paused until someone has joined.
	AwaitsGuest bool
	// Trying is how long a host who does not answer is called at first. With IsOptional, the rider then rides in their own valley.
	Trying     time.Duration
	IsOptional bool
	// Visited may be nil. It is given the host's village as a guest's ride left it.
	Visited func(*store.Village)

	door      together.Door
	closeDoor func()
	caller    together.Caller
	// isChanged means that the valley must be opened again.
	isChanged bool
}

// Host lets in those who come through a door, until the ride is over. It then calls closeDoor.
func (p *Party) Host(door together.Door, closeDoor func()) {
	p.door, p.closeDoor = door, closeDoor
	p.isChanged = true
}

// Join has the next ride be in a host's valley.
func (p *Party) Join(caller together.Caller) {
	p.caller = caller
	p.isChanged = true
}

// IsHosting and IsJoined are never both true.
func (p *Party) IsHosting() bool { return p.door != nil }

// IsJoined is true of a guest.
func (p *Party) IsJoined() bool { return p.caller != nil }

// End stops hosting, or leaves the host. What the rider agreed to was for this party alone.
func (p *Party) End() {
	if !p.IsHosting() && !p.IsJoined() {
		return
	}
	if p.closeDoor != nil {
		p.closeDoor()
	}
	*p = Party{isChanged: true}
}

// table is a shared game, from one computer.
type table interface {
	Step(play.Frame) *play.View
	Tally() together.Tally
	Close()
}

func (s *session) terms() together.Terms {
	party := s.options.Party
	return together.Terms{
		Name: s.riders.Current().CalledName(), Purpose: party.Purpose, MostRiders: party.MostRiders, Patience: party.Patience,
		Tell: func(kind, text string) {
			s.journal.Mark(kind, "") // the text may name another rider
			s.options.Alerts.Notice("%s", text)
		},
	}
}

// takeSeat seats the rider in their own game, or else in their host's. The table is nil for a rider who is alone.
func (s *session) takeSeat(ctx context.Context, setup play.Setup, g *sim.Game, village *store.Village) (*play.Seat, table, error) {
	switch party := s.options.Party; {
	case party.IsHosting():
		hosting := together.NewHosting(setup, g, village.Land, party.door, s.terms())
		return hosting.Seat.Seat, hosting, nil
	case party.IsJoined():
		guest, err := s.join(ctx, setup)
		if err == nil {
			return guest.Seat.Seat, guest, nil
		}
		if !party.IsOptional {
			return nil, nil, fmt.Errorf("cannot join the ride: %w", err)
		}
		s.options.Alerts.Notice("the ride is in this computer's own valley, since %v", err)
		if !setup.Shared { // a kiosk's visitor asked for nothing else
			s.options.Alerts.Warn(WhyParted(setup.Words, err))
		}
		*party = Party{}
	}
	return play.NewSeat(setup, g, g.Owner()), nil, nil
}

func (s *session) join(ctx context.Context, setup play.Setup) (*together.Guest, error) {
	const forTheVillage = 10 * time.Second
	party := s.options.Party
	if s.options.Display != nil {
		s.options.Display.Loading(0.9, setup.Words.Say("together.joining"))
	}
	if party.IsOptional {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, party.Trying+forTheVillage)
		defer cancel()
	}
	return together.Join(ctx, party.caller, setup, s.terms(), party.Trying)
}

// warnOfNoRecording is for a rider who asked for one, and then joined from the menu. A study's recording is its host's to make.
func (s *session) warnOfNoRecording() {
	if s.options.Party.Purpose == "" {
		s.options.Alerts.Notice("this ride is not recorded, since only a host can record a ride together")
		s.options.Alerts.Warn(s.options.Setup.Words.Say("together.not_recorded"))
	}
}

// WhyParted words for the screen why a host could not be joined.
func WhyParted(book *words.Book, err error) string {
	return book.Name("parted", together.EndingFor(err).Reason.Key())
}

// partyConstraints also passes the host's choices on.
func (s *session) partyConstraints(at table) play.Constraints {
	party := s.options.Party
	c := play.Constraints{Partner: party.WantsPartner, SharesPulse: party.SharesPulse}
	if hosting, is := at.(*together.Hosting); is {
		hosting.AllowsTakingDown = party.AllowsTakingDown
		if party.AwaitsGuest && hosting.Tally().Riders < 2 {
			c.Wait = play.Because(s.options.Setup.Words.Say("together.awaiting"))
			c.Held = c.Wait
		}
	}
	return c
}

// leaveTable ends a shared game at once, so that no one waits for this computer's disk.
func (s *session) leaveTable(at table, outcome *Outcome) {
	if at == nil {
		return
	}
	at.Close()
	outcome.Together = new(at.Tally())
	if guest, is := at.(*together.Guest); is && s.options.Party.Visited != nil {
		if state, land, isWhole := guest.Village(); isWhole {
			s.options.Party.Visited(&store.Village{State: state, Land: land})
		}
	}
}
