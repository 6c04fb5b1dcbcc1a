package hw

// Units of a bike's readings.
type (
	// Watts is power.
	Watts float64
	// RPM is cadence, in turns of the pedals a minute.
	RPM float64
	// BPM is pulse, in beats a minute.
	BPM float64
	// KMH is speed, in kilometres an hour.
	KMH float64
)

// Measure is a value that a device may not have given. The zero Measure is unknown.
type Measure[T ~float64] struct {
	Value T
	Known bool
	// Estimated marks a known value that was worked out, and not measured. Say so wherever it is shown.
	Estimated bool
}

// Measured returns a known Measure.
func Measured[T ~float64](v T) Measure[T] { return Measure[T]{Value: v, Known: true} }

// OrNil returns nil for an unknown value, so that JSON can leave it out.
func (m Measure[T]) OrNil() *T {
	if !m.Known {
		return nil
	}
	return &m.Value
}

// Reading is what a bike reports of its rider.
type Reading struct {
	Cadence Measure[RPM]
	Power   Measure[Watts]
	Pulse   Measure[BPM]
	Speed   Measure[KMH]
}
