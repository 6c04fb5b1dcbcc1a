package dialect_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
)

func TestFaultsNameTheirPlace(t *testing.T) {
	// In each edit, ^ marks where the fault must be reported.
	for _, c := range []struct{ base, old, new, cause string }{
		{"kettler", "timing:", "^timeing:", `did you mean "timing"`},
		{"kettler", "[9600, 57600]", "^[]", "at least one speed"},
		{"kettler", "poll: 1s", "poll: ^5s", "at most 2s"},
		{"kettler", "max: 400", "max: ^20", "must be above min"},
		{"kettler", "min: 25", "min: ^250", "at most 100"},
		{"kettler", `end: "\r\n"`, `end: ^\r\n`, "double quotes"},
		{"kettler", `separator: "\t"`, `separator: ^"."`, "part of a number"},
		{"kettler", "send: ST", `send: ^"ST\r\n"`, "cannot be read back"},
		{"kettler", "send: CM", "send: ^PW 300", "only set_load"},
		{"kettler", "send: CM", "send: ^[]", "write the message's content"},
		{"kettler", "length: 8", "length: ^7", "parts need 8"},
		{"kettler", "speed:   {index: 2", "speed:   {index: ^1", "speed overlaps cadence"},
		{"kettler", "speed:   {index: 2,", "speed:   {index: 2, ^type: u8,", "does not go with kind: lines"},
		{"kettler", "speed:  ", "^sped:  ", `did you mean "speed"`},
		{"kettler", "target: {index: 0}", "target: ^0", "needs its place"},
		{"kettler", "example: EM1 EMULATOR", "example: ^E", "does not fit"},
		{"kettler", "pattern: '", "pattern: ^'(", "not a regular expression"},
		{"kettler", "target: {index: 0}", "target: ^{index: 0, scale: 10}", "cannot hold 25 W"},
		{"kettler", "watts: {min: 25, max: 400, step: 5}\n", "^wats: 1\n", `did you mean "watts"`},
		{"kettler", "reply: [ACK, RUN]", "reply: [ACK, RUN]\n    identify: ^true", "only the first step"},
		{"kettler", `end: "\r\n"`, `start: ^"\xAA"` + "\n  " + `end: "\r\n"`, "only ASCII"},
		{"kettler", `end: "\r\n"`, `start: ^\x02` + "\n  " + `end: "\r\n"`, "double quotes"},
		{"kettler", "send: CM", `send: ^"C\xCD"`, "only ASCII"},
		{"kettler", "example: EM1 EMULATOR", `example: ^"EM1\xCD"`, "only ASCII"},
		{"kettler", "target: {index: 0}", "target: {index: 0, instead: ^{25: 0}}", "below the minimum"},
		{"kettler", "target: {index: 0}", "target: {index: 0, instead: ^{100: 95, 95: 90}}", "must not be sent either"},
		{"kettler", "target: {index: 0}", "target: {index: 0, instead: ^{30: 25}}", "that has restarted"},
		{"ergoline", "{send: F, pause: 200ms}", "{send: F, pause: 3s}\n  - {send: F, pause: ^1s}", "drop the load"},
		{"daum", "send: 11, reply: 11 $address, identify: true", "send: 11 00 00, reply: 11 $address, identify: ^true", "from an echo"},
		{"daum", "reply: *load", "reply: ^B0\nrefusal: B0 FF", "cannot be told from the refusal"},
		{"daum", "reply: *load", "reply: ^B0 01\nrefusal: B0", "cannot be told from the refusal"},
		{"daum", "reply: 11 $address", "reply: ^11 $adress", "the only bytes with a name are $address"},
		{"daum-4800", "send: 11 00,", "send: ^11 $address,", "not known yet"},
		{"daum", "reply: 11 $address", `reply: [11 $address, ^"11 ??"]`, "same place"},
		{"daum", "cadence: {offset: 6}", "cadence: {offset: ^1}", "overlaps $address"},
		{"daum", "target:  {offset: 5, scale: 5}", "target:  {offset: ^5}", "target overlaps power"},
		{"daum", "kind: fixed", "kind: fixed\n  start: ^$address", "only in a message"},
		{"daum-4800", "reply: 11 $address", "reply: 11 $address, identify: ^true", "from an echo"},
		{"tunturi", "- send: 64", "- ^send: 64 $address", "not known yet"},
		{"iconsole", "notify: FFF1", "notify: ^FFF", "not a UUID"},
		{"iconsole", "TOORX,", `^" ",`, "left alone"},
		{"iconsole", "levels: 32", "levels: ^32\nwatts: {min: 25, max: 400}", "not both"},
		{"iconsole", "target: {offset: 3, plus: 1}", "target: ^{offset: 3, plus: 1, scale: 2}", "cannot hold level 1"},
		{"iconsole", "{offset: 17, plus: 1}", "{offset: 17, plus: 1, type: ^bcd8}", "only with u8"},
		{"iconsole", "{send: A3 $address $address2 01,", "{send: ^A6 $address $address2 09,", "only set_load"},
		{"fitshow", "{offset: 1, when: 3, until: 2}", "^{offset: 1, when: 3}", "two different numbers"},
		{"fitshow", "length: 10", "length: 10\n      ^may_lack_checksum: true", "no end or escapes"},
		{"fitshow", "{send: 44 02, pause: 300ms}", "{send: 44 02, pause: ^2s}", "minimum load waiting"},
		{"fitshow", "{offset: 4}", "{offset: 4, estimate: ^true}", "only with power"},
		{"fec", "{min: 25, max: 1000}", "^{min: 25.5, max: 1000}", "whole watts"},
		{"wahoo", "handshake:", "start: ^[{send: 07}]\nhandshake:", "start needs polls"},
		{"daum", "{send: 11, reply: 11 $address,", "{send: ^[{starts: 11}, 12], reply: 11 $address,", "only a reply"},
		{"tunturi", "start: F1", "start: ^F", "not hex"},
		{"tunturi", "end: F2", "end: ^F2 F2", "one byte"},
		{"tunturi", "escapes: {F0: F3 00, F1: F3 01,", "escapes: ^{F0: F3 00,", "must cover F1"},
		{"tunturi", "F1: F3 01", "F1: ^F3 00", "repeats"},
		{"tunturi", "F1: F3 01", "F1: ^F4 01", "same byte"},
		{"tunturi", "checksum: xor", "checksum: ^crc", "none, xor, sum"},
		{"tunturi", "checksum: xor", "^either_case: true", "only with kind: lines"},
		{"tunturi", "cadence: {offset: 1}", "cadence: {offset: ^0}", "overlaps the bytes of starts"},
		{"tunturi", "reply: E1", "reply: ^6F", "cannot be told from the refusal"},
		{"tunturi", "reply: E1", "reply: ^[E1, E1 00]", "same length"},
		{"tunturi", "63\n    fields:\n      target: {offset: 1, type: u16}", "63\n    fields:\n      target: ^{offset: 1}", "cannot hold 260 W"},
		{"tunturi", "starts: 63\n    fields:\n      target:", "^starts: 63\n    fields:\n      power:", "one field, target"},
		{"tunturi", "- send: 62\n    reply:\n      starts: E2\n      fields:\n        cadence:", "^- send: 62\n    reply:\n      starts: E2\n      fields:\n        target:", "cadence field"},
		{"tunturi", "- send: 60 50 56        # who is there?\n    reply: E0 50 56 01\n    identify: true\n  - send: 61              # take control\n    reply: E1", "^- {send: 60, reply: 60}", "echo"},
	} {
		before, after, found := strings.Cut(shipped(t, c.base), c.old)
		if !found {
			t.Fatalf("%s has no %q", c.base, c.old)
		}
		head, tail, _ := strings.Cut(c.new, "^")
		before += head
		place := fmt.Sprintf("bad.yaml:%d:%d: ", strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"))
		_, err := dialect.Parse("bad.yaml", []byte(before+tail+after))
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.cause) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v; want one line, %s...%s", c.new, err, place, c.cause)
		}
	}
}

