package study

import (
	"slices"

	"pedalvale/internal/mode/study/form"
)

// askedForm is one wording of a questionnaire. Number counts its wordings from 1, in the order of their first use.
type askedForm struct {
	form.Form
	number int
	// wording is the form's identity.
	wording string
}

func (a *askedForm) key() string { return wordingKey(a.Name, a.number) }

// scoreKey names a score among the measures.
func (a *askedForm) scoreKey(s form.Subscale) string { return a.key() + ":" + s.Name }

// formBook has the wordings that were answered, and then the file's questionnaires that no one has.
type formBook []*askedForm

// formBookOf scores a wording as the study file does, for as long as the file has it. A slip in the scoring can then be put right for everyone.
func (r Roster) formBookOf(everyone []Attendance) (book formBook) {
	var answered []*sheet
	for _, a := range everyone {
		answered = append(answered, a.sheets...)
	}
	answered = slices.DeleteFunc(answered, func(s *sheet) bool { return !s.hasAnswers() })
	slices.SortStableFunc(answered, func(a, b *sheet) int { return a.lastAnswered().Compare(b.lastAnswered()) })
	for _, each := range answered {
		book.add(each.Form)
	}
	for _, name := range r.QuestionnaireOrder {
		book.add(r.Questionnaires[name].Form)
	}
	place := func(a *askedForm) int { return slices.Index(r.QuestionnaireOrder, a.Name) }
	slices.SortStableFunc(book, func(a, b *askedForm) int { return place(a) - place(b) })
	return book
}

// add gives a known wording the scoring of a later form.
func (b *formBook) add(f form.Form) {
	fresh := &askedForm{Form: f, number: 1, wording: f.Identity()}
	for _, known := range *b {
		if known.wording == fresh.wording {
			known.Form = f
			return
		}
		if known.Name == f.Name {
			fresh.number++
		}
	}
	*b = append(*b, fresh)
}

// lookUp is for a sheet that has answers.
func (b formBook) lookUp(s *sheet) *askedForm {
	wording := s.Identity()
	return b[slices.IndexFunc(b, func(a *askedForm) bool { return a.wording == wording })]
}
