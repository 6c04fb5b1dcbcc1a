package guardian

import (
	"encoding/json"
	"io"
	"os"

	"golang.org/x/sync/errgroup"

	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

// Serve is the guardian process. When its orders end, it releases each bike that had no all-clear.
func Serve(orders io.Reader) error {
	_ = os.WriteFile("/proc/self/comm", []byte("bike-guardian"), 0) // or it would be listed as "exe"
	charges := map[int]*Charge{}
	for lines := json.NewDecoder(orders); ; {
		var o order
		if lines.Decode(&o) != nil {
			break
		}
		switch c := charges[o.Number]; {
		case o.Charge != nil:
			charges[o.Number] = o.Charge
		case o.Baud == 0:
			delete(charges, o.Number)
		case c != nil:
			c.Baud = o.Baud
		}
	}
	var releases errgroup.Group
	for _, c := range charges {
		releases.Go(c.release)
	}
	return releases.Wait()
}

func (c Charge) release() error {
	if c.Address != "" {
		return ble.NewRadio().Release(c.Address)
	}
	d, err := dialect.Parse("dialect", c.Dialect)
	if err != nil {
		return err
	}
	if c.Baud != 0 { // a search through the others could outlast the release
		d.Port.Bauds = []int{c.Baud}
	}
	return serialbike.Release(d, c.Port)
}
