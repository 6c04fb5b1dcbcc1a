package link

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// A guest begins with their version, and then one of these.
const proves, compares = "proves", "compares"

// pairingTime is how long two people have to compare a short code.
const pairingTime = 2 * time.Minute

// LongestName is a rider's, in letters.
const LongestName = 24

// Rules say who may come in at a [Door].
type Rules struct {
	// Version must be a guest's too.
	Version string
	// Code lets in whoever has it. It may be empty.
	Code string
	// TakesKnocks means that someone is there to compare short codes.
	TakesKnocks bool
	// Refused may be nil. It is told of a guest who was turned away, on any goroutine, and a few times a minute at most.
	Refused func(Ended)
}

// Door listens for guests until it is closed. Any goroutine may use it.
type Door struct {
	rules    Rules
	listener *quic.Listener
	ctx      context.Context
	stop     context.CancelFunc
	locks    map[string]lock
	ticket   string
	admitted chan *Link
	knock    atomic.Pointer[Knock]
	// knocks spaces out the short codes, since each is another chance for someone in the middle.
	knocks, notices *rate.Limiter
}

// Knock is a guest who waits for the host to compare a short code.
type Knock struct {
	// Name is what they call themselves, which only the Code bears out. It may be empty.
	Name, Code string
	answer     chan bool
}

// Answer lets them in, or turns them away. Only the first answer counts.
func (k *Knock) Answer(letIn bool) {
	select {
	case k.answer <- letIn:
	default:
	}
}

// Open listens at an address.
func Open(address string, rules Rules) (*Door, error) {
	d := &Door{
		rules: rules, locks: map[string]lock{}, ticket: rand.Text(), admitted: make(chan *Link),
		knocks: rate.NewLimiter(rate.Every(3*time.Second), 3), notices: rate.NewLimiter(rate.Every(10*time.Second), 3),
	}
	for kind, code := range map[string]string{byCode: rules.Code, byTicket: d.ticket} {
		held, err := newSecret(kind, code)
		if err != nil {
			return nil, err
		}
		if code != "" {
			d.locks[kind] = held.lock()
		}
	}
	certificate, err := hostTLS()
	if err != nil {
		return nil, err
	}
	d.listener, err = quic.ListenAddr(WithPort(address), certificate, quicConfig(1))
	if err != nil {
		return nil, fmt.Errorf("cannot host at %s: %w", address, err)
	}
	d.ctx, d.stop = context.WithCancel(context.Background())
	go d.accept()
	return d, nil
}

// Address is where it listens.
func (d *Door) Address() *net.UDPAddr { return d.listener.Addr().(*net.UDPAddr) }

// Admitted returns a guest who has been let in, or nil.
func (d *Door) Admitted() *Link {
	select {
	case l := <-d.admitted:
		return l
	default:
		return nil
	}
}

// Knocking returns who waits for an answer, or nil.
func (d *Door) Knocking() *Knock { return d.knock.Load() }

// Close stops listening. It leaves open the links that Admitted has returned.
func (d *Door) Close() {
	d.stop()
	_ = d.listener.Close()
}

func (d *Door) accept() {
	const mostAtOnce = 32
	turns := make(chan struct{}, mostAtOnce)
	for {
		conn, err := d.listener.Accept(d.ctx)
		if err != nil {
			return
		}
		select {
		case turns <- struct{}{}:
			go func() {
				d.admit(wire{conn: conn})
				<-turns
			}()
		default:
			wire{conn: conn}.Close(Ended{Reason: Busy})
		}
	}
}

func (d *Door) admit(w wire) {
	leaveOpen := context.AfterFunc(d.ctx, func() { w.Close(Ended{Reason: Left}) })
	defer leaveOpen()
	if err := d.introduce(&w); err != nil {
		why := w.fail(err)
		if d.rules.Refused != nil && (why.Reason == WrongCode || why.Reason == OtherVersion) && d.notices.Allow() {
			d.rules.Refused(why)
		}
		return
	}
	select {
	case d.admitted <- start(w, LargestFromGuest, rate.NewLimiter(guestRate, guestBurst)):
	case <-w.conn.Context().Done():
	}
}

func (d *Door) introduce(w *wire) (err error) {
	ctx, cancel := context.WithTimeout(d.ctx, handshakeTime)
	defer cancel()
	w.stream, err = w.conn.AcceptStream(ctx)
	if err != nil {
		return err
	}
	_ = w.stream.SetDeadline(time.Now().Add(handshakeTime))
	defer w.stream.SetDeadline(time.Time{}) //nolint:errcheck // it never fails
	version, err := w.hear()
	if err != nil {
		return err
	}
	if version != d.rules.Version {
		return Ended{OtherVersion, d.rules.Version}
	}
	switch method, err := w.hear(); {
	case err != nil:
		return err
	case method == proves:
		return checkProof(*w, d.locks)
	case method == compares:
		return d.compare(*w)
	}
	return errors.New("it offers no code")
}

// compare gives a guest the ticket once both people have said that their codes match. They then call again with that.
func (d *Door) compare(w wire) error {
	if !d.rules.TakesKnocks {
		return Ended{Reason: Declined}
	}
	name, err := w.hear()
	if err != nil {
		return err
	}
	if d.Knocking() != nil || !d.knocks.Allow() {
		return Ended{Reason: Busy}
	}
	knock := &Knock{Name: Printable(name, LongestName), answer: make(chan bool, 1)}
	knock.Code, err = hostsShortCode(w)
	if err != nil {
		return err
	}
	if !d.knock.CompareAndSwap(nil, knock) {
		return Ended{Reason: Busy}
	}
	_ = w.stream.SetDeadline(time.Now().Add(pairingTime))
	letIn := false
	select {
	case letIn = <-knock.answer:
	case <-w.conn.Context().Done():
	case <-time.After(pairingTime):
	}
	d.knock.Store(nil)
	if !letIn {
		return Ended{Reason: Declined}
	}
	if _, err := w.hear(); err != nil {
		return err
	}
	if err := w.say(d.ticket); err != nil {
		return err
	}
	_, _ = w.hear() // until the guest has it and hangs up, since closing would drop what is on its way
	return Ended{Reason: Left}
}
