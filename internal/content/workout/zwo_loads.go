package workout

import "strings"

// loadNames are the attributes that can give a steady load, the earlier winning.
type loadNames struct{ exact, low, high, zone, slope string }

var (
	plainLoad = loadNames{"Power", "PowerLow", "PowerHigh", "Zone", "Slope"}
	onLoad    = loadNames{"OnPower", "PowerOnLow", "PowerOnHigh", "PowerOnZone", "OnSlope"}
	offLoad   = loadNames{"OffPower", "PowerOffLow", "PowerOffHigh", "PowerOffZone", "OffSlope"}
)

// zoneShares are loads well inside the seven usual power zones.
var zoneShares = [...]float64{0.5, 0.65, 0.8, 0.95, 1.1, 1.25, 1.5}

// power is a share of FTP, or watts.
type power struct {
	kind  Kind
	value float64
}

// power reports whether the attribute is there. With no unit, a number too large for a share is watts.
func (z *zwo) power(e *element, name string) (p power, ok bool) {
	text, ok := e.attribute(name)
	if !ok {
		return power{}, false
	}
	text = strings.TrimSpace(text)
	var err error
	if percent, marked := strings.CutSuffix(text, "%"); marked {
		p.value, err = asPercent.read(percent)
		p = power{Share, p.value / 100}
	} else if watts, marked := strings.CutSuffix(strings.ToUpper(text), "W"); marked {
		p.value, err = asWatts.read(watts)
		p.kind = Watts
	} else {
		p.value, err = asShareOrWatts.read(text)
		p.kind = Share
		if p.value > MaxShare {
			p.kind = Watts
		}
	}
	if err != nil {
		z.fail(e.placeOf(z.source, name), "%s: %v", name, err)
	}
	return p, true
}

// between returns a step with no length. Nothing is nothing in either unit, so a ramp in watts may begin at 0.
func (z *zwo) between(e *element, from, to power) Step {
	kind := from.kind
	if from.value == 0 {
		kind = to.kind
	} else if to.value != 0 && to.kind != kind {
		z.fail(e.start, "%v", errMixedUnits)
	}
	return Step{Kind: kind, From: from.value, To: to.value}
}

// steadyLoad returns a step with no length.
func (z *zwo) steadyLoad(e *element, names loadNames) Step {
	if exact, ok := z.power(e, names.exact); ok {
		return z.between(e, exact, exact)
	}
	low, hasLow := z.power(e, e.firstOf(names.low, names.high))
	high, _ := z.power(e, e.firstOf(names.high, names.low))
	if hasLow {
		step := z.between(e, low, high)
		step.From = (step.From + step.To) / 2
		step.To = step.From
		return step
	}
	if zone, _ := z.number(e, names.zone, asZone); zone >= 1 {
		share := power{Share, zoneShares[int(zone)-1]}
		return z.between(e, share, share)
	}
	step, sloped := z.slope(e, names)
	if !sloped {
		z.fail(e.start, `<%s> has no %s; add it as a share of FTP, such as %[2]s="0.75"`, e.name, names.exact)
	}
	return step
}

// slope reads the attribute that the Auuki app adds to the format, by either of the names that it has had.
func (z *zwo) slope(e *element, names loadNames) (Step, bool) {
	grade, ok := z.number(e, e.firstOf(names.slope, names.slope+"Target"), asGrade)
	return Step{Kind: Grade, GradePct: grade}, ok
}
