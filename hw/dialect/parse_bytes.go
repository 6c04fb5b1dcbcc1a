package dialect

import (
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"pedalvale/internal/base/yamlfile"
)

var addressShifts = map[string]int{"$address": 0, "$address2": 8}

// hexBytes reads bytes such as "40 ?? 0x1F", where ?? is any byte, as is $address until it is known.
func (p *parser) hexBytes(at yamlfile.Pos, text string) opening {
	var o opening
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' }) {
		shift, isAddress := addressShifts[strings.ToLower(word)]
		if isAddress {
			o.addressAt = append(o.addressAt, addressByte{at: len(o.bytes), shift: shift})
		} else if word[0] == '$' {
			p.fail(at, "%.20q is unknown; the only bytes with a name are $address and $address2", word)
			return opening{}
		}
		if isAddress || word == "??" {
			o.bytes, o.free = append(o.bytes, 0), append(o.free, true)
			continue
		}
		decoded, err := hex.DecodeString(strings.TrimPrefix(strings.ToLower(word), "0x"))
		if err != nil {
			p.fail(at, "%.20q is not hex; write each byte as two digits, such as F1 0A", word)
			return opening{}
		}
		o.bytes, o.free = append(o.bytes, decoded...), append(o.free, make([]bool, len(decoded))...)
	}
	if len(o.bytes) > longestBody {
		p.fail(at, "more than the limit of %d bytes", longestBody)
		return opening{}
	}
	return o
}

// textBytes refuses what is not ASCII, since YAML makes two bytes of "\xAA".
func (p *parser) textBytes(at yamlfile.Pos, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		p.fail(at, "a line can hold only ASCII; for other bytes, use kind: fixed")
		return nil
	}
	return []byte(text)
}

func (p *parser) plainBytes(at yamlfile.Pos, text string) []byte {
	o := p.hexBytes(at, text)
	if slices.Contains(o.free, true) {
		p.fail(at, "?? and $address can stand only in a message")
	}
	return o.bytes
}
