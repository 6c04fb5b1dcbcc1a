package learn

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"pedalvale/tunturi/internal/tally"
)

// fitReading returns the convincing places for a quantity that no other has taken.
func (s *study) fitReading(g gauge) (fits []readingFit) {
	marks := tally.Thin(s.marksOf(g.quantity), 60)
	for _, p := range s.polls {
		for _, place := range s.freeSlots(p) {
			raws, readable := make([][]float64, len(marks)), 0
			for i, m := range marks {
				for _, reply := range tally.Thin(m.during(p.replies), 12) {
					raw := place.raw(reply.body)
					if math.IsNaN(raw) {
						raw = math.Inf(1)
					} else {
						readable++
					}
					raws[i] = append(raws[i], raw)
				}
			}
			for _, place.scale = range readingScales[:min(readable, len(readingScales))] {
				if fit := g.measure(readingFit{poll: p, slot: place}, marks, raws); g.convinces(fit) && g.staysInReach(fit) {
					fit.cost += s.awkwardness(fit)
					fits = append(fits, fit)
				}
			}
		}
	}
	return fits
}

// awkwardness tells a number from one that borrows a neighbour's high byte,
// which has the other byte order and jumps when the neighbour does.
func (s *study) awkwardness(fit readingFit) (cost float64) {
	if fit.slot.size != 2 || fit.slot.form == placed {
		return 0
	}
	if !s.suitsOrder(fit.slot) {
		cost = 0.03
	}
	replies, jumps := fit.poll.replies[:min(len(fit.poll.replies), 5000)], 0.0
	for i := 1; i < len(replies); i++ {
		jumps += math.Abs(fit.slot.raw(replies[i].body) - fit.slot.raw(replies[i-1].body))
	}
	if math.IsNaN(jumps) {
		return cost
	}
	return cost + 1e-6*jumps/float64(len(replies))
}

func (g gauge) staysInReach(fit readingFit) bool {
	return shareOf(tally.Thin(fit.poll.replies, 200), func(r sample) bool { return fit.slot.read(r.body) <= max(g.highest, 255) }) >= 0.9
}

// packedDigits is a run too long to be one reading.
var packedDigits = regexp.MustCompile(`[0-9A-F]{6,}`)

func (s *study) freeSlots(p *poll) []slot {
	if len(p.replies) == 0 {
		return nil
	}
	model := modelOf(p.replies)
	sameSize := shareOf(p.replies, func(r sample) bool { return len(r.body) == len(model) }) >= 0.95
	sameOutline := !s.talk.Replies.Text || shareOf(tally.Thin(p.replies, 100), func(r sample) bool { return outline(r.body) == outline(model) }) == 1
	return filtered(slotsOf(model, s.talk.Replies.Text), func(place slot) bool {
		switch {
		case overlapsAny(place, p.fields, model) || math.IsNaN(place.raw(model)):
			return false
		case place.form == placed:
			return sameSize && (!sameOutline || slices.ContainsFunc(packedDigits.FindAllIndex(model, -1), func(run []int) bool {
				return run[0] <= place.at && place.at+place.size <= run[1]
			}))
		}
		return place.form != counted || sameOutline
	})
}

// findReadings reports whether cadence was found.
func (s *study) findReadings() bool {
	if !slices.ContainsFunc(s.polls, func(p *poll) bool { return len(p.replies) > 0 }) {
		s.adviseOnNoPoll()
		return false
	}
	chosen := map[gauge][]readingFit{}
	for _, g := range gauges {
		fits := s.fitReading(g)
		switch {
		case g == powerGauge:
			for i := range fits {
				fits[i].cost += s.likenessToTarget(fits[i])
			}
		case g == speedGauge && len(fits) == 0:
			fits = s.fitSpeedToCadence()
		}
		slices.SortStableFunc(fits, func(a, b readingFit) int { return cmp.Compare(a.cost, b.cost) })
		if len(fits) == 0 {
			s.adviseOnReading(g)
			if g == cadenceGauge {
				return false
			}
			continue
		}
		chosen[g] = fits
		fits[0].poll.fields = append(fits[0].poll.fields, field{g.quantity, fits[0].slot.speltAs(variety(fits[0].poll.replies))})
	}
	for _, g := range gauges {
		if fits := chosen[g]; fits != nil {
			s.describeReading(g, fits, s.widen(g, fits[0].poll))
		}
	}
	s.findEchoInPolls()
	return true
}
