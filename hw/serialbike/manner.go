package serialbike

import "pedalvale/hw/dialect"

// Manner is how one console of a dialect has to be addressed. The zero Manner is unknown.
type Manner struct {
	Baud      int
	LowerCase bool
	// Address is the console's own, in a dialect that has one.
	Address uint16
}

// manner is a speed and a letter case to try.
type manner struct {
	baud     int
	spelling *dialect.Dialect
}

func mannersOf(d *dialect.Dialect) (manners []manner) {
	for _, spelling := range d.Spellings() {
		for _, baud := range d.Port.Bauds {
			manners = append(manners, manner{baud, spelling})
		}
	}
	return manners
}

// known returns the manner in which the bike last answered.
func (c *connection) known() Manner {
	return Manner{Baud: c.proven.baud, LowerCase: c.proven.spelling != c.dialect, Address: c.address}
}

// assume keeps to a manner that another process has found, since a search through the others would waste seconds.
func (c *connection) assume(known Manner) {
	for _, m := range c.manners {
		if m.baud == known.Baud && known.LowerCase == (m.spelling != c.dialect) {
			c.manners = []manner{m}
			c.proven = &c.manners[0]
			c.address = known.Address
			return
		}
	}
}
