package study_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/programtest"
)

const trial = `name: s
seed: 1
design: between
participants: 14
schedule: {per_week: 2, weeks: 3, min_gap: 20h}
allocation: {strata: {sex: [f, m]}, imbalance: 1}
stop: {pulse_bpm: 150}
prompts: {effort: {text: How hard?, scale: {to: 10}, timeout: 5s}}
questionnaires:
  mood:
    before: first
    after: [2, 4]
    at_exit: true
    labels: [a, b, c, d, e]
    items: [{name: fun, text: Fun}, {name: dull, text: Dull, reversed: true}, {name: again, text: Again}, {name: fresh, text: Fresh, line: {low: a, high: b}}]
    subscales: {enjoyment: [fun, dull, again]}
phases:
  - {name: sit, visits: [first, last], for: 14s, rest: true}
  - {name: ride, for: 8s, ask: [{prompt: effort, at: 1s}]}
conditions:
  - {name: silent, village: {seed: 1, reset: false}, rules: SILENT}
  - {name: cheered, village: {seed: 1, reset: false}, rules: CHEERING}
`

// knownEffect is what being cheered adds to the made-up cadence.
const knownEffect = 12

// liveThroughTrial has people with a cadence and a heart of their own. Some are late or early, miss visits, are stopped, break off or drop out.
func liveThroughTrial(l *lab) {
	chance := rand.New(rand.NewPCG(6, 0))
	answerAll := func() {
		for _, o := range l.OpenOccasions(must(l.Find(l.code))) {
			var given []string
			for _, item := range []string{"fun", "dull", "again", "fresh"} {
				if chance.Float64() < 0.85 {
					given = append(given, fmt.Sprintf(`%q: {"value": %d}`, item, 1+chance.IntN(map[bool]int{true: 99, false: 5}[item == "fresh"])))
				}
			}
			l.answer(o, "{"+strings.Join(given, ",")+"}")
		}
	}
	l.Draw = chance.Float64
	l.leavesStopped = true
	l.listen()
	for who := range 14 {
		l.at(0, 9)
		l.code = fmt.Sprint("P", who)
		a := must(l.Enrol(study.Newcomer{Code: l.code, Strata: map[string]string{"sex": []string{"f", "m"}[who/8]}}))
		own := 70 + 3*chance.NormFloat64() + map[string]float64{"cheered": knownEffect}[a.Conditions[0]]
		answerAll()
		for visit := 1; visit <= 6; visit++ {
			l.at((visit-1)/2*7+(visit-1)%2*3, 10)
			mishap := map[[2]int]string{
				{0, 1}: "leaves", {3, 4}: "leaves", {8, 3}: "leaves", {1, 2}: "misses", {9, 5}: "misses", {2, 3}: "is stopped", {10, 4}: "is stopped",
				{4, 2}: "resumes", {11, 5}: "resumes", {5, 4}: "abandons", {6, 3}: "is late", {7, 3}: "is early",
			}[[2]int{who, visit}]
			if mishap == "leaves" {
				must(l.Mark(l.code, study.DroppedOut, 0, ""))
				break
			}
			l.cadence = hw.RPM(math.Round(own + 2*chance.NormFloat64()))
			rideWithMishap(l, mishap, chance)
			answerAll()
		}
		answerAll()
	}
	l.at(30, 9)
}

func rideWithMishap(l *lab, mishap string, chance *rand.Rand) {
	l.pulse = hw.BPM(90 + chance.IntN(30))
	spread, presses := 20+40*chance.Float64(), []hw.Control{hw.Next, []hw.Control{hw.Next, hw.Previous}[chance.IntN(2)], hw.Action}
	each := func(second int64, s *play.View) {
		if s.Host.Title == "sit" {
			l.arriving = []hw.Arrival{{Sensor: "strap", Beats: []hw.Milliseconds{hw.Milliseconds(math.Round(950 + spread*chance.Float64()))}}}
		}
		if s.Host.Question != nil && len(presses) > 0 {
			l.press = l.press.With(presses[0])
			presses = presses[1:]
		}
		if second == 5 && mishap == "is stopped" {
			l.pulse = 160
		} else if second == 5 && (mishap == "resumes" || mishap == "abandons") {
			l.press = l.press.With(hw.Quit)
		}
	}
	switch mishap {
	case "misses":
		must(l.Mark(l.code, study.Missed, 0, ""))
		return
	case "is late":
		l.clock = l.clock.AddDate(0, 0, 5)
	case "is early":
		l.clock = l.clock.AddDate(0, 0, -1)
	}
	l.visit(each)
	switch mishap {
	case "resumes":
		l.visit(idly)
	case "abandons":
		must(l.Mark(l.code, study.Abandoned, 0, ""))
	}
}

func runR(t *testing.T, args ...string) string {
	t.Helper()
	r := exec.Command("Rscript", args...)
	r.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	var complaints strings.Builder
	r.Stderr = &complaints
	said, err := r.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &complaints)
	}
	return string(said)
}

