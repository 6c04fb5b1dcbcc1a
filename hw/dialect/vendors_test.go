package dialect_test

import (
	"bytes"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
)

// packetCheck tests how a dialect treats a packet.
type packetCheck func(t *testing.T, d *dialect.Dialect, packet []byte)

// reads wants a reply to give exactly these values.
func reads(pick func(*dialect.Dialect) dialect.Exchange, want dialect.Values) packetCheck {
	return func(t *testing.T, d *dialect.Dialect, packet []byte) {
		got, err := pick(d).Reply.Decode(packet)
		if err != nil || !maps.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
			t.Errorf("% X is read as %v, %v; want %v", packet, got, err, want)
		}
	}
}

// sends wants a request to be written as the packet.
func sends(pick func(*dialect.Dialect) dialect.Exchange, address uint16, target float64) packetCheck {
	return func(t *testing.T, d *dialect.Dialect, packet []byte) {
		if got := pick(d.WithAddress(address)).Request.Encode(dialect.Values{dialect.Target: target}); !bytes.Equal(got, packet) {
			t.Errorf("% X is sent, not % X", got, packet)
		}
	}
}

// isNoReply wants a packet to pass for nothing that the driver waits for, and not to cost the status that follows it.
func isNoReply(t *testing.T, d *dialect.Dialect, packet []byte) {
	if slices.ContainsFunc(d.Exchanges(), func(e dialect.Exchange) bool { return e.Reply.Matches(packet) }) {
		t.Errorf("% X is taken for a reply", packet)
	}
	status := d.Polls[0].Reply
	next := status.Encode(dialect.Values{dialect.Cadence: 77})
	var read []float64
	for frame, rest := d.Cut(slices.Concat(packet, next), status); frame != nil; frame, rest = d.Cut(rest, status) {
		if status.Matches(frame) {
			values, _ := status.Decode(frame)
			read = append(read, values[dialect.Cadence])
		}
	}
	if !slices.Equal(read, []float64{77}) {
		t.Errorf("after % X, the cadences read are %v", packet, read)
	}
}

func start(n int) func(*dialect.Dialect) dialect.Exchange {
	return func(d *dialect.Dialect) dialect.Exchange { return d.Start[n] }
}

func poll(n int) func(*dialect.Dialect) dialect.Exchange {
	return func(d *dialect.Dialect) dialect.Exchange { return d.Polls[n] }
}

func greeting(d *dialect.Dialect) dialect.Exchange { return d.Handshake[0] }
func setLoad(d *dialect.Dialect) dialect.Exchange  { return d.SetLoad }
func release(d *dialect.Dialect) dialect.Exchange  { return d.Release[0] }

const generic, tunturi = 0x0101, 0x0103

// rowChecks has one for each row of the table, by its protocol and the first bytes that tell it from the others.
var rowChecks = map[string]packetCheck{
	"iconsole f0 b2 01 01":    reads(poll(0), dialect.Values{"clock": 185, "speed": 21.6, "cadence": 58, "pulse": 0, "power": 145, "target": 8}),
	"iconsole f0 a0":          sends(greeting, 0, 0),
	"iconsole f0 b0 01 01":    reads(greeting, dialect.Values{"address": generic}),
	"iconsole f0 b1":          reads(start(0), dialect.Values{"address": generic, "top_level": 32}),
	"iconsole f0 a6 01":       sends(setLoad, generic, 17),
	"iconsole f0 b5 01 01 02": reads(start(2), dialect.Values{"address": generic}),
	"iconsole f0 b5 01 01 04": reads(release, dialect.Values{"address": generic}),
	"iconsole f0 b0 01 d3":    reads(greeting, dialect.Values{"address": 0xD301}),
	"iconsole f0 b2 01 d3":    isNoReply,
	"iconsole f0 a2":          sends(poll(0), tunturi, 0),
	"iconsole f0 a5":          sends(start(2), tunturi, 0),
	"iconsole f0 a6 03":       sends(setLoad, tunturi, 8),

	"fitshow 02 42 02 70": reads(poll(0), dialect.Values{"stopped": 0, "speed": 16.48, "target": 6, "cadence": 52, "power": 226.9}),
	"fitshow 02 42 02 47": func(t *testing.T, d *dialect.Dialect, packet []byte) {
		isNoReply(t, d, packet)
		mended := slices.Concat(packet[:13], dialect.Checksum{Kind: "xor"}.Of(packet[1:13]), []byte{3})
		reads(poll(0), dialect.Values{"stopped": 0, "speed": 18.63, "target": 30, "cadence": 52, "power": 0})(t, d, mended)
	},
	"fitshow 02 42 42":    sends(poll(0), 0, 0),
	"fitshow 02 43":       sends(poll(1), 0, 0),
	"fitshow 02 44 05 0a": sends(setLoad, 0, 10),
	"fitshow 02 44 05 20": sends(setLoad, 0, 32),

	"domyos f0 bc 00 00 00 00": reads(poll(0), dialect.Values{"speed": 23.1, "cadence": 96, "target": 3, "pulse": 0}),
	"domyos f0 dd":             isNoReply,
	"domyos f0 bc 00 00 00 64": func(t *testing.T, d *dialect.Dialect, packet []byte) {
		frame, rest := d.Cut(packet[:20], d.Polls[0].Reply)
		if frame != nil {
			t.Errorf("the first part alone gives % X", frame)
		}
		frame, _ = d.Cut(slices.Concat(rest, packet[20:]), d.Polls[0].Reply)
		reads(poll(0), dialect.Values{"speed": 1.1, "cadence": 60, "target": 10, "pulse": 215})(t, d, frame)
	},
	"domyos f0 d8": reads(start(0), dialect.Values{}),
	"domyos f0 ac": sends(poll(0), 0, 0),

	"fec a4 09 4e 01": reads(poll(0), dialect.Values{"power": 107}),
	"fec a4 09 4e 05": reads(poll(1), dialect.Values{"speed": 0, "pulse": 0}),
	// The driver sends watts and no grade, so this row shows only how a computer's page is wrapped.
	"fec a4 09 4f": func(t *testing.T, d *dialect.Dialect, packet []byte) {
		isNoReply(t, d, packet)
		grade := parse(t, strings.NewReplacer("31 FF FF FF FF FF", `33 FF FF FF FF ?? ?? 42`, "offset: 9, type: u16, scale: 0.25", "offset: 8, type: u16, scale: 0.05").Replace(string(d.Source())))
		sends(setLoad, 0, 20000*0.05)(t, grade, packet)
	},

	"wahoo 20": sends(greeting, 0, 0),
}

