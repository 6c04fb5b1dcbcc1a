package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// highestLoad rides in top gear against the brake, and returns the most that the bike was told.
func highestLoad(t *testing.T, p *programtest.Program, args ...string) (most float64) {
	t.Helper()
	log := filepath.Join(t.TempDir(), "log")
	script := "0s pedal 90\n0s brake 1\n"
	for _, at := range strings.Fields("1s 2s 3s 4s 5s 6s 7s 8s 9s") {
		script += at + " press gear_up\n"
	}
	rideHeadless(t, p, append(args, tinyValley, "--for=60s", "--log", log, "--script", programtest.WriteFile(t, "s", script))...)
	for _, s := range readLog(t, log) {
		most = max(most, s.Target)
	}
	return most
}

func TestEachRiderHasTheirOwnLimitsUnderThoseOfTheSettings(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("riders", "add", "Ada", "--level=240", "--ceiling=200")
	p.Succeed("riders", "add", "Kid")
	strong := "--config=" + programtest.WriteFile(t, "strong.yaml", "rider: {level_w: 300, ceiling_w: 180}")
	for _, c := range []struct {
		args []string
		want float64
	}{
		{[]string{"--rider=ada"}, 200}, {[]string{"--rider=Ada", strong}, 180}, {[]string{"--rider=Kid", strong}, 120},
		{[]string{strong}, 180}, {[]string{"--rider=Ada", "--set=rider.ceiling_w=210"}, 210},
	} {
		if got := highestLoad(t, p, c.args...); got != c.want {
			t.Errorf("%v: up to %v W, not %v", c.args, got, c.want)
		}
	}
}

func TestRidersAreMadeChangedAndDeleted(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	if got := p.Succeed("riders", "--json") + p.Succeed("rides", "list", "--json"); got != "[]\n[]\n" || exists(database(p)) {
		t.Errorf("in a new folder: %q", got)
	}
	p.Succeed("riders", "add", "Ada", "--weight=61.5", "--age=40")
	p.Refuse(1, "of that name already", "riders", "add", "ADA")
	p.Refuse(1, "weight_kg is 700; give 15 to 300", "riders", "add", "Bea", "--weight=700")
	p.Refuse(1, "level_w is NaN", "riders", "add", "Bea", "--level=NaN")
	p.Refuse(1, "floor_w (130) is above the ceiling", "riders", "set", "Ada", "--floor=130", "--rename=Lost")
	p.Refuse(1, "the guest's figures", "riders", "add", "Guest")
	p.Succeed(append(oneSecond, "--rider=Ada")...)
	p.Succeed("riders", "set", "ada", "--rename=Ada L", "--age=0", "--pulse-limit=150", "--cadence=72")
	p.Refuse(1, "cadence_rpm is 20; give 50 to 110", "riders", "set", "Ada L", "--cadence=20")
	if got := p.Succeed("riders", "--json"); got != `[{"name":"Ada L","own_figures":true,"weight_kg":61.5,"cadence_rpm":72,"pulse_limit_bpm":150,"valleys":[1]}]`+"\n" {
		t.Error(got)
	}
	p.Refuse(2, "add --yes", "riders", "delete", "Ada L")
	p.Succeed("riders", "delete", "Ada L", "--yes")
	p.Succeed("restore")
	p.Refuse(1, "the riders are: none", "rides", "list", "--rider=Ada")
}

