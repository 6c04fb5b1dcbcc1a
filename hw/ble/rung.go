package ble

import (
	"math"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

const (
	// wattsPerSecond repeats the governor's limit: the governor cannot know
	// that a new connection has put the bike back at its minimum.
	wattsPerSecond = 10
	mostLevels     = 50
)

// rung is one way to load a bike. Its loads are notches, from 0, the minimum, to top.
type rung struct {
	drive   hw.Drive
	command func(value int) []byte
	// echo is the status in which the bike reports a new value, if the driver follows it.
	echo packet.Event
	// A notch's value is first + notch*step.
	first, step, top int
	units            units
	// refusal is the result with which the bike brought top down, if it has.
	refusal packet.Result
}

func newRung(drive hw.Drive, command func(int) []byte, echo packet.Event, r packet.Range) rung {
	return rung{drive: drive, command: command, echo: echo, first: r.Min, step: r.Step, top: (r.Max - r.Min) / r.Step}
}

func (r *rung) way() LoadBy {
	switch r.echo {
	case packet.PowerChanged:
		return ByWatts
	case packet.SimulationChanged:
		return BySlope
	}
	return ByLevels
}

func (r *rung) value(notch int) int { return r.first + notch*r.step }

// notchAt is the highest notch whose value is not above value, or else 0.
func (r *rung) notchAt(value int) int { return min(max(value-r.first, 0)/r.step, r.top) }

func (r *rung) notchFor(load hw.Load) int {
	if r.drive == hw.ByLevel {
		return min(max(load.Level, 1)-1, r.top)
	}
	return r.notchAt(int(math.Round(float64(r.loads().Range.Fit(load.Watts)))))
}

// rise is how many notches the load may gain at once, and how long after its last change.
func (r *rung) rise() (notches int, after time.Duration) {
	if r.drive == hw.ByLevel {
		return 1, time.Second
	}
	return max(wattsPerSecond/r.step, 1), max(time.Second, time.Duration(r.step)*time.Second/wattsPerSecond)
}

func (r *rung) loads() hw.Status {
	if r.drive == hw.ByLevel {
		return hw.Status{Drive: hw.ByLevel, Levels: r.top + 1}
	}
	return hw.Status{Drive: hw.ByWatts, Range: hw.Range{Min: hw.Watts(r.first), Max: hw.Watts(r.value(r.top)), Step: hw.Watts(r.step)}}
}

// usualWatts stands in for a range that is missing or absurd.
var usualWatts = packet.Range{Min: 25, Max: 400, Step: 5}

func powerRungs(claim []byte) []rung {
	const highestMin, widestStep = 100, 50
	r, known := packet.ParseRange(claim)
	r.Min, r.Max, r.Step = max(r.Min, 0), min(r.Max, highestPower), max(r.Step, 1)
	if !known || r.Min > highestMin || r.Step > widestStep || r.Max < r.Min+r.Step {
		r = usualWatts
	}
	rungs := []rung{newRung(hw.ByWatts, packet.PowerCommand, packet.PowerChanged, r)}
	if r.Min < usualWatts.Min && r.Max >= usualWatts.Min+r.Step { // for a bike that refuses the minimum that it claims
		r.Min = usualWatts.Min
		rungs = append(rungs, newRung(hw.ByWatts, packet.PowerCommand, packet.PowerChanged, r))
	}
	return rungs
}

// fewestTenths stands in for a missing range: ten levels, the fewest that a bike is known to have.
var fewestTenths = packet.Range{Min: 10, Max: 100, Step: 10}

// resistanceRungs puts whole levels before tenths wherever the range could mean
// either, since a bike that counts whole levels reads 1.0 in tenths as level 10.
func resistanceRungs(claim []byte) []rung {
	r, known := packet.ParseRange(claim)
	r.Min = max(r.Min, 0)
	if !known || r.Max < r.Min+max(r.Step, 1) {
		r = fewestTenths
	}
	if r.Min%10 != 0 || r.Max%10 != 0 || r.Min == 0 && r.Step%10 != 0 {
		return bothWidths(r, asClaimed)
	}
	r.Step = max(r.Step/10, 1) * 10
	whole := packet.Range{Min: r.Min / 10, Max: r.Max / 10, Step: r.Step / 10}
	return append(bothWidths(whole, wholeLevels), bothWidths(r, tenths)...)
}

func bothWidths(r packet.Range, u units) (rungs []rung) {
	r.Step = max(r.Step, 1)
	stride := (r.Max-r.Min)/r.Step/(mostLevels+1) + 1
	r.Step *= stride
	add := func(command func(int) []byte) {
		if next := newRung(hw.ByLevel, command, packet.ResistanceChanged, r); next.top > 0 {
			next.units = u
			rungs = append(rungs, next)
		}
	}
	add(packet.WideResistanceCommand)
	r.Max = min(r.Max, math.MaxUint8)
	add(packet.NarrowResistanceCommand)
	return rungs
}

// gradeRung goes from a flat road to 10% by half percents.
func gradeRung() rung {
	return newRung(hw.ByLevel, packet.GradeCommand, packet.SimulationChanged, packet.Range{Min: 0, Max: 1000, Step: 50})
}
