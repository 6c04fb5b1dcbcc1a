package learn

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/tally"
	"pedalvale/tunturi/internal/wire"
)

// suspect is the request that follows the noted targets best. It is never sent
// as anything else, and as a load only if nothing speaks against it.
type suspect struct {
	*loadFit
	rivals []*loadFit
}

const recordLoads = "Record again with at least five different loads, from the lowest up, each held for 20 s and noted as target_w."

func (s *study) findLoad() *suspect {
	marks := s.marksOf(dialect.Target)
	if fits := s.fitLoads(marks, slot.surroundings); len(fits) > 0 {
		return &suspect{fits[0], fits[1:]}
	}
	var noted []float64
	for _, m := range marks {
		noted = append(noted, m.value)
	}
	noted = filtered(distinct(noted), func(w float64) bool { return w > 0 })
	switch {
	case len(marks) == 0:
		s.advise("No note has a target_w, so the set-load request cannot be found. %s", recordLoads)
	case len(noted) < fewestLoads:
		s.advise("The notes hold too few different loads (%d) to find the set-load request. %s", len(noted), recordLoads)
	default:
		s.adviseOnUnfitLoads(marks)
	}
	return nil
}

// adviseOnUnfitLoads looks again, this time letting the rest of a request vary.
func (s *study) adviseOnUnfitLoads(marks []mark) {
	counts := tally.Of(s.exchanges, func(e wire.Exchange) string { return string(e.Request.Body) })
	for _, opening := range []int{2, 1, 0} {
		fits := s.fitLoads(marks, func(place slot, body []byte) string {
			switch {
			case counts[string(body)] > len(s.exchanges)/8+2:
				return ""
			case place.form == counted:
				return outline(body)
			}
			return fmt.Sprintf("%d %X", len(body), body[:min(opening, place.at)])
		})
		if len(fits) > 0 {
			s.adviseOnVaryingRequest(fits[0].slot, variety(fits[0].family)[:2])
			return
		}
	}
	s.advise("No request follows the noted targets in a way that a dialect can describe. Check the notes' times and target_w, which must be watts, not a level. %s", recordLoads)
}

func (s *study) adviseOnVaryingRequest(place slot, examples [][]byte) {
	s.advise("The load seems to be %s of requests such as %s and %s, but another part of them varies too: a rolling counter, a flag or an unknown checksum. "+
		"Record the same two loads set several times each; if their bytes differ from time to time, a dialect cannot send them.",
		place.place(), s.showRequest(examples[0]), s.showRequest(examples[1]))
}

// acceptLoad returns nil, with advice, if anything speaks against the suspect.
func (s *study) acceptLoad(found *suspect) *load {
	if sibling := s.siblingOf(found.loadFit); sibling != nil {
		s.adviseOnVaryingRequest(found.slot, [][]byte{found.family[0].body, sibling})
		return nil
	}
	for _, rival := range found.rivals {
		if watts, differ := differAt(found.loadFit, rival); differ {
			s.advise("Two readings of the set-load request both fit the notes: %g W is either %s or %s. Record more loads, in no rising or falling order, "+
				"and two of them with nobody pedalling.", watts, s.showRequest(found.encode(watts)), s.showRequest(rival.encode(watts)))
			return nil
		}
	}
	if follower := s.followerOf(found.loadFit); follower != nil {
		s.unsure("Load: the software sends %s with each one, and a dialect sends only the load. If the bike needs both, bike check will fail.", s.showRequest(follower))
	}
	return s.newLoad(found)
}

// differAt returns a load, noted for the rival, that two fits would send in different ways.
func differAt(best, rival *loadFit) (watts float64, differ bool) {
	for _, w := range rival.agreed {
		if ours := best.encode(w); ours != nil && !bytes.Equal(ours, rival.encode(w)) {
			return w, true
		}
	}
	return 0, false
}

// siblingOf returns a request that seems to set a load although it is not of the family.
func (s *study) siblingOf(fit *loadFit) []byte {
	model, low, high := fit.family[0].body, slices.Min(fit.agreed), slices.Max(fit.agreed)
	var others []sample
	answers := map[string]string{}
	for _, e := range s.exchanges {
		body := e.Request.Body
		if len(e.Replies) > 0 && len(e.Replies[0].Body) > 0 {
			answers[string(body)] = fmt.Sprint(e.Replies[0].Body[0], len(e.Replies[0].Body))
		}
		if !fit.holds(body) && !math.IsNaN(fit.slot.raw(body)) && !s.isPolled(body) && nearlyAlike(fit.slot.surroundings(body), fit.slot.surroundings(model)) {
			others = append(others, sample{e.At, body})
		}
	}
	// One of them holds a noted load that the family lacks.
	for _, m := range fit.missed {
		for _, other := range m.during(others) {
			if m.value > 0 && math.Abs(fit.slot.read(other.body)-m.value) <= targetTolerance(m.value) && (s.talk.Requests.Checked() || answers[string(other.body)] != "") {
				return other.body
			}
		}
	}
	// Or several hold likely loads, and are answered as a load is.
	likely := filtered(variety(others), func(body []byte) bool {
		w := fit.slot.read(body)
		return w >= low/2 && w <= 2*high && w > 0 && body[0] == model[0] && answers[string(body)] == answers[string(model)] && answers[string(body)] != ""
	})
	if len(likely) >= fewestLoads {
		return likely[0]
	}
	return nil
}

// nearlyAlike reports whether two texts differ in at most two places.
func nearlyAlike(a, b string) bool {
	differences := 0
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			differences++
		}
	}
	return len(a) == len(b) && differences <= 2
}

// followerOf returns a request that comes straight before or after nearly every change of load, and hardly at other times.
func (s *study) followerOf(fit *loadFit) []byte {
	neighbours, changes := tally.Counts[string]{}, 0
	var last []byte
	for i, e := range s.exchanges {
		if !fit.holds(e.Request.Body) || bytes.Equal(last, e.Request.Body) {
			continue
		}
		last, changes = e.Request.Body, changes+1
		for _, near := range s.exchanges[max(i-1, 0):min(i+2, len(s.exchanges))] {
			if body := near.Request.Body; !fit.holds(body) {
				neighbours[string(body)]++
			}
		}
	}
	for _, body := range neighbours.Commonest(3) {
		sent := countOf(s.exchanges, func(e wire.Exchange) bool { return string(e.Request.Body) == body })
		if 10*neighbours[body] >= 8*changes && 2*sent <= 3*changes {
			return []byte(body)
		}
	}
	return nil
}
