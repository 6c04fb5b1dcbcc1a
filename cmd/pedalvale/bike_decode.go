package main

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	unicodetext "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/yamlfile"
)

type bikeDecodeCommand struct {
	As string `required:"" placeholder:"KIND" help:"ftms, hr, cps, csc, or a serial dialect's name or FILE.yaml."`
}

var bluetoothPackets = []string{"ftms", "hr", "cps", "csc"}

// decodedPacket is a line of output.
type decodedPacket struct {
	Cadence *hw.RPM   `json:"cadence_rpm,omitempty"`
	Power   *hw.Watts `json:"power_w,omitempty"`
	Speed   *hw.KMH   `json:"speed_kmh,omitempty"`
	Pulse   *hw.BPM   `json:"hr_bpm,omitempty"`
	Error   string    `json:"error,omitempty"`
}

func (c *bikeDecodeCommand) decoder(g *globals) (func([]byte) (hw.Reading, error), error) {
	if kind := strings.ToLower(c.As); slices.Contains(bluetoothPackets, kind) {
		decoder, err := ble.NewDecoder(kind)
		return decoder.Decode, err
	}
	d, err := g.dialects().Load(c.As, bluetoothPackets...)
	return func(packet []byte) (hw.Reading, error) { return serialbike.Decode(d, packet) }, err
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
		var r hw.Reading
		packet, err := parseHex(text)
		if err == nil {
			r, err = decode(packet)
		} else if firstFault == nil {
			firstFault = at.Errorf("%v", err)
		}
		line := decodedPacket{Cadence: r.Cadence.OrNil(), Power: r.Power.OrNil(), Speed: r.Speed.OrNil(), Pulse: r.Pulse.OrNil()}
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

// parseHex reads bytes as loggers write them: "44 02", "4402", "44:02", "44-02" or "0x44, 0x02".
func parseHex(text string) (packet []byte, err error) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",:-", r) }) {
		data, err := hex.DecodeString(strings.TrimPrefix(strings.ToLower(word), "0x"))
		if err != nil {
			return nil, fmt.Errorf("%.20q is not hex; write each byte as two digits, such as 44 02", word)
		}
		packet = append(packet, data...)
	}
	return packet, nil
}
