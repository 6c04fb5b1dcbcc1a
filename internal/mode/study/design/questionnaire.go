package design

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/mode/study/form"
)

// Questionnaire is answered off the bike, before or after some visits.
type Questionnaire struct {
	Title      string   `yaml:"title" help:"The heading that the participant sees."`
	Intro      string   `yaml:"intro" help:"What they read before the first item."`
	Before     VisitSet `yaml:"before" help:"The visits that it comes before, such as first, 2-17 or all."`
	After      VisitSet `yaml:"after" help:"The visits that it comes after."`
	AtExit     bool     `yaml:"at_exit" help:"Asks it once someone has finished or dropped out."`
	AnswerWith string   `yaml:"answer_with" oneof:"tablet pad" help:"With pad, the game asks it on its own screen."`
	// Labels are for the items that say nothing of their own answers.
	Labels    []string            `yaml:"labels" help:"The words on each point, for the items that have none of their own."`
	From      *int                `yaml:"from" min:"-100" max:"100" help:"The value of the first point, by default 1."`
	Items     []Item              `yaml:"items,required"`
	Subscales map[string][]string `yaml:"subscales" help:"Scores by name, each with its items."`
	Score     string              `yaml:"score" oneof:"mean sum" help:"How a subscale is made from its items, by default mean."`

	// Form is what a participant meets.
	Form form.Form `yaml:"-"`
}

// Item is one question. It is answered on labelled points, on a line or in words.
type Item struct {
	Name     string     `yaml:"name,required"`
	Text     string     `yaml:"text,required"`
	Labels   []string   `yaml:"labels" help:"The words on each point."`
	Line     *form.Line `yaml:"line" help:"A line from 0 to 100, with words at its ends."`
	FreeText bool       `yaml:"free_text"`
	Reversed bool       `yaml:"reversed" help:"Scores the lowest answer as the highest."`
}

// Limits, which docs/reference/questionnaires.md states.
const (
	mostQuestionnaires = 50
	mostItems          = 200
	longestIntro       = 2000
	longestLabel       = 100
)

// IsForPad reports whether the game asks it on its own screen. It may be nil.
func (q *Questionnaire) IsForPad() bool { return q != nil && q.AnswerWith == "pad" }

func (r *reader) checkQuestionnaires() {
	all := r.root.Get("questionnaires")
	if len(r.Questionnaires) > mostQuestionnaires {
		r.fail(all.Pos, "a study has up to %d questionnaires, not %d", mostQuestionnaires, len(r.Questionnaires))
		return
	}
	for i := range len(r.Questionnaires) {
		name, n := all.Keys[i].Text, all.Items[i]
		r.checkName(all.Keys[i].Pos, name, false)
		if q := r.Questionnaires[name]; q == nil || len(q.Items) == 0 || len(q.Items) > mostItems {
			r.fail(n.Pos, "a questionnaire has 1 to %d items", mostItems)
			continue
		}
		r.QuestionnaireOrder = append(r.QuestionnaireOrder, name)
		r.checkQuestionnaire(name, n)
	}
}

func (r *reader) checkQuestionnaire(name string, n *yamlfile.Node) {
	q := r.Questionnaires[name]
	r.checkVisits(q.Before, n.At("before"))
	r.checkVisits(q.After, n.At("after"))
	if len(q.Before)+len(q.After) == 0 && !q.AtExit {
		r.fail(n.Pos, "say when %s is asked, as before: first, after: [9, last] or at_exit: true", name)
	}
	if q.AtExit && q.IsForPad() {
		r.fail(n.At("at_exit"), "the pad is at hand only during a visit; ask this one on the tablet")
	}
	r.checkLength(n.At("title"), q.Title, LongestText)
	r.checkLength(n.At("intro"), q.Intro, longestIntro)
	q.Form = form.Form{Name: name, Title: q.Title, Intro: q.Intro, IsSum: q.Score == "sum"}
	for i, item := range q.Items {
		at := itemOf(n.Get("items"), i)
		r.checkName(at.At("name"), item.Name, q.Form.Item(item.Name) != nil)
		r.checkItem(q, item, at)
		q.Form.Items = append(q.Form.Items, q.formItem(item))
	}
	for _, scale := range sortedKeys(q.Subscales) {
		r.checkSubscale(q, scale, n.Get("subscales").Get(scale))
		q.Form.Subscales = append(q.Form.Subscales, form.Subscale{Name: scale, Items: q.Subscales[scale]})
	}
}

