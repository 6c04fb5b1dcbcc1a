package console

import (
	"strings"
	"testing"

	"pedalvale/internal/content/workout"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

func TestTheStatusHasThePlanAndWhatLimitsItsLoad(t *testing.T) {
	d := newDesk(t)
	d.run(1, 0)
	hard := &workout.Workout{Name: "Too hard", Steps: []workout.Step{{Kind: workout.Watts, Seconds: 600, From: 300, To: 300}}}
	must(0, d.session.Training.Follow(coach.Plan{Workout: hard}))
	d.run(15*gametime.TicksPerSecond, 0)
	got := d.ask(Access{}, "GET /api/status", "").Body.String()
	for _, want := range []string{`"plan":"Too hard"`, `"plan_left_s":58`, `"asked_w":120`, `"limited_by":"ceiling"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}
