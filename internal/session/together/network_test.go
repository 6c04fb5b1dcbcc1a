package together

import (
	"context"
	"encoding"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"pedalvale/internal/session/link"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/nettest"
)

// network is one in memory, whose clock the test moves. It loses and delays as QUIC does: a message
// that is hurried may never come, and one that is sent comes a round trip late, with all those behind it.
type network struct {
	mu      sync.Mutex
	weather nettest.Weather
	chance  *rand.Rand
	now     time.Duration
	// cutAt is when the cable was pulled, or 0.
	cutAt   time.Duration
	waiting []Link
	ends    []*end
	// overheard is every message so far.
	overheard [][]byte
	// called is told of each guest's first message.
	called chan struct{}
}

type end struct {
	*network
	peer    *end
	inbox   []packet
	lastDue time.Duration
	ending  error
	hasSent bool
}

type packet struct {
	due  time.Duration
	data []byte
}

func newNetwork(weather nettest.Weather) *network {
	return &network{weather: weather, chance: rand.New(rand.NewPCG(27, 0)), called: make(chan struct{}, 100)}
}

func (n *network) tick() {
	const longestSilence = 5 * time.Second
	n.mu.Lock()
	defer n.mu.Unlock()
	n.now += gametime.At(1)
	for _, e := range n.ends {
		if n.cutAt > 0 && n.now-n.cutAt > longestSilence && e.ending == nil {
			e.ending = link.Ended{Reason: link.Silent}
		}
	}
}

func (n *network) cut(isCut bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.cutAt = 0
	if isCut {
		n.cutAt = n.now
	}
}

func (n *network) call(context.Context) (Link, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.cutAt > 0 {
		return nil, link.Ended{Reason: link.Silent}
	}
	guest, host := &end{network: n}, &end{network: n}
	guest.peer, host.peer = host, guest
	n.ends = append(n.ends, guest, host)
	n.waiting = append(n.waiting, host)
	return guest, nil
}

func (n *network) door() (admitted Link) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.waiting) > 0 {
		admitted, n.waiting = n.waiting[0], n.waiting[1:]
	}
	return admitted
}

// Send delivers the hello and the welcome at once, so that joining takes one tick.
func (e *end) Send(message encoding.BinaryMarshaler) {
	data, err := message.MarshalBinary()
	if err != nil {
		panic(err)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	takes, isLost := e.weather.Draw(e.chance)
	switch {
	case !e.hasSent:
		takes = 0
		if slices.Index(e.ends, e)%2 == 0 {
			e.called <- struct{}{}
		}
	case isLost:
		takes += 3 * e.weather.Delay
	}
	e.hasSent = true
	e.lastDue = max(e.lastDue, e.now+takes)
	e.deliver(packet{e.lastDue, data})
}

func (e *end) Hurry(data []byte) {
	const largest = 1200
	e.mu.Lock()
	defer e.mu.Unlock()
	if takes, isLost := e.weather.Draw(e.chance); !isLost && len(data) < largest {
		e.deliver(packet{e.now + takes, data})
	}
}

func (e *end) deliver(p packet) {
	e.overheard = append(e.overheard, p.data)
	later := slices.IndexFunc(append(e.peer.inbox, packet{due: p.due + 1}), func(other packet) bool { return other.due > p.due })
	e.peer.inbox = slices.Insert(e.peer.inbox, later, p)
}

func (e *end) Receive() (data []byte, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.ending != nil || e.cutAt > 0 || len(e.inbox) == 0 || e.inbox[0].due > e.now {
		return nil, e.ending
	}
	data, e.inbox = e.inbox[0].data, e.inbox[1:]
	return data, nil
}

func (e *end) Close(why link.Ended) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.ending != nil {
		return
	}
	e.ending = why
	if e.cutAt == 0 && e.peer.ending == nil {
		e.peer.ending = why
	}
}
