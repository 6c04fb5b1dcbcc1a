package study

import (
	"fmt"
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// asking names one question of a visit.
type asking struct {
	phase, prompt string
	due           float64
}

// prompter puts the questions one at a time, as they fall due.
type prompter struct {
	prompts map[string]*design.Prompt
	journal *session.Journal
	// botsChance, from 0 to 1, is what a bot answers by.
	botsChance func(question string) float64

	answered map[asking]bool
	open     *asking
	// asked is the journal's clock as it opened.
	asked   float64
	chooser chooser
	// paused hides the open question, and leaves the buttons to the menu.
	paused bool
}

// step is for each tick in which the clock runs.
func (p *prompter) step(phase *design.Phase, into time.Duration) {
	p.chooser.ticks++
	if p.open != nil && gametime.At(p.chooser.ticks) >= p.prompts[p.open.prompt].Timeout {
		p.close(nil)
	}
	for _, q := range phase.Questions {
		next := asking{phase.Name, q.Prompt, q.At.Seconds()}
		if p.open == nil && q.At <= into && !p.answered[next] {
			p.open = &next
			p.asked = hundredths(p.journal.Clock().Seconds())
			p.chooser = newChooser(len(p.prompts[q.Prompt].Choices), p.botsChance(fmt.Sprint(next)))
		}
	}
}

// hasAsked reports whether all of a phase's questions have closed.
func (p *prompter) hasAsked(phase *design.Phase) bool {
	return !slices.ContainsFunc(phase.Questions, func(q design.Question) bool { return !p.answered[asking{phase.Name, q.Prompt, q.At.Seconds()}] })
}

// close notes the answer to the open question, if there is one. Choice is nil for none.
func (p *prompter) close(choice *int) {
	if p.open == nil {
		return
	}
	given, prompt := answer{Phase: p.open.phase, Prompt: p.open.prompt, Due: p.open.due, Asked: p.asked}, p.prompts[p.open.prompt]
	if choice != nil {
		value, label := prompt.Answer(*choice)
		given.Value = &value
		given.Label = label
	}
	p.journal.Note(answers, given)
	p.answered[*p.open] = true
	p.open = nil
}

func (p *prompter) showing() *menus.Question {
	if p.open == nil || p.paused {
		return nil
	}
	prompt := p.prompts[p.open.prompt]
	q := &menus.Question{Text: prompt.Text, Choices: prompt.Choices, Chosen: p.chooser.chosen}
	if prompt.Scale != nil {
		q.Scale, q.Low, q.High = true, prompt.Scale.Low, prompt.Scale.High
	}
	return q
}

// take leaves the rider their steering, their gears and their ways of stopping.
func (p *prompter) take(c hw.Controls, isBot bool) hw.Controls {
	if p.open == nil || p.paused {
		return c
	}
	if p.chooser.take(c.Pressed, isBot) {
		p.close(&p.chooser.chosen)
	}
	c.Pressed &^= hw.Presses(0).With(hw.Next).With(hw.Previous).With(hw.Action).With(hw.Build).With(hw.Map)
	return c
}
