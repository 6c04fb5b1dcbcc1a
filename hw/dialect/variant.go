package dialect

import (
	"bytes"
	"slices"
)

// Spellings returns d and, where consoles differ in the letter case that they
// take, a copy that sends its requests in lower case.
func (d *Dialect) Spellings() []*Dialect {
	if !d.framing.EitherCase {
		return []*Dialect{d}
	}
	return []*Dialect{d, d.rewritten(func(m *Message) { m.lowerCase = true }, func(*Message) {})}
}

// HighestAddress returns the highest [Address] that d's messages can hold, or 0 if they have none.
func (d *Dialect) HighestAddress() (highest uint16) {
	for _, step := range d.Handshake {
		for _, m := range step.Reply.layouts() {
			for _, b := range m.openings[0].addressAt {
				highest |= 0xFF << b.shift
			}
		}
	}
	return highest
}

// Addressed reports whether the handshake learns an [Address].
func (d *Dialect) Addressed() bool {
	return slices.ContainsFunc(d.Handshake, func(e Exchange) bool { return e.Reply.Carries(Address) })
}

// WithAddress returns a copy of d whose messages hold this address and match no other.
// In d itself any address matches, and 0 is sent.
func (d *Dialect) WithAddress(address uint16) *Dialect {
	fix := func(m *Message) {
		m.openings = slices.Clone(m.openings)
		for i, o := range m.openings {
			o.bytes, o.free = bytes.Clone(o.bytes), slices.Clone(o.free)
			for _, b := range o.addressAt {
				o.bytes[b.at] = byte(address >> b.shift)
				o.free[b.at] = false
			}
			m.openings[i] = o
		}
	}
	return d.rewritten(fix, fix)
}

// rewritten returns a copy of d, after passing a copy of each message to one of two functions.
func (d *Dialect) rewritten(request, reply func(*Message)) *Dialect {
	message := func(m *Message, change func(*Message)) *Message {
		if m == nil {
			return nil
		}
		changed := *m
		change(&changed)
		changed.others = nil
		for _, other := range m.others {
			changed.others = append(changed.others, new(*other))
			change(changed.others[len(changed.others)-1])
		}
		return &changed
	}
	list := func(exchanges ...Exchange) []Exchange {
		exchanges = slices.Clone(exchanges)
		for i, e := range exchanges {
			exchanges[i].Request, exchanges[i].Reply = message(e.Request, request), message(e.Reply, reply)
		}
		return exchanges
	}
	c := *d
	c.Handshake = list(d.Handshake...)
	c.Start = list(d.Start...)
	c.Polls = list(d.Polls...)
	c.SetLoad = list(d.SetLoad)[0]
	c.Release = list(d.Release...)
	c.Refusal = message(d.Refusal, reply)
	return &c
}