const readOnly = `name: knob
port: {baud: 9600}
framing: {kind: fixed}
polls:
  - {send: 20, reply: {starts: A0, fields: {cadence: {offset: 1}}}}
`

func TestABikeMayHaveNoLoadAndNoHandshake(t *testing.T) {
	for _, more := range []string{"", "watts: {min: 25, max: 400}\n", "handshake: [{send: 20, reply: \"A0 ??\"}]\n"} {
		d := parse(t, readOnly+more)
		if !d.ReadOnly() || d.Watts != (dialect.Range{}) || d.Identifiable || len(d.Handshake) != 1 || !d.Handshake[0].Request.Matches([]byte{0x20}) {
			t.Errorf("with %q: %+v", more, d)
		}
	}
	for text, want := range map[string]string{
		readOnly + "set_load:\n": `"send" is missing`,
		readOnly + "set_load: {send: {starts: 30, fields: {target: {offset: 1}}}}\n": "f.yaml:6:11: set_load needs watts",
		strings.Replace(readOnly, "starts: A0, ", "", 1):                             "f.yaml:5:23: with no handshake, this reply must tell the bike from noise",
	} {
		if _, err := dialect.Parse("f.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestTheManualsExampleWorks(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(programtest.Root(), "docs/reference/dialects.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if sent := fmt.Sprintf("`% X`", parse(t, example).SetLoad.Request.Encode(dialect.Values{"target": 150})); !strings.Contains(string(page), sent) {
		t.Errorf("150 W is %s, which the page does not say", sent)
	}
	_, packet, _ := strings.Cut(string(page), "`echo ")
	packet, _, _ = strings.Cut(packet, " |")
	if got, err := parse(t, example).Polls[0].Reply.Decode(unhex(t, packet)); err != nil || got["power"] != 150 {
		t.Errorf("the page's reply %s is %v: %v", packet, got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(shipped(f, "kettler"), []byte("0\t0\t0\t0\t025\t0\t00:00\t0\r\nACK\r\n"))
	f.Add(shipped(f, "tunturi"), []byte{0xF1, 0xE1, 0xE1, 0xF2, 0xF1, 0xF3, 0xF2})
	f.Add(binary("{kind: fixed, start: 02, checksum: sum}", "{starts: 40, fields: {cadence: {offset: 1, type: s16}}}"), []byte{2, 0x40, 1, 2, 0x43})
	f.Add(shipped(f, "daum"), []byte{0x11, 0x07, 0x51, 0x07, 0x05})
	f.Add(shipped(f, "ergoline"), []byte("er900P10VV243\rn 080\r"))
	f.Add(shipped(f, "iconsole"), []byte{0xF0, 0xF0, 0xB0, 1, 1, 0xA2})
	f.Add(shipped(f, "fitshow"), []byte{2, 0x42, 0x42, 3})
	f.Add(shipped(f, "fec"), []byte{0xA4, 9})
	f.Add(shipped(f, "wahoo"), []byte{1, 0x42, 1, 0, 25, 0})
	f.Add(readOnly, []byte{0xA0, 80})
	f.Add("", []byte{})
	placed := regexp.MustCompile(`^f\.yaml:\d+:\d+: \S`)
	f.Fuzz(func(t *testing.T, text string, stream []byte) {
		d, err := dialect.Parse("f.yaml", []byte(text))
		if err != nil {
			if !placed.MatchString(err.Error()) {
				t.Fatalf("no place in: %v", err)
			}
			return
		}
		d.WithoutPulse(stream)
		for _, d := range append(d.Spellings(), d.WithAddress(uint16(len(stream)))) {
			if !d.ReadOnly() {
				if sent, err := d.SetLoad.Request.Decode(d.SetLoad.Request.Encode(dialect.Values{"target": d.Loads().Min})); err != nil || math.Abs(sent["target"]-d.Loads().Min) > 0.01 {
					t.Fatalf("the minimum goes out as %v, %v", sent, err)
				}
			}
			for _, e := range slices.Concat(d.Handshake, d.Polls, d.Release, []dialect.Exchange{d.SetLoad}) {
				for frame, rest := d.Cut(stream, e.Reply, d.Refusal); frame != nil; frame, rest = d.Cut(rest, e.Reply, d.Refusal) {
					if len(frame) == 0 {
						t.Fatal("an empty frame, which would never end")
					}
					if e.Reply.Matches(frame) {
						values, _ := e.Reply.Decode(frame)
						e.Reply.Encode(values)
					}
				}
			}
		}
	})
}
