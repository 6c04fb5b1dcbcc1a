package dialect

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"pedalvale/internal/base/yamlfile"
)

// longestBody bounds a message, well within longestFrame even if every byte is escaped.
const longestBody = 255

func (p *parser) readFraming() {
	n := p.root.Get("framing")
	p.readOneFraming(p.framing, n)
	if requests := p.framing.Requests; requests != nil && given(n.Get("requests")) {
		p.forbid(n, "cannot go with a framing of their own for requests", "either_case")
		p.forbid(n.Get("requests"), "cannot stand under requests", "requests", "either_case")
		requests.Checksum = cmp.Or(requests.Checksum, "none")
		p.readOneFraming(requests, n.Get("requests"))
	} else {
		p.framing.Requests = nil
	}
}

// request is [parser.message] for what the computer sends.
func (p *parser) request(n *yamlfile.Node) *Message {
	if isListOfLayouts(n) {
		p.fail(n.Pos, "only a reply can have several layouts")
	}
	replies := p.framing
	defer func() { p.framing = replies }()
	p.framing = cmp.Or(replies.Requests, replies)
	return p.message(n)
}

func (p *parser) readOneFraming(f *framing, n *yamlfile.Node) {
	p.readChecksum(f, n)
	if f.Kind != fixed {
		p.forbid(n, "goes only with kind: fixed", "checksum_after_end")
	}
	if f.isText() {
		p.forbid(n, "cannot go with kind: lines", "escapes")
		p.readLineFraming(f, n)
		return
	}
	p.forbid(n, "goes only with kind: lines", "separator", "either_case")
	faults := len(p.faults)
	f.start, f.end = p.plainBytes(n.At("start"), f.Start), p.plainBytes(n.At("end"), f.End)
	switch {
	case len(p.faults) > faults:
	case f.ChecksumAfterEnd && len(f.end) == 0:
		p.fail(n.At("checksum_after_end"), "checksum_after_end needs an end")
	case f.Kind == delimited && len(f.start) != 1:
		p.fail(n.At("start"), "delimited framing needs start to be one byte, such as F1")
	case f.Kind == delimited && len(f.end) != 1:
		p.fail(n.At("end"), "delimited framing needs end to be one byte, such as F2")
	case len(f.Escapes) > 0:
		p.readEscapes(f, n.Get("escapes"))
	case f.Kind == delimited:
		p.fail(n.At("escapes"), "delimited framing needs escapes; for a protocol with none, use kind: fixed")
	}
}

func (p *parser) readChecksum(f *framing, n *yamlfile.Node) {
	f.checksum = Checksum{Kind: f.Checksum, BigEndian: f.ChecksumOrder == "big"}
	size := len(f.checksum.Of(nil))
	if f.Checksum == "none" {
		p.forbid(n, "needs a checksum beside it", "checksum_from", "checksum_constant", "checksum_order", "checksum_after_end")
		return
	}
	if size == 0 {
		p.fail(n.At("checksum"), "checksum must be one of none, %s", strings.Join(ChecksumKinds(), ", "))
		return
	}
	constant := p.plainBytes(n.At("checksum_constant"), f.ChecksumConstant)
	if len(constant) > size {
		p.fail(n.At("checksum_constant"), "checksum_constant is longer than the checksum; write %d hex digits", 2*size)
	}
	for _, b := range constant {
		f.checksum.Constant = f.checksum.Constant<<8 | uint16(b)
	}
}

func (p *parser) readLineFraming(f *framing, n *yamlfile.Node) {
	f.start, f.end = p.textBytes(n.At("start"), f.Start), []byte(f.End)
	if len(f.Start) > 1 && strings.Contains(f.Start, `\`) {
		p.fail(n.At("start"), `write start in double quotes, such as "\x02"`)
	}
	couldBeData := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' || r == '\\' || r > unicode.MaxASCII
	}
	if f.End == "" || strings.ContainsFunc(f.End, couldBeData) {
		p.fail(n.At("end"), `lines need an end that is not letters or digits, in double quotes, such as "\r\n"`)
	}
	if strings.ContainsFunc(f.Separator, couldBeData) || strings.ContainsAny(f.Separator, f.End) {
		p.fail(n.At("separator"), `separator cannot be part of a number or of the line's end; write it in double quotes, such as "\t"`)
	}
}

func (p *parser) readEscapes(f *framing, n *yamlfile.Node) {
	f.escaped, f.unescaped = map[byte][2]byte{}, map[[2]byte]byte{}
	var opener byte
	for i, key := range n.Keys {
		at, faults := n.Items[i].Pos, len(p.faults)
		plain, written := p.plainBytes(key.Pos, key.Text), p.plainBytes(at, n.Items[i].Text)
		if len(plain) != 1 || len(written) != 2 {
			if len(p.faults) == faults {
				p.fail(key.Pos, "an escape is one byte and the two that stand for it, such as F1: F3 01")
			}
			return
		}
		pair := [2]byte(written)
		if i == 0 {
			opener = pair[0]
		}
		_, escapedTwice := f.escaped[plain[0]]
		_, usedTwice := f.unescaped[pair]
		switch {
		case f.Kind == delimited && pair[0] != opener:
			p.fail(at, "every escape must begin with the same byte, here %02X; kind: fixed allows several", opener)
			return
		case escapedTwice || usedTwice:
			p.fail(at, "this escape repeats a byte or a pair of an earlier one")
		case f.Kind == delimited && (slices.Contains(written, f.start[0]) || slices.Contains(written, f.end[0])):
			p.fail(at, "an escape cannot hold the start or end byte, except with kind: fixed")
		}
		f.escaped[plain[0]] = pair
		f.unescaped[pair] = plain[0]
		f.opensPair[pair[0]] = true
	}
	for b := range 256 {
		delimits := f.Kind == delimited && (byte(b) == f.start[0] || byte(b) == f.end[0])
		if _, covered := f.escaped[byte(b)]; !covered && (delimits || f.opensPair[b]) {
			p.fail(n.Pos, "escapes must cover %02X, which data may hold too", b)
		}
	}
}
