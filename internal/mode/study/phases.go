package study

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content/workout"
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
	r.checkLength(n.At("text"), p.Text, longestText)
}

func (r *reader) checkPhase(i int) {
	p, n := &r.Phases[i], r.item("phases", i)
	r.checkName(n.At("name"), p.Name, slices.ContainsFunc(r.Phases[:i], func(other Phase) bool { return other.Name == p.Name }))
	r.checkLoad(p.Load, n)
	r.checkVisits(p.Visits, n.At("visits"))
	r.checkLength(n.At("text"), p.Text, longestText)
	switch {
	case p.Rest && (p.given() > 0 || p.Game != nil && *p.Game):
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
			r.fail(place.At("prompt"), "there is no prompt %.40q%s", ask.Prompt, yamlfile.Suggest(ask.Prompt, slices.Sorted(maps.Keys(r.Prompts))))
		case len(times) == 0 || times[len(times)-1] > p.For:
			r.fail(place.Pos, "ask this within the phase's %v, with every, at or at_end", p.For)
		case ask.Every > p.For:
			r.fail(place.At("every"), "every %v never falls within the phase's %v; shorten it, or leave it out", ask.Every, p.For)
		}
		for _, at := range slices.Compact(times) {
			p.questions = append(p.questions, question{ask.Prompt, at, ask.Visits})
		}
		if len(p.questions) > mostQuestions {
			r.fail(place.Pos, "this phase asks more than the limit of %d questions", mostQuestions)
			return
		}
	}
	slices.SortStableFunc(p.questions, func(a, b question) int { return cmp.Compare(a.at, b.at) })
}

func (r *reader) checkEveryVisitHasAPhase() {
	for visit := 1; visit <= r.VisitsEach() && len(r.faults) == 0; visit++ {
		if len(r.phasesOf(visit)) == 0 {
			r.fail(r.root.At("phases"), "visit %d has no phase", visit)
		}
	}
}

func (l Load) given() (n int) {
	for _, is := range [...]bool{l.Watts > 0, l.LevelShare > 0, l.Workout != "", l.HoldPulse != ""} {
		if is {
			n++
		}
	}
	return n
}

func (r *reader) checkLoad(l Load, n *yamlfile.Node) {
	const anyAge = 30
	if l.given() > 1 {
		r.fail(n.Pos, "give only one of watts, level_share, workout and hold_pulse")
	}
	if _, err := coach.ParseZone(l.HoldPulse, config.Rider{Age: anyAge, PulseLimit: r.Stop.Pulse}); err != nil && l.HoldPulse != "" {
		r.fail(n.At("hold_pulse"), "%v", err)
	}
}

// openWorkout checks that one lasts for the phases that it would set the load of.
func (r *reader) openWorkout(l *Load, n *yamlfile.Node, phases []Phase, own bool) {
	if l.Workout == "" {
		return
	}
	var err error
	if slices.Contains(workout.BuiltinNames(), l.Workout) {
		l.workout, err = workout.Load(l.Workout)
	} else if l.workout, err = workout.Load(r.beside(l.Workout)); err == nil {
		err = r.hash(r.beside(l.Workout))
	}
	if err != nil {
		r.adopt(n.At("workout"), err)
		return
	}
	for _, p := range phases {
		if (own || p.takesConditionsLoad()) && l.workout.Duration() < p.For {
			r.fail(n.At("workout"), "this workout lasts %v, and the phase %s %v; shorten the phase", l.workout.Duration(), p.Name, p.For)
		}
	}
}

// plan is what the load is in a phase, from some way into it.
func (l Load) plan(phase *Phase, into time.Duration, rider config.Rider) (plan coach.Plan, err error) {
	// A steady load outlasts its phase, which may be kept waiting for an answer.
	steady := func(kind workout.Kind, value float64) *workout.Workout {
		return &workout.Workout{Name: phase.Name, Steps: []workout.Step{{Kind: kind, Seconds: (24 * time.Hour).Seconds(), From: value, To: value}}}
	}
	plan = coach.Plan{Workout: l.workout, Strict: true, Skip: int64(into.Seconds())}
	switch {
	case l.Watts > 0:
		plan.Workout = steady(workout.Watts, float64(l.Watts))
	case l.LevelShare > 0:
		plan.Workout = steady(workout.Share, l.LevelShare)
	case l.HoldPulse != "":
		plan.Pulse, err = coach.ParseZone(l.HoldPulse, rider)
	}
	scaled := plan.Workout != nil && slices.ContainsFunc(plan.Workout.Steps, func(s workout.Step) bool { return s.Kind == workout.Share })
	if scaled && rider.Level == 0 {
		err = errors.New("the load is a share of the participant's level; give it with --level")
	}
	return plan, err
}

// peak is the most that the load asks of a rider in a phase, to the watt. It is 0 for one that follows the pulse or the hills.
func (l Load) peak(phase *Phase, rider config.Rider) (most hw.Watts) {
	plan, _ := l.plan(phase, 0, rider) // Fits has tried it
	for at := time.Duration(0); plan.Workout != nil && at < phase.For; at += time.Second {
		now, _ := plan.Workout.At(at, float64(rider.LevelOrGentle()))
		most = max(most, hw.Watts(math.Round(now.Watts)))
	}
	return most
}
