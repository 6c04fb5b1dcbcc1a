package wire

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"pedalvale/tunturi/internal/tally"
)

func isTextByte(b byte) bool { return b >= ' ' && b <= '~' || b == '\t' || b == '\r' || b == '\n' }

// inferLines reports whether messages are lines of text, and how those start and end.
func inferLines(messages [][]byte) (Framing, bool) {
	f := Framing{Text: true}
	if start := commonPrefix(messages, 1, 0.8); start != nil && !isTextByte(start[0]) {
		f.Start = start
	}
	for size := 1; size <= 3; size++ {
		// Only a control character lengthens an end: punctuation before it may be the message's own.
		end := commonSuffix(messages, size, 0.8)
		if end == nil || strings.IndexByte("\r\n\x00\x03\x04", end[0]) < 0 && (size > 1 || strings.IndexByte(";#!>*]}$|~@ ", end[0]) < 0) {
			break
		}
		f.End = end
	}
	if f.End == nil || f.Start != nil && f.Start[0] > '~' {
		return f, false
	}
	isLine := func(m string) bool {
		inner := bytes.TrimSuffix(bytes.TrimPrefix([]byte(m), f.Start), f.End)
		return !slices.ContainsFunc(inner, func(b byte) bool { return !isTextByte(b) && (f.Start == nil || b != f.Start[0] && b != f.End[0]) })
	}
	// One binary poll that happens to be printable outnumbers all else, so kinds count too.
	counts := tally.Of(messages, func(m []byte) string { return string(m) })
	common := counts.Commonest(16)
	lines, kinds, others := 0, 0, 0
	for m, count := range counts {
		switch {
		case isLine(m):
			lines, kinds = lines+count, kinds+1
		case !f.endsLine() || !slices.ContainsFunc(common, func(c string) bool { return counts[c] > 4*count && isLine(c) && oneByteApart(m, c) }):
			others++
		}
	}
	return f, 100*lines >= 85*len(messages) && 3*kinds >= 7*others
}

// oneByteApart reports whether a could be b with a byte damaged.
func oneByteApart(a, b string) bool {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return len(a) == len(b) && i < len(a) && a[i+1:] == b[i+1:]
}

func (f Framing) endsLine() bool { return bytes.ContainsAny(f.End, "\r\n") }

// cut parts what one side said into frames. Only lines show where they end.
func (f Framing) cut(data []byte) (frames [][]byte) {
	if len(data) == 0 {
		return nil
	}
	if !f.Text {
		return [][]byte{data}
	}
	for _, line := range bytes.SplitAfter(data, f.End[len(f.End)-1:]) {
		line = bytes.TrimLeft(line, "\r\n")
		if len(line) > 0 {
			frames = append(frames, line)
		}
	}
	return frames
}

// splitLines gives each line of a request a turn, and joins a line that was sent in slow pieces.
func splitLines(turns []turn, requests, replies Framing) (parted []turn) {
	const slowest = 500 * time.Millisecond // between two pieces of a line
	var unfinished turn
	for _, t := range turns {
		if unfinished.request != nil && t.at-unfinished.ended < slowest {
			t.at, t.request = unfinished.at, append(unfinished.request, t.request...)
		}
		unfinished = turn{}
		if t.reply == nil && !bytes.HasSuffix(t.request, requests.End[len(requests.End)-1:]) {
			unfinished = t
		} else if lines := requests.cut(t.request); lines != nil {
			parted = append(parted, t.parted(lines, replies.cut(t.reply))...)
		}
	}
	return parted
}

// commonPrefix returns the size bytes with which a share of messages begin, or nil.
func commonPrefix(messages [][]byte, size int, share float64) []byte {
	return commonPart(messages, size, share, func(m []byte) []byte { return m[:size] })
}

func commonSuffix(messages [][]byte, size int, share float64) []byte {
	return commonPart(messages, size, share, func(m []byte) []byte { return m[len(m)-size:] })
}

func commonPart(messages [][]byte, size int, share float64, part func([]byte) []byte) []byte {
	parts := tally.Counts[string]{}
	for _, m := range messages {
		if len(m) > size {
			parts[string(part(m))]++
		}
	}
	if commonest, count := parts.Mode(); count > 0 && float64(count) >= share*float64(len(messages)) {
		return []byte(commonest)
	}
	return nil
}
