package study

import (
	"fmt"
	"slices"

	"pedalvale/internal/mode/study/form"
)

// askedPrompt is one wording of a prompt.
type askedPrompt struct {
	wording
	// name is the study file's, and number counts its wordings from 1, in the order of their first use.
	name   string
	number int
	// identity is the same for two questions only if they are known to have read alike.
	identity string
}

func (a *askedPrompt) key() string { return wordingKey(a.name, a.number) }

// wordingKey is what an export calls a prompt or a questionnaire. A later wording has a key of its own, so that no script can pool it with the first by mistake.
func wordingKey(name string, number int) string {
	if number == 1 {
		return name
	}
	return fmt.Sprintf("%s.%d", name, number)
}

// codebook has the wordings that were asked, by their prompts' names.
type codebook map[string][]*askedPrompt

// codebookOf reads the answers of some parts, oldest first, which a [history] has seen. It adds the file's prompts that no one has been asked.
func (r Roster) codebookOf(parts []*part) (codebook, error) {
	book := codebook{}
	for _, p := range parts {
		given, err := notesOf[answer](r.Data, p, answers)
		if err != nil {
			return nil, err
		}
		for _, each := range given {
			book.lookUp(p, each.Prompt).learn(each)
		}
	}
	for name, p := range r.Prompts {
		if book[name] == nil {
			book[name] = []*askedPrompt{{wording: wordingOf(p), name: name, number: 1}}
		}
	}
	return book, nil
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
	at, present := slices.BinarySearchFunc(a.Options, *given.Value, func(o form.Option, value int) int { return o.Value - value })
	if !present {
		a.Options = slices.Insert(a.Options, at, form.Option{Value: *given.Value, Label: given.Label})
	}
}

// all returns the wordings by name and number.
func (b codebook) all() (all []*askedPrompt) {
	for _, name := range sortedKeys(b) {
		all = append(all, b[name]...)
	}
	return all
}
