package wire

import (
	"maps"
	"slices"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/tally"
)

// side is the opened frames of one direction, each with how often it came.
type side struct {
	framing Framing
	counts  tally.Counts[string]
	frames  []string // the different ones
}

func newSide(f Framing, opened [][]byte) side {
	counts := tally.Of(opened, func(frame []byte) string { return string(frame) })
	return side{f, counts, slices.Sorted(maps.Keys(counts))}
}

// fit is how well a checksum suits a side.
type fit struct {
	framing Framing
	sound   int // frames, with repeats
	sums    int // different values of the checksum among them
}

// try measures the checksum of another framing on this side.
func (s side) try(with Framing) fit {
	f := fit{framing: s.framing}
	f.framing.Checksum, f.framing.From = with.Checksum, with.From
	sums := map[string]bool{}
	for _, frame := range s.frames {
		if body := f.framing.verified([]byte(frame)); body != nil {
			f.sound += s.counts[frame]
			sums[frame[len(body):]] = true
		}
	}
	f.sums = len(sums)
	return f
}

// convinces rules out chance: a constant can be found for any one frame, but not for several.
func (s side) convinces(f fit) bool {
	const fewestSums = 4
	return f.sums >= fewestSums && 100*f.sound >= 75*s.counts.Total()
}

// candidates returns each checksum with the constant that suits the most frames, simplest first.
func (s side) candidates() (fits []fit) {
	const furthestFrom, glance, beyondChance = 4, 24, 64
	sample := append(s.counts.Commonest(glance/2), tally.Thin(s.frames, glance)...)
	sample = slices.Compact(slices.Sorted(slices.Values(sample)))
	for _, kind := range dialect.ChecksumKinds() {
		size := len(dialect.Checksum{Kind: kind}.Of(nil))
		if s.framing.After > 0 && s.framing.After != size {
			continue
		}
		if slices.ContainsFunc(fits, func(f fit) bool { return f.sums >= beyondChance && 100*f.sound >= 95*s.counts.Total() }) && size == 1 {
			break
		}
		for _, big := range []bool{false, true}[:size] {
			for from := range furthestFrom + 1 {
				f := s.framing
				f.Checksum, f.From = dialect.Checksum{Kind: kind, BigEndian: big}, from
				constants := tally.Counts[uint16]{}
				for _, frame := range sample {
					if body, sum, ok := f.divide([]byte(frame), size); ok {
						constants[f.Checksum.Fitted(f.covered(body), sum).Constant]++
					}
				}
				var count int
				f.Checksum.Constant, count = constants.Mode()
				if count >= max(2, len(sample)/4) {
					fits = append(fits, s.try(f))
				}
			}
		}
	}
	return fits
}

// checksums is the best account of both sides' checksums within one envelope.
type checksums struct {
	requests, replies fit
	// rivals suit the requests as well.
	rivals []Framing
}

func (c checksums) sound() int { return c.requests.sound + c.replies.sound }

// findChecksums prefers one checksum for both sides: requests are too few to
// tell much by themselves, and replies are many.
func findChecksums(requests, replies side) checksums {
	ofRequests, ofReplies := requests.candidates(), replies.candidates()
	var shared, apart []checksums
	for _, f := range slices.Concat(ofReplies, ofRequests) {
		c := checksums{requests: requests.try(f.framing), replies: replies.try(f.framing)}
		if (requests.convinces(c.requests) || replies.convinces(c.replies)) && 100*c.replies.sound >= 75*replies.counts.Total() {
			shared = append(shared, c)
		}
	}
	bestReplies := replies.best(ofReplies)[0]
	for _, f := range requests.best(ofRequests) {
		apart = append(apart, checksums{requests: f, replies: bestReplies})
	}
	if len(shared) > 0 {
		together := leading(shared)
		// A side with no checksum counts its damaged frames as sound.
		enough := apart[0].requests.sound - 1
		if !apart[0].requests.framing.Checked() {
			enough = apart[0].requests.sound * 85 / 100
		}
		if together.requests.sound >= enough {
			return together
		}
	}
	return leading(apart)
}

// best returns the convincing fits, or else the one with no checksum.
func (s side) best(fits []fit) []fit {
	fits = slices.DeleteFunc(slices.Clone(fits), func(f fit) bool { return !s.convinces(f) })
	if len(fits) == 0 {
		return []fit{s.try(Framing{})}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return 4*(b.sound-a.sound) + oddity(a.framing) - oddity(b.framing) })
	return fits
}

// oddity breaks ties in favour of the checksum that takes the fewest words to describe.
func oddity(f Framing) (n int) {
	if f.Checksum.Constant != 0 {
		n += 2
	}
	if f.From != len(f.Start) {
		n++
	}
	return n
}

// leading returns the account that explains the most, with those that tie as its rivals.
func leading(accounts []checksums) checksums {
	slices.SortStableFunc(accounts, func(a, b checksums) int {
		return 4*(b.sound()-a.sound()) + oddity(a.requests.framing) - oddity(b.requests.framing)
	})
	best := accounts[0]
	for _, other := range accounts[1:] {
		if other.sound() == best.sound() {
			best.rivals = append(best.rivals, other.requests.framing)
		}
	}
	return best
}
