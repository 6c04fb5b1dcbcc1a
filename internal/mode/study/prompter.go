package study

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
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
	// asked is the clock as it opened, ticks how long it has been open, and chosen -1 until the rider moves.
	asked  float64
	ticks  int64
	chosen int
	paused bool
}

// settling is how long a new question ignores presses, which were meant for the game.
const settling = gametime.TicksPerSecond / 2

func (p *prompter) step(v *Visit, phase *Phase) {
	if p.ticks++; p.open != nil && gametime.At(p.ticks) >= v.Prompts[p.open.prompt].Timeout {
		p.close(v, nil)
	}
	for _, q := range phase.questions {
		if next := (asking{phase.Name, q.prompt, q.at.Seconds()}); p.open == nil && q.at <= gametime.At(v.ticks) && !p.answered[next] {
			p.open, p.asked, p.ticks, p.chosen = &next, hundredths(v.session.Journal.Clock().Seconds()), 0, -1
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
	if p.paused = v.notes.state == play.Paused; p.open == nil || p.paused {
		return nil
	}
	prompt := v.Prompts[p.open.prompt]
	q := &menus.Question{Text: prompt.Text, Choices: prompt.Choices, Chosen: p.chosen}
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
	pressed, choices := c.Pressed, len(v.Prompts[p.open.prompt].Choices)
	c.Pressed &^= hw.Presses(0).With(hw.Next).With(hw.Previous).With(hw.Action).With(hw.Build).With(hw.Map)
	if v.session.Pilot != nil {
		pressed = p.botsPress(v, choices)
	}
	switch {
	case p.ticks < settling:
	case pressed.Has(hw.Action) && p.chosen >= 0:
		p.close(v, &p.chosen)
	case p.chosen < 0 && (pressed.Has(hw.Next) || pressed.Has(hw.Previous)):
		p.chosen = (choices - 1) / 2
	case pressed.Has(hw.Next):
		p.chosen = min(p.chosen+1, choices-1)
	case pressed.Has(hw.Previous):
		p.chosen = max(p.chosen-1, 0)
	}
	return c
}

// botsPress works toward an answer that is drawn by chance.
func (p *prompter) botsPress(v *Visit, choices int) (pressed hw.Presses) {
	const pace = gametime.TicksPerSecond / 5
	var who int
	for _, letter := range v.session.Rider.Name {
		who = who*31 + int(letter)
	}
	switch wanted := int(geom.Chance(v.Seed+uint64(who), v.began.Visit, len(p.answered)) * float64(choices)); {
	case p.ticks%pace != 0:
		return pressed
	case p.chosen < wanted:
		return pressed.With(hw.Next)
	case p.chosen > wanted:
		return pressed.With(hw.Previous)
	}
	return pressed.With(hw.Action)
}
