package dialect

import (
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// layout is the long form of a message. The short form is its exact content.
type layout struct {
	Starts          *yamlfile.Node            `yaml:"starts"`
	Length          int                       `yaml:"length" min:"1" max:"255"`
	Fields          map[string]*yamlfile.Node `yaml:"fields"`
	Pattern         string                    `yaml:"pattern"`
	Example         string                    `yaml:"example"`
	MayLackChecksum bool                      `yaml:"may_lack_checksum"`
}

// message returns nil for one that the file leaves out.
func (p *parser) message(n *yamlfile.Node) *Message {
	if !given(n) {
		return nil
	}
	if isListOfLayouts(n) {
		return p.layouts(n)
	}
	m := &Message{framing: p.framing, exact: n.Kind != yamlfile.Map, openings: []opening{{}}}
	faults := len(p.faults)
	written := layout{Starts: n}
	if !m.exact {
		written.Starts = nil
		if err := n.Decode(&written); err != nil {
			p.keep(err)
			return m
		}
	}
	if given(written.Starts) {
		m.openings = p.openings(written.Starts)
	}
	if len(written.Fields) > 0 {
		p.readFields(m, n.Get("fields"))
	}
	if len(p.faults) > faults {
		return m
	}
	p.measure(m, n, written.Length)
	m.mayLackChecksum = written.MayLackChecksum
	if f := p.framing; f.Kind != fixed || len(f.end) > 0 || len(f.escaped) > 0 || f.Checksum == "none" {
		p.forbid(n, "goes only with kind: fixed, a checksum, and no end or escapes", "may_lack_checksum")
	}
	if p.framing.isText() {
		p.readLine(m, n, written)
	} else {
		p.forbid(n, "goes only with kind: lines", "pattern", "example")
	}
	return m
}

func isListOfLayouts(n *yamlfile.Node) bool {
	isLayout := func(item *yamlfile.Node) bool { return item.Kind == yamlfile.Map }
	return n != nil && n.Kind == yamlfile.List && slices.ContainsFunc(n.Items, isLayout)
}

// layouts reads a reply that consoles give in several forms.
func (p *parser) layouts(n *yamlfile.Node) *Message {
	const most = 8
	var forms []*Message
	for i, item := range n.Items {
		if i >= most || item.Kind != yamlfile.Map && item.Kind != yamlfile.Scalar {
			p.fail(item.Pos, "a reply can be a list of at most %d messages", most)
			return &Message{}
		}
		forms = append(forms, p.message(item))
	}
	forms[0].others = forms[1:]
	return forms[0]
}

func (p *parser) openings(n *yamlfile.Node) []opening {
	choices := []*yamlfile.Node{n}
	if len(n.Items) > 0 && n.Kind == yamlfile.List {
		choices = n.Items
	}
	openings, faults := make([]opening, len(choices)), len(p.faults)
	for i, choice := range choices {
		switch {
		case choice.Kind != yamlfile.Scalar:
			p.fail(choice.Pos, "write the message's content here, or a list of the contents that it may have")
		case p.framing.isText():
			openings[i].bytes = p.textBytes(choice.Pos, choice.Text)
		default:
			openings[i] = p.hexBytes(choice.Pos, choice.Text)
			if len(p.faults) == faults && !slices.Equal(openings[i].addressAt, openings[0].addressAt) {
				p.fail(choice.Pos, "the choices for one message must have $address in the same place")
			}
		}
	}
	return openings
}

func (p *parser) readFields(m *Message, n *yamlfile.Node) {
	text := p.framing.isText()
	for i, key := range n.Keys {
		f, written := field{Type: "u8", Order: "little", Scale: 1, None: unset, When: unset, Until: unset, quantity: Quantity(key.Text)}, n.Items[i]
		place, foreign := "offset", textKeys
		if text {
			place = "index"
			foreign = []string{"offset", "type", "order", "base", "plus", "bits", "none", "when", "until"}
		}
		if !slices.Contains(quantities, key.Text) {
			p.fail(key.Pos, "unknown field %.40q%s", key.Text, yamlfile.Suggest(key.Text, quantities))
			continue
		}
		if written.Kind == yamlfile.Map {
			if err := written.Decode(&f); err != nil {
				p.keep(err)
				continue
			}
		}
		if !given(written.Get(place)) && f.Nth+f.Character == 0 {
			p.fail(written.Pos, "%s needs its place, such as {%s: 1}", key.Text, place)
			continue
		}
		p.forbid(written, "does not go with kind: "+p.framing.Kind, foreign...)
		p.checkField(f, written)
		p.checkRoom(m, f, written.At(place))
		m.fields = append(m.fields, f)
	}
}

// checkRoom reports a field that would lie on top of something else in m.
func (p *parser) checkRoom(m *Message, f field, at yamlfile.Pos) {
	text := p.framing.isText()
	from, to := f.span(text)
	for _, other := range m.fields {
		if f.overlaps(other, text) && !isOneNumber(f, other) {
			p.fail(at, "%s overlaps %s", f.quantity, other.quantity)
		}
	}
	for _, o := range m.openings {
		if slices.ContainsFunc(o.addressAt, func(b addressByte) bool { return from <= b.at && b.at < to }) {
			p.fail(at, "%s overlaps $address", f.quantity)
		} else if from < len(o.free) && slices.Contains(o.free[from:min(to, len(o.free))], false) {
			p.fail(at, "%s overlaps the bytes of starts; offsets count from the first of those, which is 0", f.quantity)
		}
	}
}

// isOneNumber allows for a console that reports its set load as the rider's power.
func isOneNumber(a, b field) bool {
	pair := a.quantity == Power && b.quantity == Target || a.quantity == Target && b.quantity == Power
	a.quantity = b.quantity
	return pair && a == b
}

// measure sets m's length: the one written, or else the least that holds its parts.
func (p *parser) measure(m *Message, n *yamlfile.Node, written int) {
	text, needed := p.framing.isText(), 0
	for _, f := range m.fields {
		_, to := f.span(text)
		needed = max(needed, to)
	}
	for _, o := range m.openings {
		needed = max(needed, len(o.free))
		if !text && m.exact && len(o.bytes) != len(m.openings[0].bytes) {
			p.fail(n.Pos, "the choices for one message must be the same length")
		}
	}
	m.length = max(written, needed)
	switch {
	case written > 0 && written < needed:
		p.fail(n.At("length"), "length is %d, but the message's parts need %d", written, needed)
	case !text && m.length == 0:
		p.fail(n.Pos, "a message needs at least one byte")
	case text && m.length > 1 && p.framing.Separator == "":
		p.fail(n.Pos, "a line of several fields needs a separator under framing")
	}
}

func (p *parser) readLine(m *Message, n *yamlfile.Node, written layout) {
	m.filler = strings.Join(slices.Repeat([]string{"0"}, m.length), p.framing.Separator)
	if written.Pattern != "" {
		pattern, err := regexp.Compile(written.Pattern)
		if err != nil {
			p.fail(n.At("pattern"), "pattern is not a regular expression: %q", strings.TrimPrefix(err.Error(), "error parsing regexp: "))
			return
		}
		m.pattern = pattern
		if written.Example == "" {
			p.fail(n.At("pattern"), "a pattern needs an example beside it, for the emulator to send")
		}
	}
	if len(p.textBytes(n.At("example"), written.Example)) == 0 {
		return
	}
	_, rest, err := m.decodeLine(written.Example)
	if err != nil {
		p.fail(n.At("example"), "example does not fit its own message: %v", err)
		return
	}
	m.filler = rest
}
