package serialbike

import (
	"errors"
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// Decode reads one whole reply to any of d's polls, from any address. As in a
// ride, a pulse of 0 is unknown and there is no power at 0 rpm. What the reply
// does not hold is unknown, which may be everything.
func Decode(d *dialect.Dialect, packet []byte) (hw.Reading, error) {
	switch {
	case len(packet) == 0:
		return hw.Reading{}, errors.New("the packet is empty")
	case d.Refusal.Matches(packet):
		return hw.Reading{}, errors.New("the bike refused the request")
	}
	cause := dialect.ErrOtherMessage
	for _, poll := range d.Polls {
		values, err := poll.Reply.Decode(packet)
		if err == nil {
			var r readings
			now := time.Now()
			r.take(values, now)
			return r.at(now), checkCadence(values)
		}
		if errors.Is(cause, dialect.ErrOtherMessage) {
			cause = err
		}
	}
	if errors.Is(cause, dialect.ErrOtherMessage) {
		return hw.Reading{}, fmt.Errorf("not a status reply in the %v dialect: it begins as none does", d)
	}
	return hw.Reading{}, fmt.Errorf("not a status reply in the %v dialect: %w", d, cause)
}

// DecodeLevel returns the level that a reply to a poll shows, or 0.
func DecodeLevel(d *dialect.Dialect, packet []byte) int {
	poll, shows := d.PollFor(dialect.Target)
	if !shows || d.Levels == 0 {
		return 0
	}
	values, _ := poll.Reply.Decode(packet) // any other packet shows none
	return int(values[dialect.Target])
}
