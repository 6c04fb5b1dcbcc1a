package ble

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"pedalvale/hw"
)

func bytesOf(t testing.TB, text string) []byte {
	t.Helper()
	b, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

const x = unknown

func TestDecodeGivesWhatTheLastPacketSays(t *testing.T) {
	for name, c := range map[string]struct {
		kind, packets string
		want          hw.Reading
	}{
		"bike":                 {"ftms", "44 02 C4 09 A1 00 96 00 78", values(80.5, 150, 120, 25)},
		"part of a record":     {"ftms", "44 00 C4 09 A0 00 96 00 | 00 00 E8 03", values(x, x, x, 10)},
		"cut in a field":       {"ftms", "44 00 C4 09 A0 00 96", values(80, x, x, 25)},
		"unflagged cadence":    {"ftms", "FA 09 C4 09 00 00 A0 00 00 00 10 00 00 05 00 96 00 00 00 01 00 FF FF FF 09 00", values(80, 150, x, 25)},
		"power with no turns":  {"ftms", "45 02 00 00 1E 00 00", values(0, 30, x, x)},
		"noise":                {"ftms", "44 02 FF FF FF FF FB FF FF", hw.Reading{}},
		"pulse in two bytes":   {"hr", "09 8C 00 10 00", values(x, x, 140, x)},
		"pulse and no contact": {"hr", "04 46", values(x, x, 70, x)},
		"pulse of 0":           {"hr", "06 00", hw.Reading{}},
		"first count":          {"cps", "20 00 64 00 05 00 00 04", values(x, 100, x, x)},
		"after other fields":   {"cps", "25 00 64 00 64 00 00 05 00 00 04 | 25 00 6E 00 64 00 00 06 00 00 07", values(80, 110, x, x)},
		"power meter's wheel":  {"cps", "10 00 00 00 01 00 00 00 00 00 | 10 00 00 00 04 00 00 00 00 08", values(x, 0, x, 22.68)},
		"wheel":                {"csc", "01 FF FF FF FF 00 FE | 01 02 00 00 00 00 02", values(x, x, x, 22.68)},
		"crank wraps":          {"csc", "02 FF FF 00 FF | 02 00 00 00 02", values(80, x, x, x)},
		"repeat":               {"csc", "02 01 00 00 00 | 02 02 00 00 03 | 02 02 00 00 03", hw.Reading{}},
		"no time passed":       {"csc", "02 01 00 00 03 | 02 02 00 00 03", hw.Reading{}},
		"overtaken":            {"csc", "02 03 00 00 09 | 02 02 00 00 06", hw.Reading{}},
		"after overtaking":     {"csc", "02 03 00 00 09 | 02 02 00 00 05 | 02 04 00 00 0C", values(80, x, x, x)},
		"count falls":          {"csc", "02 00 10 00 80 | 02 00 00 00 00", hw.Reading{}},
		"after a fall":         {"csc", "02 00 10 00 80 | 02 00 00 00 00 | 02 01 00 00 03", values(80, x, x, x)},
		"after a small fall":   {"csc", "02 09 00 00 1B | 02 00 00 00 00 | 02 01 00 00 03 | 02 02 00 00 06 | 02 03 00 00 09", values(80, x, x, x)},
		"cut before the time":  {"csc", "02 01 00 00 00 | 02 02 00 00", hw.Reading{}},
	} {
		decoder, err := NewDecoder(c.kind)
		var got hw.Reading
		for text := range strings.SplitSeq(c.packets, "|") {
			if err == nil {
				got, err = decoder.Decode(bytesOf(t, text))
			}
		}
		if err != nil || !near(got, c.want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesAPacketWithNoValue(t *testing.T) {
	for kind, text := range map[string]string{"ftms": "44 02 01", "hr": "01 50", "cps": "20 00", "csc": "02 01"} {
		decoder, _ := NewDecoder(kind)
		for b := bytesOf(t, text); ; b = b[:len(b)-1] {
			if _, err := decoder.Decode(b); err == nil {
				t.Errorf("%s took % X", kind, b)
			}
			if len(b) == 0 {
				break
			}
		}
	}
	if _, err := NewDecoder("ant"); err == nil {
		t.Error("an unknown kind has a decoder")
	}
}

func TestLiveReadings(t *testing.T) {
	// Each case is packets of "seconds kind hex", and the reading as the last arrives.
	for name, c := range map[string]struct {
		packets string
		want    hw.Reading
	}{
		"a split record merges":       {"0s ftms 0000E803, 0s ftms 4500A0009600, 1s ftms 1100090000", values(80, 150, x, 10)},
		"fields expire one by one":    {"0s ftms 4400E803A0009600, 2s ftms 0000D007, 4.1s ftms 1100090000", values(x, x, x, 20)},
		"noise leaves the last value": {"0s ftms 4500A0009600, 1s ftms 4500FFFF0070", values(80, 150, x, x)},
		"a repeat holds the rate":     {"0s csc 0201000000, 1s csc 0202000003, 3.9s csc 0202000003, 5.1s hr 0000", values(80, x, x, x)},
		"a long repeat is a stop":     {"0s csc 0201000000, 1s csc 0202000003, 4s csc 0202000003", values(0, x, x, x)},
		"still from the start":        {"0s csc 0201000000, 3s csc 0201000000", values(0, x, x, x)},
		"a rest that wraps the clock": {"0s csc 0201000000, 63s csc 0201000000, 64.3s csc 0202003301", values(0, x, x, x)},
		"a working sensor beats 0":    {"0s csc 0201000000, 1s csc 0202000003, 1s ftms 05000000", values(80, x, x, x)},
		"the bike's stop is believed": {"0s ftms 0500A000, 0s csc 0201000000, 1s csc 0202000003, 1s ftms 05000000", values(0, x, x, x)},
		"a strap beats the grips":     {"0s hr 0078, 1s ftms 010250", values(x, x, 120, x)},
		"never any contact":           {"0s hr 0450, 5s hr 0451", values(x, x, 81, x)},
		"contact lost":                {"0s hr 0650, 5s hr 0450", hw.Reading{}},
	} {
		r, began := &readings{}, time.Now()
		var now time.Time
		for entry := range strings.SplitSeq(c.packets, ",") {
			words := strings.Fields(entry)
			after, _ := time.ParseDuration(words[0])
			now = began.Add(after)
			r.take(slices.IndexFunc(measurements[:], func(m measurement) bool { return m.kind == words[1] }), bytesOf(t, words[2]), now)
		}
		if got := r.at(now); !near(got, c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	f.Add("E80\x1b[2J\r\n\u202eekib \xff" + strings.Repeat("é ", 60))
	f.Fuzz(func(t *testing.T, name string) {
		clean := cleanName(name)
		if !utf8.ValidString(clean) || utf8.RuneCountInString(clean) > longestName || cleanName(clean) != clean ||
			strings.ContainsFunc(clean, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("%q became %q", name, clean)
		}
	})
}
