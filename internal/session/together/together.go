// Package together keeps one game alike on several computers. A [Host] puts everyone's inputs in order and sends each
// step on, and a [Guest] plays the same steps. Neither trusts what the other sends, and neither waits for the network.
package together

import (
	"context"
	"encoding"
	"time"

	"pedalvale/internal/session/link"
	"pedalvale/internal/sim/gametime"
)

// Link is as [link.Link] describes it.
type Link interface {
	Send(encoding.BinaryMarshaler)
	Hurry([]byte)
	Receive() ([]byte, error)
	Close(link.Ended)
}

// HostLeft is the reason that a host gives for going.
var HostLeft = link.Ended{Reason: link.Left}

// Door returns a guest who has been let in, or nil. It never waits.
type Door func() Link

// DoorOf returns one for a door on the network.
func DoorOf(d *link.Door) Door {
	return func() Link {
		if admitted := d.Admitted(); admitted != nil {
			return admitted
		}
		return nil
	}
}

// Caller makes a link to a host, and may wait.
type Caller func(context.Context) (Link, error)

// CallerOf returns one for a host on the network.
func CallerOf(c *link.Caller) Caller {
	return func(ctx context.Context) (Link, error) { return c.Call(ctx) }
}

// Terms are what a rider brings to a shared ride.
type Terms struct {
	// Name may be empty.
	Name string
	// Purpose is empty for an ordinary ride. A host lets in only those with the same as its own.
	Purpose string
	// MostRiders, unless it is 0, is a lower limit than the game's on a host's valley.
	MostRiders int
	// Patience, unless it is 0, is how long a guest waits for a lost host before riding on alone unasked.
	Patience time.Duration
	// Tell may be nil. It is told of comings and goings, as a kind and a sentence, on the goroutine that steps.
	Tell func(kind, text string)
}

func (t *Terms) tell(kind, text string) {
	if t.Tell != nil {
		t.Tell(kind, text)
	}
}

// Tally is how a shared ride went, as JSON has it.
type Tally struct {
	// Riders is the most that there were at once.
	Riders int `json:"riders"`
	// CheckedTicks are those that were played here, up to the last hash that agreed.
	CheckedTicks int64 `json:"checked_ticks"`
	// Resyncs counts the new saves that brought a guest back in step.
	Resyncs int `json:"resyncs"`
}

const second = gametime.TicksPerSecond

// checkEvery is the ticks between two hashes.
const checkEvery = second / 2
