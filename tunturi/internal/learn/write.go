package learn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/wire"
)

// page is a YAML file in the making.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// comment writes a titled list, folded to the width of a terminal.
func (p *page) comment(title string, sentences []string) {
	if len(sentences) > 0 {
		p.line("#\n# %s", title)
	}
	for _, sentence := range sentences {
		line := "#  -"
		for word := range strings.FieldsSeq(sentence) {
			if len(line)+len(word) >= 100 {
				p.line("%s", line)
				line = "#   "
			}
			line += " " + word
		}
		p.line("%s", line)
	}
}

func (s *study) write() []byte {
	var p page
	p.line("# Offsets count from 0, after the frame's start. docs/reference/dialects.md describes the keys.")
	p.comment("Sure:", s.Sure)
	p.comment("Not sure:", s.Unsure)
	p.comment("To learn more:", s.Advice)
	p.line("\nname: %s", strconv.Quote(s.name))
	if s.load != nil {
		p.line("unconfirmed: true   # pedalvale bike check removes this line")
	}
	p.line("\nport: {baud: %s, data_bits: %d, parity: %s, stop_bits: %d}", strings.ReplaceAll(fmt.Sprint(s.port.Bauds), " ", ", "),
		cmp.Or(s.port.DataBits, 8), cmp.Or(s.port.Parity, "none"), cmp.Or(s.port.StopBits, 1))
	replies, requests := framingKeys(s.talk.Replies), framingKeys(s.talk.Requests)
	p.line("\nframing:\n  %s", strings.Join(replies, "\n  "))
	if !slices.Equal(requests, replies) {
		p.line("  requests:\n    %s", strings.Join(requests, "\n    "))
	}
	t := s.timing()
	p.line("\ntiming: {poll: %v, reply: %v, pause: %v}", t.Poll, t.Reply, t.Pause)
	if l := s.load; l != nil {
		p.line("watts: {min: %g, max: %g, step: %g}", l.watts.Min, l.watts.Max, l.watts.Step)
	}
	s.writeSteps(&p, "handshake", s.greeting())
	p.line("\npolls:")
	for _, poll := range s.usefulPolls() {
		p.line("  - send: %s", content(poll.request, s.talk.Requests.Text))
		p.message("    ", "reply", s.shapeOfReplies(poll.replies, poll.fields), furtherKeys{dialect.Power: s.powerKeys()})
	}
	if l := s.load; l != nil {
		p.line("\nset_load:")
		p.message("  ", "send", exactly(l.encode(l.watts.Min), s.talk.Requests.Text, field{dialect.Target, l.slot}), furtherKeys{dialect.Target: insteadKey(l.instead)})
		p.message("  ", "reply", l.reply, nil)
	}
	s.writeSteps(&p, "release", s.release)
	return []byte(p.String())
}

func (s *study) usefulPolls() []*poll {
	return filtered(s.polls, func(p *poll) bool { return len(p.fields) > 0 })
}

// greeting is the handshake. Where no step has the bike say who it is, a poll
// comes last to prove it: one whose reply an echo would not pass for.
func (s *study) greeting() []step {
	if slices.ContainsFunc(s.handshake, func(st step) bool { return !st.unexplained }) {
		return s.handshake
	}
	for _, p := range s.usefulPolls() {
		if reply := s.shapeOfReplies(p.replies, p.fields); !reply.matches(p.request) {
			return append(slices.Clone(s.handshake), step{Exchange: p.sent[0], reply: &shape{model: reply.model, fixed: reply.fixed, pattern: reply.pattern}})
		}
	}
	return s.handshake
}

func (s *study) writeSteps(p *page, key string, steps []step) {
	if len(steps) > 0 {
		p.line("\n%s:", key)
	}
	for _, st := range steps {
		warning := ""
		if st.unexplained {
			warning = "   # unexplained: it might set a load or start a program"
		}
		p.line("  - send: %s%s", content(st.Request.Body, s.talk.Requests.Text), warning)
		p.message("    ", "reply", st.reply, nil)
		if st.pause > 0 {
			p.line("    pause: %v", st.pause)
		}
	}
}

func framingKeys(f wire.Framing) []string {
	keys := []string{"kind: " + kindOf(f)}
	if len(f.Start) > 0 {
		keys = append(keys, "start: "+content(f.Start, f.Text))
	}
	if len(f.End) > 0 {
		keys = append(keys, "end: "+content(f.End, f.Text))
	}
	if c := f.Checksum; f.Checked() {
		keys = append(keys, "checksum: "+c.Kind)
		if f.From != len(f.Start) {
			keys = append(keys, fmt.Sprintf("checksum_from: %d", f.From))
		}
		if c.Constant != 0 {
			keys = append(keys, fmt.Sprintf(`checksum_constant: "%0*X"`, 2*len(c.Of(nil)), c.Constant))
		}
		if c.BigEndian {
			keys = append(keys, "checksum_order: big")
		}
		if f.After > 0 {
			keys = append(keys, "checksum_after_end: true")
		}
	}
	var pairs []string
	for _, b := range slices.Sorted(maps.Keys(f.Escapes)) {
		pairs = append(pairs, fmt.Sprintf(`"%02X": "% X"`, b, f.Escapes[b]))
	}
	if len(pairs) > 0 {
		keys = append(keys, "escapes: {"+strings.Join(pairs, ", ")+"}")
	}
	return keys
}

// kindOf is delimited only where the start and the end can never occur within a frame.
func kindOf(f wire.Framing) string {
	if f.Text {
		return "lines"
	}
	if len(f.Start) != 1 || len(f.End) != 1 || f.After > 0 {
		return "fixed"
	}
	for _, delimiter := range []byte{f.Start[0], f.End[0]} {
		_, escaped := f.Escapes[delimiter]
		if !escaped || slices.ContainsFunc(slices.Collect(maps.Values(f.Escapes)), func(pair [2]byte) bool { return slices.Contains(pair[:], delimiter) }) {
			return "fixed"
		}
	}
	return "delimited"
}
