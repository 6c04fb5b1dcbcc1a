package wire

import (
	"bytes"
	"slices"

	"pedalvale/tunturi/internal/tally"
)

// envelope is a guess at the start, end and escapes of each side, before any checksum is known.
type envelope struct {
	requests, replies Framing
	rarity            rarity
}

// rarity is how much evidence an envelope needs before it is preferred.
type rarity int

const (
	standard  rarity = iota // a published framing, recognised by its delimiters
	unescaped               // no escapes
	familiar                // a usual way of escaping
	exotic                  // any other
)

// commonEnds returns the start and the end that both sides share, or nil for
// either. The end may be followed by so many bytes of checksum.
func commonEnds(turns []turn, size, after int) (start, end []byte) {
	requests, replies := requestsOf(turns), repliesOf(turns)
	// Polls outnumber all else, so the different requests are asked as well.
	var kinds [][]byte
	for _, t := range turns {
		if len(t.reply) > 0 && len(kinds) < 200 && !slices.ContainsFunc(kinds, func(k []byte) bool { return bytes.Equal(k, t.request) }) {
			kinds = append(kinds, t.request)
		}
	}
	shared := func(find func([][]byte, int, float64) []byte) []byte {
		part := find(replies, size, 0.8)
		// Zeros are far more often padding or a number's high byte.
		if part == nil || part[0] == 0 || !bytes.Equal(part, find(requests, size, 0.8)) || !bytes.Equal(part, find(kinds, size, 0.6)) {
			return nil
		}
		return part
	}
	return shared(commonPrefix), shared(func(messages [][]byte, size int, share float64) []byte {
		shortened := make([][]byte, len(messages))
		for i, m := range messages {
			shortened[i] = m[:max(len(m)-after, 0)]
		}
		return commonSuffix(shortened, size, share)
	})
}

func binaryEnvelopes(turns []turn) []envelope {
	if envelopes := dleEnvelopes(turns); envelopes != nil {
		return envelopes
	}
	start, end := commonEnds(turns, 1, 0)
	plain := Framing{Start: start, End: end}
	envelopes := []envelope{{plain, plain, unescaped}}
	// An end of one side alone, or of two bytes, matters only as what follows a checksum.
	for size := 1; size <= 2; size++ {
		requests, replies := plain, plain
		requests.End, replies.End = commonSuffix(requestsOf(turns), size, 0.8), commonSuffix(repliesOf(turns), size, 0.8)
		if !bytes.Equal(replies.End, end) && replies.End != nil {
			envelopes = append(envelopes, envelope{requests, replies, exotic})
		}
	}
	if end != nil {
		envelopes = append(envelopes, envelope{Framing{Start: start}, Framing{Start: start}, exotic})
	}
	for after := 0; after == 0 || after <= longestChecksum && end == nil; after++ {
		f := Framing{After: after}
		f.Start, f.End = commonEnds(turns, 1, after)
		if f.End == nil && (after > 0 || f.Start == nil) {
			continue
		}
		for _, guess := range guessEscapes(turns, f) {
			f.Escapes = guess.escapes
			envelopes = append(envelopes, envelope{f, f, guess.rarity})
		}
	}
	return envelopes
}

const longestChecksum = 2

// dleEnvelopes is for frames between DLE STX and DLE ETX, or their like. Looser
// envelopes would only gain by passing frames whose delimiters are damaged.
func dleEnvelopes(turns []turn) []envelope {
	for after := range longestChecksum + 1 {
		plain := Framing{After: after}
		plain.Start, plain.End = commonEnds(turns, 2, after)
		if plain.Start != nil && plain.End != nil && plain.Start[0] == plain.End[0] {
			stuffed, unchecked := plain, Framing{Start: plain.Start}
			stuffed.Escapes = doubled(plain.Start[:1])
			if after == 0 {
				unchecked = plain
			}
			return []envelope{{stuffed, stuffed, standard}, {unchecked, unchecked, unescaped}}
		}
	}
	return nil
}

// opened is a sample's frames without one envelope; nil where it does not fit.
type opened struct {
	requests, replies [][]byte
	// regular counts the requests that fit, and the replies that are as long as their like.
	regular int
}

func (e envelope) open(turns []turn) opened {
	var o opened
	openRequest, openReply := e.requests.opener(), e.replies.opener()
	sizes := map[string]tally.Counts[int]{}
	var askedBy []string
	for _, t := range turns {
		if request := openRequest(t.request); request != nil {
			o.requests = append(o.requests, request)
		}
		for _, frame := range e.replies.cut(t.reply) {
			if reply := openReply(frame); len(reply) > 0 && len(frame) > 1 {
				if sizes[string(t.request)] == nil {
					sizes[string(t.request)] = tally.Counts[int]{}
				}
				sizes[string(t.request)][len(reply)]++
				o.replies, askedBy = append(o.replies, reply), append(askedBy, string(t.request))
			}
		}
	}
	var regular [][]byte
	for i, reply := range o.replies {
		if usual, _ := sizes[askedBy[i]].Mode(); e.replies.Text || len(reply) == usual {
			regular = append(regular, reply)
		}
	}
	o.replies, o.regular = regular, len(o.requests)+len(regular)
	return o
}
