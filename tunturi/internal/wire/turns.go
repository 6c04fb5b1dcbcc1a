package wire

import (
	"bytes"
	"slices"
	"time"

	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/tally"
)

// turn is what the computer said without a break, and all that the bike said next.
type turn struct {
	at, ended      time.Duration
	request, reply []byte
}

func takeTurns(reads []capture.Read) []turn {
	var turns []turn
	pause := pauseBetweenRequests(reads)
	for _, r := range reads {
		if r.ToBike && (len(turns) == 0 || turns[len(turns)-1].reply != nil || r.At-turns[len(turns)-1].ended > pause) {
			turns = append(turns, turn{at: r.At})
		}
		if len(turns) == 0 {
			continue
		}
		t := &turns[len(turns)-1]
		t.ended = r.At
		if r.ToBike {
			t.request = append(t.request, r.Bytes...)
		} else {
			t.reply = append(t.reply, r.Bytes...)
		}
	}
	return turns
}

// pauseBetweenRequests is a quiet well above what the adapter leaves within a reply.
func pauseBetweenRequests(reads []capture.Read) time.Duration {
	var within []time.Duration
	for i := 1; i < len(reads); i++ {
		if !reads[i].ToBike && !reads[i-1].ToBike {
			within = append(within, reads[i].At-reads[i-1].At)
		}
	}
	return min(max(2*tally.Quantile(within, 0.9), 35*time.Millisecond), 200*time.Millisecond)
}

func requestsOf(turns []turn) (requests [][]byte) {
	for _, t := range turns {
		requests = append(requests, t.request)
	}
	return requests
}

// repliesOf leaves out a lone byte, since a bare ACK has no framing to show.
func repliesOf(turns []turn) (replies [][]byte) {
	for _, t := range turns {
		if len(t.reply) > 1 {
			replies = append(replies, t.reply)
		}
	}
	return replies
}

// parted makes a turn of each request. Replies that are too few go to the last requests.
func (t turn) parted(requests, replies [][]byte) []turn {
	turns := make([]turn, len(requests))
	for i, request := range requests {
		turns[i] = turn{at: t.at, ended: t.ended, request: request}
	}
	for i, reply := range replies {
		to := &turns[min(i+max(len(requests)-len(replies), 0), len(turns)-1)]
		to.reply = append(to.reply, reply...)
	}
	return turns
}

// splitAtDelimiters parts requests that came in one read, where an end meets a start.
func splitAtDelimiters(turns []turn) (parted []turn) {
	start, end := commonEnds(turns, 1, 0)
	if start == nil || end == nil {
		return turns
	}
	seam := slices.Concat(end, start)
	split := func(data []byte) (pieces [][]byte) {
		const shortest = 3
		for len(data) > 2*shortest {
			i := bytes.Index(data[shortest-1:len(data)-shortest+1], seam)
			if i < 0 {
				break
			}
			pieces, data = append(pieces, data[:i+shortest]), data[i+shortest:]
		}
		return append(pieces, data)
	}
	for _, t := range turns {
		// Data can hold the seam too, but hardly as often in the request as in the reply.
		if requests, replies := split(t.request), split(t.reply); len(requests) == len(replies) {
			parted = append(parted, t.parted(requests, replies)...)
		} else {
			parted = append(parted, t)
		}
	}
	return parted
}

// habit is a request that is often seen alone, and the look of its reply.
type habit struct {
	request, opening []byte
	replySize        int
}

func habitsOf(turns []turn) (habits []habit) {
	const often, most = 5, 16
	replies := map[string][][]byte{}
	for _, t := range turns {
		if t.reply != nil {
			replies[string(t.request)] = append(replies[string(t.request)], t.reply)
		}
	}
	counts := tally.Of(turns, func(t turn) string { return string(t.request) })
	for _, request := range counts.Commonest(most) {
		if seen := replies[request]; len(seen) >= often {
			size, _ := tally.Of(seen, func(r []byte) int { return len(r) }).Mode()
			habits = append(habits, habit{[]byte(request), commonPrefix(seen, 1, 0.9), size})
		}
	}
	return habits
}

// peelPolls parts a poll from another request that came in the same read. The
// reply must bear it out, since a short poll's bytes may also be a load's.
func peelPolls(turns []turn) (parted []turn) {
	habits := habitsOf(turns)
	for _, t := range turns {
		parted = append(parted, peel(t, habits, 4)...)
	}
	return parted
}

func peel(t turn, habits []habit, depth int) []turn {
	for _, h := range habits {
		rest, spare := len(t.request)-len(h.request), len(t.reply)-h.replySize
		if depth == 0 || rest <= 0 || spare < 0 || h.opening == nil || h.replySize < 3 {
			continue
		}
		first, second := t, t
		switch {
		case bytes.HasSuffix(t.request, h.request) && bytes.HasPrefix(t.reply[spare:], h.opening) && (spare > 0 || rest > 1):
			first.request, second.request, first.reply, second.reply = t.request[:rest], h.request, t.reply[:spare], t.reply[spare:]
			return append(peel(first, habits, depth-1), second)
		case bytes.HasPrefix(t.request, h.request) && bytes.HasPrefix(t.reply, h.opening) && rest > 1:
			first.request, second.request, first.reply, second.reply = h.request, t.request[len(h.request):], t.reply[:h.replySize], t.reply[h.replySize:]
			return append([]turn{first}, peel(second, habits, depth-1)...)
		}
	}
	return []turn{t}
}
