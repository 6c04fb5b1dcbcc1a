package play_test

import (
	"fmt"
	"testing"

	"pedalvale/internal/testkit/playtest"
)

func TestASnapshotKeepsItsStocksAndEventsWhileWorkGoesOn(t *testing.T) {
	p := playtest.Busy(t, 2, 150)
	p.Run(60)
	s, saved := p.View(), p.Save()
	if len(s.Events) < 32 {
		t.Fatalf("only %d events are kept, so none will have to make way", len(s.Events))
	}
	describe := func() string { return fmt.Sprint(s.Structures, s.Events, saved.World.Structures) }
	before, delivered := describe(), p.Village().Delivered.Total()
	p.Run(20)
	if describe() != before || p.Village().Delivered.Total() < delivered+len(s.Events) {
		t.Errorf("they changed, or only %d goods were delivered", p.Village().Delivered.Total()-delivered)
	}
}
