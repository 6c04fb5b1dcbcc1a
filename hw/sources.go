package hw

import "math"

// WithSensor returns a bike's status with a sensor's readings in place of its own,
// as a strap, a power meter or a crank sensor is the better witness. A sensor
// that is not live changes nothing, and none makes a silent bike live.
func (s Status) WithSensor(sensor Status) Status {
	if !s.Live || !sensor.Live {
		return s
	}
	if sensor.Reading.Cadence.Known {
		s.Lag = sensor.Lag
	}
	own, better := &s.Reading, sensor.Reading
	own.Cadence, own.Power = better.Cadence.or(own.Cadence), better.Power.or(own.Power)
	own.Speed = better.Speed.or(own.Speed)
	if better.Pulse.Value.Possible() {
		own.Pulse = better.Pulse
	}
	return s
}

func (m Measure[T]) or(other Measure[T]) Measure[T] {
	if m.Known {
		return m
	}
	return other
}

// trusted reports whether a load may rest on m.
func (m Measure[T]) trusted() bool {
	return m.Known && !m.Estimated && m.Value >= 0 && !math.IsInf(float64(m.Value), 0)
}

// A guess at an ordinary home bike. Real ones differ by a third or more.
const (
	lightestNm, heaviestNm = 4.0, 45.0
	byHandNm               = 12.0
	kmhPerRPM              = 0.3
)

// levelTorque is the guessed torque at one of a bike's levels.
func levelTorque(level, levels int) float64 {
	share := float64(max(level, 1)-1) / float64(max(levels-1, 1))
	return lightestNm + float64((heaviestNm-lightestNm)*share)
}

// WithEstimates fills in a cadence or a power that a live bike does not give, from
// what it does give and the load that it holds, and marks it Estimated.
func (s Status) WithEstimates(load Load) Status {
	r := &s.Reading
	switch {
	case !s.Live || r.Cadence.Known:
	case r.Speed.Known:
		r.Cadence = estimated(RPM(r.Speed.Value / kmhPerRPM))
	case r.Power.Known:
		const briskest = 100
		r.Cadence = estimated(min(briskest, RPM(r.Power.Value/powerAt(byHandNm, 1))))
	}
	switch {
	case r.Power.Known || !r.Cadence.Known:
	case r.Cadence.Value == 0:
		r.Power = estimated[Watts](0)
	case s.Drive == ByWatts:
		r.Power = estimated(s.Range.Fit(load.Watts))
	case s.Drive == ByLevel:
		r.Power = estimated(powerAt(levelTorque(load.Level, s.Levels), r.Cadence.Value))
	default:
		r.Power = estimated(powerAt(byHandNm, r.Cadence.Value))
	}
	return s
}

func estimated[T ~float64](v T) Measure[T] {
	return Measure[T]{Value: T(math.Round(float64(v))), Known: true, Estimated: true}
}
