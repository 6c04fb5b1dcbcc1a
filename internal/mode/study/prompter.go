package study

import (
	"fmt"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

// asking names one question of a visit.
type asking struct {
	phase, prompt string
	due           float64
}

// prompter puts the questions one at a time, as they fall due.
type prompter struct {
	answered map[asking]bool
	open     *asking
	// asked is the clock as it opened.
	asked   float64
	chooser chooser
	paused  bool
}

func (p *prompter) step(v *Visit, phase *Phase) {
	p.chooser.ticks++
	if p.open != nil && gametime.At(p.chooser.ticks) >= v.Prompts[p.open.prompt].Timeout {
		p.close(v, nil)
	}
	for _, q := range phase.questions {
		next := asking{phase.Name, q.prompt, q.at.Seconds()}
		if p.open == nil && q.at <= gametime.At(v.ticks) && !p.answered[next] {
			p.open = &next
			p.asked = hundredths(v.session.Journal.Clock().Seconds())
			p.chooser = newChooser(len(v.Prompts[q.prompt].Choices), v.botsChance(fmt.Sprint(next)))
		}
	}
}

// hasAsked reports whether all of a phase's questions have closed.
func (p *prompter) hasAsked(phase *Phase) bool {
	return !slices.ContainsFunc(phase.questions, func(q question) bool { return !p.answered[asking{phase.Name, q.prompt, q.at.Seconds()}] })
}

// close notes the answer to the open question, if there is one. Choice is nil for none.
func (p *prompter) close(v *Visit, choice *int) {
	if p.open == nil {
		return
	}
	given, prompt := answer{Phase: p.open.phase, Prompt: p.open.prompt, Due: p.open.due, Asked: p.asked}, v.Prompts[p.open.prompt]
	if choice != nil {
		value, label := prompt.answer(*choice)
		given.Value, given.Label = &value, label
	}
	v.session.Journal.Note(answers, given)
	p.answered[*p.open], p.open = true, nil
}

// answer returns what is stored for a choice, which counts from 0. A scale has no labels.
func (p *Prompt) answer(choice int) (value int, label string) {
	if p.Scale != nil {
		return p.Scale.From + choice, ""
	}
	return choice + 1, p.Choices[choice]
}

func (p *prompter) showing(v *Visit) *menus.Question {
	p.paused = v.notes.paused
	if p.open == nil || p.paused {
		return nil
	}
	prompt := v.Prompts[p.open.prompt]
	q := &menus.Question{Text: prompt.Text, Choices: prompt.Choices, Chosen: p.chooser.chosen}
	if prompt.Scale != nil {
		q.Scale, q.Low, q.High = true, prompt.Scale.Low, prompt.Scale.High
	}
	return q
}

// take leaves the rider their steering, their gears and their ways of stopping.
func (p *prompter) take(c hw.Controls, v *Visit) hw.Controls {
	if p.open == nil || p.paused {
		return c
	}
	if p.chooser.take(c.Pressed, v.session.Pilot != nil) {
		p.close(v, &p.chooser.chosen)
	}
	c.Pressed &^= hw.Presses(0).With(hw.Next).With(hw.Previous).With(hw.Action).With(hw.Build).With(hw.Map)
	return c
}
