package capture

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/hw/dialect"
)

// gauges are the units that may follow a number, and the most that a console shows.
var gauges = map[dialect.Quantity]struct {
	units   []string
	highest float64
}{
	dialect.Cadence: {[]string{"rpm"}, 999},
	dialect.Pulse:   {[]string{"bpm"}, 999},
	dialect.Speed:   {[]string{"km/h", "kmh"}, 999},
	dialect.Power:   {[]string{"watts", "watt", "w"}, 9999},
	dialect.Target:  {[]string{"watts", "watt", "w"}, 9999},
}

// IsBlank reports whether text is a way of saying that nothing was shown.
func IsBlank(text string) bool {
	text = strings.ToLower(strings.Trim(text, " \t\r-–—?"))
	return slices.Contains([]string{"", "na", "n/a", "#n/a", "nan", "null", "none", `\n`}, text)
}

// ParseValue reads a number off the console as a person writes it, with or without its unit.
func ParseValue(q dialect.Quantity, text string) (float64, error) {
	number := strings.ToLower(strings.TrimSpace(text))
	for _, unit := range gauges[q].units {
		number = strings.TrimSuffix(number, unit)
	}
	v, ok := parseNumber(number)
	if !ok || v > gauges[q].highest {
		return 0, fmt.Errorf("%.20q is not a %s; write a number from 0 to %g", text, q, gauges[q].highest)
	}
	return v, nil
}

// parseTime reads seconds, or a stopwatch's m:ss or h:mm:ss.
func parseTime(text string) (time.Duration, bool) {
	parts, seconds := strings.Split(strings.TrimSuffix(text, "s"), ":"), 0.0
	for _, part := range parts {
		n, ok := parseNumber(part)
		seconds = 60*seconds + n
		if !ok || len(parts) > 3 || seconds > mostSeconds {
			return 0, false
		}
	}
	return toDuration(seconds), true
}
