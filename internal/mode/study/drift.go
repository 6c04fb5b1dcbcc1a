package study

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/config"
)

// CheckReason refuses what cannot be the reason for an amendment.
func CheckReason(reason string) error {
	if strings.TrimSpace(reason) == "" || utf8.RuneCountInString(reason) > longestText || !utf8.ValidString(reason) || strings.ContainsFunc(reason, unicode.IsControl) {
		return fmt.Errorf("the reason for an amendment is one line of 1 to %d characters", longestText)
	}
	return nil
}

// HoldToProtocol compares a visit that is about to be ridden, by someone with their own figures, with the study's earlier ones.
// It refuses a person's that differs, unless there is a reason, which declares the amendment. It returns any news for the experimenter.
func (r Roster) HoldToProtocol(v *Visit, a *Attendance, own config.Rider, reason string) (news string, err error) {
	earlier, rehearsals, err := r.Attendances()
	if err != nil {
		return "", err
	}
	if a.Rehearsal {
		earlier = rehearsals
	}
	h := r.historyOf(partsInOrder(earlier))
	v.began.Amendment = h.reason
	v.began.Rider = r.RiderFor(own, v.Condition)
	protocol, figures := h.add(&part{beginning: v.began, code: a.Code})
	if len(protocol) > 0 {
		v.began.Amendment = reason
	}
	if len(figures) > 0 {
		v.began.FiguresAmendment = reason
	}
	changes := slices.Concat(protocol, figures)
	switch {
	case len(changes) == 0 && reason != "":
		return "nothing differs from the earlier visits, so there is no amendment to store", nil
	case len(changes) == 0:
		return "", nil
	case reason != "":
		return "the amendment is stored with this visit: " + listChanges(changes), nil
	case a.Rehearsal:
		return "this rehearsal differs from the earlier ones, as a person's visit could not without --amend: " + listChanges(changes), nil
	}
	advice := `put that back, or declare the change with --amend "REASON"`
	if slices.ContainsFunc(changes, func(c scopedChange) bool { return c.Term == studyFileTerm }) {
		advice += "; a copy of the earlier study file beside this one would show what changed in it"
	}
	return "", errors.New("this visit would differ from the earlier ones: " + listChanges(changes) + "; " + advice)
}

func listChanges(changes []scopedChange) string {
	const most = 8
	var sentences []string
	for _, c := range changes[:min(most, len(changes))] {
		sentences = append(sentences, fmt.Sprintf("%.400s", c))
	}
	if len(changes) > most {
		sentences = append(sentences, fmt.Sprintf("and %d more", len(changes)-most))
	}
	return strings.Join(sentences, "; ")
}
