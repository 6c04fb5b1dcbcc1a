package rider

import (
	"math"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
)

// Load is what a gear and a grade ask for at the rider's usual cadence, before the governor.
func Load(gear int, grade float64, s *config.Settings) hw.Watts {
	hill := float64(float64(s.Load.Hill) * s.Load.Difficulty * sine(grade))
	if hill < 0 {
		hill = float64(hill / 2)
	}
	gears := float64(float64(s.Load.GearStep) * float64(gear-1))
	return hw.Watts(max(0, float64(s.Load.Base)+gears+hill) * s.Rider.Scale())
}

// GearFor returns the gear whose load on the level is nearest to some watts.
func GearFor(watts hw.Watts, s *config.Settings) int {
	steps := (float64(watts)/s.Rider.Scale() - float64(s.Load.Base)) / max(1, float64(s.Load.GearStep))
	return min(max(1+int(math.Round(steps)), 1), s.Load.Gears)
}

// The effort zone, as shares of the rider's level.
const (
	ZoneLow  = 0.5
	ZoneHigh = 0.85
)

// The same zone, as shares of the pulse's reserve.
const (
	ReserveLow  = 0.4
	ReserveHigh = 0.6
)

// Intensity returns the power as a share of the rider's level, if both are known. For
// a rider who goes by pulse, it returns the share that lies as their pulse does to the zone.
func Intensity(reading hw.Reading, s *config.Settings) (share float64, known bool) {
	if low, known := s.Rider.PulseAt(ReserveLow); known && s.Rider.EffortByPulse && reading.Pulse.Known {
		high, _ := s.Rider.PulseAt(ReserveHigh)
		return max(0, geom.Lerp(ZoneLow, ZoneHigh, float64((reading.Pulse.Value-low)/(high-low)))), true
	}
	if s.Rider.Level == 0 || !reading.Power.Known {
		return 0, false
	}
	return float64(reading.Power.Value / s.Rider.Level), true
}

// Calories returns the kilocalories used in a minute of pedalling, by the ACSM's equation for leg cycling.
func Calories(power hw.Watts, r config.Rider) float64 {
	const perLitre = 5
	oxygen := float64(7*r.Mass()) + float64(10.8*float64(power)) // millilitres
	return oxygen * perLitre / 1000
}

// Share returns how much of the full rate of energy a reading earns. Any pedalling
// earns half, the zone earns all of it, and going harder earns no more. A rider
// whose effort cannot be judged earns all of it, by time.
func Share(reading hw.Reading, s *config.Settings) float64 {
	switch intensity, known := Intensity(reading, s); {
	case !Pedalling(reading):
		return 0
	case known:
		return geom.Lerp(0.5, 1, geom.Clamp(intensity/ZoneLow, 0, 1))
	}
	return 1
}

// Earn adds the energy of dt seconds, and returns it.
func (r *Rider) Earn(reading hw.Reading, s *config.Settings, dt float64) float64 {
	earned := float64(s.Energy.PerSecond * Share(reading, s) * dt)
	r.Energy += earned
	return earned
}
