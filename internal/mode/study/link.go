package study

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/mode/study/form"
)

// Link returns the secret by which a participant's page reaches their questionnaires of one occasion, and nothing else.
func (r Roster) Link(code string, o Occasion) (secret string, err error) {
	a, err := r.known(code)
	if err != nil {
		return "", err
	}
	if !slices.Contains(r.OpenOccasions(a), o) {
		return "", fmt.Errorf("%s has no questionnaire to answer %v just now", a.Code, o)
	}
	link := r.newEntry(a.Rehearsal, linkEntry, rand.Text(), o)
	for _, e := range a.entries {
		if e.Kind == linkEntry && slices.Equal(e.Data, link.Data) {
			return e.Name, nil
		}
	}
	return link.Name, a.put(link)
}

// ErrNoSuchLink is for a secret that was never given, or whose participant has withdrawn.
var ErrNoSuchLink = errors.New("this link leads to no questionnaire")

// follow goes on working after the occasion has closed, so that answers which a lost connection held back still arrive.
func (r Roster) follow(secret string) (a *Attendance, o Occasion, err error) {
	code, err := r.Data.HolderOf(r.Name, linkEntry, secret)
	if err == nil && code != "" {
		a, err = r.Find(code)
	}
	if err != nil {
		return nil, o, err
	}
	if a == nil || a.entry(linkEntry, secret) == nil {
		return nil, o, ErrNoSuchLink
	}
	err = json.Unmarshal(a.entry(linkEntry, secret).Data, &o)
	return a, o, err
}

// Paper is all that a participant's page is told. It names neither the study nor the condition, nor how anything is scored.
type Paper struct {
	Participant string `json:"participant"`
	// Form is the one to answer now, and is left out when all are finished. Left counts it and those after it.
	Form    *form.Form             `json:"form,omitempty"`
	Answers map[string]form.Answer `json:"answers"`
	Left    int                    `json:"left"`
}

// PaperFor returns what a link shows now.
func (r Roster) PaperFor(secret string) (Paper, error) {
	a, o, err := r.follow(secret)
	if err != nil {
		return Paper{}, err
	}
	sheets := r.unfinished(a, o)
	p := Paper{Participant: a.Code, Answers: map[string]form.Answer{}, Left: len(sheets)}
	if len(sheets) == 0 {
		return p, nil
	}
	s, err := r.handOut(a, sheets[0])
	if err != nil {
		return p, err
	}
	p.Form = new(s.Unscored())
	for name, given := range s.responses {
		p.Answers[name] = given.Answer
	}
	return p, nil
}

// Answers is what a participant's page sends. Sending it twice does no harm.
type Answers struct {
	Form     string                 `json:"form"`
	Answers  map[string]form.Answer `json:"answers"`
	Finishes bool                   `json:"finishes"`
}

// TakeAnswers returns once they are on the disk.
func (r Roster) TakeAnswers(secret string, sent Answers) error {
	a, o, err := r.follow(secret)
	if err != nil {
		return err
	}
	s := a.sheet((&sheet{Occasion: o, Form: form.Form{Name: sent.Form}}).id())
	if s == nil {
		return fmt.Errorf("%w: this link has shown no questionnaire %.40q", ErrUnfit, sent.Form)
	}
	return r.respond(a, s, sent.Answers, byTablet, sent.Finishes)
}
