package report

import (
	"bytes"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pedalvale/hw"
)

// secrets are what would tell whose bike a report is about.
type secrets struct {
	// place is the Bluetooth address or the port's path.
	place string
	names []string
}

var (
	hexRun = regexp.MustCompile(`[[:xdigit:]]{4,}`)
	owner  = regexp.MustCompile(`\pL+['’]s\b`)
	paths  = regexp.MustCompile(`(^|[\s(])/[^\s;:,)]+`)
)

// maskName keeps what a dialect would go by, and hides a serial number or an owner's name.
func maskName(name string) string {
	name = owner.ReplaceAllString(name, "OWNER's")
	return hexRun.ReplaceAllStringFunc(name, func(run string) string {
		if !strings.ContainsFunc(run, unicode.IsDigit) {
			return run
		}
		return strings.Repeat("#", len(run))
	})
}

func (s secrets) maskText(text string) string {
	if s.place != "" {
		text = strings.ReplaceAll(text, s.place, "PORT")
	}
	for _, name := range s.names {
		text = strings.ReplaceAll(text, name, maskName(name))
	}
	return paths.ReplaceAllString(text, "${1}PATH")
}

// hexOf writes xx for any three bytes in a row that are part of the address, in either order.
func (s secrets) hexOf(data []byte) string {
	const telling = 3
	var address []byte
	if hw.IsBluetoothAddress(s.place) {
		address, _ = hex.DecodeString(strings.ReplaceAll(s.place, ":", ""))
	}
	backwards := slices.Clone(address)
	slices.Reverse(backwards)

	words := make([]string, len(data))
	for i := range data {
		words[i] = hex.EncodeToString(data[i : i+1])
	}
	for i := 0; i+telling <= len(data); i++ {
		run := data[i : i+telling]
		// Zeros are everywhere, and tell of no one.
		if bytes.Count(run, []byte{0}) < telling && (bytes.Contains(address, run) || bytes.Contains(backwards, run)) {
			copy(words[i:], []string{"xx", "xx", "xx"})
		}
	}
	return strings.Join(words, " ")
}
