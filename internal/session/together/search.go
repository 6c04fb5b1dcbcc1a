package together

import (
	"context"
	"time"

	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
)

const betweenCalls = 250 * time.Millisecond

// search calls a lost host in the background, until it answers. A nil search finds nothing.
type search struct {
	cancel context.CancelFunc
	found  chan finding
}

type finding struct {
	connection *connection
	err        error
}

func startSearch(call Caller, own play.Setup, terms Terms) *search {
	ctx, cancel := context.WithCancel(context.Background())
	s := &search{cancel: cancel, found: make(chan finding)}
	go func() {
		defer cancel()
		c, err := connect(ctx, call, own, terms)
		// The host may still be keeping this rider's old place.
		for (isWorthRetrying(err) || err == link.Ended{Reason: link.Full}) && ctx.Err() == nil { //nolint:errorlint // connect wraps nothing
			time.Sleep(betweenCalls)
			c, err = connect(ctx, call, own, terms)
		}
		select {
		case s.found <- finding{c, err}:
		case <-ctx.Done():
			if c != nil {
				c.link.Close(link.Ended{Reason: link.Left})
			}
		}
	}()
	return s
}

func (s *search) result() (found finding, isOver bool) {
	if s == nil {
		return found, false
	}
	select {
	case found = <-s.found:
		return found, true
	default:
		return found, false
	}
}

func (s *search) stop() {
	if s != nil {
		s.cancel()
	}
}
