package tunturi_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/tunturi"
)

func learnFile(t *testing.T, l tunturi.LearnOptions) (*dialect.Dialect, tunturi.Findings) {
	t.Helper()
	findings, err := tunturi.Learn(l)
	if err != nil || !findings.SetsLoad {
		t.Fatalf("%v, %+v", err, findings)
	}
	data, err := os.ReadFile(l.Out)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(data)), findings
}

func TestTheExampleCaptureIsSolved(t *testing.T) {
	d, findings := learnFile(t, tunturi.LearnOptions{
		Capture: programtest.SharedFile(t, "captures/example.capture"), Notes: programtest.SharedFile(t, "captures/example.notes.csv"),
		Out: filepath.Join(t.TempDir(), "new", "example.yaml"), Name: "example",
	})
	status, err := d.Polls[0].Reply.Decode([]byte{0xF1, 6, 0x10, 0x0E, 140, 90, 0x3B, 1, 0xF3, 0, 1, 0x05, 0xF2})
	if want := (dialect.Values{dialect.Pulse: 140, dialect.Cadence: 90, dialect.Speed: 31.5, dialect.Power: 496}); err != nil || !maps.Equal(status, want) {
		t.Errorf("got %v, %v", status, err)
	}
	if got := fmt.Sprintf("% X", d.SetLoad.Request.Encode(dialect.Values{dialect.Target: 240})); got != "F1 07 F3 00 00 F7 F2" {
		t.Errorf("240 W is sent as %s", got)
	}
	if !d.Unconfirmed || d.Watts != (dialect.Range{Min: 25, Max: 300, Step: 1}) || len(d.Port.Bauds) < 2 || !strings.Contains(strings.Join(findings.Unsure, ""), "--baud") {
		t.Errorf("got %+v, %+v", d, findings)
	}
}

// smallLesson is a text bike, polled ten times at each of six loads.
func smallLesson(t *testing.T) tunturi.LearnOptions {
	captured, noted := "# line: 4800 7E1\n", "t_s,cadence_rpm,target_w\n"
	for stage, watts := range []int{30, 90, 50, 140, 70, 110} {
		cadence := []int{0, 60, 95, 70, 45, 85}[stage]
		captured += fmt.Sprintf("%d > %X\n", 10*stage, fmt.Sprintf("W%d\r", watts))
		for second := range 10 {
			captured += fmt.Sprintf("%d.5 > 44 0D\n%[1]d.6 < %X\n", 10*stage+second, fmt.Sprintf("n%d\r", cadence))
		}
		noted += fmt.Sprintf("%d,%d,%d\n", 10*stage+6, cadence, watts)
	}
	return tunturi.LearnOptions{
		Capture: programtest.WriteFile(t, "c", captured), Notes: programtest.WriteFile(t, "n.csv", noted), Out: filepath.Join(t.TempDir(), "d.yaml"), Name: `a "bike": #1`,
	}
}

func TestTheLineAndNameAreTheLessons(t *testing.T) {
	l := smallLesson(t)
	if d, _ := learnFile(t, l); fmt.Sprint(d.Port) != "{[4800] 7 even 1}" || d.Name != l.Name {
		t.Errorf("got %q on %v", d.Name, d.Port)
	}
	l.Baud = 2400
	if d, _ := learnFile(t, l); fmt.Sprint(d.Port) != "{[2400] 7 even 1}" {
		t.Errorf("got %v", d.Port)
	}
}

func TestAConfirmedDialectIsReplacedOnlyOnRequest(t *testing.T) {
	l := smallLesson(t)
	d, _ := learnFile(t, l)
	if err := tunturi.Confirm(l.Out, d); err != nil {
		t.Fatal(err)
	}
	if _, err := tunturi.Learn(l); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("got %v", err)
	}
	l.Replace = true
	if d, _ := learnFile(t, l); !d.Unconfirmed {
		t.Error("the new dialect counts as confirmed")
	}
	l.Out = l.Notes
	if _, err := tunturi.Learn(l); err == nil || !strings.Contains(err.Error(), "being read") {
		t.Errorf("got %v", err)
	}
}