func TestEveryRecordedVendorPacket(t *testing.T) {
	table, err := os.ReadFile(programtest.SharedFile(t, "vendor-packets.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		checks := 0
		for key, check := range rowChecks {
			if strings.HasPrefix(columns[0]+" "+columns[1], key) {
				checks++
				check(t, parse(t, shipped(t, columns[0])), unhex(t, columns[1]))
			}
		}
		if checks != 1 {
			t.Errorf("%s %s has %d checks", columns[0], columns[1], checks)
		}
	}
}

// These packets are our own, worked out from the layouts.
func TestVendorPacketsOfOurOwn(t *testing.T) {
	for _, c := range []struct {
		dialect, hex string
		check        packetCheck
	}{
		{"iconsole", "f0 b2 03 01 4c 3c 04 0d 02 06 01 01 01 01 02 2b 1a 06 0b 02 a5",
			reads(poll(0), dialect.Values{"clock": 75*60 + 59, "speed": 31.2, "cadence": 105, "pulse": 142, "power": 250.5, "target": 10})},
		{"iconsole", "f0 b2 03 01 4c 3c 04 0d 02 06 01 01 01 01 02 2b 1a 06 0b 02 a6", isNoReply},
		{"iconsole", "f0 b7 03 01 01 ac", reads(greeting, dialect.Values{"address": tunturi})},
		{"iconsole", "f0 a6 03 01 02 9c", sends(setLoad, tunturi, 1)},
		{"fitshow", "02 42 02 00 00 00 fa 00 46 00 00 00 fc 03", reads(poll(0), dialect.Values{"speed": 25, "cadence": 70})},
		{"domyos", "f0 ad ff ff ff ff ff ff ff ff 07 ff ff ff ff ff ff 00 01 ff ff ff 94", sends(setLoad, 0, 7)},
		{"fec", "a4 09 4f 05 31 ff ff ff ff ff 20 03 0a", sends(setLoad, 0, 200)},
		{"fec", "a4 09 4e 05 19 01 5a 00 00 2c 31 30 89", reads(poll(0), dialect.Values{"cadence": 90, "power": 300})},
		{"wahoo", "42 2c 01", sends(setLoad, 0, 300)},
		{"wahoo", "01 42 01 00 2c 01", reads(setLoad, dialect.Values{"target": 300})},
	} {
		c.check(t, parse(t, shipped(t, c.dialect)), unhex(t, c.hex))
	}
}

func TestWithoutPulseClearsOnlyThePulse(t *testing.T) {
	for _, name := range []string{"iconsole", "domyos", "kettler", "daum", "tunturi", "ergoline", "fec"} {
		d := parse(t, shipped(t, name))
		poll, _ := d.PollFor(dialect.Pulse)
		said := func(pulse float64) []byte {
			status := poll.Reply.Encode(dialect.Values{"cadence": 80, "speed": 20, "target": 25, "pulse": pulse})
			return slices.Concat(status, status, status[:2])
		}
		if got := d.WithoutPulse(said(131)); !bytes.HasPrefix(got, said(0)[:len(got)-2]) || len(got) != len(said(0)) {
			t.Errorf("%s: % X, want % X", name, got, said(0))
		}
	}
}
