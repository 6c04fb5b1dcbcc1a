package learn

import (
	"bytes"
	"math"
	"slices"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/tally"
	"pedalvale/tunturi/internal/wire"
)

// load is the set-load request, once nothing speaks against it.
type load struct {
	*suspect
	// reply is nil where the bike answers nothing.
	reply *shape
	// taken is the requests that the bike answered as usual.
	taken []sample
	watts dialect.Range
	// instead maps a load whose bytes are in doubt to the next below that is not.
	instead map[float64]float64
}

func (s *study) newLoad(found *suspect) *load {
	l := &load{suspect: found}
	sent := filtered(s.exchanges, func(e wire.Exchange) bool { return found.holds(e.Request.Body) })
	if replies := s.usualReplies(sent); 2*len(replies) >= len(sent) {
		l.reply = s.shapeOfAcknowledgement(replies, l.echoIn(replies, l.family, s.talk.Replies.Text, 0.8))
	}
	for _, e := range sent {
		faithful := bytes.Equal(l.encode(l.slot.read(e.Request.Body)), e.Request.Body)
		if faithful && (l.reply == nil || slices.ContainsFunc(e.Replies, func(f wire.Frame) bool { return l.reply.matches(f.Body) })) {
			l.taken = append(l.taken, sample{e.At, e.Request.Body})
		}
	}
	return l
}

// in returns the load in force at a time, or NaN before the first.
func (l *load) in(requests []sample, at time.Duration) float64 {
	if n := countUntil(requests, at); n > 0 {
		return l.slot.read(requests[n-1].body)
	}
	return math.NaN()
}

// echoIn returns the field in which a share of replies repeat the load, if there is one.
func (l *load) echoIn(replies, requests []sample, text bool, share float64, taken ...field) []field {
	model := modelOf(replies)
	replies = filtered(replies, func(r sample) bool { return !math.IsNaN(l.in(requests, r.at)) })
	if len(replies) < fewestLoads {
		return nil
	}
	// Only the first reply after each change shows that an echo is prompt.
	var fresh []sample
	for i, r := range replies {
		if i == 0 || l.in(requests, r.at) != l.in(requests, replies[i-1].at) {
			fresh = append(fresh, r)
		}
	}
	fresh = tally.Thin(fresh, 64)
	var best []field
	most := 0.0
	// A reply that ends before the echo could not be read, and it may be the one to the minimum.
	bodies := append(bodiesOf(fresh), model)
	places := filtered(slotsOf(replies[0].body, text), func(place slot) bool { return !slices.ContainsFunc(bodies, place.isMissingFrom) })
	slices.SortStableFunc(places, func(a, b slot) int { return a.size - b.size }) // a zero beside it may be another field
	for _, place := range places {
		for _, place.scale = range []float64{l.slot.scale, 1, 5, 0.1, 10} {
			echoes := shareOf(fresh, func(r sample) bool { return place.read(r.body) == l.in(requests, r.at) })
			if echoes >= share && echoes > most && !overlapsAny(place, taken, replies[0].body) {
				best, most = []field{{dialect.Target, place.speltAs(variety(fresh))}}, echoes
			}
		}
	}
	return best
}

// settleLoadRange keeps the loads within those that were seen to work, or else gives up the load.
func (s *study) settleLoadRange() {
	l := s.load
	if l == nil {
		return
	}
	var taken []float64
	top := 0.0
	for i, request := range l.taken {
		w := l.slot.read(request.body)
		// 0 may mean off, and says nothing of the loads just above it.
		if w > 0 && w <= 2000 && (s.talk.Requests.Checked() || l.isCredible(w)) {
			taken = append(taken, w)
			if w > top && (slices.Contains(l.agreed, w) || s.readingsFollow(w, l.taken[i:])) {
				top = w
			}
		}
	}
	taken = filtered(distinct(taken), func(w float64) bool { return w <= top })
	const highestMinimum = 100
	switch {
	case len(taken) < 2:
		s.advise("The bike took too few of the loads that were sent. %s", recordLoads)
	case taken[0] > highestMinimum:
		s.advise("The lowest load seen is %g W, too high to be the one that frees the rider. Record again, beginning with the lowest load that the software allows.", taken[0])
	default:
		l.watts = rangeOf(taken, l.slot)
		if s.avoidDoubtfulLoads() {
			s.describeLoad()
			return
		}
	}
	s.load = nil
}

