package learn

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/wire"
)

// show writes captured bytes so that neither a terminal nor YAML takes them for anything but data.
func show(body []byte, text bool) string {
	const longest = 40
	if len(body) > longest {
		return show(body[:longest], text) + "..."
	}
	if text {
		return strconv.QuoteToASCII(string(body))
	}
	return fmt.Sprintf("% X", body)
}

func (s *study) showRequest(body []byte) string { return show(body, s.talk.Requests.Text) }

func printable(text string) string {
	quoted := strconv.QuoteToASCII(text)
	return quoted[1 : len(quoted)-1]
}

// place says where a slot is, as a dialect counts.
func (s slot) place() string {
	switch {
	case s.form == counted:
		return fmt.Sprintf("number %d", s.at+1)
	case s.form == placed:
		return fmt.Sprintf("characters %d to %d", s.at+1, s.at+s.size)
	case s.size == 1:
		return fmt.Sprintf("byte %d", s.at)
	case s.big:
		return fmt.Sprintf("bytes %d to %d (high first)", s.at, s.at+s.size-1)
	}
	return fmt.Sprintf("bytes %d to %d (low first)", s.at, s.at+s.size-1)
}

func (s slot) String() string {
	if s.scale == 1 {
		return s.place()
	}
	return fmt.Sprintf("%s times %g", s.place(), s.scale)
}

func framingInWords(f wire.Framing) string {
	parts := []string{map[string]string{"lines": "lines of text", "fixed": "messages of fixed length", "delimited": "delimited messages"}[kindOf(f)]}
	if len(f.Start) > 0 {
		parts = append(parts, "start "+show(f.Start, f.Text))
	}
	if len(f.End) > 0 {
		parts = append(parts, "end "+show(f.End, f.Text))
	}
	if len(f.Escapes) > 0 {
		parts = append(parts, "escapes for "+show(slices.Sorted(maps.Keys(f.Escapes)), false))
	}
	if !f.Checked() {
		return strings.Join(append(parts, "no checksum that is known here"), ", ")
	}
	return strings.Join(append(parts, "checksum "+f.Checksum.Kind), ", ")
}

func (s *study) describeFraming() {
	frames, sound := len(s.talk.Exchanges), len(s.exchanges)
	for _, e := range s.talk.Exchanges {
		frames, sound = frames+len(e.Replies), sound+countOf(e.Replies, func(f wire.Frame) bool { return f.Body != nil })
	}
	words := framingInWords(s.talk.Replies)
	if requests := framingInWords(s.talk.Requests); requests != words {
		words += "; for requests, " + requests
	}
	say := s.unsure
	if f := s.talk.Replies; (f.Text || f.Checked() || len(f.End) > 0) && 10*sound >= 9*frames {
		say = s.sure
	}
	say("Framing: %s. It fits %d of %d frames.", words, sound, frames)
}

func (s *study) describeLoad() {
	l := s.load
	s.sure("Load: %v of requests such as %s for %g W. It agrees with %d of %d notes.",
		l.slot, s.showRequest(l.encode(l.watts.Max)), l.watts.Max, len(l.agreed), l.judged)
	s.sure("Watts: %g to %g in steps of %g, the range that was seen to work.", l.watts.Min, l.watts.Max, l.watts.Step)
	if l.reply == nil {
		s.unsure("Load: it has no answer that a dialect can read, so a lost load goes unnoticed until it is repeated.")
	}
	if l.slot.form == unsigned && l.slot.size == 1 && 255*l.slot.scale < powerGauge.needed && slices.ContainsFunc(l.rivals, func(r *loadFit) bool { return r.slot.size == 2 }) {
		s.unsure("Load: whether it has a second byte, and on which side, is not settled. Every load up to %g W is sent the same either way.", l.watts.Max)
		s.advise("For loads above %g W, record one above %g W with nobody pedalling, and note it.", l.watts.Max, 255*l.slot.scale)
	}
	if l.watts.Min > 50 {
		s.unsure("Watts: %g W is the lowest load seen, so it is all that easing off will give.", l.watts.Min)
		s.advise("Record the lowest load that the software allows.")
	}
	if len(l.instead) > 0 {
		s.unsure("Load: %v W would need a byte that was never seen and may have an escape, so the next load below is sent. A longer capture settles this.",
			slices.Sorted(maps.Keys(l.instead)))
	}
}

func (s *study) describeReading(g gauge, fits []readingFit, widthGuessed bool) {
	best := fits[0]
	_, place := s.fieldFor(g.quantity)
	title := strings.ToUpper(string(g.quantity[:1])) + string(g.quantity[1:])
	where := fmt.Sprintf("%s: %v of the reply to %s", title, place, s.showRequest(best.poll.request))
	if best.judged == 0 {
		s.unsure("%s is in proportion to cadence. Its scale is a guess; a speed_kmh column in the notes would settle it.", where)
		return
	}
	var doubts []string
	for _, other := range fits[1:] {
		apart := other.poll != best.poll || !other.slot.overlaps(best.slot, modelOf(best.poll.replies))
		if (apart || other.slot.scale != best.slot.scale) && other.cost < best.cost+0.01 {
			doubts = append(doubts, fmt.Sprintf("%v fits about as well", other.slot))
			break
		}
	}
	if !g.varied(best) || len(best.agreed) < 5 {
		doubts = append(doubts, "the notes are few or much alike")
	}
	if widthGuessed {
		doubts = append(doubts, "it never rose high enough to show how wide it is")
	}
	if g.quantity == dialect.Power && s.powerEqualsLoad() {
		doubts = append(doubts, "it always equals the set load, so it may not be measured, and is marked as an estimate")
	}
	if len(doubts) > 0 {
		s.unsure("%s agrees with %d of %d notes, but %s.", where, len(best.agreed), best.judged, strings.Join(doubts, ", and "))
	} else {
		s.sure("%s. It agrees with %d of %d notes.", where, len(best.agreed), best.judged)
	}
}

func (s *study) adviseOnReading(g gauge) {
	how := map[gauge]string{
		cadenceGauge: "at rest and at five different cadences", powerGauge: "at rest and at five different loads", pulseGauge: "with your hands on the grips, rested and after effort",
	}[g]
	switch noted := countOf(s.marksOf(g.quantity), func(m mark) bool { return m.value > 0 }); {
	case how == "":
	case noted < g.fewest:
		s.advise("Too few notes (%d) have a %s above 0 to find it. Note it %s.", noted, g.column, how)
	default:
		s.advise("No number in the bike's replies follows %s. Check the notes' times, and note it %s, each held for 20 s.", g.column, how)
	}
}

func (s *study) adviseOnNoPoll() {
	switch {
	case s.load != nil:
		s.advise("The software asks for readings only with requests that also set the load, and a dialect needs a poll that does not. " +
			"Record a session that begins with a minute in which the software only shows readings.")
	case len(s.exchanges) < 20:
		s.advise("The capture holds only %d requests, and none is repeated as a poll is. Record at least two minutes with the software showing readings.", len(s.exchanges))
	default:
		s.advise("No request is repeated unchanged and answered, as a poll is. If the software showed no readings, record again with another --baud; " +
			"if it did, its polls hold a rolling counter or the load, which a dialect cannot describe.")
	}
}
