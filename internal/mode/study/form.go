package study

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// form is a questionnaire as a participant met it. Each sheet stores its own, so a later edit cannot change what an answer meant.
type form struct {
	Name      string     `json:"name"`
	Title     string     `json:"title,omitempty"`
	Intro     string     `json:"intro,omitempty"`
	Items     []formItem `json:"items"`
	Subscales []subscale `json:"subscales,omitempty"`
	IsSum     bool       `json:"sum,omitempty"`
}

type formItem struct {
	Name     string   `json:"name"`
	Text     string   `json:"text"`
	Options  []option `json:"options,omitempty"`
	Line     *Line    `json:"line,omitempty"`
	FreeText bool     `json:"free_text,omitempty"`
	Reversed bool     `json:"reversed,omitempty"`
}

type subscale struct {
	Name  string   `json:"name"`
	Items []string `json:"items"`
}

// span is the lowest and the highest answer to an item.
type span struct{ low, high int }

func (s span) String() string { return fmt.Sprintf("%d to %d", s.low, s.high) }

// unscored has only what a participant reads and answers.
func (f form) unscored() form {
	bare := form{Name: f.Name, Title: f.Title, Intro: f.Intro, Items: slices.Clone(f.Items)}
	for i := range bare.Items {
		bare.Items[i].Reversed = false
	}
	return bare
}

// identity is the same for two forms that read alike, however they are scored.
func (f form) identity() string {
	text, _ := json.Marshal(f.unscored()) // plain values cannot fail
	return string(text)
}

// item returns nil for a name that none has.
func (f form) item(name string) *formItem {
	i := slices.IndexFunc(f.Items, func(item formItem) bool { return item.Name == name })
	if i < 0 {
		return nil
	}
	return &f.Items[i]
}

func (item *formItem) span() span {
	if len(item.Options) == 0 {
		return span{0, topOfLine}
	}
	return span{item.Options[0].Value, item.Options[len(item.Options)-1].Value}
}

// labelOf is empty for a place on a line.
func (item *formItem) labelOf(value int) string {
	i := slices.IndexFunc(item.Options, func(o option) bool { return o.Value == value })
	if i < 0 {
		return ""
	}
	return item.Options[i].Label
}

func (item *formItem) kind() string {
	switch {
	case item.FreeText:
		return "free_text"
	case item.Line != nil:
		return "line"
	}
	return "points"
}

// labelled returns the points that have words.
func (item *formItem) labelled() []option {
	if item.Line != nil {
		return []option{{0, item.Line.Low}, {topOfLine, item.Line.High}}
	}
	return item.Options
}

// check refuses what cannot be an answer to it. An empty one takes an earlier answer back.
func (item *formItem) check(given Answer) error {
	isUnfit := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	switch s := item.span(); {
	case item.FreeText && given.Value != nil, !item.FreeText && given.Text != "":
		return fmt.Errorf("that is not the kind of answer that %s takes", item.Name)
	case given.Value != nil && (*given.Value < s.low || *given.Value > s.high):
		return fmt.Errorf("%s runs from %v", item.Name, s)
	case utf8.RuneCountInString(given.Text) > LongestAnswer || strings.ContainsFunc(given.Text, isUnfit):
		return fmt.Errorf("an answer in words is plain text of up to %d characters", LongestAnswer)
	}
	return nil
}

// scored is NaN for an item with no answer.
func (item *formItem) scored(given Answer) float64 {
	switch s := item.span(); {
	case given.Value == nil:
		return math.NaN()
	case item.Reversed:
		return float64(s.low + s.high - *given.Value)
	}
	return float64(*given.Value)
}

// scales returns the subscales, and one of its own for each item with a number that is in none.
func (f form) scales() []subscale {
	all := slices.Clone(f.Subscales)
	for _, item := range f.Items {
		isIn := func(s subscale) bool { return slices.Contains(s.Items, item.Name) }
		if !item.FreeText && !slices.ContainsFunc(f.Subscales, isIn) {
			all = append(all, subscale{item.Name, []string{item.Name}})
		}
	}
	return all
}

// score is NaN unless more than half of the items were answered. In a sum, the mean of those stands in for each that was not.
func (f form) score(s subscale, responses map[string]response) (score float64, answered int) {
	sum := 0.0
	for _, name := range s.Items {
		if value := f.item(name).scored(responses[name].Answer); !math.IsNaN(value) {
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

func (f form) subscalesOf(item formItem) string {
	var names []string
	for _, s := range f.Subscales {
		if slices.Contains(s.Items, item.Name) {
			names = append(names, s.Name)
		}
	}
	return strings.Join(names, " + ")
}

func (f form) rangeOf(s subscale) span {
	each := f.item(s.Items[0]).span()
	if f.IsSum {
		return span{each.low * len(s.Items), each.high * len(s.Items)}
	}
	return each
}
