package dialect

import (
	"bytes"
	"slices"
	"strings"
)

// WithoutPulse returns what a bike said, with a pulse of 0 in each reply that held one.
// Bytes that are no reply of d's stay as they are.
func (d *Dialect) WithoutPulse(said []byte) (cleared []byte) {
	var replies []*Message
	for _, e := range d.Exchanges() {
		replies = append(replies, e.Reply.layouts()...)
	}
	for len(said) > 0 {
		frame, rest := d.Cut(said, replies...)
		if frame == nil {
			frame, rest = said, nil
		}
		// Cut passes over what lies before a delimited frame.
		cleared = append(cleared, said[:len(said)-len(rest)-len(frame)]...)
		for _, m := range replies {
			frame = m.withoutPulse(frame)
		}
		cleared = append(cleared, frame...)
		said = rest
	}
	return cleared
}

func (m *Message) withoutPulse(frame []byte) []byte {
	values, err := m.decodeLayout(frame)
	if err != nil || values[Pulse] == 0 {
		return frame
	}
	pulse := m.fields[slices.IndexFunc(m.fields, func(f field) bool { return f.quantity == Pulse })]
	body, _ := m.bodyOf(frame) // it has been decoded
	if !m.framing.isText() {
		body = bytes.Clone(body)
		pulse.writeBytes(body, 0)
		cleared := m.framing.wrap(body)
		if m.mayLackChecksum {
			return cleared[:len(frame)]
		}
		return cleared
	}
	_, rest, _ := m.decodeLine(string(body))
	columns := m.columns(rest)
	pulse.writeColumn(columns, 0)
	return m.framing.wrap(slices.Concat(body[:len(body)-len(rest)], []byte(strings.Join(columns, m.framing.Separator))))
}
