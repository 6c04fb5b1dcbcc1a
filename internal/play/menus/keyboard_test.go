package menus

import (
	"slices"
	"testing"

	"pedalvale/hw"
)

func TestEveryKeyIsWithinReachAndTheEdgesGoRound(t *testing.T) {
	move := func(letters, from int, c hw.Control, sideways bool) int {
		return (&Keyboard{Letters: letters}).move(from, letters+5, hw.Controls{Pressed: hw.Presses(0).With(c), Sideways: sideways})
	}
	for letters := 1; letters <= 40; letters++ {
		reached := []int{0}
		for i := 0; i < len(reached); i++ {
			for _, c := range []hw.Control{hw.Forward, hw.Brake, hw.Left, hw.Right} {
				if to := move(letters, reached[i], c, false); !slices.Contains(reached, to) {
					reached = append(reached, to)
				}
			}
		}
		if len(reached) != letters+5 || slices.Max(reached) != letters+4 || move(letters, move(letters, 0, hw.Forward, false), hw.Left, false) != letters+4 {
			t.Errorf("with %d letters, the stick reaches %v", letters, reached)
		}
	}
	if down, right := move(30, 3, hw.Next, false), move(30, 3, hw.Next, true); down != 13 || right != 4 {
		t.Errorf("from 3, the D-pad goes down to %d and right to %d", down, right)
	}
}
