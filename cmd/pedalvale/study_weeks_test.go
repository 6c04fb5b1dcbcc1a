package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/mode/study"
	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

const blindStudy = `name: weeks
seed: 3
design: between
participants: 6
schedule: {per_week: 3, weeks: 6, min_gap: 20h}
allocation: {strata: {activity: [low, high]}, blind: true}
questionnaires:
  mood:
    title: How you feel
    intro: Think of <b>today</b>.
    before: first
    labels: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
    items:
      - {name: glad, text: I am glad to be here.}
      - {name: tired, text: I am tired., reversed: true}
      - {name: energy, text: How do you feel just now?, line: {low: Worn out, high: Full of energy}}
      - {name: words, text: Is there anything else?, free_text: true}
  sleep:
    before: first
    after: first
    items: [{name: well, text: Did you sleep well?, labels: ["No", "Yes"]}]
stop: {pulse_bpm: 170}
phases: [{name: ride, for: 3s}]
conditions:
  - {name: Xhushed, village: {seed: 1, reset: true}, rules: loud.txt}
  - {name: Xcheered, village: {seed: 1, reset: true}, rules: loud.txt}
`

const consoleToken = "a-token-of-some-length"

func newBlindStudy(t *testing.T) *programtest.Program {
	p := programtest.New(t, programtest.NoCgo)
	p.Env = append(p.Env, "PEDALVALE_CONSOLE_TOKEN="+consoleToken)
	writeUnder(t, p.Home, "study.yaml", blindStudy)
	writeUnder(t, p.Home, "loud.txt", `IF rider_cadence > 0 THEN cheer_on AND shout("Xcheered")`)
	return p
}

// call returns the status and the body of a request to a console. With a body, it posts.
func call(address, path, bearer, body string) (int, string) {
	method := map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""]
	request := must(http.NewRequest(method, "http://"+address+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+bearer)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	reply, _ := io.ReadAll(response.Body) // a stream ends as the game does
	return response.StatusCode, string(reply)
}

// serveUntilUp starts a command that has a console at an address.
func serveUntilUp(t *testing.T, p *programtest.Program, address string, args ...string) *liveRide {
	r := &liveRide{t: t, cmd: p.Command(args...), ended: make(chan struct{})}
	r.cmd.Stdout, r.cmd.Stderr = &r.stdout, &r.stderr
	must(0, r.cmd.Start())
	go func() {
		_ = r.cmd.Wait() // its code is read from ProcessState
		close(r.ended)
	}()
	t.Cleanup(func() { <-r.ended })
	r.poll("the console", func() bool { code, _ := call(address, "/api/study", consoleToken, ""); return code == http.StatusOK })
	return r
}

