// Package form is a questionnaire as it is asked and stored: its wording, the answers that it takes, and its scoring.
package form

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Form is a questionnaire as a participant met it. Each sheet stores its own, so a later edit cannot change what an answer meant.
type Form struct {
	Name      string     `json:"name"`
	Title     string     `json:"title,omitempty"`
	Intro     string     `json:"intro,omitempty"`
	Items     []Item     `json:"items"`
	Subscales []Subscale `json:"subscales,omitempty"`
	IsSum     bool       `json:"sum,omitempty"`
}

// Item is one question. It is answered on its Options, on a Line or in words.
type Item struct {
	Name     string   `json:"name"`
	Text     string   `json:"text"`
	Options  []Option `json:"options,omitempty"`
	Line     *Line    `json:"line,omitempty"`
	FreeText bool     `json:"free_text,omitempty"`
	Reversed bool     `json:"reversed,omitempty"`
}

// Subscale makes one score of some items, which it names.
type Subscale struct {
	Name  string   `json:"name"`
	Items []string `json:"items"`
}

// Span is the lowest and the highest answer to an item.
type Span struct{ Low, High int }

func (s Span) String() string { return fmt.Sprintf("%d to %d", s.Low, s.High) }

// Unscored has only what a participant reads and answers.
func (f Form) Unscored() Form {
	bare := Form{Name: f.Name, Title: f.Title, Intro: f.Intro, Items: slices.Clone(f.Items)}
	for i := range bare.Items {
		bare.Items[i].Reversed = false
	}
	return bare
}

// Identity is the same for two forms that read alike, however they are scored.
func (f Form) Identity() string {
	text, _ := json.Marshal(f.Unscored()) // plain values cannot fail
	return string(text)
}

// Item returns nil for a name that none has.
func (f Form) Item(name string) *Item {
	i := slices.IndexFunc(f.Items, func(item Item) bool { return item.Name == name })
	if i < 0 {
		return nil
	}
	return &f.Items[i]
}

// Span means nothing for free text.
func (item *Item) Span() Span {
	if len(item.Options) == 0 {
		return Span{0, topOfLine}
	}
	return Span{item.Options[0].Value, item.Options[len(item.Options)-1].Value}
}

// LabelOf is empty for a place on a line.
func (item *Item) LabelOf(value int) string {
	i := slices.IndexFunc(item.Options, func(o Option) bool { return o.Value == value })
	if i < 0 {
		return ""
	}
	return item.Options[i].Label
}

// Kind is how it is answered, as an export names that.
func (item *Item) Kind() string {
	switch {
	case item.FreeText:
		return "free_text"
	case item.Line != nil:
		return "line"
	}
	return "points"
}

// Labelled returns the points that have words.
func (item *Item) Labelled() []Option {
	if item.Line != nil {
		return []Option{{0, item.Line.Low}, {topOfLine, item.Line.High}}
	}
	return item.Options
}

// Check refuses what cannot be an answer to it. An empty one takes an earlier answer back.
func (item *Item) Check(given Answer) error {
	isUnfit := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	switch s := item.Span(); {
	case item.FreeText && given.Value != nil, !item.FreeText && given.Text != "":
		return fmt.Errorf("that is not the kind of answer that %s takes", item.Name)
	case given.Value != nil && (*given.Value < s.Low || *given.Value > s.High):
		return fmt.Errorf("%s runs from %v", item.Name, s)
	case utf8.RuneCountInString(given.Text) > LongestAnswer || strings.ContainsFunc(given.Text, isUnfit):
		return fmt.Errorf("an answer in words is plain text of up to %d characters", LongestAnswer)
	}
	return nil
}

// Scored is NaN for an item with no answer.
func (item *Item) Scored(given Answer) float64 {
	switch s := item.Span(); {
	case given.Value == nil:
		return math.NaN()
	case item.Reversed:
		return float64(s.Low + s.High - *given.Value)
	}
	return float64(*given.Value)
}

// Scales returns the subscales, and one of its own for each item with a number that is in none.
func (f Form) Scales() []Subscale {
	all := slices.Clone(f.Subscales)
	for _, item := range f.Items {
		isIn := func(s Subscale) bool { return slices.Contains(s.Items, item.Name) }
		if !item.FreeText && !slices.ContainsFunc(f.Subscales, isIn) {
			all = append(all, Subscale{item.Name, []string{item.Name}})
		}
	}
	return all
}

// Score is NaN unless more than half of the items were answered. In a sum, the mean of those stands in for each that was not.
func (f Form) Score(s Subscale, answerTo func(item string) Answer) (score float64, answered int) {
	sum := 0.0
	for _, name := range s.Items {
		if value := f.Item(name).Scored(answerTo(name)); !math.IsNaN(value) {
			sum += value
			answered++
		}
	}
	switch {
	case 2*answered <= len(s.Items):
		return math.NaN(), answered
	case f.IsSum:
		return sum * float64(len(s.Items)) / float64(answered), answered
	}
	return sum / float64(answered), answered
}

// SubscalesOf names those that an item counts toward, as "a + b".
func (f Form) SubscalesOf(item Item) string {
	var names []string
	for _, s := range f.Subscales {
		if slices.Contains(s.Items, item.Name) {
			names = append(names, s.Name)
		}
	}
	return strings.Join(names, " + ")
}

// RangeOf is the lowest and the highest score.
func (f Form) RangeOf(s Subscale) Span {
	each := f.Item(s.Items[0]).Span()
	if f.IsSum {
		return Span{each.Low * len(s.Items), each.High * len(s.Items)}
	}
	return each
}

// Option is an answer that a question offers. A scale has labels only at its ends.
type Option struct {
	Value int    `json:"value"`
	Label string `json:"label,omitempty"`
}

// Line is a visual analogue scale.
type Line struct {
	Low  string `yaml:"low,required" json:"low"`
	High string `yaml:"high,required" json:"high"`
}

const topOfLine = 100