func (q *Questionnaire) formItem(item Item) form.Item {
	made := form.Item{Name: item.Name, Text: item.Text, Line: item.Line, FreeText: item.FreeText, Reversed: item.Reversed}
	if item.Line != nil || item.FreeText {
		return made
	}
	labels := item.Labels
	if labels == nil {
		labels = q.Labels
	}
	for i, label := range labels {
		made.Options = append(made.Options, form.Option{Value: *cmp.Or(q.From, new(1)) + i, Label: label})
	}
	return made
}

func (r *reader) checkItem(q *Questionnaire, item Item, n *yamlfile.Node) {
	r.checkLength(n.At("text"), item.Text, LongestText)
	options := q.formItem(item).Options
	switch {
	case item.Labels != nil && (item.Line != nil || item.FreeText), item.Line != nil && item.FreeText:
		r.fail(n.Pos, "give only one of labels, line and free_text")
	case item.FreeText && item.Reversed:
		r.fail(n.At("reversed"), "free text has no score to reverse")
	case item.FreeText && q.IsForPad():
		r.fail(n.At("free_text"), "free text cannot be typed with the pad; ask this one on the tablet")
	case item.Line != nil:
		r.checkLength(n.At("line.low"), item.Line.Low, longestLabel)
		r.checkLength(n.At("line.high"), item.Line.High, longestLabel)
	case !item.FreeText && (len(options) < 2 || len(options) > mostChoices):
		r.fail(n.Pos, "an item has 2 to %d labels, its own or the questionnaire's, or else a line or free_text; this has %d", mostChoices, len(options))
	}
	for _, o := range options {
		r.checkLength(n.At("labels"), o.Label, longestLabel)
	}
}

func (r *reader) checkSubscale(q *Questionnaire, name string, n *yamlfile.Node) {
	names := q.Subscales[name]
	r.checkName(n.Pos, name, q.Form.Item(name) != nil)
	if len(names) == 0 {
		r.fail(n.Pos, "list the items of %s", name)
	}
	var all []string
	for _, item := range q.Items {
		all = append(all, item.Name)
	}
	for i, each := range names {
		at, item, first := itemOf(n, i).Pos, q.Form.Item(each), q.Form.Item(names[0])
		switch {
		case item == nil:
			r.fail(at, "there is no item %.40q%s", each, yamlfile.Suggest(each, all))
		case item.FreeText:
			r.fail(at, "%s is free text, and has no score", each)
		case slices.Index(names, each) < i:
			r.fail(at, "%s is listed twice", each)
		case first != nil && !first.FreeText && item.Span() != first.Span():
			r.fail(at, "%s runs from %v and %s from %v, so they cannot make one score", each, item.Span(), first.Name, first.Span())
		}
	}
}

func (r *reader) checkLength(at yamlfile.Pos, text string, longest int) {
	if utf8.RuneCountInString(text) > longest {
		r.fail(at, "this is longer than the limit of %d characters", longest)
	}
}

func (r *reader) checkVisits(set VisitSet, at yamlfile.Pos) {
	if len(r.Conditions) == 0 {
		return // which is a fault of its own
	}
	if r.Schedule.IsFree() && slices.ContainsFunc(set, func(each VisitRange) bool { return each.from == lastVisit }) {
		r.fail(at, "under free choice no one knows which visit is the last; for a follow-up, use a questionnaire with at_exit: true")
	}
	if err := set.settle(r.VisitsEach()); err != nil {
		r.fail(at, "%v", err)
	}
}
