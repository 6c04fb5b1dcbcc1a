package store

import (
	"encoding/json"
	"testing"
	"time"
)

func TestEntriesKeepTheirOrderAndNeverPassToWhoeverGetsAWithdrawnNumber(t *testing.T) {
	s := must(Open(t.TempDir()))
	defer s.Close()
	must(0, s.Enrol("study", "Gone", 1, []string{"a"}))

	made := time.Date(2026, time.March, 2, 23, 30, 0, 0, time.FixedZone("", -5*3600))
	entry := func(name, data string) Entry {
		return Entry{Kind: "k", Name: name, Made: made, Data: json.RawMessage(data)}
	}
	gone := must(s.Participants("study"))[0]
	must(0, gone.Put(entry("z", "1"), entry("a", "2")))
	must(0, gone.Put(entry("z", "3")))
	if got := must(gone.Entries()); len(got) != 2 || string(got[0].Data) != "3" || got[1].Name != "a" || got[0].Made.Day() != 2 || !got[0].Made.Equal(made) {
		t.Errorf("%+v", got)
	}

	must(gone.Withdraw("study"))
	must(0, s.Enrol("study", "Next", 1, []string{"a"}))
	next := must(s.Participants("study"))[0]
	if err := gone.Put(entry("late", "4")); err == nil || next.id != gone.id || len(must(next.Entries())) > 0 || must(s.HolderOf("study", "k", "z")) != "" {
		t.Errorf("%v, and the next has %+v", err, must(next.Entries()))
	}
}
