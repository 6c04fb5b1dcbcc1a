package study

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
)

func (a *Attendance) takeMark(m mark) {
	a.marks = append(a.marks, m)
	if m.As != DroppedOut && m.Visit >= 1 && m.Visit <= len(a.Visits) {
		a.Visits[m.Visit-1].Outcome = m.As
		a.Visits[m.Visit-1].Reason = m.Reason
	}
}

// dropout is nil for someone who has not left early.
func (a *Attendance) dropout() *mark {
	i := slices.IndexFunc(a.marks, func(m mark) bool { return m.As == DroppedOut })
	if i < 0 {
		return nil
	}
	return &a.marks[i]
}

func (a *Attendance) hasDroppedOut() bool { return a.dropout() != nil }

// Mark says that a participant's next visit is Missed or Abandoned, or that they have DroppedOut. It returns what was done, for a person.
// A visit other than 0 must be their next, so that a second click marks no more. The reason may be empty.
func (r Roster) Mark(code, as string, visit int, reason string) (string, error) {
	if reason != "" && CheckReason(reason) != nil {
		return "", fmt.Errorf("a reason is one line of up to %d characters", design.LongestText)
	}
	a, release, err := r.occupied(code)
	if err != nil {
		return "", err
	}
	defer release()
	m := mark{As: as, Visit: r.StandingOf(a).Next, Reason: reason}
	if err := r.checkMark(a, m, visit); err != nil {
		return "", err
	}
	return r.said(m, a.Code), a.put(r.newEntry(a.Rehearsal, markEntry, m.entryName(), m))
}

func (r Roster) checkMark(a *Attendance, m mark, meant int) error {
	switch {
	case !slices.Contains([]string{Missed, Abandoned, DroppedOut}, m.As):
		return fmt.Errorf("%.40q is not missed, abandoned or dropped_out", m.As)
	case a.hasDroppedOut():
		return fmt.Errorf("%s has dropped out", a.Code)
	case m.Visit == 0:
		return fmt.Errorf("%s has finished", a.Code)
	case meant != 0 && meant != m.Visit:
		return fmt.Errorf("the next visit of %s is %d, and not %d", a.Code, m.Visit, meant)
	case m.As == Missed && r.Schedule.IsFree():
		return errors.New("under free choice no visit is due, so none can be missed")
	case m.As == Missed && a.Visits[m.Visit-1].gotUnderWay():
		return fmt.Errorf("%s has begun visit %d; mark it as abandoned", a.Code, m.Visit)
	case m.As == Abandoned && !a.Visits[m.Visit-1].gotUnderWay():
		return fmt.Errorf("%s has not begun visit %d; mark it as missed", a.Code, m.Visit)
	}
	return nil
}

func (r Roster) said(m mark, code string) string {
	if m.As == DroppedOut {
		return code + " has dropped out, and their data is kept"
	}
	said := fmt.Sprintf("%s has %s visit %d", code, m.As, m.Visit)
	if own := r.PhasesNotCarriedOn(m.Visit); m.As == Missed && len(own) > 0 {
		said += fmt.Sprintf(", and with it these phases, which the next visit lacks: %s. To ride the visit late instead, undo the mark", strings.Join(own, ", "))
	}
	return said
}

// Unmark takes back a participant's last mark, and returns what was done.
func (r Roster) Unmark(code string) (string, error) {
	a, release, err := r.occupied(code)
	if err != nil {
		return "", err
	}
	defer release()
	m, err := a.lastMark()
	if err != nil {
		return "", err
	}
	said := fmt.Sprintf("visit %d of %s is no longer %s", m.Visit, a.Code, m.As)
	if m.As == DroppedOut {
		said = a.Code + " is taking part again"
	}
	return said, a.Remove(store.Entry{Rehearsal: a.Rehearsal, Kind: markEntry, Name: m.entryName()})
}

// lastMark refuses one that a later visit rests on.
func (a *Attendance) lastMark() (mark, error) {
	if len(a.marks) == 0 {
		return mark{}, fmt.Errorf("%s has no mark to take back", a.Code)
	}
	m := a.marks[len(a.marks)-1]
	if m.As != DroppedOut && slices.ContainsFunc(a.Visits[min(m.Visit, len(a.Visits)):], VisitSoFar.gotUnderWay) {
		return m, fmt.Errorf("%s has ridden since visit %d was marked as %s, so that stands", a.Code, m.Visit, m.As)
	}
	return m, nil
}
