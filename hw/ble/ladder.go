package ble

import (
	"context"
	"encoding/hex"
	"slices"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

// ladder is the ways in which a bike may take a load, the best first. Below the last it is read-only.
type ladder struct {
	rungs []rung
	place int
	// proven means that the bike has taken this rung's minimum, so a later failure is a fault and no reason to fall.
	proven bool
	// tenthsBarred means that whole levels were left for some reason other than their value.
	tenthsBarred bool
	// inDoubt means that a rung was left without a plain refusal, so the bike may yet hold a load by it.
	inDoubt bool
}

// readLadder asks the bike what it takes. One that does not say is tried on every rung,
// and a way that the rider has chosen is tried first whatever the bike says.
func readLadder(ctx context.Context, l Link, chosen LoadBy) ladder {
	read := func(characteristic string) []byte {
		value, err := l.Read(ctx, characteristic)
		if err != nil {
			return nil
		}
		return value
	}
	features, known := packet.ParseFeatures(read(packet.MachineFeatures))
	takes := func(target uint32) bool { return !known || features.Targets&target != 0 }
	var rungs []rung
	if takes(packet.TakesPower) || chosen == ByWatts {
		rungs = powerRungs(read(packet.PowerRange))
	}
	if takes(packet.TakesResistance) || chosen == ByLevels {
		rungs = append(rungs, resistanceRungs(read(packet.ResistanceRange))...)
	}
	if takes(packet.TakesSimulation) || chosen == BySlope {
		rungs = append(rungs, gradeRung())
	}
	all := ladder{rungs: rungs}
	if chosen == BySlope {
		all.putLast(ByLevels)
	}
	if chosen == BySlope || chosen == ByLevels {
		all.putLast(ByWatts)
	}
	return all
}

// putLast moves the rungs of one way to the end, and begins again from the top.
func (l *ladder) putLast(way LoadBy) {
	var first, last []rung
	for _, r := range l.rungs {
		if r.way() == way {
			last = append(last, r)
		} else {
			first = append(first, r)
		}
	}
	*l = ladder{rungs: append(first, last...)}
}

func (l *ladder) hasLevels() bool {
	return slices.ContainsFunc(l.rungs, func(r rung) bool { return r.drive == hw.ByLevel })
}

// ladderOf returns a ladder that can send only one command, given in hex. For no command, it is the zero ladder.
func ladderOf(minimum string) ladder {
	command, err := hex.DecodeString(minimum)
	if err != nil || len(command) == 0 {
		return ladder{}
	}
	only := rung{command: func(int) []byte { return command }, step: 1, top: 1}
	return ladder{rungs: []rung{only}, proven: true}
}

// rung is nil for a read-only bike.
func (l *ladder) rung() *rung {
	if l.place >= len(l.rungs) {
		return nil
	}
	return &l.rungs[l.place]
}

// fall leaves a rung that the bike has refused with result.
func (l *ladder) fall(result packet.Result) {
	left, badValue := l.rung(), result == packet.InvalidParameter
	l.tenthsBarred = l.tenthsBarred || left.units == wholeLevels && !badValue
	l.inDoubt = l.inDoubt || !isPlainRefusal(result)
	for l.place++; l.rung() != nil; l.place++ {
		next := l.rung()
		// Another width may mend any failure, but only a bad value calls for a higher minimum.
		otherWidth := next.echo == packet.ResistanceChanged && result != packet.NotSupported
		if (next.echo != left.echo || badValue || otherWidth) && (next.units != tenths || !l.tenthsBarred) {
			break
		}
	}
	l.proven = false
}

// switchTo moves to the first resistance rung in other units, and reports whether there is one.
func (l *ladder) switchTo(u units) bool {
	for place, r := range l.rungs {
		if r.units == u && (u != tenths || !l.tenthsBarred) {
			l.place = place
			l.proven = false
			l.inDoubt = true
			l.tenthsBarred = u == wholeLevels
			return true
		}
	}
	return false
}

// isPlainRefusal tells a command that will never work from one that did not this time.
func isPlainRefusal(result packet.Result) bool {
	return result == packet.NotSupported || result == packet.InvalidParameter
}
