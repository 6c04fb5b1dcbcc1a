package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// The kinds of framing.
const (
	lines     = "lines"
	fixed     = "fixed"
	delimited = "delimited"
)

// framing wraps a message's body for the wire: start, body, checksum, end.
type framing struct {
	Kind       string            `yaml:"kind,required" oneof:"lines fixed delimited"`
	Start      string            `yaml:"start"`
	End        string            `yaml:"end"`
	Checksum   string            `yaml:"checksum" oneof:"none xor sum"`
	Escapes    map[string]string `yaml:"escapes"`
	Separator  string            `yaml:"separator"`
	EitherCase bool              `yaml:"either_case"`

	start, end []byte
	escape     byte          // opens every escaped pair
	escaped    map[byte]byte // a byte, to the second of its pair
	unescaped  map[byte]byte
}

func (f *framing) isText() bool { return f.Kind == lines }

// check returns the checksum of a body as it is sent: a byte, or in a line two hex digits.
func (f *framing) check(body []byte) []byte {
	var xor, sum byte
	for _, b := range body {
		xor, sum = xor^b, sum+b
	}
	switch f.Checksum {
	case "none":
		return nil
	case "xor":
		sum = xor
	}
	if f.isText() {
		return fmt.Appendf(nil, "%02X", sum)
	}
	return []byte{sum}
}

func (f *framing) wrap(body []byte) []byte {
	frame := slices.Clone(f.start)
	for _, b := range slices.Concat(body, f.check(body)) {
		if second, special := f.escaped[b]; special {
			frame = append(frame, f.escape, second)
		} else {
			frame = append(frame, b)
		}
	}
	return append(frame, f.end...)
}

func (f *framing) unwrap(frame []byte) ([]byte, error) {
	inner, err := f.strip(frame)
	if err == nil {
		inner, err = f.unescape(inner)
	}
	if err != nil {
		return nil, err
	}
	size := len(inner) - len(f.check(nil))
	if size < 0 {
		return nil, errors.New("too short to hold a checksum")
	}
	body, got := inner[:size], inner[size:]
	if f.isText() {
		got = bytes.ToUpper(got)
	}
	if !bytes.Equal(got, f.check(body)) {
		return nil, errors.New("wrong checksum")
	}
	return body, nil
}

// strip removes a frame's start and end.
func (f *framing) strip(frame []byte) ([]byte, error) {
	end := f.end
	if f.isText() {
		// Consoles are loose about CR LF, so the end's last byte is enough.
		frame = bytes.TrimLeft(frame, "\r\n")
		if !bytes.HasSuffix(frame, end) {
			end = end[len(end)-1:]
		}
	}
	inner, starts := bytes.CutPrefix(frame, f.start)
	inner, ends := bytes.CutSuffix(inner, end)
	if !starts || !ends {
		return nil, errors.New("not a whole frame")
	}
	return inner, nil
}

func (f *framing) unescape(inner []byte) ([]byte, error) {
	if len(f.escaped) == 0 {
		return inner, nil
	}
	var plain []byte
	for i := 0; i < len(inner); i++ {
		b, known := inner[i], false
		if b == f.escape {
			if i++; i < len(inner) {
				b, known = f.unescaped[inner[i]]
			}
			if !known {
				return nil, errors.New("unknown escape")
			}
		}
		plain = append(plain, b)
	}
	return plain, nil
}
