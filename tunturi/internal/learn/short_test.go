package learn_test

import (
	"fmt"
	"strings"
	"testing"

	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/capture"
)

// Digits with no separator are read by their place, which a shorter line of the same look lacks.
func TestALineMayEndBeforeItsField(t *testing.T) {
	for name, c := range map[string]struct {
		cutEvery, repeatsLowest int
		answer                  string
	}{
		"a reply that lost its tail":       {cutEvery: 40, answer: "A1%03d\r"},
		"an echo that is shorter for 25 W": {cutEvery: 1000, repeatsLowest: 20, answer: "A1%d\r"},
	} {
		t.Run(name, func(t *testing.T) {
			var captured strings.Builder
			noted, clock := capture.NotesHeader+"\n", 0
			exchange := func(request, reply []byte) {
				clock++
				fmt.Fprintf(&captured, "%d > % X\n%[1]d.02 < % [3]X\n", clock, request, reply)
			}
			for stage, w := range []int{105, 180, 125, 250, 145, 200, 115, 160, 135, 25} {
				rpm, pulse := 50+stage*37%60, 90+stage*23%70
				for second := range 20 {
					if second == 0 || w == 25 && second < c.repeatsLowest {
						exchange(text("L%03d\r", w), text(c.answer, w))
					}
					reply := text("D%03d%04d%03d\r", rpm, w+2, pulse)
					if clock%c.cutEvery == 0 {
						reply = append(reply[:4], '\r')
					}
					if exchange(text("D\r"), reply); second == 12 {
						noted += fmt.Sprintf("%d,%d,%d,%d,%d\n", clock, rpm, w+2, pulse, w)
					}
				}
			}
			r := learnFrom(t, captured.String(), noted)
			d := parse(t, r)
			if got := decodeAny(d, d.Polls[0].Reply, text("D0750180133\r")); got[dialect.Cadence] != 75 || got[dialect.Pulse] != 133 || !r.SetsLoad {
				t.Fatalf("read %v with\n%s", got, r.File)
			}
			for _, w := range []int{25, 150} {
				sent := d.SetLoad.Request.Encode(dialect.Values{dialect.Target: float64(w)})
				if string(sent) != fmt.Sprintf("L%03d\r", w) || decodeAny(d, d.SetLoad.Reply, text(c.answer, w)) == nil {
					t.Errorf("%d W is sent as %q, or its answer is not read, with\n%s", w, sent, r.File)
				}
			}
		})
	}
}
