package dialect_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
)

func shipped(t testing.TB, name string) string {
	t.Helper()
	data, err := assets.Dialects.ReadFile("dialects/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t testing.TB, text string) *dialect.Dialect {
	t.Helper()
	d, err := dialect.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// binary is a dialect with the given framing and reply to its poll.
func binary(framing, reply string) string {
	return fmt.Sprintf(`
name: test
port: {baud: 9600}
framing: %s
watts: {min: 25, max: 800, step: 5}
handshake: [{send: 11, reply: "11 ??"}]
polls: [{send: 40 00, reply: %s}]
set_load: {send: {starts: 51 00, fields: {target: {offset: 2, scale: 5}}}}
`, framing, reply)
}

const csafe = "{kind: delimited, start: F1, end: F2, checksum: xor, escapes: {F0: F3 00, F1: F3 01, F2: F3 02, F3: F3 03}}"

func unhex(t *testing.T, text string) []byte {
	t.Helper()
	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// trickle feeds a stream a byte at a time, and returns what decodes as m.
func trickle(d *dialect.Dialect, m *dialect.Message, stream []byte) (found []dialect.Values) {
	var frame, rest []byte
	for _, b := range stream {
		if frame, rest = d.Cut(append(rest, b), m); frame != nil {
			if values, err := m.Decode(frame); err == nil {
				found = append(found, values)
			}
		}
	}
	return found
}

func TestBinaryMessagesGoBothWays(t *testing.T) {
	const oneByte = "{starts: 40, fields: {cadence: {offset: 1}}}"
	for _, c := range []struct {
		framing, reply, wire string
		values               dialect.Values
	}{
		{"{kind: fixed}", oneByte, "40 40", dialect.Values{"cadence": 64}},
		{"{kind: fixed, start: 02, end: 03, checksum: sum}", oneByte, "02 40 C3 03 03", dialect.Values{"cadence": 195}},
		{csafe, oneByte, "F1 40 F3 02 B2 F2", dialect.Values{"cadence": 242}},
		{csafe, oneByte, "F1 40 B1 F3 01 F2", dialect.Values{"cadence": 177}}, // the checksum is escaped
		{"{kind: delimited, start: 7E, end: 7E, escapes: {7E: 7D 5E, 7D: 7D 5D}}", oneByte, "7E 40 7D 5E 7E", dialect.Values{"cadence": 126}},
		{
			"{kind: fixed}",
			`{starts: "40 ?? ?? 07", length: 10, fields: {cadence: {offset: 1, type: u16, order: big, scale: 0.5},
			  power: {offset: 4, type: s16}, speed: {offset: 6, type: u24, scale: 0.01}}}`,
			"40 01 03 07 FE FF 5E 0B 00 00", dialect.Values{"cadence": 129.5, "power": -2, "speed": 29.1},
		},
	} {
		d := parse(t, binary(c.framing, strings.ReplaceAll(c.reply, "\t", " ")))
		reply, wire := d.Polls[0].Reply, unhex(t, c.wire)
		if got := reply.Encode(c.values); !bytes.Equal(got, wire) {
			t.Errorf("%v is written % X, want %s", c.values, got, c.wire)
		}
		// Noise first, then the message twice.
		got := trickle(d, reply, append([]byte{0x99}, bytes.Repeat(wire, 2)...))
		if len(got) != 2 || !maps.Equal(got[0], c.values) || !maps.Equal(got[1], c.values) {
			t.Errorf("%s is read as %v", c.wire, got)
		}
	}
}

func TestAnyDamagedByteOfAChecksummedFrameIsCaught(t *testing.T) {
	d := parse(t, shipped(t, "tunturi"))
	reply := d.Polls[0].Reply
	wire := reply.Encode(dialect.Values{"cadence": 80, "power": 240, "speed": 24.3, "pulse": 130})
	for i := range wire {
		for bit := range 8 {
			damaged := bytes.Clone(wire)
			damaged[i] ^= 1 << bit
			if got := trickle(d, reply, append(damaged, wire...)); len(got) != 1 || got[0]["power"] != 240 {
				t.Errorf("% X, then a sound frame: %v", damaged, got)
			}
		}
	}
}

func TestAValueTooLargeForItsFieldDoesNotWrap(t *testing.T) {
	request := parse(t, binary("{kind: fixed}", "{starts: 40, fields: {cadence: {offset: 1}}}")).SetLoad.Request
	for w, want := range map[float64]byte{-5: 0, 1300: 255} {
		if got := request.Encode(dialect.Values{"target": w})[2]; got != want {
			t.Errorf("%g W is written as %d", w, got)
		}
	}
}

func TestBytesThatAreNoDigitsAreNoNumber(t *testing.T) {
	for kind, c := range map[string]struct{ eighty, others string }{
		"bcd8":   {"80", "FF,0A"},
		"bcd16":  {"80 00", "FF 00,00 A0"},
		"ascii3": {"20 38 30", "2D 2D 2D,45 52 52,00 B8 30"},
	} {
		reply := parse(t, binary("{kind: fixed}", fmt.Sprintf("{starts: 40, fields: {cadence: {offset: 1, type: %s}, pulse: {offset: %d, type: %[1]s}}}",
			kind, 1+len(unhex(t, c.eighty))))).Polls[0].Reply
		for other := range strings.SplitSeq(c.others, ",") {
			if got, err := reply.Decode(unhex(t, "40"+c.eighty+other)); err != nil || !maps.Equal(got, dialect.Values{"cadence": 80}) {
				t.Errorf("%s, a pulse of %s: %v, %v; want the cadence alone", kind, other, got, err)
			}
			if got, err := reply.Decode(unhex(t, "40"+other+c.eighty)); err == nil {
				t.Errorf("%s, a cadence of %s: %v", kind, other, got)
			}
		}
	}
}

func TestEachOpeningOfALineIsTried(t *testing.T) {
	for _, starts := range []string{"[P, PW]", "[PW, P]"} {
		request := parse(t, withLoad(`{kind: lines, end: "\r"}`, "{starts: "+starts+", example: PW0, fields: {target: {index: 0}}}")).SetLoad.Request
		for _, line := range []string{"P100\r", "PW100\r", string(request.Encode(dialect.Values{"target": 100}))} {
			if got, err := request.Decode([]byte(line)); err != nil || got["target"] != 100 {
				t.Errorf("%s, %q: %v, %v", starts, line, got, err)
			}
		}
	}
}

func TestKettler(t *testing.T) {
	d := parse(t, shipped(t, "kettler"))
	for i, want := range []string{"PW 105\r\n", "pw 105\r\n"} {
		if got := d.Spellings()[i].SetLoad.Request.Encode(dialect.Values{"target": 105}); string(got) != want {
			t.Errorf("sent %q, want %q", got, want)
		}
	}
	status, want := d.Polls[0].Reply, dialect.Values{"pulse": 98, "cadence": 61, "speed": 21.7, "target": 90, "power": 85, "clock": 190}
	for _, line := range []string{"098\t061\t217\t004\t090\t0031\t03:10\t085\r\n", "98\t61\t217\t4\t90\t31\t03:10\t85\n"} {
		if got := trickle(d, status, []byte("\xfe\r\n"+line)); len(got) != 1 || !maps.Equal(got[0], want) {
			t.Errorf("%q is read as %v", line, got)
		}
	}
	for line, cause := range map[string]string{
		"98\t61\t217\t4\t90\t31\t03:10\r\n":        "7 fields, not 8",
		"98\t61\t217\t4\t90\t31\t03:10\t85\t1\r\n": "9 fields, not 8",
		"98\tNaN\t217\t4\t90\t31\t03:10\t85\r\n":   "cadence is",
		"98\t6e1\t217\t4\t90\t31\t03:10\t85\r\n":   "cadence is",
		"98\t61\t217\t4\t90\t31\t03:10\t8":         "not a whole frame",
	} {
		if _, err := status.Decode([]byte(line)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", line, err, cause)
		}
	}
}

func TestAnAddressIsLearnedAndThenInsistedOn(t *testing.T) {
	anywhere := parse(t, shipped(t, "daum"))
	learned, err := anywhere.Handshake[0].Reply.Decode([]byte{0x11, 0x07})
	if err != nil || learned[dialect.Address] != 7 || !anywhere.Addressed() {
		t.Fatal(learned, err)
	}
	at7 := anywhere.WithAddress(7)
	if got := at7.SetLoad.Request.Encode(dialect.Values{"target": 150}); !bytes.Equal(got, []byte{0x51, 7, 30}) {
		t.Errorf("150 W is % X", got)
	}
	if other := []byte{0x51, 8, 30}; at7.SetLoad.Reply.Matches(other) || !anywhere.SetLoad.Reply.Matches(other) {
		t.Error("only a dialect with no address yet may match address 8")
	}
}

func TestAChecksumOneWayIsNotEnough(t *testing.T) {
	const reply = "{starts: 40, fields: {cadence: {offset: 1}}}"
	if !parse(t, binary("{kind: fixed, checksum: sum}", reply)).Checksummed() || parse(t, binary("{kind: fixed, checksum: sum, requests: {kind: fixed}}", reply)).Checksummed() {
		t.Error("a load with no checksum can be damaged unseen, whatever the replies have")
	}
}

func TestALineCanCarryAChecksum(t *testing.T) {
	poll := parse(t, strings.Replace(shipped(t, "kettler"), "kind: lines", "kind: lines\n  checksum: sum", 1)).Polls[0].Request
	if got := poll.Encode(nil); string(got) != "STA7\r\n" || !poll.Matches([]byte("STa7\r\n")) || poll.Matches([]byte("STA8\r\n")) {
		t.Errorf("sent %q", got)
	}
}

func TestAnEndlessLineIsNotKept(t *testing.T) {
	if _, rest := parse(t, shipped(t, "kettler")).Cut(make([]byte, 5000)); len(rest) > 0 {
		t.Errorf("%d bytes kept", len(rest))
	}
}

// recorded returns the packet and the expected fields of each row for a protocol.
func recorded(t *testing.T, protocol string) (rows [][2]string) {
	t.Helper()
	data, err := os.ReadFile(programtest.SharedFile(t, "packets.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if cells := strings.Split(line, "\t"); cells[0] == protocol {
			rows = append(rows, [2]string{cells[1], cells[2]})
		}
	}
	if len(rows) == 0 {
		t.Fatalf("no %s rows", protocol)
	}
	return rows
}

func wantFields(t *testing.T, m *dialect.Message, packet []byte, expected string) {
	t.Helper()
	got, err := m.Decode(packet)
	if err != nil || len(got) == 0 {
		t.Errorf("%q: %v, %v", packet, got, err)
	}
	for q, v := range got {
		key := map[dialect.Quantity]string{"cadence": "cadence_rpm", "power": "power_w", "pulse": "hr_bpm", "speed": "speed_kmh", "target": "target_w", "address": "addr"}[q]
		if !strings.Contains(expected+";", fmt.Sprintf("%s=%g;", key, v)) {
			t.Errorf("%q: %s is %g, want %s", packet, q, v, expected)
		}
	}
}

func TestRecordedKettlerPackets(t *testing.T) {
	d := parse(t, shipped(t, "kettler"))
	status := d.Polls[0].Reply
	others := map[string]*dialect.Message{
		"accepted, same as ACK": d.Handshake[1].Reply, "command refused": d.Refusal,
		"console id": d.Handshake[0].Reply, "model text": d.Handshake[0].Reply,
	}
	for _, row := range recorded(t, "kettler") {
		text, err := strconv.Unquote(`"` + row[0] + `"`)
		switch packet, expected := []byte(text), row[1]; {
		case err != nil:
			t.Fatal(err)
		case strings.Contains(expected, "="):
			wantFields(t, status, packet, expected)
		case status.Matches(packet), !strings.HasPrefix(expected, "reject") && !others[expected].Matches(packet):
			t.Errorf("%q is not taken as: %s", packet, expected)
		}
	}
}

func TestRecordedPacketsOfOtherFramings(t *testing.T) {
	daum := parse(t, shipped(t, "daum"))
	for _, row := range recorded(t, "daum-classic") {
		// One byte is both the power and the set load.
		wantFields(t, daum.Polls[0].Reply, unhex(t, row[0]), regexp.MustCompile(`power_field_w=(\d+)`).ReplaceAllString(row[1], "power_w=$1; target_w=$1"))
	}
	for _, row := range recorded(t, "daum-classic-write") {
		wantFields(t, daum.SetLoad.Request, unhex(t, row[0]), row[1])
	}
	for _, row := range recorded(t, "csafe") {
		// The value follows a status, the opcode and a count; cadence stands in for it.
		_, reply, _ := strings.Cut(row[0], "|")
		packet := unhex(t, reply)
		d := parse(t, binary(csafe, fmt.Sprintf("{length: %d, fields: {cadence: {offset: 3}}}", len(packet)-3)))
		if got, err := d.Polls[0].Reply.Decode(packet); err != nil || !strings.Contains(row[1]+";", fmt.Sprintf("=%g;", got["cadence"])) {
			t.Errorf("%s: %v, %v; want %s", reply, got, err, row[1])
		}
	}
}
