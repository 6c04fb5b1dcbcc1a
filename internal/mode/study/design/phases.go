package design

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/sim/coach"
)

func (r *reader) checkPrompt(name string, p *Prompt) {
	n := r.root.Get("prompts").Get(name)
	r.checkName(n.Pos, name, false)
	if p == nil {
		r.fail(n.Pos, "the prompt %s needs its text, and choices or a scale", name)
		return
	}
	if (p.Scale == nil) == (len(p.Choices) == 0) {
		r.fail(n.Pos, "a prompt has either choices or a scale, as scale: {from: 0, to: 10}")
		return
	}
	p.Timeout = cmp.Or(p.Timeout, 30*time.Second)
	for p.Scale != nil && p.Scale.From+len(p.Choices) <= p.Scale.To {
		p.Choices = append(p.Choices, strconv.Itoa(p.Scale.From+len(p.Choices)))
	}
	if len(p.Choices) < 2 || len(p.Choices) > mostChoices {
		r.fail(n.Pos, "a prompt has 2 to %d answers, and this has %d", mostChoices, len(p.Choices))
	}
	r.checkLength(n.At("text"), p.Text, LongestText)
}

func (r *reader) checkPhase(i int) {
	p, n := &r.Phases[i], r.item("phases", i)
	r.checkName(n.At("name"), p.Name, slices.ContainsFunc(r.Phases[:i], func(other Phase) bool { return other.Name == p.Name }))
	r.checkLoad(p.Load, n)
	r.checkVisits(p.Visits, n.At("visits"))
	r.checkLength(n.At("text"), p.Text, LongestText)
	switch {
	case p.Rest && (p.Given() > 0 || p.Game != nil && *p.Game):
		r.fail(n.At("rest"), "a rest has no load and no game; leave those out")
	case !p.Rest && p.Text != "":
		r.fail(n.At("text"), "only a rest shows text; add rest: true, or leave it out")
	}
	for j, ask := range p.Ask {
		place, times := itemOf(n.Get("ask"), j), slices.Clone(ask.At)
		r.checkVisits(ask.Visits, place.At("visits"))
		for at := ask.Every; at > 0 && at <= p.For; at += ask.Every {
			times = append(times, at)
		}
		if ask.AtEnd {
			times = append(times, p.For)
		}
		slices.Sort(times)
		switch _, known := r.Prompts[ask.Prompt]; {
		case !known:
			r.fail(place.At("prompt"), "there is no prompt %.40q%s", ask.Prompt, yamlfile.Suggest(ask.Prompt, sortedKeys(r.Prompts)))
		case len(times) == 0 || times[len(times)-1] > p.For:
			r.fail(place.Pos, "ask this within the phase's %v, with every, at or at_end", p.For)
		case ask.Every > p.For:
			r.fail(place.At("every"), "every %v never falls within the phase's %v; shorten it, or leave it out", ask.Every, p.For)
		}
		for _, at := range slices.Compact(times) {
			p.Questions = append(p.Questions, Question{ask.Prompt, at, ask.Visits})
		}
		if len(p.Questions) > mostQuestions {
			r.fail(place.Pos, "this phase asks more than the limit of %d questions", mostQuestions)
			return
		}
	}
	slices.SortStableFunc(p.Questions, func(a, b Question) int { return cmp.Compare(a.At, b.At) })
}

func (r *reader) checkEveryVisitHasAPhase() {
	for visit := 1; visit <= r.VisitsEach() && len(r.faults) == 0; visit++ {
		if len(r.PhasesOf(visit)) == 0 {
			r.fail(r.root.At("phases"), "visit %d has no phase", visit)
		}
	}
}

func (r *reader) checkLoad(l Load, n *yamlfile.Node) {
	const anyAge = 30
	if l.Given() > 1 {
		r.fail(n.Pos, "give only one of watts, level_share, workout and hold_pulse")
	}
	if _, err := coach.ParseZone(l.HoldPulse, config.Rider{Age: anyAge, PulseLimit: r.Stop.Pulse}); err != nil && l.HoldPulse != "" {
		r.fail(n.At("hold_pulse"), "%v", err)
	}
}

// Answer returns what is stored for a choice, which counts from 0. A scale has no labels.
func (p *Prompt) Answer(choice int) (value int, label string) {
	if p.Scale != nil {
		return p.Scale.From + choice, ""
	}
	return choice + 1, p.Choices[choice]
}

// Shorten divides the length of every phase, and the times of its questions, for a rehearsal.
func (s *Study) Shorten(by int) {
	s.ShortenedBy = by
	shorter := func(d time.Duration) time.Duration { return (d / time.Duration(by)).Round(time.Second) }
	for i := range s.Phases {
		p := &s.Phases[i]
		p.For = max(shorter(p.For), time.Second)
		for j := range p.Questions {
			p.Questions[j].At = min(shorter(p.Questions[j].At), p.For)
		}
	}
}
