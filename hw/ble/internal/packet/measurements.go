package packet

import (
	"encoding/binary"
	"slices"
)

var bikeData = []layout{
	{Speed, 1 << 0, u16, 100},
	{"avg_speed_kmh", 1 << 1, u16, 100},
	{Cadence, 1 << 2, u16, 2},
	{"avg_cadence_rpm", 1 << 3, u16, 2},
	{"distance_m", 1 << 4, u24, 1},
	{Resistance, 1 << 5, s16, 1},
	{Power, 1 << 6, s16, 1},
	{"avg_power_w", 1 << 7, s16, 1},
	{"energy_kcal", 1 << 8, maybeU16, 1},
	{"kcal_per_h", 1 << 8, maybeU16, 1},
	{"kcal_per_min", 1 << 8, maybeU8, 1},
	{Pulse, 1 << 9, u8, 1},
	{"met", 1 << 10, u8, 10},
	{Elapsed, 1 << 11, u16, 1},
	{"remaining_s", 1 << 12, u16, 1},
}

// unflaggedCadence is the flags and lengths with which Life Fitness bikes send a cadence that they do not flag.
var unflaggedCadence = map[uint16]int{0x09FA: 26, 0x0BFA: 27, 0x19FA: 28, 0x1BFA: 29}

// ParseBikeData reads Indoor Bike Data, which may be one part of a split record.
func ParseBikeData(b []byte) (Record, error) {
	if len(b) < 2 {
		return Record{}, errShort
	}
	flags := binary.LittleEndian.Uint16(b)
	present := flags ^ 1 // bit 0 is "more data": speed comes when it is clear
	if unflaggedCadence[flags] == len(b) {
		present |= 1 << 2
	}
	return readFields(flags, present, b[2:], bikeData)
}

// WithoutPulse returns Indoor Bike Data with a pulse of 0.
func WithoutPulse(b []byte) []byte {
	whole, _ := ParseBikeData(b)
	const flags = 2
	for i := flags; i < len(b) && whole.Values[Pulse] > 0; i++ {
		cleared := slices.Clone(b)
		cleared[i] = 0
		if r, _ := ParseBikeData(cleared); r.Values[Pulse] == 0 {
			return cleared
		}
	}
	return b
}

// ParseHeartRate reads a Heart Rate Measurement.
func ParseHeartRate(b []byte) (Record, error) {
	const widePulse, touching, sensesContact, energy, intervals = 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4
	if len(b) == 0 {
		return Record{}, errShort
	}
	flags := uint16(b[0])
	layouts := []layout{{Pulse, 0, u8, 1}, {"energy_kj", energy, u16, 1}}
	if flags&widePulse != 0 {
		layouts[0].form = u16
	}
	r, err := readFields(flags, flags, b[1:], layouts)
	if err != nil {
		return r, err
	}
	for ; flags&intervals != 0 && r.Leftover >= 2; r.Leftover -= 2 {
		interval, _ := u16.read(b[len(b)-r.Leftover:])
		r.Beats = append(r.Beats, interval)
	}
	if flags&sensesContact != 0 {
		r.Values[Contact] = float64(flags & touching / touching)
	}
	return r, nil
}

// Ticks in a second of the clocks that stamp a turn.
const (
	TicksPerSecond           = 1024
	PowerWheelTicksPerSecond = 2048
)

// cyclingPower stops at the crank: the fields after it are counted as leftover.
var cyclingPower = []layout{
	{Power, 0, s16, 1},
	{"balance_pct", 1 << 0, u8, 2},
	{"torque_nm", 1 << 2, u16, 32},
	{WheelTurns, 1 << 4, u32, 1},
	{WheelTime, 1 << 4, u16, 1},
	{CrankTurns, 1 << 5, u16, 1},
	{CrankTime, 1 << 5, u16, 1},
}

// ParseCyclingPower reads a Cycling Power Measurement.
func ParseCyclingPower(b []byte) (Record, error) {
	if len(b) < 2 {
		return Record{}, errShort
	}
	flags := binary.LittleEndian.Uint16(b)
	return readFields(flags, flags, b[2:], cyclingPower)
}

var speedCadence = []layout{
	{WheelTurns, 1 << 0, u32, 1},
	{WheelTime, 1 << 0, u16, 1},
	{CrankTurns, 1 << 1, u16, 1},
	{CrankTime, 1 << 1, u16, 1},
}

// ParseSpeedCadence reads a Cycling Speed and Cadence Measurement.
func ParseSpeedCadence(b []byte) (Record, error) {
	if len(b) == 0 {
		return Record{}, errShort
	}
	return readFields(uint16(b[0]), uint16(b[0]), b[1:], speedCadence)
}
