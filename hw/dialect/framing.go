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
	Kind             string            `yaml:"kind,required" oneof:"lines fixed delimited"`
	Start            string            `yaml:"start"`
	End              string            `yaml:"end"`
	Checksum         string            `yaml:"checksum"`
	ChecksumFrom     *int              `yaml:"checksum_from" min:"0" max:"16"`
	ChecksumConstant string            `yaml:"checksum_constant"`
	ChecksumOrder    string            `yaml:"checksum_order" oneof:"little big"`
	ChecksumAfterEnd bool              `yaml:"checksum_after_end"`
	Escapes          map[string]string `yaml:"escapes"`
	Separator        string            `yaml:"separator"`
	EitherCase       bool              `yaml:"either_case"`
	// Requests is nil unless what the computer sends is framed in another way.
	Requests *framing `yaml:"requests"`

	start, end []byte
	checksum   Checksum
	escaped    map[byte][2]byte
	unescaped  map[[2]byte]byte
	opensPair  [256]bool
}

func (f *framing) isText() bool { return f.Kind == lines }

// check returns the checksum of a body as it is sent: bytes, or in a line hex digits.
func (f *framing) check(body []byte) []byte {
	covered, from := slices.Concat(f.start, body), len(f.start)
	if f.ChecksumFrom != nil {
		from = min(*f.ChecksumFrom, len(covered))
	}
	if f.ChecksumAfterEnd {
		covered = append(covered, f.end[len(f.end)-1])
	}
	sum := f.checksum.Of(covered[from:])
	if f.isText() {
		return fmt.Appendf(nil, "%X", sum)
	}
	return sum
}

// checkSizes are the checksum's bytes before the end and after it; one of them is 0.
func (f *framing) checkSizes() (inside, after int) {
	if f.ChecksumAfterEnd {
		return 0, len(f.check(nil))
	}
	return len(f.check(nil)), 0
}

func (f *framing) wrap(body []byte) []byte {
	frame, sum := slices.Clone(f.start), f.check(body)
	inside, _ := f.checkSizes()
	for _, b := range slices.Concat(body, sum[:inside]) {
		if pair, special := f.escaped[b]; special {
			frame = append(frame, pair[:]...)
		} else {
			frame = append(frame, b)
		}
	}
	return slices.Concat(frame, f.end, sum[inside:])
}

func (f *framing) unwrap(frame []byte) ([]byte, error) {
	inside, after := f.checkSizes()
	ends := max(len(frame)-after, 0)
	inner, err := f.strip(frame[:ends])
	if err == nil {
		inner, err = f.unescape(inner)
	}
	if err != nil {
		return nil, err
	}
	size := len(inner) - inside
	if size < 0 {
		return nil, errors.New("too short to hold a checksum")
	}
	body, got := inner[:size], slices.Concat(inner[size:], frame[ends:])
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
		if f.opensPair[b] {
			i++
			if i < len(inner) {
				b, known = f.unescaped[[2]byte{b, inner[i]}]
			}
			if !known {
				return nil, errors.New("unknown escape")
			}
		}
		plain = append(plain, b)
	}
	return plain, nil
}
