package dialect

import (
	"bytes"
	"slices"
)

// longestFrame bounds what is kept of a stream that never ends a frame.
const longestFrame = 2048

// Cut takes the first frame off a stream of bytes. The frame is nil while more
// are needed; add them to rest and cut again. Noise may come back as a frame,
// which then fails to decode.
//
// The messages that may come next, expected, show which side is speaking, and in
// fixed framing give a frame's length. Nil entries are passed over.
func (d *Dialect) Cut(stream []byte, expected ...*Message) (frame, rest []byte) {
	if len(stream) == 0 {
		return nil, nil
	}
	f := d.framing
	if i := slices.IndexFunc(expected, func(m *Message) bool { return m != nil }); i >= 0 {
		f = expected[i].framing
	}
	switch f.Kind {
	case lines:
		frame, rest = f.cutLine(stream)
	case fixed:
		frame, rest = f.cutFixed(stream, expected)
	case delimited:
		frame, rest = f.cutDelimited(stream)
	}
	if frame == nil && len(rest) > longestFrame {
		return rest, nil
	}
	return frame, rest
}

func (f *framing) cutLine(stream []byte) (frame, rest []byte) {
	if size := bytes.IndexByte(stream, f.end[len(f.end)-1]) + 1; size > 0 {
		return stream[:size], stream[size:]
	}
	return nil, stream
}

// cutFixed gives the first layout that is whole and sound, since a short one may begin as a longer one does.
func (f *framing) cutFixed(stream []byte, expected []*Message) (frame, rest []byte) {
	if bytes.HasPrefix(f.start, stream) {
		return nil, stream
	}
	inner, starts := bytes.CutPrefix(stream, f.start)
	if !starts {
		return f.cutNoise(stream, len(stream))
	}
	inside, after := f.checkSizes()
	incomplete := false
	spoilt := len(stream)
	for _, message := range expected {
		for _, m := range message.layouts() {
			body, used := f.take(inner, m.length+inside)
			if !m.couldOpen(body) {
				continue
			}
			size := len(f.start) + used + len(f.end) + after
			if len(body) < m.length+inside || size > len(stream) {
				incomplete = true
				continue
			}
			if _, err := f.unwrap(stream[:size]); err == nil {
				return stream[:size], stream[size:]
			}
			spoilt = min(spoilt, size)
		}
	}
	if incomplete {
		return nil, stream
	}
	return f.cutNoise(stream, spoilt)
}

// cutNoise takes size bytes that are no frame. It stops at a further start only if
// a checksum will tell that from data, and never hunts for an opcode alone.
func (f *framing) cutNoise(stream []byte, size int) (noise, rest []byte) {
	if len(f.start) > 0 && f.Checksum != "none" {
		if next := bytes.IndexByte(stream[1:size], f.start[0]); next >= 0 {
			size = 1 + next
		}
	}
	return stream[:size], stream[size:]
}

// take unescapes up to count bytes, and says how many of inner they used.
func (f *framing) take(inner []byte, count int) (plain []byte, used int) {
	for ; used < len(inner) && len(plain) < count; used++ {
		b := inner[used]
		if f.opensPair[b] {
			used++
			if used == len(inner) {
				break
			}
			b = f.unescaped[[2]byte{b, inner[used]}]
		}
		plain = append(plain, b)
	}
	return plain, used
}

func (f *framing) cutDelimited(stream []byte) (frame, rest []byte) {
	opened := -1
	for i, b := range stream {
		switch {
		// Where one byte both starts and ends frames, two in a row hold nothing.
		case b == f.end[0] && opened >= 0 && i > opened+1:
			return stream[opened : i+1], stream[i+1:]
		case b == f.start[0]:
			opened = i
		}
	}
	if opened < 0 {
		return nil, nil
	}
	return nil, stream[opened:]
}
