// Package script plays timed controls from a text file, one to a line:
//
//	0s    pedal 80
//	2s    steer -0.5
//	4s    press gear_up
//	9s    screenshot hill.png
//	20s   quit
package script

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
)

type step struct {
	at      time.Duration
	verb    string
	number  float64
	control hw.Control
	file    string
}

var verbs = []string{"pedal", "steer", "forward", "brake", "pitch", "press", "screenshot", "quit"}

// bounds holds the verbs that take a number, which stays in force until they are given again.
var bounds = map[string][2]float64{"pedal": {0, 200}, "steer": {-1, 1}, "pitch": {-1, 1}, "forward": {0, 1}, "brake": {0, 1}}

// Parse reads a script, and reports its faults with their places. Lines need not be in order.
func Parse(name string, data []byte) (*Script, error) {
	const maxFaults = 25
	text, err := yamlfile.Text(name, data)
	if err != nil {
		return nil, err
	}
	s := new(Script)
	var faults []error
	for i, content := range strings.Split(text, "\n") {
		l := line{text: withoutComment(content), pos: yamlfile.Pos{File: name, Line: i + 1}}
		if strings.TrimSpace(l.text) == "" {
			continue
		}
		next, err := l.step()
		if err == nil {
			s.steps = append(s.steps, next)
		} else if faults = append(faults, err); len(faults) == maxFaults {
			break
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	if len(s.steps) == 0 {
		return nil, yamlfile.Pos{File: name, Line: 1, Col: 1}.Errorf("the script is empty; write lines such as `0s pedal 80`")
	}
	slices.SortStableFunc(s.steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return s, nil
}

// withoutComment keeps a # inside a word, as in a file's name.
func withoutComment(text string) string {
	for i, r := range text {
		if r == '#' && (i == 0 || text[i-1] == ' ' || text[i-1] == '\t') {
			return text[:i]
		}
	}
	return text
}

// line is read a word at a time. pos is that of the last word.
type line struct {
	text string
	read int
	pos  yamlfile.Pos
}

func (l *line) word() string {
	rest := strings.TrimLeftFunc(l.text[l.read:], unicode.IsSpace)
	start := len(l.text) - len(rest)
	if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 {
		rest = rest[:end]
	}
	l.read, l.pos.Col = start+len(rest), 1+utf8.RuneCountInString(l.text[:start])
	return rest
}

func (l *line) step() (s step, err error) {
	when := l.word()
	if s.at, err = time.ParseDuration(strings.ToLower(when)); err != nil || s.at < 0 {
		return s, l.pos.Errorf("a line starts with a time and its unit, such as 0s, 1.5s or 2m, not %.40q", when)
	}
	s.verb = strings.ToLower(l.word())
	switch limits, takesNumber := bounds[s.verb]; {
	case takesNumber:
		given := l.word()
		if s.number, err = strconv.ParseFloat(given, 64); err != nil || !(s.number >= limits[0] && s.number <= limits[1]) {
			return s, l.pos.Errorf("%s takes a number from %g to %g, with a decimal point if any, not %.40q", s.verb, limits[0], limits[1], given)
		}
	case s.verb == "press":
		if err := s.control.UnmarshalText([]byte(l.word())); err != nil {
			return s, l.pos.Errorf("%v", err)
		}
	case s.verb == "screenshot":
		if s.file = strings.Trim(l.text[l.read:], " \t\""); l.word() == "" || s.file == "" {
			return s, l.pos.Errorf("screenshot takes the name of a PNG file to write")
		}
		return s, nil
	case s.verb != "quit":
		return s, l.pos.Errorf("unknown command %.40q%s", s.verb, yamlfile.Suggest(s.verb, verbs))
	}
	if extra := l.word(); extra != "" {
		return s, l.pos.Errorf("%.40q is left over; a line holds one command, and a comment starts with #", extra)
	}
	return s, nil
}
