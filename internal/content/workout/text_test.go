package workout_test

import (
	"fmt"
	"strings"
	"testing"

	"pedalvale/internal/content/workout"
)

func TestOverlongTextsAreCut(t *testing.T) {
	long := strings.Repeat("é", 500_000)
	text := fmt.Sprintf(`<workout_file><name>%s</name><description>%[1]s</description>
		<workout><SteadyState Duration="60" Power="0.5"><textevent timeoffset="0" message="%[1]s"/></SteadyState></workout></workout_file>`, long)
	w, err := workout.Parse("long.zwo", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for got, characters := range map[string]int{w.Name: 120, w.Cues[0].Text: 1000, w.Description: 10_000} {
		if got != strings.Repeat("é", characters-3)+"..." {
			t.Errorf("got %d bytes for a limit of %d characters", len(got), characters)
		}
	}
}
