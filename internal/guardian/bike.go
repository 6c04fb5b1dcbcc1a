package guardian

import (
	"sync"

	"pedalvale/hw"
	"pedalvale/hw/serialbike"
)

// Open minds a charge, opens its bike, and gives the all-clear once the bike has closed with its load off.
func (g *Guardian) Open(c Charge, open func() (hw.Bike, error)) (hw.Bike, error) {
	number, err := g.mind(c)
	if err != nil {
		return nil, err
	}
	bike, err := open()
	if err != nil {
		g.allClear(number)
		return nil, err
	}
	return guarded{bike, g, number, sync.OnceValue(func() error {
		err := bike.Close()
		if err == nil {
			g.allClear(number)
		}
		return err
	})}, nil
}

type guarded struct {
	hw.Bike
	guardian *Guardian
	number   int
	close    func() error
}

// SetLoad first tells the guardian the speed at which a serial bike has been found.
func (b guarded) SetLoad(load hw.Load) {
	if serial, ok := b.Bike.(*serialbike.Bike); ok {
		b.guardian.noteBaud(b.number, serial.Baud())
	}
	b.Bike.SetLoad(load)
}

func (b guarded) Close() error { return b.close() }
