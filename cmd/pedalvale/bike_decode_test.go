package main

import (
	"encoding/hex"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pedalvale/internal/testkit/programtest"
)

// decode feeds the program its input, and returns what it prints and its exit code.
func decode(t *testing.T, p *programtest.Program, kind, input string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errs strings.Builder
	cmd := p.Command("bike", "decode", "--as", kind)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// readingsIn picks the readings out of a row's raw fields. It is nil for a packet that is no status.
func readingsIn(kind, fields string) map[string]float64 {
	if !strings.Contains(fields, "=") {
		return nil
	}
	want := map[string]float64{}
	for field := range strings.SplitSeq(strings.Replace(fields, "power_field_w", "power_w", 1), "; ") {
		name, text, _ := strings.Cut(field, "=")
		if value, err := strconv.ParseFloat(text, 64); err == nil && slices.Contains([]string{"cadence_rpm", "power_w", "speed_kmh", "hr_bpm"}, name) {
			want[name] = value
		}
	}
	if want["hr_bpm"] == 0 {
		delete(want, "hr_bpm")
	}
	if kind == "daum" && want["cadence_rpm"] == 0 {
		want["power_w"] = 0
	}
	return want
}

func TestRecordedPacketsDecodeThroughTheProgram(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(programtest.SharedFile(t, "packets.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	p, rows := programtest.New(t, programtest.NoCgo), 0
	kinds := map[string]string{"ftms-2AD2": "ftms", "hr-2A37": "hr", "cps-2A63": "cps", "csc-2A5B": "csc", "kettler": "kettler", "daum-classic": "daum"}
	for row := range strings.Lines(string(table)) {
		columns := strings.Split(row, "\t")
		kind, isReading := kinds[columns[0]]
		if !isReading {
			continue
		}
		input := strings.ReplaceAll(columns[1], " | ", "\n")
		if kind == "kettler" {
			input = hex.EncodeToString([]byte(strings.NewReplacer(`\t`, "\t", `\r`, "\r", `\n`, "\n").Replace(input)))
		}
		stdout, stderr, code := decode(t, p, kind, input)
		lines, expected := strings.Split(strings.TrimSpace(stdout), "\n"), strings.Split(columns[2], " | ")
		if rows++; code != 0 || len(lines) != len(expected) {
			t.Fatalf("%s: exit %d\n%s%s", columns[1], code, stdout, stderr)
		}
		for i, line := range lines {
			got, want := fromJSON[map[string]any](t, line), readingsIn(kind, expected[i])
			if strings.Contains(expected[i], "wheel_revs") && i > 0 && !strings.Contains(expected[i], "wheel_revs=0") {
				delete(got, "speed_kmh") // the table has no wheel size
			}
			if _, ticks, has := strings.Cut(expected[i], "rr_1024ths="); has {
				intervals, _ := got["rr_ms"].([]any)
				got["rr_ms"] = intervals[0]
				want["rr_ms"] = must(strconv.ParseFloat(strings.Split(ticks, ";")[0], 64)) * 1000 / 1024
			}
			right := len(got) == len(want) || want == nil && len(got) == 1
			for name, value := range want {
				read, given := got[name].(float64)
				right = right && given && math.Abs(read-value) < 0.011
			}
			if !right || (want == nil) != (got["error"] != nil) {
				t.Errorf("%s, packet %d: %s; want %s", columns[1], i+1, line, expected[i])
			}
		}
	}
	if rows < 36 {
		t.Errorf("only %d rows were tried", rows)
	}
}

func TestEveryBeatIntervalOfAPacketIsDecoded(t *testing.T) {
	t.Parallel()
	const packets = "10 3C 00 04 00 03\n19 3C 00 05 00 01 04\n10 3C 00 00\n00 3C 00 04\n"
	const want = `{"hr_bpm":60,"rr_ms":[1000,750]}` + "\n" + `{"hr_bpm":60,"rr_ms":[1000.98]}` + "\n" + `{"hr_bpm":60}` + "\n" + `{"hr_bpm":60}` + "\n"
	if got, stderr, code := decode(t, programtest.New(t, programtest.NoCgo), "hr", packets); got != want || code != 0 {
		t.Errorf("exit %d\n%s%s", code, got, stderr)
	}
}

func TestHexIsReadHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	const plain, want = "20 00 64 00 0A 00 00 04\n20 00 6E 00 0B 00 00 07\n", "{\"power_w\":100}\n{\"cadence_rpm\":80,\"power_w\":110}\n"
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
	for _, input := range []string{
		plain, notepad, "\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r"), strings.ReplaceAll(plain, " ", ""), strings.ReplaceAll(plain, " ", ":"),
		"# a power meter\n\n0x20, 0x00, 0x64, 0x00, 0x0a, 0x00, 0x00, 0x04\n  20-00-6e-00-0b-00-00-07 # last",
	} {
		if got, stderr, code := decode(t, p, "CPS", input); got != want || code != 0 {
			t.Errorf("%q: exit %d\n%s%s", input, code, got, stderr)
		}
	}
}

func TestPacketsAreReadAsTheyWerePasted(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	expect := func(input string) {
		const want = `{"cadence_rpm":70,"power_w":80,"speed_kmh":20,"hr_bpm":100}` + "\n"
		lines := strings.Count(strings.TrimSpace(input), "\n") + 1
		if got, stderr, code := decode(t, p, "ftms", input); got != strings.Repeat(want, lines) || code != 0 {
			t.Errorf("exit %d\n%s%s", code, got, stderr)
		}
	}
	expect(`I 10:15:02.123 Notification received from 00002ad2-0000-1000-8000-00805f9b34fb, value: (0x) 44-02-D0-07-8C-00-50-00-64
		Notification handle = 0x0012 value: 44 02 d0 07 8c 00 50 00 64
		"(0x) 44–02–D0–07–8C–00–50–00–64"
		Debug: characteristicChanged << 44 02 d0 07 8c 00 50 00 64
		<4402d007 8c005000 64>
		0x4402D0078C00500064
		{0x44, 0x2, 0xd0, 0x7, 0x8c, 0x0, 0x50, 0x0, 0x64};
		b'\x44\x02\xd0\x07\x8c\x00\x50\x00\x64'
		   1.250 < 44 02 d0 07 8c 00 50 00 64  # 2ad2`)
	expect(string(readFile(t, programtest.SharedFile(t, "cases/ftms-as-pasted.txt"))))
}

func TestVendorPacketsDecodeThroughTheProgram(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, c := range []struct{ kind, packet, want string }{
		{"iconsole", "f0 b2 03 01 4c 3c 04 0d 02 06 01 01 01 01 02 2b 1a 06 0b 02 a5", `{"cadence_rpm":105,"power_w":250.5,"speed_kmh":31.2,"hr_bpm":142,"level":10}`},
		{"fitshow", "02 42 02 00 00 00 fa 00 46 00 00 00 fc 03", `{"cadence_rpm":70,"speed_kmh":25}`},
		{"domyos", "f0 bc 00 00 00 00 00 c8 00 46 00 00 00 00 04 00 00 00 64 00 00 00 00 00 00 22", `{"cadence_rpm":70,"speed_kmh":20,"hr_bpm":100,"level":4}`},
		{"fec", "a4 09 4e 05 19 01 5a 00 00 2c 31 30 89", `{"cadence_rpm":90,"power_w":300}`},
	} {
		if got, stderr, _ := decode(t, p, c.kind, c.packet); got != c.want+"\n" {
			t.Errorf("%s: %s%s", c.kind, got, stderr)
		}
	}
	p.Refuse(exitUsage, "--as cps", "bike", "decode", "--as", "wahoo")
}

func TestDecodingGoesOnPastBadLinesAndNamesTheFirst(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	stdout, stderr, code := decode(t, p, "hr", "00 50\r\n00\r\n0 5O\r\n00 51\r\n")
	lines := strings.Split(stdout, "\n")
	if code != 1 || len(lines) != 5 || !strings.Contains(lines[1], `"error"`) || !strings.Contains(lines[2], "not hex") || lines[3] != `{"hr_bpm":81}` ||
		!strings.HasPrefix(stderr, "(standard input):3:") {
		t.Errorf("exit %d\n%s%s", code, stdout, stderr)
	}
	if _, stderr, code := decode(t, p, "hr", strings.Repeat("00", 1<<20)); code != 1 || !strings.Contains(stderr, "limit of 64 KiB") {
		t.Errorf("a huge line: exit %d, %s", code, stderr)
	}
	p.Refuse(exitUsage, "use ftms, hr, cps, csc, daum", "bike", "decode", "--as", "fmts")
}
