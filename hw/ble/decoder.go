package ble

import (
	"fmt"
	"math"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

// Anything above these is noise, not a rider.
const (
	highestCadence = 250
	highestPower   = 3000
	highestPulse   = 250
	highestSpeed   = 150
)

// wheelMetres is one turn of a road wheel.
const wheelMetres = 2.1

// measurement is a characteristic that tells of the rider.
type measurement struct {
	kind           string
	characteristic string
	parse          func([]byte) (packet.Record, error)
	wheelTicks     float64
}

// measurements are in order of trust, for a device that gives one quantity twice.
var measurements = [...]measurement{
	{"hr", packet.HeartRate, packet.ParseHeartRate, 0},
	{"ftms", packet.BikeData, packet.ParseBikeData, 0},
	{"cps", packet.CyclingPower, packet.ParseCyclingPower, packet.PowerWheelTicksPerSecond},
	{"csc", packet.SpeedCadence, packet.ParseSpeedCadence, packet.TicksPerSecond},
}

// Decoder reads one characteristic's packets in the order of their arrival. It
// has no clock, and keeps only the last count of the crank and of the wheel.
type Decoder struct {
	parse        func([]byte) (packet.Record, error)
	crank, wheel counter
}

// NewDecoder takes "ftms" (indoor bike data), "hr", "cps" or "csc".
func NewDecoder(kind string) (*Decoder, error) {
	for _, m := range measurements {
		if m.kind == kind {
			return m.decoder(), nil
		}
	}
	return nil, fmt.Errorf("%q is not a kind of Bluetooth packet; use ftms, hr, cps or csc", kind)
}

func (m measurement) decoder() *Decoder {
	return &Decoder{
		parse: m.parse,
		crank: counter{
			turns: packet.CrankTurns, stamp: packet.CrankTime, mask: 1<<16 - 1,
			scale: 60 * packet.TicksPerSecond, highest: highestCadence,
		},
		wheel: counter{
			turns: packet.WheelTurns, stamp: packet.WheelTime, mask: 1<<32 - 1,
			scale: wheelMetres * 3.6 * m.wheelTicks, highest: highestSpeed,
		},
	}
}

// Decode returns what this packet says. A value that is absent or absurd, a
// pulse of 0, and the rate of a counter that has not moved on are unknown. A
// packet that is cut short gives its whole fields, or an error if it has none.
func (d *Decoder) Decode(value []byte) (hw.Reading, error) {
	said, err := d.decode(value)
	return said.Reading, err
}

// DecodeWithBeats is [Decoder.Decode], and also returns a strap's beat intervals, oldest first.
func (d *Decoder) DecodeWithBeats(value []byte) (hw.Reading, []hw.Milliseconds, error) {
	said, err := d.decode(value)
	return said.Reading, said.beats, err
}

// report is a packet's reading, with what only a listener with a clock can use.
type report struct {
	hw.Reading
	fields                 map[packet.Field]float64
	beats                  []hw.Milliseconds
	crankStill, wheelStill bool
}

func (d *Decoder) decode(value []byte) (report, error) {
	record, err := d.parse(value)
	if err != nil {
		return report{}, err
	}
	r := report{fields: record.Values, Reading: hw.Reading{
		Cadence: within[hw.RPM](record.Values, packet.Cadence, 0, highestCadence),
		Power:   within[hw.Watts](record.Values, packet.Power, 0, highestPower),
		Pulse:   within[hw.BPM](record.Values, packet.Pulse, 1, highestPulse),
		Speed:   within[hw.KMH](record.Values, packet.Speed, 0, highestSpeed),
	}}
	for _, ticks := range record.Beats {
		if ticks > 0 { // some straps fill the field with 0 when there has been no beat
			r.beats = append(r.beats, hw.Milliseconds(math.Round(ticks*1e5/packet.TicksPerSecond)/100))
		}
	}
	rate, still := d.crank.advance(record)
	r.crankStill = still
	if rate > 0 {
		r.Cadence = hw.Measured(hw.RPM(rate))
	}
	rate, still = d.wheel.advance(record)
	r.wheelStill = still
	if rate > 0 {
		r.Speed = hw.Measured(hw.KMH(rate))
	}
	return r, nil
}

func within[T ~float64, Name comparable](values map[Name]float64, name Name, lowest, highest float64) hw.Measure[T] {
	if v, given := values[name]; given && v >= lowest && v <= highest {
		return hw.Measured(T(v))
	}
	return hw.Measure[T]{}
}
