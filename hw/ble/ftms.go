package ble

import (
	"context"
	"sync/atomic"
	"time"

	"pedalvale/hw/ble/internal/packet"
)

// ftmsPoint is the control point of an FTMS bike.
type ftmsPoint struct {
	link    Link
	answers chan packet.Answer
	// gaveControl is set by an answer that gives control, however late it comes.
	gaveControl atomic.Bool
}

func openFTMSPoint(ctx context.Context, l Link) (*ftmsPoint, error) {
	p := &ftmsPoint{link: l, answers: make(chan packet.Answer, 8)}
	return p, l.Subscribe(ctx, packet.ControlPoint, p.hear)
}

func (p *ftmsPoint) hear(value []byte) {
	answer, ok := packet.ParseAnswer(value)
	if !ok {
		return
	}
	if answer == (packet.Answer{Opcode: packet.RequestControl, Result: packet.Success}) {
		p.gaveControl.Store(true)
	}
	offer(p.answers, answer)
}

// gaveControlLate reports, once, an answer that no exchange has returned. It is false for a nil ftmsPoint.
func (p *ftmsPoint) gaveControlLate() bool { return p != nil && p.gaveControl.Swap(false) }

func (p *ftmsPoint) exchange(ctx context.Context, command []byte, patience time.Duration) packet.Result {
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
			if answer.Opcode != command[0] {
				continue
			}
			if answer.Opcode == packet.RequestControl {
				p.gaveControl.Store(false)
			}
			return answer.Result
		case <-p.link.Lost():
			return unanswered
		case <-ctx.Done():
			return unanswered
		}
	}
}
