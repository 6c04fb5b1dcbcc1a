package serialbike

import (
	"encoding/hex"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
)

// csafeDialect reads replies that hold a status, the opcode, a count and the value.
const csafeDialect = `
name: csafe
port: {baud: 9600}
framing: {kind: delimited, start: F1, end: F2, checksum: xor, escapes: {F0: F3 00, F1: F3 01, F2: F3 02, F3: F3 03}}
polls:
  - {send: A7, reply: {starts: "?? A7 03", length: 6, fields: {cadence: {offset: 3, type: u16}}}}
  - {send: B4, reply: {starts: "?? B4 03", length: 6, fields: {power: {offset: 3, type: u16}}}}
  - {send: B0, reply: {starts: "?? B0 01", fields: {pulse: {offset: 3}}}}
`

func known(r hw.Reading) string {
	var words []string
	add := func(name string, value float64, known bool) {
		if known {
			words = append(words, fmt.Sprintf("%s=%g", name, value))
		}
	}
	add("cadence_rpm", float64(r.Cadence.Value), r.Cadence.Known)
	add("power_w", float64(r.Power.Value), r.Power.Known)
	add("speed_kmh", float64(r.Speed.Value), r.Speed.Known)
	add("hr_bpm", float64(r.Pulse.Value), r.Pulse.Known)
	return strings.Join(words, " ")
}

