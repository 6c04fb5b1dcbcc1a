package ble

import (
	"time"

	"pedalvale/hw"
)

// units is how a resistance rung reads the bike's range.
type units uint8

const (
	// asClaimed is for a range that can be read only one way.
	asClaimed units = iota
	wholeLevels
	tenths
)

const (
	// unmovedAfter gives a bike's motor time to leave its lowest level.
	unmovedAfter = 4 * time.Second
	// stuckAfter is two readings, and leaves a release time to act.
	stuckAfter = 2 * time.Second
)

// unitsCheck compares the level that a bike shows with the level sent, for the
// many bikes that accept any value and so never refuse the wrong units.
type unitsCheck struct {
	unmovedSince time.Time
	// showsWhole means that the bike showed its lowest level as a whole number.
	showsWhole bool
	// highest is the highest value sent in tenths.
	highest int

	// above is a level shown that is higher than the one sent, or 0.
	above      int
	aboveSince time.Time
	// swept means that the minimum has been tried in both units.
	swept bool
}

// isStuck reports whether a bike that holds notch of r, in whole levels, goes on
// showing one higher level. It may count tenths, and ignore what is below its range.
// One reading proves nothing, however long it stands, since the bike may have fallen silent while its motor moved.
func (u *unitsCheck) isStuck(r *rung, notch int, shown hw.Measure[float64], shownAt, now time.Time) bool {
	level := int(shown.Value)
	if r.units != wholeLevels || r.first == 0 || level <= r.value(notch) {
		level = 0
	}
	if level != u.above {
		u.above = level
		u.aboveSince = now
	}
	shownAgain := shownAt.Sub(u.aboveSince) >= stuckAfter/2
	return level > 0 && shownAgain && !u.swept && now.Sub(u.aboveSince) >= stuckAfter
}

// verdict returns the units that the bike seems to count in, given that it holds notch of r.
func (u *unitsCheck) verdict(r *rung, notch int, shown hw.Measure[float64], now time.Time) units {
	const margin = 2 // levels
	sent, level := r.value(notch), int(shown.Value)
	switch r.units {
	case wholeLevels:
		// A shown 0 proves nothing: bikes send that for a field that they do not fill.
		atLowest := level > 0 && (level == r.first || level == 10*r.first && level > sent+margin)
		if !shown.Known || !atLowest || sent < r.first+margin {
			u.unmovedSince = now
		} else if now.Sub(u.unmovedSince) >= unmovedAfter {
			u.showsWhole = level == r.first
			return tenths
		}
	case tenths:
		u.highest = max(u.highest, sent)
		if u.showsWhole && shown.Known && level > u.highest/10+2*margin {
			return wholeLevels
		}
	}
	return r.units
}
