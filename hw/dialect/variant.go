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

// Addressed reports whether the handshake learns an [Address].
func (d *Dialect) Addressed() bool {
	return slices.ContainsFunc(d.Handshake, func(e Exchange) bool { return e.Reply.Carries(Address) })
}

// WithAddress returns a copy of d whose messages hold this address and match no other.
// In d itself any address matches, and 0 is sent.
func (d *Dialect) WithAddress(address byte) *Dialect {
	fix := func(m *Message) {
		m.openings = slices.Clone(m.openings)
		for i, o := range m.openings {
			o.bytes, o.free = bytes.Clone(o.bytes), slices.Clone(o.free)
			for _, at := range o.addressAt {
				o.bytes[at], o.free[at] = address, false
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
	c.Handshake, c.Polls, c.Release = list(d.Handshake...), list(d.Polls...), list(d.Release...)
	c.SetLoad, c.Refusal = list(d.SetLoad)[0], message(d.Refusal, reply)
	return &c
}
