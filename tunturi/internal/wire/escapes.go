package wire

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"pedalvale/tunturi/internal/tally"
)

type escapeGuess struct {
	escapes Escapes
	rarity  rarity
}

// usualLeads open the escapes of HDLC, of DLE and ESC stuffing, of SLIP, of C and of CSAFE.
var usualLeads = []byte{0x7D, 0x10, 0x1B, 0xDB, 0x5C, 0xF3}

// escapeSearch lists the tables of escapes that are worth trying with some delimiters.
type escapeSearch struct {
	delimiters []byte
	followers  [256]tally.Counts[byte] // of each byte, within frames
	guesses    []escapeGuess
	listed     map[string]bool
}

func guessEscapes(turns []turn, f Framing) []escapeGuess {
	s := escapeSearch{listed: map[string]bool{}}
	s.delimiters = slices.Compact(slices.Concat(f.Start, f.End))
	s.countFollowers(turns, f)
	s.addStandards(f)
	s.add(doubled(s.delimiters), familiar)
	s.add(doubled(s.delimiters[:1]), familiar)
	suspects := leadsOfLongReplies(turns, f)
	for b := range 256 {
		// With an end, a table that nothing contradicts is a rival even if it was never used.
		lead := byte(b)
		usual := slices.Contains(usualLeads, lead)
		if (s.followers[lead] != nil || usual && f.End != nil) && !slices.Contains(s.delimiters, lead) {
			s.addFamiliar(lead)
		}
		if s.followers[lead] != nil && len(s.followers[lead]) <= 12 && (usual || slices.Contains(suspects, lead)) {
			s.addExotic(lead)
		}
	}
	return s.guesses
}

func (s *escapeSearch) countFollowers(turns []turn, f Framing) {
	open := f.opener()
	for _, frame := range slices.Concat(requestsOf(turns), repliesOf(turns)) {
		inner := open(frame)
		for i := 0; i+1 < len(inner)-f.After; i++ {
			if s.followers[inner[i]] == nil {
				s.followers[inner[i]] = tally.Counts[byte]{}
			}
			s.followers[inner[i]][inner[i+1]]++
			if inner[i] == inner[i+1] {
				i++
			}
		}
	}
}

// leadsOfLongReplies returns the bytes that best mark a reply as longer than its like.
func leadsOfLongReplies(turns []turn, f Framing) []byte {
	sizes := map[string][]int{}
	for _, t := range turns {
		if t.reply != nil {
			sizes[string(t.request)] = append(sizes[string(t.request)], len(t.reply))
		}
	}
	usual := map[string]int{}
	for request, seen := range sizes {
		usual[request] = tally.Quantile(seen, 0.1)
	}
	marks, open := tally.Counts[byte]{}, f.opener()
	for _, t := range turns {
		for _, b := range slices.Compact(slices.Sorted(slices.Values(open(t.reply)))) {
			if len(t.reply) > usual[string(t.request)] {
				marks[b] += 4
			} else {
				marks[b]--
			}
		}
	}
	return marks.Commonest(3)
}

// add lists a table if most of what follows its leads is in it.
func (s *escapeSearch) add(table Escapes, r rarity) {
	explained, seen, pairs := 0, map[byte]int{}, map[[2]byte]bool{}
	for _, pair := range table {
		explained += s.followers[pair[0]][pair[1]]
		seen[pair[0]], pairs[pair] = s.followers[pair[0]].Total(), true
	}
	key := fmt.Sprint(table)
	if total := tally.Counts[byte](seen).Total(); len(pairs) == len(table) && 2*explained+1 >= total && !s.listed[key] {
		s.listed[key], s.guesses = true, append(s.guesses, escapeGuess{table, r})
	}
}

