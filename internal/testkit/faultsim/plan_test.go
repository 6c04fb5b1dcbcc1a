package faultsim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/fakebluez"
)

type faultKind string

const (
	// Faults of the bike and its link. On Bluetooth, noise drops the link.
	noise       faultKind = "noise"
	silence     faultKind = "silence"
	freeze      faultKind = "freeze"
	lostControl faultKind = "lost control"
	powerCut    faultKind = "power cut"
	outOfReach  faultKind = "out of reach"

	// Faults of the computer. When a death or a quitting ends, a new game starts.
	death          faultKind = "death"
	quitting       faultKind = "quitting"
	stoppage       faultKind = "stoppage"
	stall          faultKind = "stall"
	guardiansDeath faultKind = "guardian's death"

	// Wrong readings, and what the rider does.
	wrongPulse faultKind = "wrong pulse"
	highPulse  faultKind = "high pulse"
	// tiredPulse follows every highPulse. It is under the limit, but not by enough.
	tiredPulse  faultKind = "tired pulse"
	wildCadence faultKind = "wild cadence"
	wildPower   faultKind = "wild power"
	stillLegs   faultKind = "still legs"
	pause       faultKind = "pause"
)

// faultKinds lists twice those that most often leave a load on.
var faultKinds = []faultKind{
	noise, silence, silence, freeze, lostControl, powerCut, outOfReach, outOfReach, death, death, quitting, stoppage, stall,
	guardiansDeath, wrongPulse, wrongPulse, highPulse, wildCadence, wildPower, stillLegs, pause,
}

var faultValues = map[faultKind][]float64{noise: {0.01, 0.05, 1}, lostControl: {0, 1}, wrongPulse: {0, 0, 5, 25, 255}}

type fault struct {
	kind        faultKind
	from, until time.Duration
	value       float64
}

func (f fault) String() string {
	return fmt.Sprintf("%s (%g) from %v to %v;", f.kind, f.value, f.from, f.until)
}

// emulatedBike is a bike with the way to it.
type emulatedBike interface {
	open(*process, *guardian.Guardian) (hw.Bike, error)
	reach(*process) guardian.Reach
	show(conditions)
	suffer(f fault, on bool)
	// load is how far over its minimum the bike stands, in watts.
	load() float64
	heaviestSent() hw.Load
	close()
}

// model is a kind of bike.
type model struct {
	name      string
	build     func(*rand.Rand) emulatedBike
	showsTime bool
	lag       dialect.Lag
	// slowToLoad is how much longer than most it takes to come under load.
	slowToLoad time.Duration
}

// firstModels are those that the seeds of failedOnce were found with.
var firstModels = append(serialModels("kettler", "daum", "daum-4800", "ergoline", "tunturi"),
	bluetoothModel("FTMS watts", fakebluez.PowerBike, fakebluez.Quirks{}),
	bluetoothModel("FTMS levels", fakebluez.LevelBike, fakebluez.Quirks{}),
	bluetoothModel("FTMS whole levels", fakebluez.LevelBike, fakebluez.Quirks{WholeLevels: true}),
	bluetoothModel("FTMS levels with no watts", fakebluez.UnmeteredBike, fakebluez.Quirks{HidesLevel: true}),
	bluetoothModel("FTMS slope", fakebluez.SimulationBike, fakebluez.Quirks{}),
)

var models = slices.Concat(firstModels, serialModels("iconsole"), []model{
	dialectModel("iconsole", "TUN E60"),
	dialectModel("fitshow", "FS-1A2B3C"),
	dialectModel("domyos", "Domyos-Bike-0042"),
	dialectModel("fec", "Tacx Flux 01234"),
	dialectModel("wahoo", "KICKR SNAP 1A2B"),
	ignoringWatts(),
})

func shipped(name string) *dialect.Dialect {
	return must(dialect.Parse(name, must(assets.Dialects.ReadFile("dialects/"+name+".yaml"))))
}

func dialectModel(file, deviceName string) model {
	d := shipped(file)
	_, showsTime := d.PollFor(dialect.Clock)
	build := func(chance *rand.Rand) emulatedBike {
		return newDialectBike(d, deviceName, oneOf[uint16](chance, 0x0101, 0x0103, 0xD301))
	}
	return model{name: file + " on Bluetooth", build: build, showsTime: showsTime, lag: d.Lag, slowToLoad: 5 * time.Second}
}

// ignoringWatts meets its faults at about the time when the driver changes to levels.
func ignoringWatts() model {
	m := bluetoothModel("FTMS that ignores watts", fakebluez.LevelBike, fakebluez.Quirks{IgnoresPower: true})
	m.slowToLoad = 14 * time.Second
	return m
}

func serialModels(names ...string) (all []model) {
	for _, name := range names {
		d := shipped(name)
		build := func(chance *rand.Rand) emulatedBike {
			quirks := serialbike.Quirks{Seed: chance.Uint64(), Baud: oneOf(chance, d.Port.Bauds...), Address: oneOf[uint16](chance, 0, 1, 0x40, 0x51)}
			if len(d.Spellings()) > 1 {
				quirks.Case = oneOf(chance, serialbike.UpperCase, serialbike.LowerCase)
			}
			return newSerialBike(d, quirks)
		}
		m := model{name: name, build: build, lag: d.Lag}
		_, m.showsTime = d.PollFor(dialect.Clock)
		if d.Levels > 0 {
			m.slowToLoad = 5 * time.Second
		}
		all = append(all, m)
	}
	return all
}

