package link

import (
	"context"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// Caller reaches one host, as often as a link to it is lost.
type Caller struct {
	address, version string
	secret           *secret
}

// NewCaller returns one that has the host's long code.
func NewCaller(address, version, code string) (*Caller, error) {
	held, err := newSecret(byCode, code)
	return &Caller{WithPort(address), version, held}, err
}

// Call returns once both ends have proved that they have the code. Unless the address cannot be used, its error is an [Ended].
func (c *Caller) Call(ctx context.Context) (*Link, error) {
	w, keepOpen, err := c.dial(ctx, proves)
	if err != nil {
		return nil, err
	}
	defer keepOpen()
	if err := c.secret.prove(w); err != nil {
		return nil, w.fail(err)
	}
	_ = w.stream.SetDeadline(time.Time{})
	return start(w, LargestFromHost, rate.NewLimiter(rate.Inf, 0)), nil
}

// dial closes the connection as ctx ends, until keepOpen is called.
func (c *Caller) dial(ctx context.Context, method string) (w wire, keepOpen func() bool, err error) {
	if _, err := net.ResolveUDPAddr("udp", c.address); err != nil {
		return w, nil, fmt.Errorf("the address cannot be used: %w", err)
	}
	// A longer wait would only space out the tries, so that a link which is back would be found later.
	const oneTry = 3 * time.Second
	config := quicConfig(-1)
	config.HandshakeIdleTimeout = oneTry
	w.conn, err = quic.DialAddr(ctx, c.address, guestTLS(), config)
	if err != nil {
		return w, nil, Ended{Reason: Silent}
	}
	w.stream, err = w.conn.OpenStream()
	if err == nil {
		_ = w.stream.SetDeadline(time.Now().Add(handshakeTime))
		err = w.say(c.version, method)
	}
	if err != nil {
		return w, nil, w.fail(err)
	}
	return w, context.AfterFunc(ctx, func() { w.Close(Ended{Reason: Left}) }), nil
}

// Pairing is a guest's knock at a door. Any goroutine may use it.
type Pairing struct {
	state     atomic.Pointer[PairingState]
	confirmed chan struct{}
	// Confirm says that the host's screen shows the same code.
	Confirm func()
	// Cancel gives up. It does nothing to a Caller that has been returned.
	Cancel func()
}

// PairingState is how a [Pairing] stands. It is zero until the host has answered.
type PairingState struct {
	// Code is the one to compare.
	Code string
	// One of these is set at the end. The Caller has a ticket, and needs no more comparing.
	Caller *Caller
	Err    error
}

// Pair knocks at a host's door, in the background.
func Pair(address, version, name string) *Pairing {
	ctx, cancel := context.WithCancel(context.Background())
	p := &Pairing{confirmed: make(chan struct{}), Cancel: cancel}
	p.Confirm = sync.OnceFunc(func() { close(p.confirmed) })
	p.state.Store(new(PairingState))
	go func() {
		defer cancel()
		c := &Caller{address: WithPort(address), version: version}
		if err := p.getTicket(ctx, c, name); err != nil {
			p.state.Store(&PairingState{Err: err})
			return
		}
		p.state.Store(&PairingState{Caller: c})
	}()
	return p
}

// State returns how it stands now.
func (p *Pairing) State() PairingState { return *p.state.Load() }

func (p *Pairing) getTicket(ctx context.Context, c *Caller, name string) error {
	w, _, err := c.dial(ctx, compares)
	if err != nil {
		return err
	}
	ticket, err := p.compare(w, name)
	if err != nil {
		return w.fail(err)
	}
	w.Close(Ended{Reason: Left})
	c.secret, err = newSecret(byTicket, ticket)
	return err
}

func (p *Pairing) compare(w wire, name string) (ticket string, err error) {
	if err := w.say(Printable(name, LongestName)); err != nil {
		return "", err
	}
	code, err := guestsShortCode(w)
	if err != nil {
		return "", err
	}
	p.state.Store(&PairingState{Code: code})
	_ = w.stream.SetDeadline(time.Now().Add(pairingTime))
	select {
	case <-p.confirmed:
	case <-w.conn.Context().Done():
		return "", w.ending()
	}
	if err := w.say("they match"); err != nil {
		return "", err
	}
	return w.hear()
}
