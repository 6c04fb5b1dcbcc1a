package session

import (
	"fmt"
	"strconv"
	"strings"

	"pedalvale/internal/sim/coach"
)

// DescribeCut returns a sentence for a terminal. It counts steps from 1.
func DescribeCut(c coach.Cut) string {
	const mostListed = 8
	var numbers []string
	for _, step := range c.Steps[:min(len(c.Steps), mostListed)] {
		numbers = append(numbers, strconv.Itoa(step+1))
	}
	if more := len(c.Steps) - mostListed; more > 0 {
		numbers = append(numbers, fmt.Sprintf("and %d more", more))
	}
	steps := "step " + numbers[0]
	if len(numbers) > 1 {
		steps = "steps " + strings.Join(numbers, ", ")
	}
	if c.Cadence == 0 {
		return fmt.Sprintf("the ceiling holds %s to %g W, of the %g W asked", steps, c.Given, c.Asked)
	}
	return fmt.Sprintf("at %g rpm, the torque cap holds %s to %g W, of the %g W asked; faster legs get more", c.Cadence, steps, c.Given, c.Asked)
}
