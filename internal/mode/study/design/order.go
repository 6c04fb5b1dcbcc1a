package design

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"pedalvale/geom"
)

// Block is how many participants it takes to balance the design.
func (s *Study) Block() int { return s.placesInAPair() * s.rows() }

// rows counts the orders that balance each other.
func (s *Study) rows() int {
	if n := len(s.Conditions); s.Design == Between || n%2 == 0 || n == 1 {
		return n
	}
	return 2 * len(s.Conditions)
}

// Order returns the condition of each visit for a slot, from 1. It depends on the seed,
// the design and the conditions alone, so adding participants changes no one's.
//
// Each block of slots has the rows of a Williams square in a shuffled order: every
// condition then comes as often in each place, and as often straight after each other.
func (s *Study) Order(slot int) (conditions []string) {
	place := (slot - 1) / s.placesInAPair() // a pair shares one order
	n, block := len(s.Conditions), place/s.rows()
	row := s.shuffled(s.rows(), 1+block)[place%s.rows()]
	sequence := []int{row}
	if s.Design == Within {
		sequence = make([]int, n)
		for place := range sequence { // 0, 1, n-1, 2, n-2 and so on, moved along by the row
			sequence[place] = (row + n - place/2) % n
			if place%2 == 1 {
				sequence[place] = (row + (place+1)/2) % n
			}
		}
		if row >= n {
			slices.Reverse(sequence)
		}
	}
	labels := s.shuffled(n, 0)
	for _, i := range sequence {
		conditions = append(conditions, slices.Repeat([]string{s.Conditions[labels[i]].Name}, s.Repeats)...)
	}
	return conditions
}

func (s *Study) shuffled(n, draw int) []int {
	order := make([]int, n)
	for i := range order {
		j := int(geom.Chance(s.Seed, draw, i) * float64(i+1))
		order[i], order[j] = order[j], i
	}
	return order
}

// ChanceFor is from 0 to 1, and always the same for the same seed, participant and thing.
func (s *Study) ChanceFor(code, thing string) float64 {
	name := fnv.New64a()
	name.Write([]byte(code + " " + thing))
	return geom.Chance(s.Seed+name.Sum64(), 0, 0)
}

// Warnings are what the file allows, but a study seldom means.
func (s *Study) Warnings() (warnings []string) {
	if s.Size%s.Block() != 0 {
		warnings = append(warnings, fmt.Sprintf("%d participants are not balanced; a multiple of %d would be", s.Size, s.Block()))
	}
	if s.Stop.Pulse == 0 && s.Stop.Share == 0 {
		warnings = append(warnings, "there is no stop limit on the pulse")
	}
	for _, name := range sortedKeys(s.Prompts) {
		asks := func(p Phase) bool {
			return slices.ContainsFunc(p.Questions, func(q Question) bool { return q.Prompt == name })
		}
		if !slices.ContainsFunc(s.Phases, asks) {
			warnings = append(warnings, fmt.Sprintf("no phase asks the prompt %s", name))
		}
	}
	for _, c := range s.Conditions {
		if c.Given() > 0 && !slices.ContainsFunc(s.Phases, Phase.takesConditionsLoad) {
			warnings = append(warnings, fmt.Sprintf("the load of %s is never used, since every phase has its own", c.Name))
		}
		if (c.Rules != "" || len(c.Params) > 0) && !slices.ContainsFunc(s.Phases, func(p Phase) bool { return c.HasGameIn(&p) }) {
			warnings = append(warnings, fmt.Sprintf("the rules and params of %s are never used, since it has no phase with the game", c.Name))
		}
		for _, p := range s.Phases {
			if watts, ceiling := c.LoadIn(&p).Watts, c.InForce.Rider.MostLoad(); watts > ceiling {
				warnings = append(warnings, fmt.Sprintf("%s in %s asks for %g W, which is cut to a participant's ceiling: %g W, unless their --level or --ceiling raises it",
					p.Name, c.Name, watts, ceiling))
			}
		}
	}
	return warnings
}

// ListedSlot returns that of a code in the file's list, or 0.
func (s *Study) ListedSlot(code string) int {
	return 1 + slices.IndexFunc(s.Codes, func(listed string) bool { return strings.EqualFold(listed, code) })
}
