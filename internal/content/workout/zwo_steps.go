package workout

import (
	"math"
	"strings"
	"time"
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
		return (*zwo).readFree
	case "maxeffort":
		return func(z *zwo, e *element) { z.add(e, z.timed(e, Step{Kind: Max})) }
	}
	return nil
}

func (z *zwo) readSteady(e *element) { z.add(e, z.timed(e, z.steadyLoad(e, plainLoad))) }

func (z *zwo) readFree(e *element) {
	step, sloped := z.slope(e, plainLoad)
	if !sloped {
		step = Step{Kind: Free}
	}
	z.add(e, z.timed(e, step))
}

func (z *zwo) readRamp(e *element) {
	from, hasFrom := z.power(e, "PowerLow")
	to, hasTo := z.power(e, "PowerHigh")
	switch {
	case !hasFrom && !hasTo:
		z.readSlopeRamp(e)
	case !hasFrom || !hasTo:
		z.fail(e.start, "<%s> has only one end; give both PowerLow and PowerHigh", e.name)
	default:
		step := z.between(e, from, to)
		if e.is("Cooldown") { // editors disagree on which end comes first
			step.From, step.To = max(step.From, step.To), min(step.From, step.To)
		}
		z.add(e, z.timed(e, step))
	}
}

// readSlopeRamp makes a row of steps, each at most 1% from the last. With no two ends, the load is steady.
func (z *zwo) readSlopeRamp(e *element) {
	from, hasFrom := z.number(e, "SlopeLow", asGrade)
	to, hasTo := z.number(e, "SlopeHigh", asGrade)
	_, hasPower := e.attribute(e.firstOf(plainLoad.exact, plainLoad.zone))
	if !hasFrom || !hasTo || hasPower {
		z.readSteady(e)
		return
	}
	whole := z.timed(e, Step{Kind: Grade})
	pieces := time.Duration(math.Ceil(math.Abs(to-from))) + 1
	for i := range pieces {
		piece := whole
		piece.GradePct = math.Round(10*(from+(to-from)*float64(i)/float64(max(pieces-1, 1)))) / 10
		piece.Seconds = inSeconds((whole.Duration() * (i + 1) / pieces).Round(time.Millisecond) - (whole.Duration() * i / pieces).Round(time.Millisecond))
		z.add(e, piece)
	}
}

func (z *zwo) readIntervals(e *element) {
	repeats, given := z.number(e, "Repeat", asRepeats)
	if !given {
		repeats = 1
	}
	if repeats < 1 || repeats != math.Trunc(repeats) {
		z.fail(e.placeOf(z.source, "Repeat"), "Repeat: %g is not a count; write a whole number from 1", repeats)
	}
	onSeconds := z.duration(e, "OnDuration")
	on := z.steadyLoad(e, onLoad)
	on.Seconds = onSeconds
	on.Cadence = z.cadence(e)
	var off Step
	if seconds := z.duration(e, "OffDuration"); seconds > 0 {
		off = z.steadyLoad(e, offLoad)
		off.Seconds = seconds
	}
	off.Cadence, _ = z.number(e, "CadenceResting", asCadence)
	start := z.draft.mark()
	z.add(e, on)
	z.add(e, off)
	if err := z.draft.repeat(start, int(repeats)); err != nil {
		z.fail(e.start, "%v", err)
	}
}

// timed gives a step its element's duration and cadence.
func (z *zwo) timed(e *element, s Step) Step {
	s.Seconds = z.duration(e, "Duration")
	s.Cadence = z.cadence(e)
	return s
}

func (z *zwo) add(e *element, s Step) {
	if s.Kind == Share && z.draft.WrittenFor > 0 {
		s.From, s.To = s.Watts(z.draft.WrittenFor)
		s.Kind = Watts
		if max(s.From, s.To) > MaxWatts {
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

// cadence reads one number, or else the middle of a range.
func (z *zwo) cadence(e *element) float64 {
	if rpm, ok := z.number(e, "Cadence", asCadence); ok {
		return rpm
	}
	low, hasLow := z.number(e, "CadenceLow", asCadence)
	high, hasHigh := z.number(e, "CadenceHigh", asCadence)
	if hasLow && hasHigh {
		return (low + high) / 2
	}
	return low + high
}
