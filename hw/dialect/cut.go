package dialect

import "bytes"

// longestFrame bounds what is kept of a stream that never ends a frame.
const longestFrame = 2048

// Cut takes the first frame off a stream of bytes. The frame is nil while more
// are needed; add them to rest and cut again. Noise may come back as a frame,
// which then fails to decode.
//
// Only fixed framing uses expected, the messages that may come next, since
// nothing else gives a frame's length. Nil entries are passed over.
func (d *Dialect) Cut(stream []byte, expected ...*Message) (frame, rest []byte) {
	if len(stream) == 0 {
		return nil, nil
	}
	switch f := d.framing; f.Kind {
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

// cutFixed never hunts for an opcode further on, where it may well be data.
func (f *framing) cutFixed(stream []byte, expected []*Message) (frame, rest []byte) {
	if bytes.HasPrefix(f.start, stream) {
		return nil, stream
	}
	body, starts := bytes.CutPrefix(stream, f.start)
	incomplete := false
	for _, m := range expected {
		if !starts || m == nil || !m.couldOpen(body) {
			continue
		}
		if size := len(f.start) + m.length + len(f.check(nil)) + len(f.end); size <= len(stream) {
			return stream[:size], stream[size:]
		}
		incomplete = true
	}
	if incomplete {
		return nil, stream
	}
	return stream, nil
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
