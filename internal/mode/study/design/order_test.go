package design_test

import (
	"fmt"
	"strings"
	"testing"

	"pedalvale/internal/mode/study/design"
)

func TestEveryBlockIsBalancedForPlaceAndForWhatCameBefore(t *testing.T) {
	for n := 1; n <= 7; n++ {
		for seed := range uint64(5) {
			s := design.Study{Seed: seed, Design: "within", Repeats: 1}
			for i := range n {
				s.Conditions = append(s.Conditions, design.Condition{Name: fmt.Sprint(i)})
			}
			counts := map[string]int{}
			for slot := s.Block() + 1; slot <= 2*s.Block(); slot++ {
				order := s.Order(slot)
				for place, name := range order {
					if counts[fmt.Sprint(name, " in place ", place)]++; place > 0 {
						counts[name+" after "+order[place-1]]++
					}
				}
			}
			for what, count := range counts {
				if count != s.Block()/n || len(counts) != n*n+n*(n-1) {
					t.Fatalf("%d conditions, seed %d: %s %d times, among %d kinds", n, seed, what, count, len(counts))
				}
			}
		}
	}
}

// A plan that changed between versions would give a running study other orders.
func TestAPlanIsFixedByItsSeed(t *testing.T) {
	s := design.Study{Seed: 1, Design: "between", Repeats: 2, Conditions: []design.Condition{{Name: "a"}, {Name: "b"}, {Name: "c"}}}
	plan := func() (text string) {
		for slot := 1; slot <= 9; slot++ {
			text += strings.Join(s.Order(slot), "") + " "
		}
		return text
	}
	first := plan()
	if s.Seed = 2; first != "bb cc aa aa cc bb cc aa bb " || plan() == first {
		t.Errorf("seed 1 gives %s, and seed 2 %s", first, plan())
	}
}
