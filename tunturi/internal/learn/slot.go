package learn

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// form is a way of writing a number, from the likeliest to the least.
type form int

const (
	unsigned form = iota // whole bytes
	counted              // the at'th number of a line
	placed               // characters at a fixed place in a line
	bcd
	ascii // digits in a binary message
)

// slot is one reading of where a number sits in a message's body, and how it is written.
type slot struct {
	form             form
	at, size         int
	big, hex, spaces bool
	// digits and decimals are how a counted number is spelt.
	digits, decimals int
	scale            float64
}

// longestSearched bounds the part of a message in which numbers are sought.
const longestSearched = 96

var number = regexp.MustCompile(`[0-9]+(?:\.[0-9]+)?`)

// slotsOf lists every slot, still unscaled, that a message like body could have.
func slotsOf(body []byte, text bool) (slots []slot) {
	size := min(len(body), longestSearched)
	if text {
		for n := range number.FindAllIndex(body, 32) {
			slots = append(slots, slot{form: counted, at: n})
		}
	}
	for at := range size {
		fits := func(s slot) {
			s.at = at
			if at+s.size <= size {
				slots = append(slots, s)
			}
		}
		if text {
			for width := 2; width <= 5; width++ {
				fits(slot{form: placed, size: width})
				fits(slot{form: placed, size: width, hex: true})
			}
			continue
		}
		for _, f := range []form{unsigned, bcd} {
			fits(slot{form: f, size: 1})
			fits(slot{form: f, size: 2})
			fits(slot{form: f, size: 2, big: true})
		}
		fits(slot{form: ascii, size: 3, big: true})
		fits(slot{form: ascii, size: 4, big: true})
	}
	return slots
}

func (s slot) span(body []byte) (from, to int, ok bool) {
	if s.form != counted {
		return s.at, s.at + s.size, s.at+s.size <= len(body)
	}
	found := number.FindAllIndex(body, s.at+1)
	if len(found) <= s.at {
		return 0, 0, false
	}
	return found[s.at][0], found[s.at][1], true
}

func (s slot) isMissingFrom(body []byte) bool {
	_, _, ok := s.span(body)
	return !ok
}

// overlaps reports whether two slots share a byte of body.
func (s slot) overlaps(other slot, body []byte) bool {
	from, to, _ := s.span(body)
	otherFrom, otherTo, _ := other.span(body)
	return from < otherTo && otherFrom < to
}

// raw returns the number before scaling, or NaN if the slot does not hold one.
func (s slot) raw(body []byte) float64 {
	from, to, ok := s.span(body)
	if !ok {
		return math.NaN()
	}
	part := body[from:to]
	if s.form == unsigned && s.size == 1 {
		return float64(part[0])
	}
	if s.size == 2 && !s.big && s.form != placed {
		part = []byte{part[1], part[0]}
	}
	text, base := string(part), 10
	switch s.form {
	case unsigned:
		return float64(int(part[0])<<8 | int(part[1]))
	case counted:
		n, _ := strconv.ParseFloat(text, 64)
		return min(n, math.MaxFloat32)
	case bcd:
		text = fmt.Sprintf("%X", part)
	case placed:
		text = strings.TrimLeft(text, " ")
		if s.hex {
			base = 16
		}
	}
	n, err := strconv.ParseUint(text, base, 32)
	if err != nil {
		return math.NaN()
	}
	return float64(n)
}

func (s slot) read(body []byte) float64 { return tidy(s.raw(body) * s.scale) }

// tidy rounds as a dialect does, so that 266 tenths are 26.6.
func tidy(v float64) float64 { return math.Round(v*1e6) / 1e6 }

// write returns body with v in the slot, or nil if the slot cannot hold v exactly.
func (s slot) write(body []byte, v float64) []byte {
	from, to, ok := s.span(body)
	if !ok {
		return nil
	}
	n := int(math.Round(v / s.scale))
	var part []byte
	switch {
	case s.form == counted:
		part = fmt.Appendf(nil, "%0*.*f", s.digits, s.decimals, v/s.scale)
	case s.form == unsigned:
		part = []byte{byte(n >> 8), byte(n)}[2-s.size:]
	case s.form == bcd:
		part = []byte{byte(n/1000%10<<4 | n/100%10), byte(n/10%10<<4 | n%10)}[2-s.size:]
	case s.hex:
		part = fmt.Appendf(nil, "%0*X", s.size, n)
	case s.spaces:
		part = fmt.Appendf(nil, "%*d", s.size, n)
	default:
		part = fmt.Appendf(nil, "%0*d", s.size, n)
	}
	if (s.form == unsigned || s.form == bcd) && !s.big {
		slices.Reverse(part)
	}
	if written := slices.Concat(body[:from], part, body[to:]); s.read(written) == tidy(v) {
		return written
	}
	return nil
}

// speltAs returns s with the padding and decimals that most of bodies have.
func (s slot) speltAs(bodies [][]byte) slot {
	best, most := s, -1
	for _, body := range bodies[:min(len(bodies), 32)] {
		from, to, ok := s.span(body)
		if !ok {
			continue
		}
		spelling, part := s, body[from:to]
		spelling.spaces = s.form == placed && part[0] == ' '
		if s.form == counted {
			whole, fraction, _ := bytes.Cut(part, []byte("."))
			spelling.decimals = min(len(fraction), 4)
			if len(whole) > 1 && whole[0] == '0' {
				spelling.digits = min(len(part), 9)
			}
		}
		same := 0
		for _, other := range bodies[:min(len(bodies), 64)] {
			if bytes.Equal(spelling.write(other, s.read(other)), other) {
				same++
			}
		}
		if same > most {
			best, most = spelling, same
		}
	}
	return best
}

// surroundings is all of body but the slot.
func (s slot) surroundings(body []byte) string {
	from, to, ok := s.span(body)
	if !ok {
		return string(body)
	}
	return string(body[:from]) + "\x00" + string(body[to:])
}
