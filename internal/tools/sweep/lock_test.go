package sweep

import (
	"strings"
	"testing"
)

func TestAJournalHasOneWriterAtATime(t *testing.T) {
	shard := Shard{Part: 1, Of: 1}
	path := journalPath(t.TempDir(), shard)
	plan := new(Plan)
	first, _, err := plan.openJournal(path, shard)
	if err != nil {
		t.Fatal(err)
	}
	_, _, err = plan.openJournal(path, shard)
	if err == nil || !strings.Contains(err.Error(), "is being written by another sweep") {
		t.Errorf("while it is open: %v", err)
	}
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	next, _, err := plan.openJournal(path, shard)
	if err != nil {
		t.Fatalf("after it is closed: %v", err)
	}
	next.Close()
}
