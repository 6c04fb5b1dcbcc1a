package serialbike

import (
	"context"
	"errors"
	"time"

	"go.bug.st/serial"
)

// modemLines are a port's wires beside its data.
type modemLines interface {
	GetModemStatusBits() (*serial.ModemStatusBits, error)
	SetDTR(bool) error
	SetRTS(bool) error
}

// lineRelay has one port's DTR and RTS follow another's DSR and CTS. A line counts
// only once it has been seen raised, since a cable of three wires leaves it low
// for good, and some bikes draw their port's power from these.
type lineRelay struct {
	from, to modemLines
	dtr, rts relayedLine
}

type relayedLine struct{ wired, low bool }

func (l *relayedLine) follow(high bool, set func(bool) error) error {
	l.wired = l.wired || high
	if !l.wired || l.low != high {
		return nil
	}
	l.low = !high
	return set(high)
}

func (r *lineRelay) step() error {
	heard, err := r.from.GetModemStatusBits()
	if err != nil {
		return err
	}
	return errors.Join(r.dtr.follow(heard.DSR, r.to.SetDTR), r.rts.follow(heard.CTS, r.to.SetRTS))
}

// passLinesUntil returns when ctx ends, or with the first failure to forward.
func (t *Tap) passLinesUntil(ctx context.Context, failed <-chan error) error {
	const every = 10 * time.Millisecond
	var looks <-chan time.Time
	var there, back lineRelay
	bike, isPort := t.bike.(*devicePort)
	if software, isSecondPort := t.software.(*devicePort); isPort && isSecondPort {
		looks = time.Tick(every)
		there = lineRelay{from: software.serial, to: bike.serial}
		back = lineRelay{from: bike.serial, to: software.serial}
	}
	for {
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		case <-looks:
			if errors.Join(there.step(), back.step()) != nil {
				looks = nil // a port without such lines still passes bytes
			}
		}
	}
}
