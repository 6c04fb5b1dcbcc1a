package study

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/mode/study/design"
)

// CheckReason refuses what cannot be the reason for an amendment.
func CheckReason(reason string) error {
	if strings.TrimSpace(reason) == "" || utf8.RuneCountInString(reason) > design.LongestText || !utf8.ValidString(reason) || strings.ContainsFunc(reason, unicode.IsControl) {
		return fmt.Errorf("the reason for an amendment is one line of 1 to %d characters", design.LongestText)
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
		if code := codeIn(reason, earlier); code != "" {
			return "", fmt.Errorf("the reason for an amendment is kept even if %s withdraws, so give one that does not name them", code)
		}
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

// codeIn returns a participant's code that is a word of some text, or nothing.
func codeIn(text string, everyone []Attendance) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' })
	for _, a := range everyone {
		if slices.Contains(words, a.Code) {
			return a.Code
		}
	}
	return ""
}

func listChanges(changes []scopedChange) string {
	const most = 8
	changes = sumUpUpgrade(changes)
	var sentences []string
	for _, c := range changes[:min(most, len(changes))] {
		sentences = append(sentences, fmt.Sprintf("%.400s", c))
	}
	if len(changes) > most {
		sentences = append(sentences, fmt.Sprintf("and %d more", len(changes)-most))
	}
	return strings.Join(sentences, "; ")
}

// sumUpUpgrade puts a new game logic first, in place of the built-in files that came with it. The export lists those.
func sumUpUpgrade(changes []scopedChange) []scopedChange {
	i := slices.IndexFunc(changes, func(c scopedChange) bool { return c.Term == logicTerm })
	if i < 0 {
		return changes
	}
	cameWithIt := func(c scopedChange) bool {
		_, isBuiltIn := content.BuiltInName(strings.TrimPrefix(c.Term, "file "))
		return isBuiltIn || c.Term == logicTerm || c.Term == filesTerm || c.Term == "file "+startingVillageFile
	}
	upgrade := scopedChange{change: changes[i].change}
	upgrade.Term = "Pedalvale's " + logicTerm
	return append([]scopedChange{upgrade}, slices.DeleteFunc(slices.Clone(changes), cameWithIt)...)
}
