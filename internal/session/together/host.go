package together

import (
	"cmp"
	"fmt"
	"slices"

	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
)

// Host has the game whose steps count. It belongs to one goroutine.
type Host struct {
	valley
	terms  Terms
	door   Door
	land   []byte
	guests []*visitor
	// leaving are those whom the next step takes out of the game.
	leaving []sim.PlayerID
	recent  []step
	began   int64
	tally   Tally
}

// NewHost takes a game that was opened with a setup that is Together, and the bytes of its land as first made.
func NewHost(setup play.Setup, g *sim.Game, land []byte, door Door, terms Terms) *Host {
	return &Host{valley: valley{setup, g}, terms: terms, door: door, land: land, began: g.Tick()}
}

// LeaveToGuests takes the owner out of the valley, for a host at which no one sits.
func (h *Host) LeaveToGuests() { h.leaving = append(h.leaving, h.game.Owner()) }

// Guests counts those who are in the valley, or on their way in.
func (h *Host) Guests() int { return len(h.guests) }

// Tally returns how it has gone so far.
func (h *Host) Tally() Tally { return h.tally }

// Close tells the guests that the host has left.
func (h *Host) Close() {
	for _, v := range h.guests {
		v.link.Close(HostLeft)
	}
	h.guests = nil
}

// Step plays a tick at which no one sits.
func (h *Host) Step() { h.step(nil, nil) }

// step plays a tick with whatever has come from the guests, and returns it. Own and rules may be nil.
func (h *Host) step(own *move, rules *content.Bundle) *step {
	for admitted := h.door(); admitted != nil; admitted = h.door() {
		h.guests = append(h.guests, newVisitor(admitted))
	}
	h.guests = slices.DeleteFunc(h.guests, func(v *visitor) bool { return !h.listenTo(v) })
	s := &step{Tick: h.game.Tick() + 1, Leaving: h.leaving, Rules: rules}
	h.leaving = nil
	if own != nil {
		s.Moves = append(s.Moves, *own)
	}
	for _, v := range h.guests {
		if v.isSeated {
			s.Moves = append(s.Moves, v.nextMove())
		}
	}
	newcomer := h.seatOne(s)
	if err := h.play(s); err != nil {
		panic(err) // each part of it has been checked
	}
	if s.Tick%checkEvery == 0 {
		s.Check = h.game.Check()
	}
	h.tally.Riders = max(h.tally.Riders, h.game.Headcount())
	h.broadcast(s, newcomer)
	return s
}

// listenTo reports whether a guest is still there. One who has sent what no guest would is dropped.
func (h *Host) listenTo(v *visitor) bool {
	err := v.listen(h.game)
	if err == nil && v.hello != nil && !v.isSeated {
		err = h.objectionTo(v)
	}
	h.tally.CheckedTicks = max(h.tally.CheckedTicks, v.agreed-h.began)
	if err == nil {
		return true
	}
	why := EndingFor(err)
	v.link.Close(why)
	if v.isSeated {
		h.leaving = append(h.leaving, v.player)
		h.terms.tell("guest_left", h.nameOf(v)+" "+departures(why))
	}
	return false
}

func departures(why link.Ended) string {
	switch why.Reason {
	case link.Left:
		return "has left"
	case link.Misbehaved:
		return "was dropped, since " + why.Error()
	}
	return "is lost"
}

func (h *Host) nameOf(v *visitor) string {
	return cmp.Or(v.hello.Name, fmt.Sprint("guest ", v.player))
}

func (h *Host) objectionTo(v *visitor) error {
	switch {
	case v.hello.Purpose != h.terms.Purpose:
		return link.Ended{Reason: link.OtherVisit, Detail: cmp.Or(h.terms.Purpose, "an ordinary ride")}
	case h.game.Headcount()-len(h.leaving) >= cmp.Or(h.terms.MostRiders, sim.MostRiders):
		return link.Ended{Reason: link.Full}
	}
	return nil
}

// seatOne adds a guest who is waiting to a step, and returns them. It may return nil.
func (h *Host) seatOne(s *step) *visitor {
	i := slices.IndexFunc(h.guests, func(v *visitor) bool { return v.hello != nil && !v.isSeated })
	if i < 0 || len(s.Leaving) > 0 { // whose places are free in the next
		return nil
	}
	v := h.guests[i]
	v.isSeated = true
	v.player = h.game.NextPlayer()
	s.Joining = []profile{v.hello.Profile}
	s.Moves = append(s.Moves, moveOf(sim.Input{Player: v.player, Orders: []sim.Order{sim.Introduce{Name: v.hello.Name}}}))
	h.terms.tell("guest_joined", h.nameOf(v)+" has joined")
	return v
}

func (h *Host) broadcast(s *step, newcomer *visitor) {
	h.recent = withLatest(h.recent, *s)
	if len(h.guests) == 0 {
		return
	}
	latest := encode(fromHost{Steps: []step{*s}})
	recent := encode(fromHost{Steps: h.recent})
	for _, v := range h.guests {
		switch {
		case v == newcomer:
			w := &welcome{Player: v.player, Shared: h.setup.Shared, Content: h.setup.Bundle.WithoutFolders(), Land: h.land}
			v.link.Send(parcel{w, h.setup.Settings, h.game.Save()})
		case !v.isSeated:
		case v.isOwedSave(s.Tick):
			h.tally.Resyncs++
			h.terms.tell("resync", h.nameOf(v)+" was out of step, and gets a new save")
			v.link.Send(latest) // for any rules in it
			v.link.Send(parcel{saved: h.game.Save()})
		default:
			v.link.Hurry(recent)
			v.link.Send(latest)
		}
	}
}