func TestABlindStudyShowsNoConditionAndAWithdrawalReachesAllOfIt(t *testing.T) {
	t.Parallel()
	p, bike, address := newBlindStudy(t), newQuickBike(t), freeAddress(t)
	bike.SetPulse(100)
	var seen strings.Builder
	see := func(args ...string) {
		r := p.Run(args...)
		if seen.WriteString(r.Stdout + r.Stderr); r.Code != 0 {
			t.Fatalf("%v: %+v", args, r)
		}
	}
	see("study", "plan")
	p.Refuse(1, "Gone-77 is not enrolled", asPerson(bike, "Gone-77", "--set=valley.size=257")...)
	p.Refuse(2, "give each factor once", "study", "enrol", "--participant=Gone-77", "--stratum=activity=low", "--stratum=Activity=high")
	see("study", "enrol", "--participant=Gone-77", "--stratum=activity=low")
	see("study", "enrol", "--participant=Stays", "--stratum=activity=high", "--json", "--start", time.Now().AddDate(0, 0, -9).Format(time.DateOnly))
	for want, args := range map[string][]string{
		"has not finished the questionnaire mood": asPerson(bike, "Gone-77"),
		"would show their condition":              {"study", "run", "--participant=Stays", "--autopilot", "--headless"},
		"add --unblind":                           {"study", "plan"},
		"which the report will mention":           {"study", "export", "--out=out"},
	} {
		r := p.Run(args...)
		if seen.WriteString(r.Stdout + r.Stderr); r.Code != 1 || !strings.Contains(r.Stderr, want) {
			t.Errorf("%v: %+v", args, r)
		}
	}

	bike.SetCadence(0)
	r := serveUntilUp(t, p, address, asPerson(bike, "Gone-77", "--anyway", "--console", address, smallValley)...)
	_, reply := call(address, "/api/study/link", consoleToken, `{"participant": "Gone-77", "moment": "before", "visit": 1}`)
	_, secret, _ := strings.Cut(fromJSON[struct{ URL string }](t, reply).URL, "#")
	for _, c := range []struct {
		path, bearer, body string
		want               int
	}{
		{"/answer/api/paper", secret, "", 200},
		{"/answer/api/answers", secret, `{"form": "mood", "answers": {"words": {"text": "Private-words"}}}`, 204},
		{"/answer/api/paper", consoleToken, "", 404},
		{"/api/study", secret, "", 401},
		{"/api/resume", secret, "{}", 401},
		{"/api/village", consoleToken, "", 403},
		{"/api/study/mark", consoleToken, `{"participant": "Gone-77", "as": "missed"}`, 409},
		{"/api/study", consoleToken, "", 200},
	} {
		code, reply := call(address, c.path, c.bearer, c.body)
		if seen.WriteString(reply); code != c.want {
			t.Errorf("%+v: %d %s", c, code, reply)
		}
	}
	bike.SetCadence(80)
	_, streamed := call(address, "/api/stream", consoleToken, "")
	r.wait()
	seen.WriteString(streamed + r.stdout.String() + r.stderr.String())
	if !strings.Contains(streamed, `"ended"`) || strings.Contains(streamed, "shout") || strings.Contains(streamed, "cheer") || !strings.Contains(r.stderr.String(), "has questionnaires to answer after visit 1") {
		t.Errorf("%s\n%.600s", &r.stderr, streamed)
	}
	if early := p.Run(asPerson(bike, "Gone-77", smallValley)...); early.Code != 1 || !strings.Contains(early.Stderr, "too early for Gone-77, who may ride visit 2 from") {
		t.Errorf("%+v", early)
	}
	see("study", "mark", "--participant=Gone-77", "--as=missed", "--reason=Private-reason")
	see("study", "mark", "--participant=Gone-77", "--as=dropped-out", "--reason=Private-leaving")
	p.Refuse(1, "Gone-77 has dropped out", asPerson(bike, "Gone-77")...)
	see("study", "status")
	see("study", "status", "--json")
	if all := seen.String(); strings.Contains(all, "Xhushed") || strings.Contains(all, "Xcheered") || !strings.Contains(all, "#M. ... ...") || !strings.Contains(all, "late  ") {
		t.Errorf("the experimenter saw\n%s", all)
	}

	p.Succeed("study", "export", "--out=out", "--unblind")
	p.Succeed("backup")
	if page := fileText(t, p.Home, "out/report.html"); !strings.Contains(page, "Conditions were first shown on") || !strings.Contains(page, "(shout)") || !strings.Contains(page, "(cheer)") {
		t.Error("the report lacks the unblinding, the shouts or the cheers")
	}
	traces := []string{"Gone-77", "Private-words", "Private-reason", "Private-leaving", secret}
	for _, trace := range traces {
		if len(filesHolding(p.Home, trace)) < 2 {
			t.Errorf("%s is not in the database and its backup to begin with", trace)
		}
	}
	p.Succeed("study", "enrol", "--participant=Still-hidden", "--stratum=activity=low")
	p.Succeed("study", "withdraw", "--participant=Gone-77", "--yes")
	if shown := filesHolding(filepath.Join(p.Home, "out"), "Still-hidden"); shown != nil {
		t.Errorf("the withdrawal showed a hidden condition in %v", shown)
	}
	if strings.Contains(fileText(t, p.Home, "out/report.html"), "(cheer)") {
		t.Error("the report still counts what the rules did to them")
	}
	for _, trace := range traces {
		if left := filesHolding(p.Home, trace); left != nil {
			t.Errorf("%s is still in %v", trace, left)
		}
	}
	if rows := validateExport(t, filepath.Join(p.Home, "out")); rows["strata"] != 1 || rows["attendance"] != 18 || rows["responses"] != 0 {
		t.Errorf("the export has %v", rows)
	}
}

