package main

import (
	"encoding/json"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestWorkoutsAreShownInWatts(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file := programtest.WriteFile(t, "w.zwo", `<workout_file><workout><Ramp Duration="1.5" PowerLow="0" PowerHigh="0.88"/><FreeRide Duration="60"/></workout></workout_file>`)
	want := `{"name":"w","ftp_w":213,"duration_s":61.5,"steps":[{"duration_s":1.5,"kind":"share","from_w":0,"to_w":187.44},{"duration_s":60,"kind":"free"}]}` + "\n"
	if got := p.Succeed("workout", "show", file, "--ftp", "213", "--json"); got != want {
		t.Errorf("got %s", got)
	}
	var list listedWorkouts
	if err := json.Unmarshal([]byte(p.Succeed("workout", "list", "--json")), &list); err != nil || len(list) == 0 {
		t.Fatal(list, err)
	}
	if got := p.Succeed("workout", "show", list[0].ID, "--set", "rider.level_w=80"); !strings.HasPrefix(got, list[0].Name) || !strings.Contains(got, "FTP of 80 W") {
		t.Errorf("got %s", got)
	}
	p.Refuse(2, "--ftp is 0", "workout", "show", file, "--ftp", "0")
	p.Refuse(1, "none.erg: cannot be read", "workout", "show", "none.erg")
}
