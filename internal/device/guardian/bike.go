package guardian

import (
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
)

const heartbeatEvery = 500 * time.Millisecond

// Open minds a charge, and opens its bike, which takes no load while the computer sleeps. When the bike is closed, the guardian
// gets the all-clear, or takes over if the minimum load was not confirmed.
func (g *Guardian) Open(c Charge, open func() (hw.Bike, error)) (hw.Bike, error) {
	number, err := g.mind(c)
	if err != nil {
		return nil, err
	}
	bike, err := open()
	if err != nil {
		g.tell(order{Number: number, AllClear: true})
		return nil, err
	}
	b := &guarded{Bike: bike, guardian: g, number: number, closed: make(chan struct{})}
	b.close = sync.OnceValue(b.handOver)
	go b.beat()
	return b, nil
}

type guarded struct {
	hw.Bike
	guardian *Guardian
	number   int
	close    func() error
	closed   chan struct{}

	mu   sync.Mutex
	told manner
}

// SetLoad first tells the guardian how the bike takes its minimum.
func (b *guarded) SetLoad(load hw.Load) {
	b.tellManner()
	if b.isAsleep() {
		load = hw.Load{}
	}
	b.Bike.SetLoad(load)
}

func (b *guarded) Status() hw.Status {
	status := b.Bike.Status()
	status.Asleep = b.isAsleep()
	status.Stalled = status.Stalled || status.Asleep
	return status
}

func (b *guarded) isAsleep() bool { return b.guardian.IsAsleep != nil && b.guardian.IsAsleep() }

func (b *guarded) Close() error { return b.close() }

func (b *guarded) tellManner() {
	var now manner
	switch bike := b.Bike.(type) {
	case *serialbike.Bike:
		now.Serial = bike.Manner()
	case ble.Bike:
		now.Bluetooth = bike.Manner()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if now != b.told {
		b.told = now
		b.guardian.tell(order{Number: b.number, Manner: new(now)})
	}
}

// beat tells the guardian that this process runs, and that the driver is not deadlocked.
// A game that only stops calling SetLoad is left to the driver's own watchdog.
func (b *guarded) beat() {
	heartbeats := time.NewTicker(heartbeatEvery)
	defer heartbeats.Stop()
	for {
		select {
		case <-b.closed:
			return
		case <-heartbeats.C:
			b.tellManner()
			b.guardian.tell(order{Number: b.number})
		}
	}
}

func (b *guarded) handOver() error {
	defer close(b.closed)
	err := b.Bike.Close()
	b.guardian.tell(order{Number: b.number, AllClear: err == nil, Abandoned: err != nil})
	return err
}

// BluetoothManner returns how a bike that [Guardian.Open] gave has taken its minimum, if it is a Bluetooth bike and has.
func BluetoothManner(bike hw.Bike) ble.Manner {
	if b, isGuarded := bike.(*guarded); isGuarded {
		bike = b.Bike
	}
	if b, isBluetooth := bike.(ble.Bike); isBluetooth {
		return b.Manner()
	}
	return ble.Manner{}
}