func filesHolding(folder, text string) (paths []string) {
	must(0, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && bytes.Contains(append(must(os.ReadFile(path)), path...), []byte(text)) {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func TestTheSixWeekExampleIsRehearsedAndOnlyItsEncouragingVillagersShout(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("study", "init", ".", "--example=six-weeks")
	if r := p.Run("study", "check"); r.Code != 0 || r.Stderr != "" {
		t.Fatalf("%+v", r)
	}
	p.Refuse(1, "holds something other than a rehearsal", "study", "rehearse", "--out=.")
	p.Succeed("study", "rehearse", "--out=trial", "--participants=2", "--shorten=40", smallValley)
	if exists(database(p)) {
		t.Error("the rehearsal used the data folder")
	}
	rows := validateExport(t, filepath.Join(p.Home, "trial"))
	if rows["attendance"] != 36 || rows["beats"] < 500 || rows["scores"] < 10 {
		t.Errorf("the export has %v", rows)
	}
	deeds, weeks := map[string]int{}, map[string]bool{}
	for _, row := range readTable(t, p.Home, "trial/protocol.csv") {
		if (session.Happening{Kind: row["event"]}).IsByRule() {
			deeds[row["condition"]+" "+row["event"]]++
		}
	}
	for _, row := range readTable(t, p.Home, "trial/attendance.csv") {
		if began, err := time.Parse(time.RFC3339, row["began"]); err == nil {
			weeks[fmt.Sprint(began.ISOWeek())] = true
		}
	}
	if len(deeds) != 2 || deeds["encouraging shout"] == 0 || deeds["encouraging cheer"] == 0 || len(weeks) < 2 {
		t.Errorf("the villagers' deeds are %v, in the weeks %v", deeds, weeks)
	}
	var described struct {
		Version string `json:"pedalvale_version"`
	}
	must(0, json.Unmarshal(readFile(t, filepath.Join(p.Home, "trial/datapackage.json")), &described))
	p.Succeed("study", "check", "trial/study/study.yaml")
	if page := fileText(t, p.Home, "trial/report.html"); described.Version != buildName() || !strings.Contains(page, "all made up") || strings.Contains(page, "not included") {
		t.Errorf("the version is %q, or the report lacks its warning or its files", described.Version)
	}
	if status := fromJSON[study.Overview](t, p.Succeed("study", "status", "--json")); len(status.Participants) > 0 {
		t.Errorf("%+v", status)
	}
}

func TestARehearsalsRidersFadeAndItsGroupsHaveLikeLegs(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "study.yaml", `{name: s, seed: 1, design: between, participants: 2, phases: [{name: ride, for: 110s}], conditions: [{name: a, game: false}, {name: b, game: false}]}`)
	p.Succeed("study", "rehearse", "--out=trial", "--shorten=1", tinyValley)
	levels := map[string]string{}
	for _, visit := range readTable(t, p.Home, "trial/visits.csv") {
		levels[visit["condition"]] = visit["level_w"]
	}
	cadences := map[string]float64{}
	for _, reading := range readTable(t, p.Home, "trial/readings.csv") {
		if reading["participant"] == "R01" && reading["cadence_rpm"] != "" {
			cadences[reading["tick"]] = must(strconv.ParseFloat(reading["cadence_rpm"], 64))
		}
	}
	const at80s, at105s = "2400", "3150"
	if fresh, faded := cadences[at80s], cadences[at105s]; faded == 0 || faded > 0.8*fresh || levels["a"] == "" || levels["a"] != levels["b"] {
		t.Errorf("the cadence went from %v to %v, and the levels are %v", fresh, faded, levels)
	}
}
