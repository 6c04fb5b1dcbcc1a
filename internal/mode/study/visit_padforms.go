package study

import (
	"slices"
	"strconv"

	"pedalvale/hw"
	"pedalvale/internal/mode/study/form"
	"pedalvale/internal/play/menus"
)

// padForms puts the questionnaires of one occasion to a participant on the game's own screen, an item at a time, with the load off.
type padForms struct {
	roster      Roster
	participant *Attendance
	// sheets are those still to finish. The first has been handed out once item is set.
	sheets  []*sheet
	item    *form.Item
	passed  []string
	chooser chooser
}

// lineStep makes a line of 0 to 100 into 21 points.
const lineStep = 5

func (r Roster) padFormsFor(a *Attendance, o Occasion) *padForms {
	onTablet := func(s *sheet) bool { return !s.questionnaire.IsForPad() }
	return &padForms{roster: r, participant: a, sheets: slices.DeleteFunc(r.unfinished(a, o), onTablet)}
}

func (p *padForms) areDone() bool { return p == nil || len(p.sheets) == 0 }

// step opens the next item, or finishes a sheet that has none left.
func (p *padForms) step(botsChance func(question string) float64) error {
	p.chooser.ticks++
	if p.item != nil || p.areDone() {
		return nil
	}
	s, err := p.roster.handOut(p.participant, p.sheets[0])
	if err != nil {
		return err
	}
	p.sheets[0] = s
	for i, item := range s.Items {
		if s.responses[item.Name].IsEmpty() && !item.FreeText && !slices.Contains(p.passed, item.Name) {
			p.item = &s.Items[i]
			p.chooser = newChooser(len(p.values()), botsChance(s.id()+item.Name))
			return nil
		}
	}
	p.sheets = p.sheets[1:]
	p.passed = nil
	return p.roster.respond(p.participant, s, nil, byPad, true)
}

// values are those that the open item offers.
func (p *padForms) values() (values []int) {
	step, s := 1, p.item.Span()
	if p.item.Line != nil {
		step = lineStep
	}
	for value := s.Low; value <= s.High; value += step {
		values = append(values, value)
	}
	return values
}

// take stores an answer as it is given. Cancel passes over an item, since no one has to answer.
func (p *padForms) take(pressed hw.Presses, isBot bool) error {
	if p == nil || p.item == nil {
		return nil
	}
	if pressed.Has(hw.Cancel) && p.chooser.hasSettled() {
		p.passed = append(p.passed, p.item.Name)
		p.item = nil
		return nil
	}
	if !p.chooser.take(pressed, isBot) {
		return nil
	}
	device := byPad
	if isBot {
		device = byBot
	}
	given := map[string]form.Answer{p.item.Name: {Value: &p.values()[p.chooser.chosen]}}
	p.item = nil
	return p.roster.respond(p.participant, p.sheets[0], given, device, false)
}

func (p *padForms) showing() *menus.Question {
	if p == nil || p.item == nil {
		return nil
	}
	q := &menus.Question{Intro: p.sheets[0].Intro, Text: p.item.Text, Chosen: p.chooser.chosen, MaySkip: true}
	for _, value := range p.values() {
		label := p.item.LabelOf(value)
		if label == "" {
			label = strconv.Itoa(value)
		}
		q.Choices = append(q.Choices, label)
	}
	if line := p.item.Line; line != nil {
		q.Scale = true
		q.Low = line.Low
		q.High = line.High
	}
	return q
}
