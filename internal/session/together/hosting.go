package together

import (
	"errors"

	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Hosting is a [Host] with its owner's seat.
type Hosting struct {
	*Host
	Seat play.SharedSeat
	// AllowsTakingDown may be changed between ticks.
	AllowsTakingDown bool

	isIntroduced, hasAllowed bool
	last                     *step
}

// NewHosting takes what [NewHost] does.
func NewHosting(setup play.Setup, g *sim.Game, land []byte, door Door, terms Terms) *Hosting {
	return &Hosting{Host: NewHost(setup, g, land, door, terms), Seat: play.NewSharedSeat(setup, g, g.Owner())}
}

// Step plays one tick.
func (h *Hosting) Step(f play.Frame) *play.View {
	in := h.Seat.Take(f)
	if !h.isIntroduced {
		h.isIntroduced = true
		in.Orders = append(in.Orders, sim.Introduce{Name: h.terms.Name})
	}
	if h.hasAllowed != h.AllowsTakingDown {
		h.hasAllowed = h.AllowsTakingDown
		in.Orders = append(in.Orders, sim.Permit{TakingDown: h.hasAllowed})
	}
	var rules *content.Bundle
	if f.Changes.Rules != nil {
		rules = new(f.Changes.Rules.Bundle.WithoutFolders())
	}
	h.last = h.step(new(moveOf(in)), rules)
	h.Seat.Hear()
	h.Seat.Settle(nil)
	return h.Seat.View()
}

// LastStep returns all that the group did in the last tick, for a recording. It holds only what every guest was sent.
func (h *Hosting) LastStep() []byte { return encode(h.last) }

// Replay plays a host's recording.
type Replay struct {
	valley
	Seat play.SharedSeat
}

// NewReplay takes the setup and the game that the [Hosting] began with.
func NewReplay(setup play.Setup, g *sim.Game) *Replay {
	return &Replay{valley{setup, g}, play.NewSharedSeat(setup, g, g.Owner())}
}

// Step takes the host's frame, and what [Hosting.LastStep] returned after it.
func (r *Replay) Step(f play.Frame, recorded []byte) error {
	var s step
	if decoding.Unmarshal(recorded, &s) != nil {
		return errors.New("the group's step is malformed")
	}
	r.Seat.Take(f)
	if err := r.play(&s); err != nil {
		return err
	}
	r.Seat.Hear()
	r.Seat.Settle(nil)
	return nil
}
