package learn

import (
	"math"
	"slices"
)

// widen gives a quantity the second byte that its range needs, where the notes
// never reached it. It reports whether the width is still a guess.
func (s *study) widen(g gauge, p *poll) (guessed bool) {
	i := slices.IndexFunc(p.fields, func(f field) bool { return f.quantity == g.quantity })
	narrow, model := p.fields[i].slot, modelOf(p.replies)
	holds := map[form]float64{unsigned: 255, bcd: 99, placed: math.Pow10(narrow.size) - 1, ascii: 999}[narrow.form]
	if narrow.hex {
		holds = math.Pow(16, float64(narrow.size)) - 1
	}
	if narrow.form == counted || holds*narrow.scale >= g.needed || narrow.form != placed && narrow.size > 1 {
		return false
	}
	little, big := narrow, narrow
	little.size, big.size, big.at, big.big = narrow.size+1, narrow.size+1, narrow.at-1, true
	others := slices.Delete(slices.Clone(p.fields), i, i+1)
	choices := []slot{little, big}
	// A zero before the load's one byte is hardly padding, and so hints at the order.
	if s.load != nil && slices.ContainsFunc(s.load.rivals, func(r *loadFit) bool { return r.slot.size == 2 && r.slot.big }) {
		slices.Reverse(choices)
	}
	for _, wide := range choices {
		if wide.isMissingFrom(model) || wide.at < 0 || overlapsAny(wide, others, model) || !s.suitsOrder(wide) {
			continue
		}
		differing := filtered(p.replies, func(r sample) bool { return wide.read(r.body) != narrow.read(r.body) })
		unused := len(differing) <= len(p.replies)/30
		// A cadence that wraps to 0 drops the load, whereas one with a stranger's high byte would raise it.
		if unused && g == cadenceGauge && wide.form != placed && len(s.wideSlots()) == 0 {
			continue
		}
		if unused || shareOf(differing, func(r sample) bool { return s.isLikelier(g, r, wide, narrow) }) > 0.7 {
			p.fields[i].slot = wide
			return unused
		}
	}
	return true
}

// suitsOrder reports whether a slot has the byte order of the wide fields already found.
func (s *study) suitsOrder(wide slot) bool {
	if wide.form == placed {
		return wide.big
	}
	known := s.wideSlots()
	return len(known) == 0 || slices.ContainsFunc(known, func(k slot) bool { return k.big == wide.big })
}

// wideSlots returns the fields of two bytes that have been found so far.
func (s *study) wideSlots() (known []slot) {
	if s.load != nil {
		known = append(known, s.load.slot)
	}
	for _, p := range s.polls {
		for _, f := range p.fields {
			known = append(known, f.slot)
		}
	}
	return filtered(known, func(k slot) bool { return k.size == 2 })
}

// isLikelier judges two values of a reading by the load, or by the cadence.
func (s *study) isLikelier(g gauge, r sample, wide, narrow slot) bool {
	expected := s.cadenceAt(r.at) / 3
	switch {
	case g == powerGauge && s.load != nil:
		expected = s.load.in(s.load.family, r.at)
	case g != speedGauge:
		return wide.read(r.body) < 0.75*g.needed && s.cadenceAt(r.at) > 0
	}
	return math.Abs(wide.read(r.body)-expected) < math.Abs(narrow.read(r.body)-expected)
}
