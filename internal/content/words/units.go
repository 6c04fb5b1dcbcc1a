package words

// Units is a system of measures.
type Units uint8

// The systems.
const (
	Metric Units = iota
	Imperial
)

// UnitsNamed returns the system that the setting display.units names.
func UnitsNamed(name string) Units {
	if name == "imperial" {
		return Imperial
	}
	return Metric
}

const metresInAFoot, metresInAMile, kilogramsInAPound = 0.3048, 1609.344, 0.45359237

// Quantity is a number with some decimal places, and the key of its unit.
type Quantity struct {
	Value  float64
	Places int
	Unit   string
}

func (u Units) pick(metric, imperial Quantity) Quantity {
	if u == Imperial {
		return imperial
	}
	return metric
}

// Speed converts metres a second.
func (u Units) Speed(metresPerSecond float64) Quantity {
	perHour := 3600 * metresPerSecond
	return u.pick(Quantity{perHour / 1000, 0, "units.kmh"}, Quantity{perHour / metresInAMile, 0, "units.mph"})
}

// Height converts a climb.
func (u Units) Height(metres float64) Quantity {
	return u.pick(Quantity{metres, 0, "units.metres"}, Quantity{metres / metresInAFoot, 0, "units.feet"})
}

// Distance converts the length of a ride. A longer one has fewer decimal places.
func (u Units) Distance(metres float64) Quantity {
	q := u.pick(Quantity{metres / 1000, 2, "units.kilometres"}, Quantity{metres / metresInAMile, 2, "units.miles"})
	if q.Value >= 999.95 {
		q.Places = 0
	} else if q.Value >= 9.995 {
		q.Places = 1
	}
	return q
}

// Away converts the way left to somewhere, in steps coarse enough to be read while it changes.
func (u Units) Away(metres float64) Quantity {
	q := u.Height(metres)
	switch {
	case q.Value >= 995:
		q = u.Distance(metres)
		q.Places = 1
	case q.Value >= 97.5:
		q.Value = 10 * float64(int(q.Value/10+0.5))
	}
	return q
}

// Weight converts kilograms.
func (u Units) Weight(kilograms float64) Quantity {
	return u.pick(Quantity{kilograms, 0, "units.kilograms"}, Quantity{kilograms / kilogramsInAPound, 0, "units.pounds"})
}

// Whole is a quantity that is the same in every system, with no decimal places.
func Whole[T ~float64 | ~int](value T, unit string) Quantity {
	return Quantity{float64(value), 0, unit}
}

// AppendQuantity writes a number and its unit.
func (b *Book) AppendQuantity(to []byte, q Quantity) []byte {
	return append(append(b.AppendNumber(to, q.Value, q.Places), ' '), b.Say(q.Unit)...)
}

// Quantity returns a number and its unit.
func (b *Book) Quantity(q Quantity) string { return string(b.AppendQuantity(nil, q)) }
