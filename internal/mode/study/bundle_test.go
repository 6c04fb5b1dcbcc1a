package study_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/mode/study/design"
)

func TestAColleagueCanRunTheSameStudyFromTheBundle(t *testing.T) {
	t.Parallel()
	var heights bytes.Buffer
	must(0, png.Encode(&heights, image.NewGray(image.Rect(0, 0, 64, 64))))
	const text = `name: s
seed: 1
codes: [Stays, "Goes", Later]
repeats: 2
phases: [{name: ride, for: 2s}]
conditions: [{name: a, game: false, rules: rules/top.yaml, workout: w.erg}, {name: b, village: {map: hills, reset: true}}]
`
	home := t.TempDir()
	for name, content := range map[string]string{
		"lab/study.yaml": text, "lab/rules/top.yaml": "rules: [{include: ../../common/rest.yaml}]", "common/rest.yaml": "rules: [{include: builtin}]",
		"lab/w.erg":            "[COURSE HEADER]\nMINUTES WATTS\n[END COURSE HEADER]\n[COURSE DATA]\n0 50\n1 50\n[END COURSE DATA]\n",
		"lab/hills/height.png": heights.String(), "lab/hills/map.yaml": "relief: 10", "lab/names.csv": "Goes,Ada Lovelace",
	} {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(home, name)), 0o700))
		must(0, os.WriteFile(filepath.Join(home, name), []byte(content), 0o600))
	}
	l := newLab(t, weekly)
	small := []string{"valley.size=129"}
	l.Study = must(design.Prepare(filepath.Join(home, "lab/study.yaml"), config.Defaults(), small))
	must(l.EnrolAtFirstVisit("Stays"))
	must(l.EnrolAtFirstVisit("Goes"))
	l.code = "Stays"
	l.visit(idly)
	l.exported("analysis.R")
	must(0, os.WriteFile(filepath.Join(l.Dir, "out/analysis.R"), []byte("# mine"), 0o600))
	must(l.Withdraw("Goes"))
	if got := l.exported("study/lab/study.yaml"); got != strings.Replace(text, `"Goes", Later`, `"unused-2", unused-3`, 1) || l.exported("analysis.R") != "# mine" {
		t.Errorf("the bundle has\n%s", got)
	}
	if readme := l.exported("README.txt"); strings.Contains(readme, "Note:") || !strings.Contains(readme, "study check study/lab/study.yaml") || l.exported("built-in/rules.yaml") == "" {
		t.Error(readme)
	}
	if !strings.Contains(l.exported("built-in/rules/crowds.yaml"), "cheer_on") {
		t.Error("the bundle lacks a part of the built-in rules")
	}
	if _, absent := os.Stat(filepath.Join(l.Dir, "out/study/lab/names.csv")); absent == nil {
		t.Error("the bundle has a file that the study does not name")
	}

	// With the originals gone, the copy gives a visit that needs no amendment.
	original, copied := l.Study, t.TempDir()
	must(0, os.CopyFS(copied, os.DirFS(filepath.Join(l.Dir, "out/study"))))
	must(0, os.RemoveAll(filepath.Join(home, "common")))
	l.Study = must(design.Prepare(filepath.Join(copied, "lab/study.yaml"), config.Defaults(), small))
	if _, _, err := l.ready(); err != nil || !bytes.Equal(must(os.ReadFile(filepath.Join(copied, "lab/hills/height.png"))), heights.Bytes()) {
		t.Error(err)
	}
	l.Study = original
	l.expectInReport("The files that the study names are not included", "top.yaml is not included as it was")
}
