package workout

import (
	"math"
	"strings"
)

var stepNames = []string{"SteadyState", "Warmup", "Cooldown", "Ramp", "IntervalsT", "FreeRide", "MaxEffort"}

// stepReader returns nil for an element that is no step.
func stepReader(e *element) func(*zwo, *element) {
	switch strings.ToLower(e.name) {
	case "steadystate", "solidstate":
		return (*zwo).readSteady
	case "warmup", "cooldown", "ramp":
		return (*zwo).readRamp
	case "intervalst":
		return (*zwo).readIntervals
	case "freeride":
		return func(z *zwo, e *element) { z.add(e, z.step(e, Free, 0, 0)) }
	case "maxeffort":
		return func(z *zwo, e *element) { z.add(e, z.step(e, Max, 0, 0)) }
	}
	return nil
}

// loadNames are the attributes that can give a steady load, the earlier winning.
type loadNames struct{ exact, low, high, zone string }

var (
	plainLoad = loadNames{"Power", "PowerLow", "PowerHigh", "Zone"}
	onLoad    = loadNames{"OnPower", "PowerOnLow", "PowerOnHigh", "PowerOnZone"}
	offLoad   = loadNames{"OffPower", "PowerOffLow", "PowerOffHigh", "PowerOffZone"}
)

// zoneShares are loads well inside the six usual power zones.
var zoneShares = [...]float64{0.5, 0.65, 0.8, 0.95, 1.1, 1.25}

func (z *zwo) readSteady(e *element) {
	share := z.steadyLoad(e, plainLoad)
	z.add(e, z.step(e, Share, share, share))
}

func (z *zwo) readRamp(e *element) {
	from, hasFrom := z.number(e, "PowerLow", asShare)
	to, hasTo := z.number(e, "PowerHigh", asShare)
	switch {
	case !hasFrom && !hasTo:
		from = z.steadyLoad(e, plainLoad)
		to = from
	case !hasFrom || !hasTo:
		z.fail(e.start, "<%s> has only one end; give both PowerLow and PowerHigh", e.name)
	case e.is("Cooldown"): // editors disagree on which end comes first
		from, to = max(from, to), min(from, to)
	}
	z.add(e, z.step(e, Share, from, to))
}

func (z *zwo) readIntervals(e *element) {
	repeats, given := z.number(e, "Repeat", asRepeats)
	if !given {
		repeats = 1
	}
	if repeats < 1 || repeats != math.Trunc(repeats) {
		z.fail(e.placeOf(z.source, "Repeat"), "Repeat: %g is not a count; write a whole number from 1", repeats)
	}
	on := Step{Kind: Share, Seconds: z.duration(e, "OnDuration"), From: z.steadyLoad(e, onLoad), Cadence: z.cadence(e)}
	off := Step{Kind: Share, Seconds: z.duration(e, "OffDuration")}
	if off.Seconds > 0 {
		off.From = z.steadyLoad(e, offLoad)
	}
	off.Cadence, _ = z.number(e, "CadenceResting", asCadence)
	on.To, off.To = on.From, off.From
	for i := 0; i < int(repeats) && z.err == nil && on.Duration()+off.Duration() > 0; i++ {
		z.add(e, on)
		z.add(e, off)
	}
}

func (z *zwo) step(e *element, kind Kind, from, to float64) Step {
	return Step{Kind: kind, Seconds: z.duration(e, "Duration"), From: from, To: to, Cadence: z.cadence(e)}
}

func (z *zwo) add(e *element, s Step) {
	if s.Kind == Share && z.fixedFTP > 0 {
		s.From, s.To = s.Watts(z.fixedFTP)
		if s.Kind = Watts; max(s.From, s.To) > MaxWatts {
			z.fail(e.start, "with ftpOverride this step passes the limit of %d W; lower one of them", MaxWatts)
		}
	}
	if err := z.draft.addStep(s); err != nil {
		z.fail(e.start, "%v", err)
	}
}

func (z *zwo) duration(e *element, name string) float64 {
	seconds, ok := z.number(e, name, asSeconds)
	if !ok {
		z.fail(e.start, `<%s> has no %s; add it in seconds, such as %[2]s="60"`, e.name, name)
	}
	return seconds
}

func (z *zwo) cadence(e *element) float64 {
	rpm, _ := z.valueOrMiddle(e, "Cadence", "CadenceLow", "CadenceHigh", asCadence)
	return rpm
}

func (z *zwo) steadyLoad(e *element, names loadNames) float64 {
	if share, ok := z.valueOrMiddle(e, names.exact, names.low, names.high, asShare); ok {
		return share
	}
	if zone, _ := z.number(e, names.zone, asZone); zone >= 1 {
		return zoneShares[int(zone)-1]
	}
	z.fail(e.start, `<%s> has no %s; add it as a share of FTP, such as %[2]s="0.75"`, e.name, names.exact)
	return 0
}

// valueOrMiddle reads one number, or else the middle of a range.
func (z *zwo) valueOrMiddle(e *element, exact, low, high string, m measure) (float64, bool) {
	if value, ok := z.number(e, exact, m); ok {
		return value, true
	}
	from, hasFrom := z.number(e, low, m)
	to, hasTo := z.number(e, high, m)
	if hasFrom && hasTo {
		return (from + to) / 2, true
	}
	return from + to, hasFrom || hasTo
}
