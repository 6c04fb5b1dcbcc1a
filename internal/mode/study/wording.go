package study

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// wording is a prompt as a participant read it.
type wording struct {
	// Text is empty if the wording is not known, and Options then has only the answers that were given.
	Text    string   `json:"text"`
	IsScale bool     `json:"scale,omitempty"`
	Options []option `json:"options"`
}

// option is an answer that a prompt offers. A scale has labels only at its ends.
type option struct {
	Value int    `json:"value"`
	Label string `json:"label,omitempty"`
}

func (p *Prompt) wording() wording {
	w := wording{Text: p.Text, IsScale: p.Scale != nil}
	for choice := range p.Choices {
		value, label := p.answer(choice)
		w.Options = append(w.Options, option{value, label})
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

// askedPrompt is one wording of a prompt.
type askedPrompt struct {
	wording
	// name is the study file's, and number counts its wordings from 1, in the order of their first use.
	name   string
	number int
	// identity is the same for two questions only if they are known to have read alike.
	identity string
}

// key is what an export calls it. A later wording has a key of its own, so that no script can pool it with the first by mistake.
func (a *askedPrompt) key() string {
	if a.number == 1 {
		return a.name
	}
	return fmt.Sprintf("%s.%d", a.name, a.number)
}

// codebook has the wordings that were asked, by their prompts' names.
type codebook map[string][]*askedPrompt

// codebookOf reads the answers of some parts, oldest first, which a [history] has seen. It adds the file's prompts that no one has been asked.
func (r Roster) codebookOf(parts []*part) (codebook, error) {
	book := codebook{}
	for _, p := range parts {
		given, err := r.answersOf(p)
		if err != nil {
			return nil, err
		}
		for _, each := range given {
			book.lookUp(p, each.Prompt).learn(each)
		}
	}
	for name, p := range r.Prompts {
		if book[name] == nil {
			book[name] = []*askedPrompt{{wording: p.wording(), name: name, number: 1}}
		}
	}
	return book, nil
}

func (r Roster) answersOf(p *part) (given []answer, err error) {
	notes, err := r.Data.Notes(p.ride.ID, answers)
	if err != nil {
		return nil, err
	}
	for i := range notes {
		each, err := decoded[answer](&notes[i], nil)
		if err != nil {
			return nil, err
		}
		given = append(given, each)
	}
	return given, nil
}

// lookUp returns the wording that a prompt had in a part, and adds it if it is new.
func (b codebook) lookUp(p *part, name string) *askedPrompt {
	w, known := p.edition.Prompts[name]
	identity := p.edition.Digest
	if known {
		identity = fmt.Sprintf("%#v", w)
	}
	if i := slices.IndexFunc(b[name], func(a *askedPrompt) bool { return a.identity == identity }); i >= 0 {
		return b[name][i]
	}
	asked := &askedPrompt{wording: w, name: name, number: len(b[name]) + 1, identity: identity}
	b[name] = append(b[name], asked)
	return asked
}

// learn takes what an answer tells of a wording that is not known.
func (a *askedPrompt) learn(given answer) {
	if a.Text != "" || given.Value == nil {
		return
	}
	at, present := slices.BinarySearchFunc(a.Options, *given.Value, func(o option, value int) int { return o.Value - value })
	if !present {
		a.Options = slices.Insert(a.Options, at, option{*given.Value, given.Label})
	}
}

// all returns the wordings by name and number.
func (b codebook) all() (all []*askedPrompt) {
	for _, name := range slices.Sorted(maps.Keys(b)) {
		all = append(all, b[name]...)
	}
	return all
}