func (s *escapeSearch) addStandards(f Framing) {
	switch {
	case bytes.Equal(s.delimiters, []byte{0xF1, 0xF2}):
		s.add(table(0xF3, []byte{0xF0, 0xF1, 0xF2}, lowBits), standard)
	case bytes.Equal(f.End, []byte{0xC0}):
		s.add(Escapes{0xC0: {0xDB, 0xDC}, 0xDB: {0xDB, 0xDD}}, standard)
	case bytes.Equal(s.delimiters, []byte{0x7E}) && f.End != nil:
		s.add(table(0x7D, s.delimiters, xorWith(0x20)), standard)
		s.add(table(0x7D, []byte{0x7E, 0x11, 0x13}, xorWith(0x20)), familiar)
	}
}

func (s *escapeSearch) addFamiliar(lead byte) {
	for _, mask := range []byte{0x20, 0} {
		s.add(table(lead, s.delimiters, xorWith(mask)), familiar)
		// Some protocols also escape flow control, or every control character.
		reserved := slices.Clone(s.delimiters)
		for follower, count := range s.followers[lead] {
			if plain := follower ^ mask; plain < ' ' && (count > 1 || plain == 0x11 || plain == 0x13) {
				reserved = append(reserved, plain)
			}
		}
		if slices.Contains(usualLeads, lead) {
			s.add(table(lead, reserved, xorWith(mask)), familiar)
		}
	}
	if s.followers[lead] != nil && slices.Contains(usualLeads, lead) {
		for _, shift := range []byte{0x20, 0x40, 0x80} {
			s.add(table(lead, s.delimiters, xorWith(shift)), familiar)
			s.add(table(lead, s.delimiters, func(b byte) byte { return b + shift }), familiar)
		}
	}
	if block := lead &^ 3; s.delimiters[0]&^3 == block && s.delimiters[len(s.delimiters)-1]&^3 == block {
		s.add(table(lead, []byte{block, block + 1, block + 2, block + 3}, lowBits), familiar)
		if lead != 0xF3 {
			s.add(table(lead, s.delimiters, lowBits), familiar)
		}
	}
}

// addExotic tries every rule, and every plain list, that could give the followers seen.
func (s *escapeSearch) addExotic(lead byte) {
	reserved := slices.Sorted(maps.Keys(table(lead, s.delimiters, lowBits)))
	followers := s.followers[lead].Commonest(len(reserved))
	for _, follower := range followers {
		for _, plain := range reserved {
			s.add(table(lead, reserved, xorWith(plain^follower)), exotic)
			s.add(table(lead, reserved, func(b byte) byte { return b + follower - plain }), exotic)
		}
	}
	for spare := byte(0); len(followers) < len(reserved); spare++ {
		if !slices.Contains(followers, spare) {
			followers = append(followers, spare)
		}
	}
	for range 2 {
		for range followers {
			followers = append(followers[1:], followers[0])
			s.add(table(lead, reserved, func(b byte) byte { return followers[slices.Index(reserved, b)] }), exotic)
		}
		slices.Reverse(followers)
	}
}

// table escapes the reserved bytes and the lead itself.
func table(lead byte, reserved []byte, second func(byte) byte) Escapes {
	t := Escapes{lead: {lead, second(lead)}}
	for _, b := range reserved {
		t[b] = [2]byte{lead, second(b)}
	}
	return t
}

func doubled(reserved []byte) Escapes {
	t := Escapes{}
	for _, b := range reserved {
		t[b] = [2]byte{b, b}
	}
	return t
}

func lowBits(b byte) byte { return b & 3 }

func xorWith(mask byte) func(byte) byte { return func(b byte) byte { return b ^ mask } }

// used returns those of the escapes whose pairs occur in a capture.
func (e Escapes) used(turns []turn) Escapes {
	used := maps.Clone(e)
	maps.DeleteFunc(used, func(_ byte, pair [2]byte) bool {
		return !slices.ContainsFunc(turns, func(t turn) bool { return bytes.Contains(t.request, pair[:]) || bytes.Contains(t.reply, pair[:]) })
	})
	return used
}
