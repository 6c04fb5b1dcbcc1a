package serialbike

import (
	"bytes"
	"context"
	"errors"
	"time"

	"pedalvale/hw/dialect"
)

// prober asks questions on one port.
type prober struct {
	open     func(dialect.Port) (Conn, error)
	wait     time.Duration
	line     *line
	heardAny bool
}

func (p *prober) hangUp() {
	if p.line != nil {
		p.line.hangUp()
		p.line = nil
	}
}

// tune opens the port again only if more than its speed must change.
func (p *prober) tune(q question) error {
	settings := q.dialect.Port
	if p.line != nil {
		if now := p.line.dialect.Port; now.DataBits != settings.DataBits || now.Parity != settings.Parity || now.StopBits != settings.StopBits {
			p.hangUp()
		}
	}
	if p.line == nil {
		opened, err := p.open(settings)
		if err != nil {
			return err
		}
		p.line = newLine(opened, q.spelling)
	}
	p.line.dialect = q.spelling
	if p.line.port.SetBaud(q.baud) != nil {
		return errPortLost
	}
	return nil
}

func (p *prober) try(ctx context.Context, q question) (found bool, err error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if err := p.tune(q); err != nil {
		return false, err
	}
	for range probeAsks {
		answer, err := p.ask(ctx, q, min(p.wait, q.dialect.Timing.Reply))
		if err != nil {
			return false, err
		}
		if q.isAnsweredBy(answer) {
			return p.confirm(ctx, q, answer)
		}
	}
	return false, nil
}

// confirm tells a bike from a device that happened to say the right thing:
// a bike says the same again when asked, and nothing when not.
func (p *prober) confirm(ctx context.Context, q question, first []byte) (bool, error) {
	began := time.Now()
	if _, err := p.listen(ctx, p.wait, nil); err != nil { // a slow bike's answer to the other ask
		return false, err
	}
	second, err := p.ask(ctx, q, q.dialect.Timing.Reply)
	if err != nil || !bytes.Equal(first, second) {
		return false, err
	}
	unasked, err := p.listen(ctx, time.Since(began)*5/4, nil)
	if err != nil || len(bytes.Trim(unasked, "\r\n")) > 0 {
		return false, err
	}
	return p.pollsAsABike(ctx, q, first)
}

// pollsAsABike tells a bike from a device that gives one answer to everything. A bike that
// wants the rest of its handshake first may refuse the poll or ignore it, and still passes.
func (p *prober) pollsAsABike(ctx context.Context, q question, identity []byte) (bool, error) {
	d := q.spelling
	values, _ := q.step().Reply.Decode(identity) // it has matched
	if address, given := values[dialect.Address]; given {
		d = d.WithAddress(uint16(address))
	}
	poll, _ := d.PollFor(dialect.Cadence) // every serial dialect has one
	_, err := p.line.ask(ctx, poll, nil, nil)
	switch {
	case err == nil, errors.Is(err, errSilent), errors.Is(err, errRefused):
		return true, nil
	case isMiss(err):
		return false, nil
	}
	return false, err
}

// isAnsweredBy wants the reply and nothing else, so that an echo before it or chatter around it fails.
func (q question) isAnsweredBy(heard []byte) bool {
	frame, rest := q.spelling.Cut(heard, q.step().Reply)
	return len(frame) == len(heard) && len(rest) == 0 && q.step().Reply.Matches(frame) && !q.spelling.Refusal.Matches(frame)
}

func (p *prober) ask(ctx context.Context, q question, wait time.Duration) ([]byte, error) {
	if _, err := p.listen(ctx, time.Until(p.line.quietUntil), nil); err != nil {
		return nil, err
	}
	if err := p.line.send(q.step().Request, nil); err != nil {
		return nil, err
	}
	return p.listen(ctx, wait, q.isAnsweredBy)
}

// listen returns what is heard in a time, or sooner if enough says so.
func (p *prober) listen(ctx context.Context, d time.Duration, enough func([]byte) bool) (heard []byte, err error) {
	const most = 4096
	timer := time.NewTimer(d)
	defer timer.Stop()
	for enough == nil || !enough(heard) {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-timer.C:
			return heard, nil
		case chunk, open := <-p.line.heard:
			if !open {
				return nil, errPortLost
			}
			p.heardAny = true
			if len(heard) < most {
				heard = append(heard, chunk...)
			}
		}
	}
	return heard, nil
}
