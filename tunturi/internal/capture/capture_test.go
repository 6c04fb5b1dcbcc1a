package capture_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/tunturi/internal/capture"
)

func TestCapturesAreReadHoweverTheyWereSaved(t *testing.T) {
	want := []capture.Read{{At: 500 * time.Millisecond, ToBike: true, Bytes: []byte{0xF1, 0x0A}}, {At: time.Second, Bytes: []byte{2}}}
	for _, text := range []string{
		want[0].String() + "\n" + want[1].String(),
		"\ufeff# title\r\n\r\n0,5\t>\tf10a  # asked\r\n0.7 <\r\n1 < 0x02\r\n",
		"0.5>F1, 0A\r1<02\r",
		strings.Repeat("# padding\n", yamlfile.MaxBytes/8) + "0.5 > F1 0A\r\n1 < 02\r\n",
	} {
		if c, err := capture.Parse("c", []byte(text)); err != nil || !reflect.DeepEqual(c.Reads, want) {
			t.Errorf("%.60q: got %v, %v", text, c, err)
		}
	}
}

func TestTheSpeedIsTheOneAtWhichTheBikeSaidMost(t *testing.T) {
	port := dialect.Port{Bauds: []int{4800}, DataBits: 7, Parity: "even", StopBits: 2}
	text := fmt.Sprintf("# line: 9600 8N1\n0 > 01 02 03 04\n0.1 < FF\n%s\n1 > 01\n2 < 02 03\n# line: 300 8N1\n3 > 01\n", capture.PortComment(port))
	if c, err := capture.Parse("c", []byte(text)); err != nil || !reflect.DeepEqual(c.Port, port) {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestNotesAreReadHoweverTheyWereSaved(t *testing.T) {
	want := []capture.Note{
		{At: 22500 * time.Millisecond, Values: dialect.Values{dialect.Cadence: 0, dialect.Target: 25}},
		{At: 95 * time.Second, Values: dialect.Values{dialect.Cadence: 80.5, dialect.Power: 98, dialect.Pulse: 120, dialect.Target: 100}},
	}
	for _, text := range []string{
		fmt.Sprintf("%s\n%v\n%v\n", capture.NotesHeader, want[0], want[1]),
		"\ufeffsep=;\r\nMy ride;;\r\nTarget_W;T_S;HR_BPM;Power_W;Cadence_RPM;remark\r\n100;95;120;98;80,5;\"hard;\nhot; wet\"\r\n;;;;\r\n\r\n25;22,5;;;0\r\n",
		"\"t_s\",\"cadence_rpm\",\"power_w\",\"hr_bpm\",\"target_w\"\n\"22,5\",\"0\",\"\",\"\",\"25\"\n\"95\",\"80,5\",\"98\",\"120\",\"100\"\n",
		"t (s)\tcadence (rpm)\tpower (W)\thr (bpm)\ttarget (W)\n# resting\n0:22.5\t0\t-\tn/a\t25 W\n1:35\t80.5 rpm\t98\t120\t100\n",
	} {
		if notes, err := capture.ParseNotes("n", []byte(text)); err != nil || !reflect.DeepEqual(notes, want) {
			t.Errorf("%q: got %v, %v", text, notes, err)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	const header = capture.NotesHeader + "\n"
	for text, want := range map[string]string{
		"":                     "c: holds no bytes",
		"0 > 01\n1 01\n":       "c:2:1: this line has no > or <",
		"0 > 01 1G\n":          `c:1:8: "1G" is not hex`,
		"NaN > 01\n":           `c:1:1: "NaN" is not a time`,
		"9 > 01\n\n2 < 01\n":   "c:3:1: time goes back",
		"0 > 01\n1 < \x1b[2J":  "c:2:5: holds the control character",
		"0 > 01 \u202eevil 01": `c:1:8: "\u202eevil" is not hex`,
	} {
		if _, err := capture.Parse("c", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"1,2,3\n":                           "n:1:1: no line names the columns",
		"t_s,cadence_rpm,targt_w\n":         `n:1:17: unknown column "targt_w"; did you mean "target_w"?`,
		"t_s,cadence_rpm,T_S\n":             "n:1:17: t_s is named twice",
		"t_s,power_w\n":                     "n:1:1: the header lacks cadence_rpm",
		"title\n" + header + "1,fast\n":     `n:3:3: "fast" is not a cadence`,
		header + "1,-5\n":                   `n:2:3: "-5" is not a cadence`,
		header + ",80\n":                    "n:2:1: this note has no t_s",
		header + "#REF!,80\n":               `n:2:1: "#REF!" is not a time`,
		header + "# a,\"b\" c\n1,80\n":      "n:2:5: this quote takes in the notes below",
		"t_s,cadence_rpm,x\n1,8,\"a\n2,9\n": "n:2:5: this quote takes in the notes below",
		header + "noon,80\n":                `n:2:1: "noon" is not a time`,
		header + "22,5,80,100,120,100\n":    "n:2:17: more cells than the header's 5",
	} {
		if _, err := capture.ParseNotes("n", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
