package dialect

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Message is the shape of one request or reply.
type Message struct {
	framing *framing
	// openings are the ways that the body may begin. The first is the one written.
	openings []opening
	// exact means that a line is its opening and nothing more.
	exact bool
	// length is the bytes of a binary body, or the columns of a line (0 for any).
	length  int
	fields  []field
	pattern *regexp.Regexp
	// filler is what a line holds after its opening, before fields are written in.
	filler    string
	lowerCase bool
	// mayLackChecksum is for a console that cuts its frame short to fit one Bluetooth packet.
	mayLackChecksum bool
	// others are further layouts that are read as this message, and never written.
	others []*Message
}

// opening is the fixed bytes at the start of a body.
type opening struct {
	bytes     []byte
	free      []bool // true where any byte will do; nil in text
	addressAt []addressByte
}

// addressByte is the place of $address or $address2, and which byte of the [Address] it is.
type addressByte struct{ at, shift int }

// layouts returns the forms that m may take. A nil Message has none.
func (m *Message) layouts() []*Message {
	if m == nil {
		return nil
	}
	return append([]*Message{m}, m.others...)
}

// agrees compares as much as both o and a binary body have.
func (o opening) agrees(body []byte) bool {
	for i := range min(len(body), len(o.bytes)) {
		if !o.free[i] && body[i] != o.bytes[i] {
			return false
		}
	}
	return true
}

func (m *Message) couldOpen(body []byte) bool {
	return slices.ContainsFunc(m.openings, func(o opening) bool { return o.agrees(body) })
}

// Carries reports whether m's first layout holds q. A nil Message holds nothing.
func (m *Message) Carries(q Quantity) bool {
	switch {
	case m == nil:
		return false
	case q == Address:
		return len(m.openings[0].addressAt) > 0
	}
	return slices.ContainsFunc(m.fields, func(f field) bool { return f.quantity == q })
}

// estimatesPower reports whether m's power is marked as an estimate, or is the same number as its target.
func (m *Message) estimatesPower() bool {
	return m != nil && slices.ContainsFunc(m.fields, func(a field) bool {
		return a.Estimate || slices.ContainsFunc(m.fields, func(b field) bool { return isOneNumber(a, b) })
	})
}

// Encode returns the message as it goes on the wire. Each field gets the
// nearest number that it can hold, and 0 if values leaves it out.
func (m *Message) Encode(values Values) []byte {
	if !m.framing.isText() {
		body := make([]byte, m.length)
		copy(body, m.openings[0].bytes)
		for _, f := range m.fields {
			f.writeBytes(body, values[f.quantity])
		}
		return m.framing.wrap(body)
	}
	columns := m.columns(m.filler)
	for _, f := range m.fields {
		f.writeColumn(columns, values[f.quantity])
	}
	body := slices.Concat(m.openings[0].bytes, []byte(strings.Join(columns, m.framing.Separator)))
	if m.lowerCase {
		body = bytes.ToLower(body)
	}
	return m.framing.wrap(body)
}

// Decode reads one whole frame, or says why it is not this message. A binary
// power, pulse or speed whose bytes are not digits of its type is left out.
func (m *Message) Decode(frame []byte) (Values, error) {
	values, err := m.decodeLayout(frame)
	if err == nil {
		return values, nil
	}
	for _, other := range m.others {
		if values, err := other.decodeLayout(frame); err == nil {
			return values, nil
		}
	}
	return nil, err
}

func (m *Message) bodyOf(frame []byte) ([]byte, error) {
	body, starts := bytes.CutPrefix(frame, m.framing.start)
	if m.mayLackChecksum && starts && len(body) == m.length {
		return body, nil
	}
	return m.framing.unwrap(frame)
}

func (m *Message) decodeLayout(frame []byte) (Values, error) {
	body, err := m.bodyOf(frame)
	switch {
	case err != nil:
		return nil, err
	case m.framing.isText():
		values, _, err := m.decodeLine(string(body))
		return values, err
	case !m.couldOpen(body):
		return nil, ErrOtherMessage
	case len(body) != m.length:
		return nil, fmt.Errorf("%d bytes, not %d", len(body), m.length)
	}
	values := Values{}
	for _, f := range m.fields {
		n, isNumber := f.readNumber(body)
		if !isNumber && (f.quantity == Cadence || f.quantity == Target) { // loads rest on these
			return nil, fmt.Errorf("%s is not a number of type %s", f.quantity, f.Type)
		}
		if v, says := f.meaning(n); isNumber && says {
			values[f.quantity] = v
		}
	}
	if m.Carries(Address) {
		address := 0
		for _, b := range m.openings[0].addressAt {
			address |= int(body[b.at]) << b.shift
		}
		values[Address] = float64(address)
	}
	return values, nil
}

// Matches reports whether frame is this message. Nothing matches a nil Message.
func (m *Message) Matches(frame []byte) bool {
	if m == nil {
		return false
	}
	_, err := m.Decode(frame)
	return err == nil
}

// ErrOtherMessage is the error for a sound frame that begins as some other message.
var ErrOtherMessage = errors.New("not the message expected")

// decodeLine also returns what follows the opening. It tries each, since one may begin another.
func (m *Message) decodeLine(line string) (values Values, rest string, err error) {
	err = ErrOtherMessage
	if m.pattern != nil && !m.pattern.MatchString(line) {
		return nil, "", err
	}
	for _, o := range m.openings {
		if rest, opens := m.after(o, line); opens {
			values, err = m.readColumns(rest)
			if err == nil {
				return values, rest, nil
			}
		}
	}
	return nil, "", err
}

func (m *Message) readColumns(rest string) (Values, error) {
	columns := m.columns(rest)
	if m.length > 0 && len(columns) != m.length {
		return nil, fmt.Errorf("%d fields, not %d", len(columns), m.length)
	}
	values := Values{}
	for _, f := range m.fields {
		v, err := f.readColumn(columns)
		switch {
		case err == nil:
			values[f.quantity] = v
		case f.quantity != Clock: // a console may show something else there, and is no less fit to ride
			return nil, err
		}
	}
	return values, nil
}

func (m *Message) after(o opening, line string) (rest string, opens bool) {
	size := len(o.bytes)
	if len(line) < size || m.exact && len(line) > size {
		return "", false
	}
	return line[size:], line[:size] == string(o.bytes) || m.framing.EitherCase && strings.EqualFold(line[:size], string(o.bytes))
}

func (m *Message) columns(text string) []string {
	if m.framing.Separator == "" {
		return []string{text}
	}
	return strings.Split(text, m.framing.Separator)
}
