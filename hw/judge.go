package hw

import "time"

// Judge takes the readings that cannot be true out of a bike's status. Everything
// that acts on a reading, shows it or stores it gets it from here, so they all
// agree. A Judge reads no clock, and the zero Judge is ready for a ride.
type Judge struct {
	pulse pulseJudge
	loads recent[Watts]
}

// Believe returns a status without its unbelievable pulse or power, and with estimates
// for what is then missing. The bike holds load. Call it in every tick.
func (j *Judge) Believe(now time.Duration, bike Status, load Load) Status {
	if !j.pulse.believes(now, bike.Reading.Pulse) {
		bike.Reading.Pulse = Measure[BPM]{}
	}
	// A console may show a load for some time after it has been dropped.
	const shownFor = 10 * time.Second
	j.loads.note(now, load.Watts, shownFor+bike.Lag.Stop)
	if power := bike.Reading.Power.Value; power > sprintOverLoad && power > j.mostPower(bike) {
		bike.Reading.Power = Measure[Watts]{}
	}
	return bike.WithEstimates(load)
}

// sprintOverLoad is what a rider can give at any load.
const sprintOverLoad Watts = 200

// mostPower is the most that a rider can be giving. It is generous, since a bike
// that holds watts is slow to answer a sprint, and consoles measure roughly.
func (j *Judge) mostPower(bike Status) Watts {
	const strongestNm = 120
	// slowest stands in for a cadence that is low, late or missing.
	const slowest RPM = 80
	if bike.Drive != ByWatts {
		return powerAt(strongestNm, max(bike.Reading.Cadence.Value, slowest))
	}
	heaviest := bike.Range.Min
	for _, load := range j.loads.samples {
		heaviest = max(heaviest, load.value)
	}
	return Watts(2*heaviest) + sprintOverLoad
}
