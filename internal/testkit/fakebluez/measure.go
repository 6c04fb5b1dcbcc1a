package fakebluez

import (
	"math"
	"time"
)

// measure sends one reading of each of the device's services.
func (d *Device) measure() {
	defer d.lock()()
	if d.silent {
		return
	}
	d.turn()
	for _, kind := range d.kinds() {
		switch kind {
		case Strap:
			const sensesContact, touching = 1 << 2, 1 << 1
			d.notify(heartRate, byte(sensesContact|touching*min(d.pulse, 1)), byte(d.pulse))
		case PowerMeter:
			const hasCrank = 1 << 5
			d.notify(cyclingPower, words(hasCrank, d.watts(), int(d.crank.turns), d.crank.stamp)...)
		case CadenceSensor:
			const hasCrank = 1 << 1
			d.notify(speedCadence, append([]byte{hasCrank}, words(int(d.crank.turns), d.crank.stamp)...)...)
		case WheelSensor:
			const hasWheel = 1 << 0
			count := int(d.wheel.turns)
			d.notify(speedCadence, append([]byte{hasWheel}, words(count, count>>16, d.wheel.stamp)...)...)
		case Treadmill, OtherDevice:
		default:
			d.notify(bikeData, d.bikeData()...)
		}
	}
}

func (d *Device) bikeData() []byte {
	const hasCadence, hasResistance, hasPower, hasClock = 1 << 2, 1 << 5, 1 << 6, 1 << 11
	const kmhPerRPM = 0.3
	if d.frozen != nil {
		return d.frozen
	}
	flags, fields := hasCadence, []int{int(100 * kmhPerRPM * d.cadence), int(2 * d.cadence)}
	if d.hasLevels() && !d.quirks.HidesLevel {
		flags, fields = flags|hasResistance, append(fields, int(math.Round(max(d.machine.load.Level, 1))))
	}
	if d.kind != UnmeteredBike {
		flags, fields = flags|hasPower, append(fields, d.watts())
	}
	if d.quirks.ShowsClock {
		flags, fields = flags|hasClock, append(fields, int(time.Since(d.epoch).Seconds()))
	}
	if d.quirks.NeedsStart && !d.machine.running {
		clear(fields)
	}
	return append(words(flags), words(fields...)...)
}

func (d *Device) hasLevels() bool { return d.kind == LevelBike || d.kind == UnmeteredBike }

func (d *Device) watts() int {
	load, at80 := d.load(), 100.0
	switch {
	case d.falsePower != 0:
		return d.falsePower
	case (d.kind == PowerBike || load.Watts > 0) && d.cadence > 0:
		return int(max(load.Watts, leastWatts))
	case d.hasLevels():
		at80 = 30 + 10*max(load.Level, 1)
	case d.kind == SimulationBike:
		at80 = 40 + 20*load.Grade
	}
	return int(math.Round(at80 * d.cadence / 80))
}

// rotor counts the turns of a crank or a wheel.
type rotor struct {
	turns float64
	// stamp is the time of the last whole turn, in 1024ths of a second.
	stamp int
}

func (r *rotor) advance(rpm float64, from, to time.Duration) {
	before := r.turns
	r.turns += rpm * (to - from).Minutes()
	if whole, part := math.Modf(r.turns); whole > before {
		r.stamp = int(math.Round(1024 * (to.Seconds() - 60*part/rpm)))
	}
}

// turn brings the counts up to now.
func (d *Device) turn() {
	now := time.Since(d.epoch)
	d.crank.advance(d.cadence, d.turned, now)
	d.wheel.advance(2*d.cadence, d.turned, now)
	d.turned = now
}
