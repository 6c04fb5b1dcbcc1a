package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw/dialect"
)

// The ways that a request goes unanswered.
var (
	errSilent  = errors.New("no reply")
	errGarbled = errors.New("not the reply expected")
	errRefused = errors.New("refused")
	// errStrayLoad is the answer to a load in place of another: noise made a load of the request.
	errStrayLoad = errors.New("a load that was not sent")
	errPortLost  = errors.New("the port failed")
)

// overdue is how long a reply has the line to itself. After that, dropping the
// load matters more than keeping one request in flight.
const overdue = 250 * time.Millisecond

// line holds a conversation on one open port, a request at a time.
type line struct {
	port    Conn
	dialect *dialect.Dialect
	heard   chan []byte // closed when the port fails
	hungUp  chan struct{}
	// quietUntil is when the bike is ready for another request.
	quietUntil time.Time
	// outOfTurn means that a load has been sent since the request in flight.
	outOfTurn bool
}

func newLine(p Conn, d *dialect.Dialect) *line {
	l := &line{port: p, dialect: d, heard: make(chan []byte, 16), hungUp: make(chan struct{})}
	go l.listen()
	return l
}

func (l *line) listen() {
	defer close(l.heard)
	for {
		chunk := make([]byte, 256)
		n, err := l.port.Read(chunk)
		if err != nil {
			return
		}
		select {
		case l.heard <- chunk[:n]:
		case <-l.hungUp:
			return
		}
	}
}

func (l *line) hangUp() {
	close(l.hungUp)
	l.port.Close()
}

// idle throws away what the bike says until a time, or until wake fires.
func (l *line) idle(ctx context.Context, until time.Time, wake <-chan struct{}) error {
	timer := time.NewTimer(time.Until(until))
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case _, open := <-l.heard:
			if !open {
				return errPortLost
			}
			l.keepQuiet(l.dialect.Timing.Pause)
		case <-wake:
			return nil
		case <-timer.C:
			return ctx.Err()
		}
	}
}

// keepQuiet holds the next request back for at least this long.
func (l *line) keepQuiet(d time.Duration) {
	if until := time.Now().Add(d); until.After(l.quietUntil) {
		l.quietUntil = until
	}
}

// settle waits out the pause after the last exchange, and a little longer for
// the end of anything that is still arriving.
func (l *line) settle(ctx context.Context) error {
	limit := time.Now().Add(max(time.Until(l.quietUntil), 0) + overdue)
	for {
		if err := l.idle(ctx, l.quietUntil, nil); err != nil {
			return err
		}
		if !l.quietUntil.After(time.Now()) || l.quietUntil.After(limit) {
			return nil
		}
	}
}

// send takes a nil request for a reading that comes unasked.
func (l *line) send(request *dialect.Message, values dialect.Values) error {
	if request == nil {
		return nil
	}
	if _, err := l.port.Write(request.Encode(values)); err != nil {
		return errPortLost
	}
	l.keepQuiet(l.dialect.Timing.Pause)
	return nil
}

// ask sends a request and returns the fields of its reply. While the reply is
// overdue it calls meanwhile, unless that is nil, a few times a second.
func (l *line) ask(ctx context.Context, e dialect.Exchange, values dialect.Values, meanwhile func() error) (dialect.Values, error) {
	if err := l.settle(ctx); err != nil {
		return nil, err
	}
	for range len(l.heard) { // late replies to earlier requests
		<-l.heard
	}
	l.outOfTurn = false
	err := l.send(e.Request, values)
	var reply dialect.Values
	if err == nil && e.Reply != nil {
		reply, err = l.receive(ctx, e.Reply, meanwhile)
	}
	if err == nil {
		l.keepQuiet(max(e.Pause, l.dialect.Timing.Pause))
	}
	return reply, err
}

func (l *line) receive(ctx context.Context, want *dialect.Message, meanwhile func() error) (dialect.Values, error) {
	timeout, late := time.NewTimer(l.dialect.Timing.Reply), time.NewTicker(overdue)
	defer timeout.Stop()
	defer late.Stop()
	var stream []byte
	for failure := errSilent; ; {
		select {
		case <-timeout.C:
			return nil, failure
		case <-late.C:
			err := ctx.Err()
			if err == nil && meanwhile != nil {
				err = meanwhile()
			}
			if err != nil {
				return nil, err
			}
		case chunk, open := <-l.heard:
			if !open {
				return nil, errPortLost
			}
			l.keepQuiet(l.dialect.Timing.Pause)
			var values dialect.Values
			values, stream, failure = l.find(want, append(stream, chunk...))
			if values != nil || failure != nil {
				return values, failure
			}
			failure = errGarbled
		}
	}
}

// find looks through a stream for the wanted reply, passing over other frames
// where that is safe. With neither values nor an error, it needs more bytes.
func (l *line) find(want *dialect.Message, stream []byte) (values dialect.Values, rest []byte, err error) {
	d := l.dialect
	for ; ; stream = rest {
		var frame []byte
		frame, rest = d.Cut(stream, want, d.Refusal)
		if frame == nil {
			return nil, rest, nil
		}
		if d.Refusal.Matches(frame) {
			return nil, nil, errRefused
		}
		if values, err := want.Decode(frame); err == nil {
			return values, nil, nil
		}
		if !d.FramedBySilence() {
			continue
		}
		frame, rest = d.Cut(stream, d.SetLoad.Reply)
		switch {
		case frame == nil:
			return nil, rest, nil
		case !d.SetLoad.Reply.Matches(frame):
			return nil, nil, errGarbled
		case !l.outOfTurn:
			return nil, nil, errStrayLoad
		}
	}
}