// isCredible guards against a damaged request, where no checksum would show one.
func (l *load) isCredible(w float64) bool {
	if slices.Contains(l.agreed, w) {
		return true
	}
	inFives := !slices.ContainsFunc(l.agreed, func(noted float64) bool { return math.Mod(noted, 5) != 0 })
	return w >= 10 && (!inFives || math.Mod(w, 5) == 0)
}

// readingsFollow reports whether the power reached the load of the first request before the load changed.
func (s *study) readingsFollow(w float64, requests []sample) bool {
	span := mark{from: requests[0].at, to: math.MaxInt64 - 1}
	if next := slices.IndexFunc(requests, func(r sample) bool { return !bytes.Equal(r.body, requests[0].body) }); next > 0 {
		span.to = requests[next].at
	}
	p, power := s.fieldFor(dialect.Power)
	return p != nil && shareOf(span.during(p.replies), func(r sample) bool { return math.Abs(power.read(r.body)-w) <= 0.05*w }) >= 0.5
}

// rangeOf steps in fives if the software did, and else as finely as the field allows.
func rangeOf(taken []float64, field slot) dialect.Range {
	finest := field.scale / math.Pow10(field.decimals)
	r := dialect.Range{Min: taken[0], Max: taken[len(taken)-1], Step: max(finest, 1)}
	if tidy(5/finest) == math.Round(5/finest) && !slices.ContainsFunc(taken, func(w float64) bool { return math.Mod(w, 5) != 0 }) {
		r.Step = 5
	}
	r.Max = tidy(r.Min + math.Floor(tidy((r.Max-r.Min)/r.Step))*r.Step)
	return r
}

// each returns every load of the range.
func (l *load) each() (loads []float64) {
	for i := 0.0; tidy(l.watts.Min+i*l.watts.Step) <= l.watts.Max; i++ {
		loads = append(loads, tidy(l.watts.Min+i*l.watts.Step))
	}
	return loads
}

// avoidDoubtfulLoads steps round the few loads whose frame would hold a byte
// that may need an escape. It reports false if more than a few are in doubt.
func (s *study) avoidDoubtfulLoads() bool {
	l := s.load
	l.instead = map[float64]float64{}
	loads, lastCertain, widest := l.each(), l.watts.Min, 0.0
	for _, w := range loads {
		body := l.encode(w)
		_, certain := s.talk.Wrap(body)
		if body != nil && certain || slices.ContainsFunc(bodiesOf(l.taken), equalTo(body)) {
			lastCertain = w
		} else {
			l.instead[w], widest = lastCertain, max(widest, w-lastCertain)
		}
	}
	if len(loads) < 2 || 4*len(l.instead) > len(loads)+4 || widest > max(10, 3*l.watts.Step) {
		s.advise("The load's field is found, but more than one checksum or set of escapes fits the capture, and they send %d of %d loads differently. "+
			"Record for longer, pedalling, with ten different loads.", len(l.instead), len(loads))
		return false
	}
	// A bike that shows its minimum after being asked for more is taken to have restarted.
	if _, doubtful := l.instead[tidy(l.watts.Min+l.watts.Step)]; doubtful {
		s.forgetEchoes()
	}
	return true
}

func (s *study) forgetEchoes() {
	isEcho := func(f field) bool { return f.quantity == dialect.Target }
	if s.load.reply != nil {
		s.load.reply.fields = slices.DeleteFunc(s.load.reply.fields, isEcho)
	}
	for _, p := range s.polls {
		p.fields = slices.DeleteFunc(p.fields, isEcho)
	}
}