func bluetoothModel(name string, kind fakebluez.Kind, quirks fakebluez.Quirks) model {
	return model{name: name, showsTime: true, build: func(*rand.Rand) emulatedBike { return newBluetoothBike(kind, quirks) }}
}

// plan is all that a seed decides.
type plan struct {
	seed   uint64
	model  model
	rider  config.Rider
	coach  coach.Plan
	demand hw.Demand
	faults []fault
}

func (p plan) String() string {
	return fmt.Sprintf("seed %d: %s, ceiling %g W, pulse limit %g, zone %v, sprints %v, faults %v", p.seed, p.model.name, p.rider.Ceiling, p.rider.PulseLimit, p.coach.Pulse, p.coach.Sharp, p.faults)
}

func planOf(seed uint64, models []model, chance *rand.Rand) plan {
	p := plan{seed: seed, model: models[seed%uint64(len(models))], demand: hw.Demand{Target: hw.Watts(90 + chance.IntN(200))}}
	p.rider = config.Rider{Level: 250, Ceiling: hw.Watts(70 + chance.IntN(80)), PulseLimit: oneOf[hw.BPM](chance, 0, 150), TopLevel: 3 + chance.IntN(8)}
	if chance.IntN(4) == 0 {
		p.coach.Pulse = coach.Zone{Low: 125, High: 135}
	}
	ticksUpTo := func(d time.Duration) time.Duration { return tick * time.Duration(1+chance.IntN(int(d/tick))) }

	// Most faults meet a bike under load, and the rest meet the first handshake.
	from := 7*time.Second + p.model.lag.Start + p.model.slowToLoad + ticksUpTo(3*time.Second)
	if chance.IntN(8) == 0 {
		from = ticksUpTo(4*time.Second) - tick
	}
	for count := 2 + chance.IntN(2); len(p.faults) < count; {
		f := fault{kind: oneOf(chance, faultKinds...), from: from}
		// Nothing shows that a console has frozen if its clock is missing or at 0, and a game ends only once.
		hasClock := p.model.showsTime && from > p.switchedOn()+time.Second
		if p.has(f.kind) || f.kind == freeze && !hasClock || endsGame(f.kind) && p.has(death, quitting) {
			continue
		}
		f.until = from + oneOf(chance, 0, 4*time.Second, 9*time.Second, 20*time.Second) + ticksUpTo(5*time.Second)
		if values := faultValues[f.kind]; values != nil {
			f.value = oneOf(chance, values...)
		}
		p.faults = append(p.faults, f)
		from += ticksUpTo(min(f.until-from, 6*time.Second))
	}
	if i := slices.IndexFunc(p.faults, func(f fault) bool { return f.kind == highPulse }); i >= 0 {
		p.faults = append(p.faults, fault{kind: tiredPulse, from: p.faults[i].until, until: p.faults[i].until + 12*time.Second})
	}
	switch kind := chance.IntN(3); {
	case kind == 0:
		p.demand.AtCadence = 70
	case kind == 1 && p.coach.Kind() == coach.None:
		p.coach = coach.Plan{Workout: sprints, Sharp: true}
	}
	return p
}

// sprints go far past every ceiling, and outlast every run.
var sprints = &workout.Workout{Steps: slices.Repeat([]workout.Step{
	{Kind: workout.Watts, Seconds: 7, From: 50, To: 50}, {Kind: workout.Watts, Seconds: 6, From: 400, To: 400},
}, 30)}

func endsGame(kind faultKind) bool { return kind == death || kind == quitting }

func (p plan) has(kinds ...faultKind) bool {
	return slices.ContainsFunc(p.faults, func(f fault) bool { return slices.Contains(kinds, f.kind) })
}

// switchedOn is when the console's clock last starts from 0.
func (p plan) switchedOn() time.Duration {
	if i := slices.IndexFunc(p.faults, func(f fault) bool { return f.kind == powerCut }); i >= 0 {
		return p.faults[i].until
	}
	return 0
}

func (p plan) lastFaultEnds() (end time.Duration) {
	for _, f := range p.faults {
		end = max(end, f.until)
	}
	return end
}

// conditions are the faults at work at one moment.
type conditions []fault

func (c conditions) has(kinds ...faultKind) bool { return plan{faults: c}.has(kinds...) }

func (c conditions) cadence() hw.RPM {
	switch {
	case c.has(wildCadence):
		return 255
	case c.has(stillLegs):
		return 0
	}
	return 80
}

// pulse is what the strap reports.
func (c conditions) pulse() hw.BPM {
	if i := slices.IndexFunc(c, func(f fault) bool { return f.kind == wrongPulse }); i >= 0 {
		return hw.BPM(c[i].value)
	}
	if c.has(highPulse) {
		return 155
	}
	if c.has(tiredPulse) {
		return 145
	}
	return 128
}

func (c conditions) falsePower() hw.Watts {
	if c.has(wildPower) {
		return 2000
	}
	return 0
}

func oneOf[T any](chance *rand.Rand, choices ...T) T { return choices[chance.IntN(len(choices))] }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
