package together

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
)

// connection is a guest's link to the host, with the copy of the game that came over it.
type connection struct {
	link Link
	*copyOf
	player sim.PlayerID
	steps  cushion[step]
	// unplayed are the moves that have been sent, and are in no step yet. recent are the last few.
	unplayed, recent []move
	moves            uint32
	// agreed is the tick of a hash that the host has yet to hear of, or 0.
	agreed      int64
	isOutOfStep bool
}

// connect calls the host, and waits for its game. It is for any goroutine.
func connect(ctx context.Context, call Caller, own play.Setup, terms Terms) (c *connection, err error) {
	const longest, lookEvery = 2 * time.Minute, 10 * time.Millisecond
	l, err := call(ctx)
	if err != nil {
		return nil, err
	}
	l.Send(encode(fromGuest{Hello: &hello{Name: terms.Name, Purpose: terms.Purpose, Profile: profileOf(own.Sim().Settings.Rider)}}))
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	for c == nil && err == nil {
		var data []byte
		data, err = l.Receive()
		if data != nil {
			c, err = enter(l, data, own)
			continue
		}
		select {
		case <-ctx.Done():
			err = link.Ended{Reason: link.Silent}
		case <-time.After(lookEvery):
		}
	}
	if err != nil {
		why := EndingFor(err)
		l.Close(why)
		return nil, why
	}
	return c, nil
}

// enter returns nil for a step that has overtaken the welcome.
func enter(l Link, data []byte, own play.Setup) (c *connection, err error) {
	defer refuseOnPanic(&err)
	message, err := parseFromHost(data)
	if err != nil || message.Welcome == nil {
		return nil, err
	}
	c = &connection{link: l, player: message.Welcome.Player}
	c.copyOf, err = welcomed(message.Welcome, own)
	if err != nil {
		return nil, fmt.Errorf("the host's valley cannot be opened: %w", err)
	}
	return c, c.takeSave(message.Save)
}

// refuseOnPanic is deferred round work on a host's save, which may be what no game could have written.
func refuseOnPanic(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("%w: %v", errBroken, fault)
	}
}

var errBroken = errors.New("the host's village is damaged")

func (c *connection) takeSave(save []byte) error {
	if err := c.open(save, c.player); err != nil {
		return fmt.Errorf("the host's save cannot be opened: %w", err)
	}
	c.steps = cushion[step]{next: c.game.Tick() + 1}
	c.isOutOfStep = false
	return nil
}

// isOf reports whether it leads to the same valley as another, so that a seat can move over.
func (c *connection) isOf(other *connection) bool {
	a, b := &c.setup.Bundle, &other.setup.Bundle
	return bytes.Equal(c.landAsSent, other.landAsSent) && bytes.Equal(a.Files[a.Buildings], b.Files[b.Buildings]) && bytes.Equal(a.Files[a.Story], b.Files[b.Story])
}

func (c *connection) send(in sim.Input) {
	const mostUnplayed = 3 * second
	c.moves++
	m := moveOf(in)
	m.Number = c.moves
	c.unplayed = append(c.unplayed[max(0, len(c.unplayed)+1-mostUnplayed):], m)
	c.recent = withLatest(c.recent, m)
	c.link.Hurry(encode(fromGuest{Moves: c.recent}))
	c.link.Send(encode(fromGuest{Moves: []move{m}, Agreed: c.agreed}))
	c.agreed = 0
}

// listen takes in what has come, and reports whether that was a new save.
func (c *connection) listen() (isReopened bool, err error) {
	const farBehind = 20 * second
	for {
		data, err := c.link.Receive()
		if data == nil {
			return isReopened, err
		}
		message, err := parseFromHost(data)
		if err != nil {
			return isReopened, err
		}
		for _, s := range message.Steps {
			c.steps.offer(s.Tick, s)
		}
		if message.Save != nil && c.isOutOfStep {
			if err := c.reopen(message.Save); err != nil {
				return isReopened, err
			}
			isReopened = true
		}
		if len(c.steps.waiting) > farBehind {
			c.askForSave()
		}
		if len(c.steps.waiting) > 3*farBehind {
			return isReopened, link.Ended{Reason: link.Silent}
		}
	}
}

// reopen first takes any change of rules that came while the guest was out of step, since the save was made under it.
func (c *connection) reopen(save []byte) error {
	for _, s := range c.steps.waiting {
		if s.Rules == nil {
			continue
		}
		changed, err := c.setup.WithRulesOf(*s.Rules)
		if err != nil {
			return err
		}
		c.setup.Content = changed
	}
	return c.takeSave(save)
}

func (c *connection) askForSave() {
	if !c.isOutOfStep {
		c.isOutOfStep = true
		c.link.Send(encode(fromGuest{WantsSave: true}))
	}
}

// playOne reports whether the step had a hash, and that agreed.
func (c *connection) playOne(s *step) (isAgreed bool, err error) {
	for _, id := range s.Leaving {
		if id == c.player {
			return false, link.Ended{Reason: link.Silent}
		}
	}
	if err := c.play(s); err != nil {
		return false, err
	}
	for i := range s.Moves {
		for m := &s.Moves[i]; m.Player == c.player && len(c.unplayed) > 0 && c.unplayed[0].Number <= m.Number; {
			c.unplayed = c.unplayed[1:]
		}
	}
	switch {
	case s.Tick%checkEvery != 0:
		return false, nil
	case s.Check != c.game.Check():
		c.askForSave()
		return false, nil
	}
	c.agreed = s.Tick
	return true, nil
}

// unplayedInputs are as many as the avatar is moved ahead by.
func (c *connection) unplayedInputs() (inputs []sim.Input) {
	for i := range c.unplayed[:min(len(c.unplayed), 3*second/2)] {
		inputs = append(inputs, c.unplayed[i].controls())
	}
	return inputs
}
