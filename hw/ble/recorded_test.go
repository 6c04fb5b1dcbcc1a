package ble

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/internal/testkit/programtest"
)

// Each row lists, for each of its packets, facts of the form "name=value" or in words.
func TestEveryRecordedPacketGivesAllItsListedValues(t *testing.T) {
	table, err := os.ReadFile(programtest.SharedFile(t, "packets.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := 0
	for line := range strings.Lines(string(table)) {
		columns := strings.Split(line, "\t")
		kind, _, _ := strings.Cut(columns[0], "-")
		decoder, err := NewDecoder(kind)
		if err != nil {
			continue
		}
		rows++
		listed := strings.Split(columns[2], " | ")
		for i, text := range strings.Split(columns[1], " | ") {
			want := strings.Split(listed[i], "; ")
			got := factsOf(t, columns[0], decoder, bytesOf(t, text), want)
			for _, fact := range want {
				if !slices.ContainsFunc(got, func(g string) bool { return agree(g, fact) }) {
					t.Errorf("%s %s: no %q in %q", columns[0], text, fact, got)
				}
			}
		}
	}
	if t.Logf("%d rows", rows); rows == 0 {
		t.Error("no row is of Bluetooth")
	}
}

func split(fact string) (name string, value float64, isNumber bool) {
	name, text, _ := strings.Cut(fact, "=")
	value, err := strconv.ParseFloat(text, 64)
	return name, value, err == nil
}

// agree allows for rates that are listed to two places.
func agree(got, want string) bool {
	gotName, gotValue, gotNumber := split(got)
	name, value, isNumber := split(want)
	return got == want || gotNumber && isNumber && gotName == name && math.Abs(gotValue-value) <= min(0.005, math.Abs(value)/1000)
}

func factsOf(t *testing.T, protocol string, decoder *Decoder, b []byte, listed []string) []string {
	say := func(format string, args ...any) []string { return strings.Split(fmt.Sprintf(format, args...), "; ") }
	switch protocol {
	case "ftms-2ADA":
		s, _ := packet.ParseStatus(b)
		switch watts, given := s.Values[packet.Target]; {
		case s.Event == packet.Resumed:
			return say("started or resumed")
		case s.Event == packet.PowerChanged && given:
			return say("target_power_w=%v", watts)
		case s.Event == packet.PowerChanged:
			return say("op=0x%02X; parameter missing, ignore", s.Event)
		}
		return listFields(s.Values)
	case "ftms-2AD9-write":
		// A command is right if its listed value encodes to the recorded bytes.
		for _, fact := range listed {
			name, v, _ := split(fact)
			if name == "grade_pct" && slices.Equal(packet.GradeCommand(int(math.Round(100*v))), b) {
				s, _ := packet.ParseStatus(append([]byte{byte(packet.SimulationChanged)}, b[1:]...))
				return listFields(s.Values)
			} else if name == "resistance" && slices.Equal(packet.NarrowResistanceCommand(int(math.Round(10*v))), b) {
				return []string{fact}
			}
		}
		return nil
	case "ftms-2AD9-indication":
		a, _ := packet.ParseAnswer(b)
		return say("%s: %s", map[byte]string{packet.RequestControl: "request control", packet.SetPower: "set power"}[a.Opcode],
			map[packet.Result]string{packet.Success: "success", packet.InvalidParameter: "invalid parameter"}[a.Result])
	case "ftms-2AD6":
		r, _ := packet.ParseRange(b)
		return say("min=%v; max=%v; step=%v", float64(r.Min)/10, float64(r.Max)/10, float64(r.Step)/10)
	case "ftms-2AD8":
		if r, known := packet.ParseRange(b); known {
			return say("min_w=%d; max_w=%d; step_w=%d", r.Min, r.Max, r.Step)
		}
		return say("range unknown")
	case "ftms-2ACC":
		f, _ := packet.ParseFeatures(b)
		return say("features: %s; targets: %s", nameBits(f.Measures, map[uint32]string{1: "avg speed", 2: "cadence", 1 << 14: "power"}),
			nameBits(f.Targets, map[uint32]string{packet.TakesResistance: "resistance", packet.TakesPower: "power", packet.TakesSimulation: "simulation", 1 << 14: "wheel size"}))
	}
	return measurementFacts(t, decoder, b, listed)
}

func measurementFacts(t *testing.T, decoder *Decoder, b []byte, listed []string) []string {
	record, err := decoder.parse(b)
	if err != nil {
		t.Fatalf("% X: %v", b, err)
	}
	facts := append(listFields(record.Values), fmt.Sprintf("flags=0x%02X", record.Flags), fmt.Sprintf("flags=0x%04X", record.Flags),
		"truncated_at="+string(record.CutAt), fmt.Sprint("leftover_bytes=", record.Leftover))
	for _, interval := range record.Beats {
		facts = append(facts, fmt.Sprint("rr_1024ths=", interval))
	}
	for _, f := range []packet.Field{"kcal_per_h", "kcal_per_min"} {
		if _, given := record.Values[f]; !given {
			facts = append(facts, string(f)+"=n/a")
		}
	}
	if contact, sensed := record.Values[packet.Contact]; sensed {
		facts = append(facts, "contact="+[]string{"no", "yes"}[int(contact)])
	} else {
		facts = append(facts, "contact=unsupported")
	}

	// Decode gives the listed readings, bar a pulse of 0, and no others, bar a wheel's speed.
	want := map[packet.Field]float64{packet.Cadence: unknown, packet.Power: unknown, packet.Pulse: unknown, packet.Speed: unknown}
	for _, fact := range listed {
		if name, v, _ := split(fact); fact != "hr_bpm=0" {
			want[packet.Field(name)] = v
		}
	}
	got, _ := decoder.Decode(b)
	if want[packet.WheelTurns] > 0 {
		got.Speed = hw.Measure[hw.KMH]{}
	}
	if !near(got, values(want[packet.Cadence], want[packet.Power], want[packet.Pulse], want[packet.Speed])) {
		t.Errorf("% X decodes to %+v", b, got)
	}
	return append(facts, fmt.Sprint("cadence_rpm=", got.Cadence.Value))
}

func listFields(values map[packet.Field]float64) (facts []string) {
	for field, v := range values {
		facts = append(facts, fmt.Sprint(field, "=", v))
	}
	return facts
}

func nameBits(bits uint32, names map[uint32]string) string {
	var set []string
	for bit := uint32(1); bit != 0; bit <<= 1 {
		if bits&bit != 0 {
			set = append(set, names[bit])
		}
	}
	return strings.Join(set, ", ")
}
