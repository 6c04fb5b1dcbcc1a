package report_test

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/records/report"
)

func TestIntervalsMatchTheTablesOfT(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   string
	}{
		{[]float64{0, 2}, "1 (-12 to 14)"},                            // t is 12.706
		{[]float64{1, 2, 3, 4, 5, math.NaN()}, "3.0 (1.0 to 5.0)"},    // t is 2.776
		{[]float64{500.1, 500.2, 500.3}, "500.20 (499.95 to 500.45)"}, // t is 4.303
		{[]float64{1200.4, 1200.4, 1200.4}, "1200 (1200 to 1200)"}, {[]float64{7}, "7"}, {nil, "–"},
	} {
		if got := report.Estimated(c.values).String(); got != c.want {
			t.Errorf("%v: %s", c.values, got)
		}
	}
}

func TestADraftThatAKillLeftGoesWithTheNextWrite(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".a.csv.1234", ".a.csv.swp"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	err := report.WriteFile(filepath.Join(dir, "a.csv"), func(io.Writer) error { return nil })
	if left, _ := os.ReadDir(dir); err != nil || len(left) != 2 || left[0].Name() != ".a.csv.swp" {
		t.Errorf("%v, %v", left, err)
	}
}

func TestAPageKeepsTextAsTextAndDrawsAnyData(t *testing.T) {
	const hostile = `<script>"`
	var page strings.Builder
	err := report.Page{Title: hostile, Facts: [][2]string{{hostile, hostile}}, Sections: []report.Section{{Tables: []report.Table{{{hostile}, {hostile}}}, Plots: []report.Plot{
		{Title: hostile, Categories: []string{hostile}, Series: []report.Series{{Name: hostile, Dots: true, Points: []report.Point{report.Estimated([]float64{5}).At(0)}}}},
		{Series: []report.Series{{Line: true, Points: []report.Point{{X: 0, Y: 0}, {X: 1, Y: 10}, {X: 2, Y: math.NaN()}, {X: 4, Y: 5}}}}},
		{},
	}}}}.Write(&page)
	if text := page.String(); err != nil || strings.Contains(text, "<script") || strings.Contains(text, "NaN") || strings.Contains(text, "ZgotmplZ") ||
		!strings.Contains(text, `d="M60.0 250.0L170.0 10.0M500.0 130.0"`) {
		t.Errorf("%v\n%s", err, text)
	}
	if got := report.Text("=1+1") + report.Text(" @x") + report.Text("a-b"); got != "'=1+1 '@xa-b" {
		t.Error(got)
	}
}
