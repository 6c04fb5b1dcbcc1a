package study

import (
	"fmt"
	"strconv"
	"strings"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/mode/study/form"
)

// wording is a prompt as a participant read it.
type wording struct {
	// Text is empty if the wording is not known, and Options then has only the answers that were given.
	Text    string        `json:"text"`
	IsScale bool          `json:"scale,omitempty"`
	Options []form.Option `json:"options"`
}

func wordingOf(p *design.Prompt) wording {
	w := wording{Text: p.Text, IsScale: p.Scale != nil}
	for choice := range p.Choices {
		value, label := p.Answer(choice)
		w.Options = append(w.Options, form.Option{Value: value, Label: label})
	}
	if p.Scale != nil {
		w.Options[0].Label = p.Scale.Low
		w.Options[len(w.Options)-1].Label = p.Scale.High
	}
	return w
}

func (w wording) String() string { return fmt.Sprintf("%q (%s)", w.Text, w.offer()) }

// offer lists the options, as "1 No, 2 Yes" or "0 Not at all to 10 Very".
func (w wording) offer() string {
	var options []string
	for _, o := range w.Options {
		options = append(options, strings.TrimSpace(strconv.Itoa(o.Value)+" "+o.Label))
	}
	if w.IsScale && len(options) > 1 {
		return options[0] + " to " + options[len(options)-1]
	}
	return strings.Join(options, ", ")
}