func fromHex(t *testing.T, text string) []byte {
	t.Helper()
	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDecode(t *testing.T) {
	kettler, daum, ergoline, csafe := builtIn(t, "kettler"), builtIn(t, "daum"), builtIn(t, "ergoline"), parsed(t, csafeDialect)
	const riding, resting = "\x40\x2A\x00\x00\x01\x1E\x55\x1C\x00\x00\x00\x00\x00\x00\x8C\x00\x05\x00\x00", "\x40\x03\x00\x00\xC0\x14\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x05\x00\x00"
	for _, c := range []struct {
		d                  *dialect.Dialect
		packet, want, fail string
	}{
		{kettler, "98\t61\t217\t4\t90\t31\t03:10\t85\r\n", "cadence_rpm=61 power_w=85 speed_kmh=21.7 hr_bpm=98", ""},
		{kettler, "98\t61\t217\t4\t90\t31\t03:10\r\n", "", "7 fields, not 8"},
		{kettler, "98\t861\t217\t4\t90\t31\t03:10\t85\r\n", "", "861 rpm is noise"},
		{kettler, "ERROR\r\n", "", "refused"},
		{kettler, "", "", "empty"},
		{daum, riding, "cadence_rpm=85 power_w=150 speed_kmh=28 hr_bpm=140", ""},
		{daum, resting, "cadence_rpm=0 power_w=0 speed_kmh=0", ""},
		{daum, riding[:17], "", "17 bytes, not 19"},
		{builtIn(t, "daum-4800"), riding[:17], "cadence_rpm=85 power_w=150 speed_kmh=28 hr_bpm=140", ""},
		{ergoline, "n072\r", "cadence_rpm=72", ""},
		{ergoline, "n 072\r", "cadence_rpm=72", ""},
		{ergoline, "H 131\r", "hr_bpm=131", ""},
		{ergoline, "H000\r", "", ""},
		{ergoline, "B150\r", "", ""},
		{ergoline, "H1x1\r", "", `pulse is "1x1"`},
		{ergoline, "O120\r", "", "not a status reply in the ergoline dialect"},
		{csafe, "\xF1\x01\xB4\x03\x96\x00\x58\x78\xF2", "power_w=150", ""},
		{csafe, "\xF1\x01\xB4\x03\x97\x00\x58\x78\xF2", "", "wrong checksum"},
	} {
		got, err := Decode(c.d, []byte(c.packet))
		if known(got) != c.want || (err == nil) != (c.fail == "") || err != nil && !strings.Contains(err.Error(), c.fail) {
			t.Errorf("%v %q: %s, %v", c.d, c.packet, known(got), err)
		}
	}
}

// expectedOf turns a row's raw fields into the reading that they stand for.
func expectedOf(fields string) string {
	raw := map[string]string{}
	for field := range strings.SplitSeq(strings.NewReplacer("power_field_w", "power_w", "power=", "power_w=").Replace(fields), ";") {
		name, value, _ := strings.Cut(strings.TrimSpace(field), "=")
		raw[name] = value
	}
	if raw["cadence_rpm"] == "0" {
		raw["power_w"] = "0"
	}
	var words []string
	for _, name := range []string{"cadence_rpm", "power_w", "speed_kmh", "hr_bpm"} {
		if value := raw[name]; value != "" && name+value != "hr_bpm0" {
			words = append(words, name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

func TestDecodeRecordedPackets(t *testing.T) {
	data, err := os.ReadFile(programtest.SharedFile(t, "packets.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	dialects := map[string]*dialect.Dialect{
		"kettler": builtIn(t, "kettler"), "daum-classic": builtIn(t, "daum"), "daum-classic-write": builtIn(t, "daum"), "csafe": parsed(t, csafeDialect),
	}
	seen := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(line, "\t")
		d := dialects[cells[0]]
		if d == nil {
			continue
		}
		seen[cells[0]] = true
		text, fields := cells[1], cells[2]
		if request, reply, isPair := strings.Cut(text, "|"); isPair {
			if wire := fromHex(t, request); !d.Polls[1].Request.Matches(wire) && !d.Polls[2].Request.Matches(wire) {
				t.Errorf("%s is no poll", request)
			}
			text = reply
		}
		var packet []byte
		if cells[0] == "kettler" {
			unquoted, _ := strconv.Unquote(`"` + text + `"`)
			packet = []byte(unquoted)
		} else {
			packet = fromHex(t, text)
		}
		// A row with no reading is another kind of message, and so an error.
		got, err := Decode(d, packet)
		if want := expectedOf(fields); known(got) != want || (err == nil) != (want != "") || len(packet) == 0 {
			t.Errorf("%s: %s, %v; want %s", text, known(got), err, want)
		}
	}
	if len(seen) != len(dialects) {
		t.Errorf("rows only for %v", seen)
	}
}

// FuzzDecode gives a stream to each built-in dialect: whole, cut into frames, and as requests to its emulator.
func FuzzDecode(f *testing.F) {
	dialects := allBuiltIn(f)
	for _, d := range dialects {
		var requests []byte
		for _, e := range append(append([]dialect.Exchange{}, d.Handshake...), d.SetLoad) {
			requests = append(requests, e.Request.Encode(target(100))...)
		}
		f.Add(requests)
		for _, poll := range d.Polls {
			f.Add(poll.Reply.Encode(dialect.Values{dialect.Cadence: 80, dialect.Power: 120, dialect.Target: 120, dialect.Pulse: 241}))
		}
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		for _, d := range dialects {
			wantSaneDecoding(t, d, stream)
			for _, poll := range d.Polls {
				for rest := stream; ; {
					frame, after := d.Cut(rest, poll.Reply, d.Refusal)
					if frame == nil {
						break
					}
					if len(frame) == 0 || len(frame)+len(after) > len(rest) {
						t.Fatalf("%v cut %q into %q and %q", d, rest, frame, after)
					}
					wantSaneDecoding(t, d, frame)
					rest = after
				}
			}
			c := newConsole(d.WithAddress(0))
			if c.hear(stream); c.load != loadsOf(d).Fit(c.load) {
				t.Fatalf("the emulated %v is at %g W", d, c.load)
			}
		}
	})
}

func wantSaneDecoding(t *testing.T, d *dialect.Dialect, packet []byte) {
	r, err := Decode(d, packet)
	switch {
	case err != nil && (r != hw.Reading{} || strings.ContainsAny(err.Error(), "\r\n")),
		!(r.Cadence.Value >= 0 && r.Cadence.Value <= 250 && r.Power.Value >= 0 && r.Power.Value <= 3000),
		r.Pulse.Known && !(r.Pulse.Value > 0 && r.Pulse.Value <= 250),
		r.Cadence == hw.Measured[hw.RPM](0) && r.Power.Value > 0:
		t.Fatalf("%v %q: %+v, %v", d, packet, r, err)
	}
}
