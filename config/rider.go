package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"pedalvale/hw"
)

// Rider is one person, and what they can bear. A zero is unknown or unset.
type Rider struct {
	Weight        float64  `yaml:"weight_kg" json:"weight_kg,omitempty" min:"0" max:"300"`
	Age           int      `yaml:"age" json:"age,omitempty" min:"0" max:"120"`
	RestingPulse  hw.BPM   `yaml:"resting_bpm" json:"resting_bpm,omitempty" min:"0" max:"110"`
	EffortByPulse bool     `yaml:"effort_by_pulse" json:"effort_by_pulse,omitempty"`
	Level         hw.Watts `yaml:"level_w" json:"level_w,omitempty" min:"0" max:"600"`
	Cadence       hw.RPM   `yaml:"cadence_rpm" json:"cadence_rpm,omitempty" min:"0" max:"110"`
	Floor         hw.Watts `yaml:"floor_w" json:"floor_w,omitempty" min:"0" max:"400"`
	Ceiling       hw.Watts `yaml:"ceiling_w" json:"ceiling_w,omitempty" min:"0" max:"1000"`
	PulseLimit    hw.BPM   `yaml:"pulse_limit_bpm" json:"pulse_limit_bpm,omitempty" min:"0" max:"230"`
	TopLevel      int      `yaml:"top_level" json:"top_level,omitempty" min:"0" max:"100"`
	// WeeklyMinutes is the pedalling that they aim at in a week.
	WeeklyMinutes int `yaml:"weekly_aim_min" json:"weekly_aim_min,omitempty" min:"0" max:"1500"`
}

const (
	referenceLevel      hw.Watts = 150
	uncalibratedCeiling hw.Watts = 120
	ceilingOverLevel             = 1.2
	gentleLevel         hw.Watts = 100
	usualCadence        hw.RPM   = 80
	usualWeeklyMinutes           = 90
	usualWeight                  = 70
	usualRestingPulse   hw.BPM   = 60
)

// Check says what is wrong with a rider's figures, if anything is.
func (r Rider) Check() error {
	_, err := r.fault()
	return err
}

// fault also gives the keys that could have caused it.
func (r Rider) fault() (keys []string, err error) {
	for _, figure := range [...]struct {
		key                string
		value, least, most float64
	}{
		{"weight_kg", r.Weight, 15, 300}, {"age", float64(r.Age), 4, 120}, {"resting_bpm", float64(r.RestingPulse), 25, 110},
		{"level_w", float64(r.Level), 10, 600}, {"floor_w", float64(r.Floor), 1, 400}, {"ceiling_w", float64(r.Ceiling), 1, 1000},
		{"cadence_rpm", float64(r.Cadence), 50, 110}, {"pulse_limit_bpm", float64(r.PulseLimit), 50, 230}, {"top_level", float64(r.TopLevel), 1, 100},
		{"weekly_aim_min", float64(r.WeeklyMinutes), 10, 1500},
	} {
		if within := figure.value >= figure.least && figure.value <= figure.most; !within && figure.value != 0 {
			return []string{figure.key}, fmt.Errorf("%s is %g; give %g to %g, or 0 for none", figure.key, figure.value, figure.least, figure.most)
		}
	}
	switch {
	case r.Floor > r.MostLoad():
		return []string{"floor_w", "ceiling_w", "level_w"}, fmt.Errorf("floor_w (%g) is above the ceiling (%g W); lower it or raise ceiling_w", r.Floor, r.MostLoad())
	case r.EffortByPulse && r.Age == 0:
		return []string{"effort_by_pulse", "age"}, errors.New("effort_by_pulse needs the rider's age")
	}
	return nil, nil
}

// Scale is the rider's strength against the one that [Loads] is written for.
func (r Rider) Scale() float64 {
	if r.Level == 0 {
		return 1
	}
	return float64(r.Level / referenceLevel)
}

// LevelOrGentle is what shares of a rider's level are of: their level, or a gentle one while that is unknown.
// The gentle one is within their ceiling, or a warm-up could be as hard as the work.
func (r Rider) LevelOrGentle() hw.Watts { return cmp.Or(r.Level, min(gentleLevel, r.MostLoad())) }

// UsualCadence is the one at which a gear gives the load of the slope formula.
func (r Rider) UsualCadence() hw.RPM { return cmp.Or(r.Cadence, usualCadence) }

// WeeklyAim is the pedalling that the rider's weeks are held against.
func (r Rider) WeeklyAim() time.Duration {
	return time.Duration(cmp.Or(r.WeeklyMinutes, usualWeeklyMinutes)) * time.Minute
}

// MostLoad is the ceiling in force: the one that is set, or else one that suits the level.
func (r Rider) MostLoad() hw.Watts {
	return cmp.Or(r.Ceiling, r.Level*ceilingOverLevel, uncalibratedCeiling)
}

// Mass is the rider's weight in kilograms, or a usual one.
func (r Rider) Mass() float64 { return cmp.Or(r.Weight, usualWeight) }

// PulseAt returns the pulse that lies a share of the way from resting to the
// most for the rider's age, which is taken as 208 - 0.7 x age.
func (r Rider) PulseAt(reserve float64) (pulse hw.BPM, known bool) {
	resting, most := float64(cmp.Or(r.RestingPulse, usualRestingPulse)), 208-float64(0.7*float64(r.Age))
	return hw.BPM(math.Round(resting + float64(reserve*(most-resting)))), r.Age > 0
}

// LimitedBy returns a rider's own figures, held to the limits that house sets.
// It takes none of house's other figures, which may be a far stronger rider's.
func (r Rider) LimitedBy(house Rider) Rider {
	if house.Ceiling > 0 && house.Ceiling < r.MostLoad() {
		r.Ceiling, r.Floor = house.Ceiling, min(r.Floor, house.Ceiling)
	}
	r.PulseLimit, r.TopLevel = lowerSet(r.PulseLimit, house.PulseLimit), lowerSet(r.TopLevel, house.TopLevel)
	return r
}

func lowerSet[T cmp.Ordered](a, b T) T { return min(cmp.Or(a, b), cmp.Or(b, a)) }

// Limits returns what the governor must hold this rider to.
func (s *Settings) Limits() hw.Limits {
	r := s.Rider
	return hw.Limits{Floor: r.Floor, Ceiling: r.MostLoad(), TorqueNm: s.Load.TorqueCap * r.Scale(), Rise: s.Load.Rise, TopLevel: r.TopLevel}
}
