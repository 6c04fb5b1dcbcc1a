package ble

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"pedalvale/hw/dialect"
)

const (
	// longestWrite is what fits in the smallest Bluetooth packet. Consoles take a longer frame in parts.
	longestWrite = 20
	// restOfFrameWithin is how long the last part of a frame is waited for, if the frame can do without it.
	restOfFrameWithin = 150 * time.Millisecond
)

var (
	errNoReply = errors.New("no reply")
	errRefused = errors.New("refused")
)

// pipe carries a dialect's frames over two characteristics, a request at a time.
type pipe struct {
	link    Link
	ends    dialect.Pipe
	dialect *dialect.Dialect
	// reading is given each reply to a poll or a load, whether or not it was asked for.
	reading func(dialect.Values)
	answers chan answer
	// quietUntil is when the bike is ready for another request.
	quietUntil time.Time

	mu      sync.Mutex
	stream  []byte
	awaited *dialect.Message
	// parts counts the notifications, so that a timer can tell whether more have come.
	parts int
}

type answer struct {
	values dialect.Values
	err    error
}

func openPipe(ctx context.Context, l Link, d *dialect.Dialect, reading func(dialect.Values)) (*pipe, error) {
	ends, found := pipeOf(d, l)
	if !found {
		return nil, errUnusable
	}
	p := &pipe{link: l, ends: ends, dialect: d, reading: reading, answers: make(chan answer, 1)}
	return p, l.Subscribe(ctx, ends.Notify, p.hear)
}

func (p *pipe) hear(part []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	expected := append(p.readingReplies(), p.awaited, p.dialect.Refusal)
	frame, rest := p.dialect.Cut(slices.Concat(p.stream, part), expected...)
	for ; frame != nil; frame, rest = p.dialect.Cut(rest, expected...) {
		p.take(frame)
	}
	p.stream = rest
	p.parts++
	if len(rest) > 0 {
		parts := p.parts
		time.AfterFunc(restOfFrameWithin, func() { p.takeShortFrame(parts) })
	}
}

// takeShortFrame is for a frame that may lack its checksum, and has not gone on since so many parts.
func (p *pipe) takeShortFrame(parts int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.parts == parts && p.take(p.stream) {
		p.stream = nil
	}
}

func (p *pipe) readingReplies() []*dialect.Message {
	var replies []*dialect.Message
	for _, poll := range p.dialect.Polls {
		replies = append(replies, poll.Reply)
	}
	return append(replies, p.dialect.SetLoad.Reply)
}

// take reports whether a frame meant anything. The caller holds mu.
func (p *pipe) take(frame []byte) (understood bool) {
	if p.dialect.Refusal.Matches(frame) {
		offer(p.answers, answer{err: errRefused})
		return true
	}
	replies := p.readingReplies()
	if i := slices.IndexFunc(replies, func(m *dialect.Message) bool { return m.Matches(frame) }); i >= 0 {
		values, _ := replies[i].Decode(frame)
		p.reading(values)
		understood = true
	}
	if p.awaited.Matches(frame) {
		values, _ := p.awaited.Decode(frame)
		offer(p.answers, answer{values: values})
		understood = true
	}
	return understood
}

// await forgets the answers so far, and looks out for a reply.
func (p *pipe) await(reply *dialect.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.awaited = reply
	if !p.dialect.Checksummed() {
		p.stream = nil // nothing would show that it began with the end of another frame
	}
	for len(p.answers) > 0 {
		<-p.answers
	}
}

// settle waits until the bike is ready for a request.
func (p *pipe) settle(ctx context.Context) { pause(ctx, time.Until(p.quietUntil)) }

// ask sends a request, if the exchange has one, and returns the fields of its reply.
func (p *pipe) ask(ctx context.Context, e dialect.Exchange, values dialect.Values) (dialect.Values, error) {
	p.settle(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	defer func() { p.quietUntil = time.Now().Add(max(e.Pause, p.dialect.Timing.Pause)) }()
	p.await(e.Reply)
	if e.Request != nil {
		if err := p.write(ctx, e.Request.Encode(values)); err != nil {
			return nil, err
		}
	}
	if e.Reply == nil {
		return nil, nil
	}
	select {
	case a := <-p.answers:
		return a.values, a.err
	case <-time.After(p.dialect.Timing.Reply):
		return nil, errNoReply
	case <-p.link.Lost():
		return nil, errLost
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// write sees a frame through once it has begun, since half of one would spoil the next.
func (p *pipe) write(ctx context.Context, frame []byte) error {
	for part := range slices.Chunk(frame, longestWrite) {
		writing, cancel := context.WithTimeout(ctx, answerWithin)
		err := p.link.Write(writing, p.ends.Write, part)
		cancel()
		if err != nil {
			return err
		}
		ctx = context.WithoutCancel(ctx)
	}
	return nil
}
