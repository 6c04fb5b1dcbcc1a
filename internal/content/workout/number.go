package workout

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// measure is a kind of number in a file.
type measure struct {
	unit, example string
	least, most   float64
	// thousands is set where 1,200 is as likely to mean 1200 as 1.2.
	thousands bool
}

var (
	asSeconds      = measure{unit: "seconds", example: "300", most: MaxDuration.Seconds(), thousands: true}
	asMinutes      = measure{unit: "minutes", example: "2.5", most: MaxDuration.Minutes()}
	asWatts        = measure{unit: "watts", example: "150", most: MaxWatts, thousands: true}
	asPercent      = measure{unit: "a percentage of FTP", example: "75", most: 100 * MaxShare}
	asShareOrWatts = measure{unit: "a share of FTP or watts", example: "0.75", most: MaxWatts}
	asCadence      = measure{unit: "rpm", example: "85", most: 250}
	asRepeats      = measure{unit: "a count", example: "4", most: MaxSteps, thousands: true}
	asZone         = measure{unit: "a zone", example: "2", most: float64(len(zoneShares))}
	asGrade        = measure{unit: "a grade in percent", example: "4.5", least: -MaxGradePct, most: MaxGradePct}
	asDistance     = measure{unit: "kilometres or miles", example: "0.5", most: MaxMetres / 1000}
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
	if err != nil || value < m.least || value > m.most {
		return 0, fmt.Errorf("%s is out of range; write %s from %g to %g, such as %s", shorten(text), m.unit, m.least, m.most, m.example)
	}
	if value == 0 {
		return 0, nil // never -0
	}
	return value, nil
}

// shorten keeps a quoted piece of a file fit for one line.
func shorten(text string) string {
	const longest = 40
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}
