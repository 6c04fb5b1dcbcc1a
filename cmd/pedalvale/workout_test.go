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

func TestAWorkoutForAnotherRiderIsScaledOnRequest(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file := programtest.WriteFile(t, "w.erg", "[COURSE HEADER]\nFTP = 300\n[COURSE DATA]\n0 150\n2 150\n2 270\n4 270\n[END COURSE DATA]")
	for _, command := range [][]string{{"workout", "show", file}, {"ride", "--headless", "--autopilot", "--for", "1s", "--workout", file}} {
		command = append(command, "--set", "rider.level_w=100")
		if got := p.Run(command...); got.Code != 0 || !strings.Contains(got.Stderr, "written for an FTP of 300 W, and asks for up to 270 W; add --scale") {
			t.Errorf("%v gave %+v", command, got)
		}
		if got := p.Run(append(command, "--scale")...); got.Code != 0 || strings.Contains(got.Stderr, "written for") {
			t.Errorf("%v, scaled, gave %+v", command, got)
		}
	}
	if got := p.Succeed("workout", "show", file, "--scale"); !strings.Contains(got, "2:00  50 W") || !strings.Contains(got, "2:00  90 W") {
		t.Errorf("got %s", got)
	}
}

func TestACourseIsShownByDistance(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	file := programtest.WriteFile(t, "lane.crs", "[COURSE DATA]\n0.5 0 0\n1 4 0\n[END COURSE DATA]")
	if got := p.Succeed("workout", "show", file); !strings.HasPrefix(got, "lane: 1.5 km with 40 m of climbing") || !strings.HasSuffix(got, "1000 m at a grade of 4%\n") {
		t.Errorf("got %s", got)
	}
	if got := p.Succeed("workout", "show", file, "--json"); !strings.Contains(got, `{"duration_s":72,"kind":"grade","grade_pct":0,"distance_m":500}`) {
		t.Errorf("got %s", got)
	}
}
