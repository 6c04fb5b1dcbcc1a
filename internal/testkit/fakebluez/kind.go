package fakebluez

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
	// OtherDevice offers no fitness service. Named "TUN ...", it is a bike with a vendor's protocol.
	OtherDevice
)

// Quirks are ways in which a device departs from its Kind.
type Quirks struct {
	// Values replaces what the characteristics with these 16-bit UUIDs read as.
	Values map[uint16][]byte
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
	// Answer, if set, sees each command first, and must not call the device. It returns a result
	// code with which to refuse the command, [NoAnswer], or 0 to let it through.
	Answer func(command []byte) int
}

// NoAnswer makes a bike ignore a command.
const NoAnswer = -1

const (
	heartRateService, heartRate       = 0x180D, 0x2A37
	speedCadenceService, speedCadence = 0x1816, 0x2A5B
	powerService, cyclingPower        = 0x1818, 0x2A63
	batteryService, batteryLevel      = 0x180F, 0x2A19

	machineService  = 0x1826
	features        = 0x2ACC
	treadmillData   = 0x2ACD
	bikeData        = 0x2AD2
	resistanceRange = 0x2AD6
	powerRange      = 0x2AD8
	controlPoint    = 0x2AD9
	machineStatus   = 0x2ADA
)

func (k Kind) service() (uuid uint16, characteristics []uint16) {
	switch k {
	case PowerBike:
		return machineService, []uint16{features, bikeData, powerRange, controlPoint, machineStatus}
	case LevelBike, UnmeteredBike:
		return machineService, []uint16{features, bikeData, resistanceRange, controlPoint, machineStatus}
	case SimulationBike:
		return machineService, []uint16{features, bikeData, controlPoint, machineStatus}
	case ReadOnlyBike:
		return machineService, []uint16{features, bikeData}
	case Treadmill:
		return machineService, []uint16{features, treadmillData, controlPoint, machineStatus}
	case Strap:
		return heartRateService, []uint16{heartRate}
	case PowerMeter:
		return powerService, []uint16{cyclingPower}
	case CadenceSensor, WheelSensor:
		return speedCadenceService, []uint16{speedCadence}
	}
	return batteryService, []uint16{batteryLevel}
}

func (k Kind) values() map[uint16][]byte {
	targets := map[Kind]int{PowerBike: 1 << 3, LevelBike: 1 << 2, UnmeteredBike: 1 << 2, SimulationBike: 1 << 13}[k]
	const measuresCadence = 1 << 1
	return map[uint16][]byte{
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
