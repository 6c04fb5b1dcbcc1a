package study

import "slices"

// askedForm is one wording of a questionnaire. Number counts its wordings from 1, in the order of their first use.
type askedForm struct {
	form
	number int
	// wording is the form's identity.
	wording string
}

func (a *askedForm) key() string { return wordingKey(a.Name, a.number) }

// scoreKey names a score among the measures.
func (a *askedForm) scoreKey(s subscale) string { return a.key() + ":" + s.Name }

// formBook has the wordings that were answered, and then the file's questionnaires that no one has.
type formBook []*askedForm

// formBookOf scores a wording as the study file does, for as long as the file has it. A slip in the scoring can then be put right for everyone.
func (s *Study) formBookOf(everyone []Attendance) (book formBook) {
	var answered []*sheet
	for _, a := range everyone {
		answered = append(answered, a.sheets...)
	}
	answered = slices.DeleteFunc(answered, func(s *sheet) bool { return !s.hasAnswers() })
	slices.SortStableFunc(answered, func(a, b *sheet) int { return a.lastAnswered().Compare(b.lastAnswered()) })
	for _, each := range answered {
		book.add(each.form)
	}
	for _, name := range s.questionnaireOrder {
		book.add(s.Questionnaires[name].form)
	}
	place := func(a *askedForm) int { return slices.Index(s.questionnaireOrder, a.Name) }
	slices.SortStableFunc(book, func(a, b *askedForm) int { return place(a) - place(b) })
	return book
}

// add gives a known wording the scoring of a later form.
func (b *formBook) add(f form) {
	fresh := &askedForm{form: f, number: 1, wording: f.identity()}
	for _, known := range *b {
		if known.wording == fresh.wording {
			known.form = f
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
	wording := s.identity()
	return b[slices.IndexFunc(b, func(a *askedForm) bool { return a.wording == wording })]
}
