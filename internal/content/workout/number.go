package workout

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// measure is a kind of number in a file. None is negative.
type measure struct {
	unit, example string
	most          float64
	// thousands is set where 1,200 is as likely to mean 1200 as 1.2.
	thousands bool
}

var (
	asSeconds = measure{"seconds", "300", MaxDuration.Seconds(), true}
	asMinutes = measure{"minutes", "2.5", MaxDuration.Minutes(), false}
	asWatts   = measure{"watts", "150", MaxWatts, true}
	asPercent = measure{"a percentage of FTP", "75", 100 * MaxShare, false}
	asShare   = measure{"a share of FTP", "0.75", MaxShare, false}
	asCadence = measure{"rpm", "85", 250, false}
	asRepeats = measure{"a count", "4", MaxSteps, true}
	asZone    = measure{"a zone", "2", 6, false}
)

var (
	decimal      = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	maybeGrouped = regexp.MustCompile(`^[1-9],\d{3}$`)
)

// read takes a decimal point or comma.
func (m measure) read(text string) (float64, error) {
	text = strings.TrimSpace(text)
	pointed := strings.Replace(text, ",", ".", 1)
	if m.thousands && maybeGrouped.MatchString(text) {
		return 0, fmt.Errorf("%q can be read two ways; write %s or %s", text, strings.Replace(text, ",", "", 1), pointed)
	}
	if !decimal.MatchString(text) {
		return 0, fmt.Errorf("%q is not a number; write %s, such as %s", shorten(text), m.unit, m.example)
	}
	value, err := strconv.ParseFloat(pointed, 64)
	if err != nil || value < 0 || value > m.most {
		return 0, fmt.Errorf("%s is out of range; write %s from 0 to %g, such as %s", shorten(text), m.unit, m.most, m.example)
	}
	return max(value, 0), nil // never -0
}

// shorten keeps a quoted piece of a file fit for one line.
func shorten(text string) string {
	const longest = 40
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}
