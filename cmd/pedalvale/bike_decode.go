package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"

	unicodetext "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/base/yamlfile"
)

type bikeDecodeCommand struct {
	As string `required:"" placeholder:"KIND" help:"ftms, hr, cps, csc, a dialect such as iconsole, fitshow, domyos, fec or kettler, or a dialect FILE.yaml."`
}

var bluetoothPackets = []string{"ftms", "hr", "cps", "csc"}

// decodedPacket is a line of output.
type decodedPacket struct {
	Cadence *hw.RPM   `json:"cadence_rpm,omitempty"`
	Power   *hw.Watts `json:"power_w,omitempty"`
	Speed   *hw.KMH   `json:"speed_kmh,omitempty"`
	Pulse   *hw.BPM   `json:"hr_bpm,omitempty"`
	// Beats are the intervals between heartbeats, oldest first.
	Beats []hw.Milliseconds `json:"rr_ms,omitempty"`
	Level int               `json:"level,omitempty"`
	Error string            `json:"error,omitempty"`
}

func packetOf(r hw.Reading) decodedPacket {
	return decodedPacket{Cadence: r.Cadence.OrNil(), Power: r.Power.OrNil(), Speed: r.Speed.OrNil(), Pulse: r.Pulse.OrNil()}
}

func (c *bikeDecodeCommand) decoder(g *globals) (func([]byte) (decodedPacket, error), error) {
	if kind := strings.ToLower(c.As); slices.Contains(bluetoothPackets, kind) {
		decoder, err := ble.NewDecoder(kind)
		return func(packet []byte) (decodedPacket, error) {
			reading, beats, err := decoder.DecodeWithBeats(packet)
			line := packetOf(reading)
			line.Beats = beats
			return line, err
		}, err
	}
	d, err := g.dialects().Load(c.As, bluetoothPackets...)
	if err != nil {
		return nil, err
	}
	if len(d.Polls) == 0 {
		return nil, usage.Error("the " + d.String() + " dialect only sets the load; read its bike's packets with --as cps")
	}
	return func(packet []byte) (decodedPacket, error) {
		reading, err := serialbike.Decode(d, packet)
		line := packetOf(reading)
		line.Level = serialbike.DecodeLevel(d, packet)
		return line, err
	}, nil
}

// Run takes no context, so that Ctrl-C ends it while it waits for a line.
func (c *bikeDecodeCommand) Run(g *globals) error {
	decode, err := c.decoder(g)
	if err != nil {
		return err
	}
	dieAtSignals()
	const longestLine = 64 << 10
	lines := bufio.NewScanner(transform.NewReader(os.Stdin, unicodetext.BOMOverride(transform.Nop)))
	lines.Buffer(nil, longestLine)
	lines.Split(anyLineEnd())
	out, at := json.NewEncoder(os.Stdout), yamlfile.Pos{File: "(standard input)"}
	var firstFault error
	for lines.Scan() {
		at.Line++
		text, _, _ := strings.Cut(lines.Text(), "#")
		if strings.TrimSpace(text) == "" {
			continue
		}
		var line decodedPacket
		packet, err := parseHex(text)
		if err == nil {
			line, err = decode(packet)
		} else if firstFault == nil {
			firstFault = at.Errorf("%v", err)
		}
		if err != nil {
			line = decodedPacket{Error: err.Error()}
		}
		if err := out.Encode(line); err != nil {
			return err
		}
	}
	if at.Line++; errors.Is(lines.Err(), bufio.ErrTooLong) {
		return at.Errorf("the line is longer than the limit of %d KiB; put one packet on each", longestLine>>10)
	}
	return errors.Join(firstFault, lines.Err())
}

// anyLineEnd splits at LF, CR LF or CR, and never waits to see what follows a CR.
func anyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		skip := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			skip = 1
		}
		end := bytes.IndexAny(data[skip:], "\r\n")
		switch {
		case end >= 0:
			afterCR = data[skip+end] == '\r'
			return skip + end + 1, data[skip : skip+end], nil
		case atEOF && len(data) > skip:
			return len(data), data[skip:], nil
		}
		return 0, nil, nil
	}
}
