package serialbike

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"pedalvale/hw/dialect"
)

// Passage is the bytes of one read, on their way through a [Tap].
type Passage struct {
	ToBike bool
	Bytes  []byte
	// Baud is the speed of the bike's port.
	Baud int
}

// Tap joins a bike to other software, and shows what passes. It sends nothing of
// its own, so when it ends the bike keeps whatever load the software last set.
type Tap struct {
	bike          Conn
	software      io.ReadWriter
	paths         map[bool]string // of the side that is read, by Passage.ToBike
	softwareBaud  func() int      // 0 leaves the bike's speed alone
	closeSoftware func() error

	mu   sync.Mutex
	baud int
}

// TapPort joins the bike's port to a second one. Both get the first speed of settings.
// DTR and RTS are passed on, as a null-modem cable brings them to the second port.
func TapPort(bike, software string, settings dialect.Port) (*Tap, error) {
	t, err := newTap(bike, software, settings)
	if err != nil {
		return nil, err
	}
	second, err := Device(software, ToRide).Open(settings)
	if err != nil {
		return nil, errors.Join(err, t.bike.Close())
	}
	t.software = second
	t.closeSoftware = second.Close
	t.softwareBaud = func() int { return 0 }
	return t, nil
}

// TapLink joins the bike's port to a new pty, with a link to it as [Emulate]
// makes. On Linux, the bike's port follows the speed that is set on the pty.
// A pty has no DTR or RTS, so the bike's stay raised.
func TapLink(bike, link string, settings dialect.Port) (*Tap, error) {
	t, err := newTap(bike, link, settings)
	if err != nil {
		return nil, err
	}
	terminal, err := openLinkedPty(link)
	if err != nil {
		return nil, errors.Join(err, t.bike.Close())
	}
	t.software = terminal
	t.closeSoftware = terminal.close
	t.softwareBaud = terminal.Baud
	// Software that sets no speed must not move the bike to the pty's default.
	if err := terminal.preSetBaud(t.baud); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot set the pty's speed: %w", err), t.Close())
	}
	return t, nil
}

func newTap(bike, software string, settings dialect.Port) (*Tap, error) {
	a, errA := os.Stat(bike)
	b, errB := os.Stat(software)
	if errA == nil && errB == nil && os.SameFile(a, b) {
		return nil, fmt.Errorf("%s is the bike's own port; give the software another", software)
	}
	p, err := Device(bike, ToRide).Open(settings)
	if err != nil {
		return nil, err
	}
	return &Tap{bike: p, baud: settings.Bauds[0], paths: map[bool]string{true: software, false: bike}}, nil
}

// Run forwards bytes until ctx ends or a port fails, and then closes the tap.
// Each passage goes to see before it is sent on, one at a time, so see must be quick.
func (t *Tap) Run(ctx context.Context, see func(Passage)) error {
	failed := make(chan error, 2)
	var both sync.WaitGroup
	both.Go(func() { failed <- t.forward(t.software, t.bike, true, see) })
	both.Go(func() { failed <- t.forward(t.bike, t.software, false, see) })
	err := t.passLinesUntil(ctx, failed)
	err = errors.Join(err, t.Close())
	both.Wait()
	return err
}

// Close is for a tap that is not run.
func (t *Tap) Close() error { return errors.Join(t.bike.Close(), t.closeSoftware()) }

func (t *Tap) forward(from io.Reader, to io.Writer, toBike bool, see func(Passage)) error {
	for {
		chunk := make([]byte, 1024)
		n, err := from.Read(chunk)
		if err != nil {
			return fmt.Errorf("%s has failed; was it unplugged?", t.paths[toBike])
		}
		if err := t.announce(Passage{ToBike: toBike, Bytes: chunk[:n]}, see); err != nil {
			return err
		}
		// As on a cable, what nobody reads is lost. A port that is gone fails its own reader.
		_, _ = to.Write(chunk[:n])
	}
}

func (t *Tap) announce(p Passage, see func(Passage)) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if baud := t.softwareBaud(); p.ToBike && baud > 0 && baud != t.baud {
		if err := t.bike.SetBaud(baud); err != nil {
			return fmt.Errorf("the software asks for %d baud, which %s cannot do: %w", baud, t.paths[false], err)
		}
		t.baud = baud
	}
	p.Baud = t.baud
	see(p)
	return nil
}
