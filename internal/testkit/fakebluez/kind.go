package fakebluez

import "time"

// Kind is a sort of make-believe device.
type Kind int

const (
	// PowerBike takes 25 to 400 W in steps of 5, and reports cadence, power and speed.
	PowerBike Kind = iota
	// LevelBike takes 24 levels in tenths, and reports its level too. At 80 rpm, level 1 is 40 W and each level adds 10.
	LevelBike
	// UnmeteredBike is a LevelBike that reports no power.
	UnmeteredBike
	// SimulationBike takes only a slope. At 80 rpm a flat road is 40 W, and each percent adds 20.
	SimulationBike
	// ReadOnlyBike has no control point. At 80 rpm it makes 100 W.
	ReadOnlyBike
	// Strap reports pulse.
	Strap
	// PowerMeter reports power, as a ReadOnlyBike makes it, and counts the crank.
	PowerMeter
	// CadenceSensor counts the crank.
	CadenceSensor
	// WheelSensor counts a wheel that turns twice for each turn of the crank.
	WheelSensor
	// Treadmill is a fitness machine with a control point, and no bike.
	Treadmill
	// OtherDevice offers no fitness service. [Device.Speaking] makes a bike of it.
	OtherDevice
)

// Quirks are ways in which a device departs from its Kind.
type Quirks struct {
	// Values replaces what the characteristics with these short UUIDs read as.
	Values map[string][]byte
	// About is the text of the Device Information service's characteristics.
	About map[string]string
	// Also adds the services of other kinds, such as a Strap to a bike.
	Also []Kind
	// WholeLevels counts resistance in levels and not in tenths. It is clamped, never refused.
	WholeLevels bool
	// Clamps takes a resistance outside the range for the nearest within it.
	Clamps bool
	// IgnoresLow answers a resistance below the range with success, and keeps its load.
	IgnoresLow bool
	// ResistanceBytes, if 1 or 2, is the only width of resistance that is accepted.
	ResistanceBytes int
	// HidesLevel leaves the resistance out of the bike's data.
	HidesLevel bool
	// ShowsClock adds the elapsed time to the bike's data.
	ShowsClock bool
	// NeedsStart reports zeros until the bike is started.
	NeedsStart bool
	// IgnoresPower has a LevelBike claim to take target powers, and answer them with success.
	IgnoresPower bool
	// GivesControlAfter is how long a request for control takes. A further request begins the wait again.
	GivesControlAfter time.Duration
	// OnlyCommands takes writes only without a response.
	OnlyCommands bool
	// Classic is for a device that BlueZ calls over classic Bluetooth, in vain, unless it is told otherwise.
	Classic bool
	// MakersData is broadcast.
	MakersData []byte
	// LongestPacket cuts a dialect's replies to this length, where they would otherwise come in parts.
	LongestPacket int
	// Answer, if set, sees each command first, and must not call the device. It returns a result
	// code with which to refuse the command, [NoAnswer], or 0 to let it through.
	Answer func(command []byte) int
}

// NoAnswer makes a bike ignore a command.
const NoAnswer = -1

const (
	heartRateService, heartRate       = "180d", "2a37"
	speedCadenceService, speedCadence = "1816", "2a5b"
	powerService, cyclingPower        = "1818", "2a63"
	batteryService, batteryLevel      = "180f", "2a19"

	informationService = "180a"
	// pipeService holds a dialect's pipe. The driver does not ask which service that is.
	pipeService = "fff0"

	machineService  = "1826"
	features        = "2acc"
	treadmillData   = "2acd"
	bikeData        = "2ad2"
	resistanceRange = "2ad6"
	powerRange      = "2ad8"
	controlPoint    = "2ad9"
	machineStatus   = "2ada"
)

func (k Kind) service() (uuid string, characteristics []string) {
	switch k {
	case PowerBike:
		return machineService, []string{features, bikeData, powerRange, controlPoint, machineStatus}
	case LevelBike, UnmeteredBike:
		return machineService, []string{features, bikeData, resistanceRange, controlPoint, machineStatus}
	case SimulationBike:
		return machineService, []string{features, bikeData, controlPoint, machineStatus}
	case ReadOnlyBike:
		return machineService, []string{features, bikeData}
	case Treadmill:
		return machineService, []string{features, treadmillData, controlPoint, machineStatus}
	case Strap:
		return heartRateService, []string{heartRate}
	case PowerMeter:
		return powerService, []string{cyclingPower}
	case CadenceSensor, WheelSensor:
		return speedCadenceService, []string{speedCadence}
	}
	return batteryService, []string{batteryLevel}
}

func (k Kind) values(q Quirks) map[string][]byte {
	targets := map[Kind]int{PowerBike: 1 << 3, LevelBike: 1 << 2, UnmeteredBike: 1 << 2, SimulationBike: 1 << 13}[k]
	if q.IgnoresPower {
		targets |= 1 << 3
	}
	const measuresCadence = 1 << 1
	return map[string][]byte{
		features:        words(measuresCadence, 0, targets, 0),
		powerRange:      words(leastWatts, mostWatts, 5),
		resistanceRange: words(10, 10*topLevel, 10),
		batteryLevel:    {100},
	}
}

// advertisedData is a fitness machine's word on what it is.
func (k Kind) advertisedData() []byte {
	const available, treadmill, bike = 1, 1 << 0, 1 << 5
	if k == Treadmill {
		return []byte{available, treadmill, 0}
	}
	return []byte{available, bike, 0}
}

func words(values ...int) (b []byte) {
	for _, v := range values {
		b = append(b, byte(v), byte(v>>8))
	}
	return b
}
