// Package packet reads and writes the values of Bluetooth's fitness
// characteristics. It gives what the bytes say, believable or not.
package packet

import "errors"

// The services, by their short UUIDs.
const (
	HeartRateService      = "180d"
	SpeedCadenceService   = "1816"
	CyclingPowerService   = "1818"
	FitnessMachineService = "1826"
)

// The characteristics, by their short UUIDs.
const (
	HeartRate        = "2a37"
	SpeedCadence     = "2a5b"
	CyclingPower     = "2a63"
	MachineFeatures  = "2acc"
	TreadmillData    = "2acd"
	CrossTrainerData = "2ace"
	RowerData        = "2ad1"
	BikeData         = "2ad2"
	ResistanceRange  = "2ad6"
	PowerRange       = "2ad8"
	ControlPoint     = "2ad9"
	MachineStatus    = "2ada"
)

// Field names a value and its unit.
type Field string

// The fields that a driver uses. Records hold others too.
const (
	Speed      Field = "speed_kmh"
	Cadence    Field = "cadence_rpm"
	Power      Field = "power_w"
	Pulse      Field = "hr_bpm"
	Resistance Field = "resistance"
	Elapsed    Field = "elapsed_s"
	// Contact is 1 or 0, and absent for a strap that cannot sense skin.
	Contact    Field = "contact"
	WheelTurns Field = "wheel_revs"
	WheelTime  Field = "wheel_time"
	CrankTurns Field = "crank_revs"
	CrankTime  Field = "crank_time"
)

// Record is one packet's fields. Those absent or "not available" are left out.
type Record struct {
	Flags  uint16
	Values map[Field]float64
	// Beats are a strap's intervals between heartbeats, oldest first, in 1024ths of a second.
	Beats []float64
	// CutAt is the first promised field that did not arrive whole.
	CutAt Field
	// Leftover counts the bytes after the last whole field.
	Leftover int
}

var errShort = errors.New("the packet ends before its first value")

type layout struct {
	field Field
	// when is the flags that must all be set for the field to be there.
	when uint16
	form form
	// perUnit is how many counts make one of the field's unit.
	perUnit float64
}

type form struct {
	size   int
	signed bool
	// optional fields are all ones when the device has no value.
	optional bool
}

var (
	u8, u16, u24, u32 = form{size: 1}, form{size: 2}, form{size: 3}, form{size: 4}
	s16               = form{size: 2, signed: true}
	maybeU8, maybeU16 = form{size: 1, optional: true}, form{size: 2, optional: true}
)

func (f form) read(b []byte) (value float64, available bool) {
	var n uint64
	for i, octet := range b[:f.size] {
		n |= uint64(octet) << (8 * i)
	}
	if f.signed {
		return float64(int16(n)), true
	}
	return float64(n), !f.optional || n != 1<<(8*f.size)-1
}

// readFields keeps the whole fields of a body that is cut short, and fails only if there are none.
func readFields(flags, present uint16, body []byte, layouts []layout) (Record, error) {
	r := Record{Flags: flags, Values: map[Field]float64{}, Leftover: len(body)}
	for _, l := range layouts {
		if present&l.when != l.when {
			continue
		}
		if r.Leftover < l.form.size {
			if r.Leftover == len(body) {
				return Record{}, errShort
			}
			r.CutAt = l.field
			break
		}
		if v, available := l.form.read(body[len(body)-r.Leftover:]); available {
			r.Values[l.field] = v / l.perUnit
		}
		r.Leftover -= l.form.size
	}
	return r, nil
}