func TestAWorkoutDrivesTheLoadWhileTheVillageIsPlayedAndTheGovernorHasTheLastWord(t *testing.T) {
	t.Parallel()
	p, log := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "log")
	file := programtest.WriteFile(t, "w.zwo", `<workout_file><name>Too much</name><workout>
		<SteadyState Duration="120" Power="0.8"/><SteadyState Duration="120" Power="5"/><SteadyState Duration="60" Power="0.1"/></workout></workout_file>`)
	s := rideHeadless(t, p, "--autopilot", "--workout", file, "--log", log, "--set=rider.level_w=100", "--set=rider.floor_w=40", "--set=rider.ceiling_w=120")
	seconds := readLog(t, log)
	over := slices.ContainsFunc(seconds, func(s second) bool { return s.Target > 120 })
	if s.Duration < 300 || s.Duration > 301 || s.Buildings < 3 || over || seconds[20].Target != 80 || seconds[230].Target != 120 || seconds[290].Target != 40 {
		t.Errorf("%+v, with %v, %v and %v W", s, seconds[20].Target, seconds[230].Target, seconds[290].Target)
	}
	if ride := listRides(t, p)[0]; ride.Plan != "Too much" || ride.Counted || ride.InZone == nil || *ride.InZone < 100 || *ride.Hard < 100 {
		t.Errorf("%+v", ride)
	}
	p.Refuse(1, "only on a real bike", append(oneSecond, "--calibrate", "--script", programtest.WriteFile(t, "s", "1s quit"))...)
	p.Refuse(1, "needs the rider's age", append(oneSecond, "--hold-pulse=moderate")...)
}

func TestARideIsExportedWithItsGapAndWithoutAPulseThatItNeverHad(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	rideHeadless(t, p, tinyValley, "--rider==1+1 <b>", "--set=records.export_folder=auto",
		"--script", programtest.WriteFile(t, "s", "0s pedal 80\n5s press pause\n13s press pause\n20s quit"))
	for _, name := range []string{"a.fit", "a.TCX", "a.csv"} {
		p.Succeed("rides", "export", "last", "--out", name)
	}
	rows, err := csv.NewReader(strings.NewReader(string(readFile(t, filepath.Join(p.Home, "a.csv"))))).ReadAll()
	if err != nil || len(rows) != 1+12 || rows[6][1] != "14" || rows[12][8] != "" || rows[12][6] != "80" || rows[12][10] != "'=1+1 <b>" {
		t.Errorf("%v: %q", err, rows)
	}
	if exists(filepath.Join(p.Home, "auto")) || !strings.Contains(string(readFile(t, filepath.Join(p.Home, "a.TCX"))), "&lt;b&gt;") {
		t.Error("a scripted ride was exported unasked, or the TCX lacks the name as text")
	}
	p.Refuse(1, "there is no ride 7", "rides", "export", "7", "--out=b.fit")
	p.Refuse(1, ".fit", "rides", "export", "1", "--out=b.gpx")
}

func TestRealRidesAreExportedToTheFolderEvenIfCutOff(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	p.Succeed("riders", "add", "../Zoë")
	for _, signal := range []os.Signal{syscall.SIGKILL, syscall.SIGINT} {
		stored := 0.0
		if exists(database(p)) {
			stored = query(t, p, "SELECT count(*) FROM samples")
		}
		r := startRide(t, p, "--headless", "--bike", bike.file, "--port", bike.link, tinyValley, "--rider=../Zoë", "--set=records.export_folder=out/rides")
		r.await("riding", func(s second) bool { return s.Target > 25 })
		r.poll("a stored sample", func() bool { return query(t, p, "SELECT count(*) FROM samples") > stored })
		_ = r.cmd.Process.Signal(signal)
		<-r.ended
		awaitBike(t, "the load dropped", bike.atMinimum)
	}
	files, _ := filepath.Glob(filepath.Join(p.Home, "out/rides/20*-Zoë-[12].fit"))
	if past := fromJSON[riderSummary](t, p.Succeed("rides", "summary", "--json", "--rider=../Zoë")); len(files) != 2 || past.AllTime.Rides != 2 {
		t.Errorf("exported %v; %+v", files, past)
	}
}

func TestTheSummaryIsOfWhoeverRodeAndNoCommandGuessesARider(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("riders", "add", "Ada")
	p.Refuse(1, "there is no ride yet", "rides", "summary")
	p.Refuse(2, "is empty", "riders", "delete", "", "--yes")
	p.Succeed(append(oneSecond, "--rider=Ada")...)
	if summary := p.Succeed("rides", "summary"); !strings.HasPrefix(summary, "Ada has") || strings.Count(summary, "\n") != 5 || strings.Contains(p.Succeed("riders"), "guest") {
		t.Error(summary)
	}
}
