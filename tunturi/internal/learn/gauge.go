package learn

import (
	"math"
	"slices"

	"pedalvale/hw/dialect"
)

// gauge is what is known beforehand of a quantity on a console.
type gauge struct {
	quantity dialect.Quantity
	column   string
	// slack is how far a note may be off, besides a twentieth of its value.
	slack float64
	// needed is what a field must be able to hold, and highest what no rider exceeds.
	needed, highest float64
	// coarsest is the largest likely scale, and fewest the notes that must agree.
	coarsest float64
	fewest   int
}

var (
	cadenceGauge = gauge{quantity: dialect.Cadence, column: "cadence_rpm", slack: 3, needed: 200, highest: 250, coarsest: 2, fewest: 5}
	powerGauge   = gauge{quantity: dialect.Power, column: "power_w", slack: 6, needed: 600, highest: 2500, coarsest: 10, fewest: 4}
	pulseGauge   = gauge{quantity: dialect.Pulse, column: "hr_bpm", slack: 2, needed: 220, highest: 250, coarsest: 2, fewest: 4}
	speedGauge   = gauge{quantity: dialect.Speed, column: "speed_kmh", slack: 1, needed: 80, highest: 150, coarsest: 1, fewest: 4}
	gauges       = []gauge{cadenceGauge, powerGauge, pulseGauge, speedGauge}
)

// usualScales counts the first of readingScales, which are listed from the likeliest.
const usualScales = 6

var readingScales = []float64{1, 0.1, 0.5, 5, 10, 0.25, 2, 0.01, 0.2, 4, 0.125, 0.05, 0.0625, 2.5}

// readingFit is one place for a quantity, measured against the notes.
type readingFit struct {
	poll *poll
	slot slot
	// agreed is the noted values that the place bears out, of so many judged.
	agreed []float64
	judged int
	// cost is lower for a closer and a likelier fit.
	cost float64
}

func (g gauge) tolerance(v float64) float64 { return g.slack + v/20 }

// measure takes, for each mark, the unscaled numbers sent about then. A third
// of them must be near the note, which a byte of noise does not manage.
func (g gauge) measure(fit readingFit, marks []mark, raws [][]float64) readingFit {
	var offs []float64
	for i, m := range marks {
		offs = offs[:0]
		if len(raws[i]) == 0 {
			continue
		}
		for _, raw := range raws[i] {
			offs = append(offs, math.Abs(raw*fit.slot.scale-m.value)/g.tolerance(m.value))
		}
		slices.Sort(offs)
		off := min(offs[len(offs)/3], 1.5)
		fit.judged++
		fit.cost += off * off
		if off <= 1 {
			fit.agreed = append(fit.agreed, m.value)
		}
	}
	oddity := 0.01*math.Sqrt(float64(slices.Index(readingScales, fit.slot.scale))) + 0.02*float64(fit.slot.form) + 1e-6*float64(fit.slot.size)
	if slices.Index(readingScales, fit.slot.scale) >= usualScales {
		oddity += 0.03 // speed is often a near multiple of cadence
	}
	if (fit.slot.form == placed || fit.slot.form == ascii) && fit.slot.scale != 1 {
		oddity += 0.1 // among packed digits, a place one off fits at ten times the scale
	}
	fit.cost = fit.cost/float64(max(fit.judged, 1)) + oddity
	return fit
}

// varied reports whether the agreeing notes differ enough to rule out a steady number.
func (g gauge) varied(fit readingFit) bool {
	moving := filtered(fit.agreed, func(v float64) bool { return v > 0 })
	return len(moving) >= 3 && slices.Max(fit.agreed)-slices.Min(fit.agreed) > 2*g.tolerance(slices.Max(fit.agreed))
}

func (g gauge) convinces(fit readingFit) bool {
	moving := countOf(fit.agreed, func(v float64) bool { return v > 0 })
	if moving < 3 || len(fit.agreed) < g.fewest || fit.judged-len(fit.agreed) > (fit.judged+1)/4 || fit.slot.scale > g.coarsest {
		return false
	}
	// A pulse may well hold steady, and is then believed only at its plain scale.
	return g.varied(fit) || g == pulseGauge && fit.slot.scale == 1 && fit.slot.form <= counted
}
