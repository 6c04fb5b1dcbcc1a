package study

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"pedalvale/internal/records/store"
)

// The kinds of entry that a study keeps of a participant. Their names and their JSON are a stored format.
const (
	// An enrolment and an unblinding have no name.
	enrolmentEntry  = "enrolment"
	unblindingEntry = "unblinding"
	// A mark is named by its visit, or is a dropping out.
	markEntry = "mark"
	// A sheet and its finish are named by their occasion and questionnaire, and a response by its item too.
	sheetEntry    = "sheet"
	responseEntry = "response"
	finishEntry   = "finish"
	// A link is named by its secret.
	linkEntry = "link"
)

// enrolment is what was known of a participant as they were allocated.
type enrolment struct {
	Start  Day               `json:"start,omitzero"`
	Strata map[string]string `json:"strata,omitempty"`
}

// mark is what the experimenter has said of a visit, or of the participant's leaving.
type mark struct {
	As     string `json:"as"`
	Visit  int    `json:"visit,omitempty"`
	Reason string `json:"reason,omitempty"`

	made time.Time
}

func (m mark) entryName() string {
	if m.As == DroppedOut {
		return DroppedOut
	}
	return strconv.Itoa(m.Visit)
}

func (r Roster) newEntry(rehearsal bool, kind, name string, value any) store.Entry {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // entries are plain values
	}
	return store.Entry{Rehearsal: rehearsal, Kind: kind, Name: name, Made: r.now(), Data: data}
}

// entry returns nil if they have none.
func (a *Attendance) entry(kind, name string) *store.Entry {
	i := slices.IndexFunc(a.entries, func(e store.Entry) bool { return e.Kind == kind && e.Name == name })
	if i < 0 {
		return nil
	}
	return &a.entries[i]
}

// take adds an entry, and what it says.
func (a *Attendance) take(e store.Entry) error {
	if known := a.entry(e.Kind, e.Name); known != nil {
		*known = e
	} else {
		a.entries = append(a.entries, e)
	}
	var err error
	switch e.Kind {
	case enrolmentEntry:
		err = json.Unmarshal(e.Data, &a.enrolment)
	case markEntry:
		m := mark{made: e.Made}
		err = json.Unmarshal(e.Data, &m)
		a.takeMark(m)
	case sheetEntry:
		var s sheet
		err = json.Unmarshal(e.Data, &s)
		s.responses = map[string]response{}
		a.sheets = append(a.sheets, &s)
	case responseEntry:
		given := response{made: e.Made}
		err = json.Unmarshal(e.Data, &given)
		if s := a.sheet(given.Sheet); s != nil {
			s.responses[given.Item] = given
		}
	case finishEntry:
		if s := a.sheet(e.Name); s != nil {
			s.finished = e.Made
		}
	}
	if err != nil {
		return fmt.Errorf("the %s of %s is damaged: %w", e.Kind, a.Code, err)
	}
	return nil
}

// put stores some entries, and then takes them.
func (a *Attendance) put(entries ...store.Entry) error {
	if err := a.Put(entries...); err != nil {
		return err
	}
	for _, e := range entries {
		if err := a.take(e); err != nil {
			return err
		}
	}
	return nil
}
