// Package link carries messages between a host and a guest, over QUIC. A [Door] lets guests in and a [Caller] asks to be
// let in. Neither gives out a [Link] until both ends have shown that no one is between them.
package link

import (
	"context"
	"encoding"
	"errors"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// The most bytes in a message from each side.
const (
	LargestFromGuest = 4 << 10
	LargestFromHost  = 64 << 20
)

// A guest sends 60 messages a second. A burst of this size follows the longest silence that a link outlasts.
const guestRate, guestBurst = 120, 600

// Link is one end of a connection. None of its methods waits for the network.
type Link struct {
	wire
	// sent is half a minute of the game's messages.
	sent     chan encoding.BinaryMarshaler
	hurried  chan []byte
	received chan []byte
	allowed  *rate.Limiter
}

func start(w wire, largest int, allowed *rate.Limiter) *Link {
	l := &Link{wire: w, sent: make(chan encoding.BinaryMarshaler, 1024), hurried: make(chan []byte, 4), received: make(chan []byte, 256), allowed: allowed}
	ctx := w.conn.Context()
	go l.writeStream(ctx)
	go l.writeDatagrams(ctx)
	go l.take(ctx, func() ([]byte, error) { return w.read(largest) })
	go l.take(ctx, func() ([]byte, error) { return w.conn.ReceiveDatagram(ctx) })
	return l
}

// Send delivers a message in order, and encodes it in the background. It ends a link whose other end is too slow.
func (l *Link) Send(message encoding.BinaryMarshaler) {
	select {
	case l.sent <- message:
	default:
		l.Close(Ended{Reason: Silent})
	}
}

// Hurry sends a message that may be lost, or overtake others. One that does not fit in a packet is always lost.
func (l *Link) Hurry(message []byte) {
	select {
	case l.hurried <- message:
	default:
	}
}

// Receive returns the next message that has come, or nil. Once the link has ended, its error is an [Ended].
func (l *Link) Receive() ([]byte, error) {
	select {
	case message := <-l.received:
		return message, nil
	default:
		return nil, l.ending()
	}
}

func (l *Link) writeStream(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-l.sent:
			data, err := message.MarshalBinary()
			if err != nil || l.write(data) != nil {
				l.Close(Ended{Reason: Silent})
			}
		}
	}
}

func (l *Link) writeDatagrams(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-l.hurried:
			_ = l.conn.SendDatagram(message) // the stream has it too
		}
	}
}

func (l *Link) take(ctx context.Context, next func() ([]byte, error)) {
	for {
		message, err := next()
		if err == nil && !l.allowed.Allow() {
			err = errTooFrequent
		}
		if err != nil {
			_ = l.fail(err) // Receive tells of it
			return
		}
		if len(message) == 0 {
			message = []byte{} // which is malformed, where nil would be no message
		}
		select {
		case l.received <- message:
		case <-ctx.Done():
			return
		}
	}
}

var errTooFrequent = errors.New("its messages are too frequent")

// Close ends the link, and tells the other end why. It does nothing to one that has ended.
func (w wire) Close(why Ended) {
	_ = w.conn.CloseWithError(quic.ApplicationErrorCode(why.Reason), why.Detail)
}
