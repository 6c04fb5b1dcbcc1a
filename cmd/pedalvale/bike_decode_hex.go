package main

import (
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// hexMarks are the ways in which loggers and programming languages say that hex follows.
var hexMarks = regexp.MustCompile(`(?i)\(0x\)|0x|\\x|\$`)

// hexLabel is what a log puts before a packet: anything up to a last "value:", "(0x)", "<<" or the like.
var hexLabel = regexp.MustCompile(`(?i)^.*(\b(value|data|hex)\s*[:=]|\(0x\)|<<|>>)|^\s*([0-9]+\.[0-9]+\s+)?[<>]\s|^\s*b['"]`)

// parseHex reads bytes as phone apps and loggers write them, such as "44 02", "4402", "44:02", "(0x) 44-02",
// "[ 44 2 ]", "<4402 d007>", "0x44, 0x02" or "value: 44 02". A lone digit is a byte that has lost its leading zero.
func parseHex(text string) (packet []byte, err error) {
	text = hexMarks.ReplaceAllString(hexLabel.ReplaceAllString(text, ""), " ")
	isSeparator := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || strings.ContainsRune(`,;:[](){}<>"'“”‘’`, r)
	}
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		digits := word
		if len(digits) == 1 {
			digits = "0" + digits
		}
		data, err := hex.DecodeString(digits)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not hex; write each byte as two digits, such as 44 02", word)
		}
		packet = append(packet, data...)
	}
	if len(packet) == 0 {
		return nil, errors.New("the line is not hex; write each byte as two digits, such as 44 02")
	}
	return packet, nil
}