// reportCells returns the cells of a report's tables of figures, by "section/table", row and column with tabs between.
func reportCells(page string) map[string]string {
	ofWords := []string{"Dropped out", "Not as planned", "Condition", "Prompt", "Questionnaire", "Game logic"}
	cells, section := map[string]string{}, ""
	var head []string
	for n := range must(html.Parse(strings.NewReader(page))).Descendants() {
		if n.Data == "h2" {
			section = n.FirstChild.Data
		}
		if n.Data != "tr" {
			continue
		}
		var row []string
		for cell := range n.ChildNodes() {
			row = append(row, "")
			if cell.FirstChild != nil {
				row[len(row)-1] = cell.FirstChild.Data
			}
		}
		if n.FirstChild.Data == "th" {
			head = row
			continue
		}
		for i := 1; i < len(row) && !slices.Contains(ofWords, head[0]); i++ {
			cells[section+"/"+head[0]+"\t"+row[0]+"\t"+head[i]] = row[i]
		}
	}
	return cells
}

var figure = regexp.MustCompile(`-?\d+(\.\d+)?`)

// agrees allows each of a cell's figures half of its last digit, and the rounding of the CSV files that R reads.
func agrees(cell string, wanted []string) bool {
	shown := figure.FindAllStringSubmatch(cell, -1)
	return slices.EqualFunc(shown, wanted, func(got []string, want string) bool {
		lastDigit := math.Pow10(-max(0, len(got[1])-1))
		return math.Abs(must(strconv.ParseFloat(got[0], 64))-must(strconv.ParseFloat(want, 64))) <= lastDigit/2+2e-4
	})
}

func TestEveryFigureOfAReportAgreesWithRAndTheScriptFindsAKnownEffect(t *testing.T) {
	programtest.Long(t)
	if exec.Command("Rscript", "-e", `find.package("lme4")`).Run() != nil {
		t.Skip("R or its lme4 is not installed; `make deps NEED=ci` installs them")
	}
	t.Parallel()
	l := newLab(t, strings.NewReplacer(
		"SILENT", programtest.WriteFile(t, "silent.txt", "IF job_idle THEN wait"),
		"CHEERING", programtest.WriteFile(t, "cheering.yaml", `rules: [{name: urge, if: rider_cadence > 81, then: shout("Go!")}, {name: clap, if: rider_cadence > 79, then: cheer_on}]`),
	).Replace(trial))
	liveThroughTrial(l)
	cells, out := reportCells(l.exported("report.html")), filepath.Join(l.Dir, "out")

	byR := map[string][]string{}
	for line := range strings.Lines(runR(t, "testdata/check_report.R", out)) {
		parts := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		byR[strings.Join(parts[:3], "\t")] = strings.Fields(strings.Join(parts[3:], " "))
	}
	figures := 0
	for place, cell := range cells {
		figures += len(byR[place])
		if want, known := byR[place]; !known || !agrees(cell, want) {
			t.Errorf("%s is %s, and R has %v", place, cell, want)
		}
	}
	t.Logf("%d figures in %d cells agree", figures, len(cells))
	for _, row := range []string{"Stopped by the limit on the pulse", "Abandoned", "Missed", "… that were resumed", "… that were ridden late", "… that were ridden early"} {
		if cells["Adherence/Visits\t"+row+"\tsilent"]+cells["Adherence/Visits\t"+row+"\tcheered"] == "00" {
			t.Errorf("no visit is counted under %s", row)
		}
	}

	for _, deed := range []string{"urge (shout)", "clap (cheer)"} {
		if row := "What the rules did/Rule\t" + deed; !strings.HasPrefix(cells[row+"\tsilent"], "0 ") || strings.HasPrefix(cells[row+"\tcheered"], "0 ") {
			t.Errorf("%s did not reach the cheered group alone", deed)
		}
	}

	const margin = 4 // about twice the standard error
	fitted := runR(t, filepath.Join(out, "analysis.R"))
	_, ofCadence, _ := strings.Cut(fitted, "== cadence_rpm in ride ==")
	_, ofGroup, _ := strings.Cut(ofCadence, "conditioncheered ")
	for source, text := range map[string]string{"the report": cells["Phase: ride/Cadence, rpm\tAll\tcheered − silent"], "the script": ofGroup} {
		if found, err := strconv.ParseFloat(figure.FindString(text), 64); err != nil || math.Abs(found-knownEffect) > margin {
			t.Errorf("%s finds an effect of %.60s", source, text)
		}
	}
	if !strings.Contains(ofCadence, "| participant)") || strings.Contains(fitted, "No model could be fitted") || !strings.Contains(fitted, "+ baseline") || len(cells) < 300 {
		t.Errorf("the report has %d cells, and the script says\n%s", len(cells), fitted)
	}
}
