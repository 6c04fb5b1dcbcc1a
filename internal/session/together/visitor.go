package together

import (
	"errors"
	"slices"

	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
)

// visitor is a guest, as the host knows them.
type visitor struct {
	link Link
	// hello is nil until it has come.
	hello    *hello
	isSeated bool
	player   sim.PlayerID
	moves    cushion[move]
	// last is the move that was played last, some ticks ago.
	last   move
	silent int
	// spent is how many orders they have lately given. It falls with each tick.
	spent float64
	// agreed is the tick of the last hash that they had too.
	agreed    int64
	wantsSave bool
	savedAt   int64
}

func newVisitor(l Link) *visitor {
	return &visitor{link: l, moves: cushion[move]{next: 1}, last: moveOf(sim.Input{})}
}

// listen takes in what has come. Its error is why the guest must go.
func (v *visitor) listen(g *sim.Game) error {
	const longestWithoutHello, ordersPerTick = 30 * second, 0.5
	v.silent++
	v.spent = max(0, v.spent-ordersPerTick)
	if v.hello == nil && v.silent > longestWithoutHello {
		return link.Ended{Reason: link.Silent}
	}
	for {
		data, err := v.link.Receive()
		if data == nil {
			return err
		}
		message, err := parseFromGuest(data)
		if err == nil {
			err = v.take(&message, g)
		}
		if err != nil {
			return err
		}
	}
}

func (v *visitor) take(m *fromGuest, g *sim.Game) error {
	switch {
	case (m.Hello != nil) == (v.hello != nil):
		return errors.New("it must say hello first, and once")
	case m.Hello != nil:
		v.hello = m.Hello
		v.hello.Name = link.Printable(v.hello.Name, link.LongestName)
		_, err := v.hello.Profile.rider()
		return err
	case m.Agreed > g.Tick():
		return errors.New("it agrees with a hash that is yet to come")
	}
	v.agreed = max(v.agreed, m.Agreed)
	v.wantsSave = v.wantsSave || m.WantsSave
	for _, each := range m.Moves {
		if err := v.takeMove(each, g); err != nil {
			return err
		}
	}
	return nil
}

func (v *visitor) takeMove(m move, g *sim.Game) error {
	const mostWaiting, mostOrdersLately = 60 * second, 60
	if _, err := m.inputFor(g); err != nil {
		return err
	}
	if v.moves.offer(int64(m.Number), m) {
		v.spent += float64(len(m.Orders))
	}
	switch {
	case slices.ContainsFunc(m.Orders, order.isOwners):
		return errors.New("it gives an order that is the host's to give")
	case len(v.moves.waiting) > mostWaiting || v.spent > mostOrdersLately:
		return errors.New("its moves or orders are too frequent")
	}
	return nil
}

// nextMove never waits. A guest whose move is late goes on as they were, and soon stands still.
func (v *visitor) nextMove() move {
	const coasting = second / 2
	m := v.last.held()
	for _, taken := range v.moves.take() {
		v.silent = 0
		taken.Orders = slices.Concat(m.Orders, taken.Orders)
		taken.Orders = taken.Orders[:min(len(taken.Orders), mostOrders)]
		m = taken
	}
	if v.silent > coasting {
		m = moveOf(sim.Input{})
		m.Number = v.last.Number
	}
	m.Player = v.player // whoever they claim to be
	v.last = m
	return m
}

// isOwedSave reports whether to send one now. They are spaced out, since each costs the host some time.
func (v *visitor) isOwedSave(tick int64) bool {
	const between = 3 * second
	if !v.wantsSave || v.savedAt > 0 && tick-v.savedAt < between {
		return false
	}
	v.wantsSave = false
	v.savedAt = tick
	return true
}

// EndingFor takes any error but a link's own for the other end's fault.
func EndingFor(err error) link.Ended {
	if ended, is := errors.AsType[link.Ended](err); is {
		return ended
	}
	const longest = 200
	return link.Ended{Reason: link.Misbehaved, Detail: link.Printable(err.Error(), longest)}
}
