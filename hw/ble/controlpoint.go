package ble

import (
	"context"
	"time"

	"pedalvale/hw/ble/internal/packet"
)

const (
	answerWithin = 1500 * time.Millisecond
	// slowGap is the pause between commands for a bike that refuses quick ones, and after repeated failures.
	slowGap  = 1500 * time.Millisecond
	retryGap = 300 * time.Millisecond
)

// unanswered is the result of a command that the bike may or may not have obeyed.
const unanswered packet.Result = 0

// controlPoint sends one command at a time, and learns how fast the bike can take them.
type controlPoint struct {
	link    Link
	answers chan packet.Answer

	ended    time.Time // when the last command did
	last     packet.Result
	opcode   byte // the last command's
	failures int  // in a row
	// hurried counts the refusals that came soon after a success; tooSoon is the last one's gap.
	hurried int
	tooSoon time.Duration
}

func openControlPoint(ctx context.Context, l Link) (*controlPoint, error) {
	p := &controlPoint{link: l, answers: make(chan packet.Answer, 8)}
	return p, l.Subscribe(ctx, packet.ControlPoint, func(value []byte) {
		if answer, ok := packet.ParseAnswer(value); ok {
			offer(p.answers, answer)
		}
	})
}

func (p *controlPoint) isSlow() bool { return p.hurried >= 2 }

func (p *controlPoint) slowDown() { p.hurried = max(p.hurried, 2) }

// owes reports whether the next answer to opcode may be a late one to the last command.
func (p *controlPoint) owes(opcode byte) bool { return p.last == unanswered && p.opcode == opcode }

// isReady reports whether the bike has had its pause since the last command.
func (p *controlPoint) isReady() bool {
	switch since := time.Since(p.ended); {
	case p.isSlow(), p.failures > 1 && p.last != unanswered:
		return since >= slowGap
	case p.failures > 0:
		return since >= retryGap
	}
	return true
}

// send returns within answerWithin, whether or not the bike is ready.
func (p *controlPoint) send(ctx context.Context, command []byte) packet.Result {
	return p.sendAndWait(ctx, command, answerWithin)
}

// sendAndWait is like send, but waits no longer than patience for the answer once the command is written.
func (p *controlPoint) sendAndWait(ctx context.Context, command []byte, patience time.Duration) packet.Result {
	gap := time.Since(p.ended)
	result := p.exchange(ctx, command, patience)
	// A bike that is running already fails a start, which says nothing of its health.
	startedAlready := command[0] == packet.Start && result == packet.Failed
	switch {
	case result == packet.Success:
		if p.last == packet.Success && gap <= p.tooSoon+glanceEvery {
			p.hurried = 0
		}
		p.failures = 0
	case isPlainRefusal(result), startedAlready:
		p.failures = 0
	default:
		if p.failures == 0 && gap < slowGap && result != unanswered {
			p.hurried, p.tooSoon = p.hurried+1, gap
		}
		p.failures++
	}
	p.ended, p.last, p.opcode = time.Now(), result, command[0]
	return result
}

func (p *controlPoint) exchange(ctx context.Context, command []byte, patience time.Duration) packet.Result {
	for len(p.answers) > 0 {
		<-p.answers
	}
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	if ctx.Err() != nil || p.link.Write(ctx, packet.ControlPoint, command) != nil {
		return unanswered
	}
	for tooLate := time.After(patience); ; {
		select {
		case <-tooLate:
			return unanswered
		case answer := <-p.answers:
			if answer.Opcode == command[0] {
				return answer.Result
			}
		case <-p.link.Lost():
			return unanswered
		case <-ctx.Done():
			return unanswered
		}
	}
}
