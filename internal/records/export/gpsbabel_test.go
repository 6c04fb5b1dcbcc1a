package export

import (
	"encoding/csv"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// readByGPSBabel returns a map of column names to values for each point of a file.
func readByGPSBabel(t *testing.T, reader, file string) []map[string]string {
	t.Helper()
	if _, err := exec.LookPath("gpsbabel"); err != nil && os.Getenv("CI") == "" {
		t.Skip("gpsbabel is not installed; run make deps")
	}
	cmd := exec.Command("gpsbabel", "-t", "-i", reader, "-f", programtest.WriteFile(t, "ride", file), "-o", "unicsv,utc=0", "-F", "-")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(out))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var points []map[string]string
	for _, row := range rows[1:] {
		point := map[string]string{}
		for i, column := range rows[0] {
			point[column] = row[i]
		}
		points = append(points, point)
	}
	return points
}

func TestAnotherDecoderReadsTheSameRide(t *testing.T) {
	ride := troubledRide()
	tcx := written(t, TCX, ride).String()
	if !strings.Contains(tcx, "<Notes>=Zoë &lt;3 &amp; co</Notes>") || strings.Count(tcx, "<Track>") != 2 {
		t.Errorf("the name is not escaped, or the gap does not part two tracks:\n%s", tcx)
	}
	for reader, file := range map[string]string{
		"garmin_fit,allpoints": written(t, FIT, ride).String(),
		// GPSBabel drops a TCX point that has no position.
		"gtrnctr": strings.ReplaceAll(tcx, "</Time>", "</Time><Position><LatitudeDegrees>1</LatitudeDegrees><LongitudeDegrees>1</LongitudeDegrees></Position>"),
	} {
		points := readByGPSBabel(t, reader, file)
		if len(points) != len(ride.Samples) {
			t.Fatalf("%s found %d points", reader, len(points))
		}
		for i, want := range map[int]string{
			0: "2026/03/01 08:00:00 -2.0 121 80 100.0", 19: "2026/03/01 08:00:19 1.8 121 80 100.0", 20: "2026/03/01 08:00:28 3.6 121 80 100.0",
			33: "2026/03/01 08:00:41 6.2  80 100.0", 51: "2026/03/01 08:00:59 9.8  80 100.0",
		} {
			p := points[i]
			if got := strings.Join([]string{p["Date"], p["Time"], p["Altitude"], p["Heartrate"], p["Cadence"], p["Power"]}, " "); got != want {
				t.Errorf("%s, point %d: %s", reader, i, got)
			}
		}
	}
}
