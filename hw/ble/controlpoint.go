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

// Results that no bike sends.
const (
	// unanswered is for a command that the bike may or may not have obeyed.
	unanswered packet.Result = 0
	// underWay is for a bike that shows more than the load sent, and is coming down.
	underWay packet.Result = 0xFE
	// forgotten is for a bike that needs its handshake and its start again.
	forgotten packet.Result = 0xFF
)

// exchanger carries one FTMS command to a bike. It waits no longer than patience for an answer, or as long as the bike's dialect says.
type exchanger interface {
	exchange(ctx context.Context, command []byte, patience time.Duration) packet.Result
}

// controlPoint sends one command at a time, and learns how fast the bike can take them.
type controlPoint struct {
	exchanger
	// loadGap is the pause that the bike's dialect asks for after a load.
	loadGap time.Duration

	ended    time.Time // when the last command did
	last     packet.Result
	opcode   byte // the last command's
	failures int  // in a row
	// hurried counts the refusals that came soon after a success; tooSoon is the last one's gap.
	hurried int
	tooSoon time.Duration
}

func (p *controlPoint) isSlow() bool { return p.hurried >= 2 }

func (p *controlPoint) slowDown() { p.hurried = max(p.hurried, 2) }

// owes reports whether the next answer to opcode may be a late one to the last command.
func (p *controlPoint) owes(opcode byte) bool { return p.last == unanswered && p.opcode == opcode }

// isReady reports whether the bike has had its pause since the last command.
func (p *controlPoint) isReady() bool {
	tookLoad := p.last == packet.Success && (p.opcode == packet.SetPower || p.opcode == packet.SetResistance)
	switch since := time.Since(p.ended); {
	case tookLoad && since < p.loadGap:
		return false
	case p.isSlow(), p.failures > 1 && p.last != unanswered:
		return since >= slowGap
	case p.failures > 0:
		return since >= retryGap
	}
	return true
}

// send does not wait for the bike to be ready. An FTMS bike has answerWithin to answer.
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
	case isPlainRefusal(result), startedAlready, result == underWay:
		p.failures = 0
	default:
		if p.failures == 0 && gap < slowGap && result != unanswered && result != forgotten {
			p.hurried++
			p.tooSoon = gap
		}
		p.failures++
	}
	p.ended = time.Now()
	p.last = result
	p.opcode = command[0]
	return result
}
