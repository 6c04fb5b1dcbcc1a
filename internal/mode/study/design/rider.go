package design

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"pedalvale/config"
	"pedalvale/hw"
)

// RiderFor returns a participant's figures in a condition: their own, or else the study's. Every limit that is set holds.
func (s *Study) RiderFor(own config.Rider, c *Condition) config.Rider {
	usual := c.InForce.Rider
	return config.Rider{
		Weight: cmp.Or(own.Weight, usual.Weight), Age: cmp.Or(own.Age, usual.Age), RestingPulse: cmp.Or(own.RestingPulse, usual.RestingPulse),
		EffortByPulse: own.EffortByPulse || usual.EffortByPulse, Level: cmp.Or(own.Level, usual.Level), Cadence: cmp.Or(own.Cadence, usual.Cadence),
		Floor: cmp.Or(own.Floor, usual.Floor), Ceiling: cmp.Or(own.Ceiling, usual.Ceiling), PulseLimit: own.PulseLimit,
	}.LimitedBy(usual).LimitedBy(s.house)
}

// Fits refuses a participant whose figures lack something that any of their visits needs.
func (s *Study) Fits(own config.Rider) error {
	for i := range s.Conditions {
		c := &s.Conditions[i]
		rider := s.RiderFor(own, c)
		if s.Stop.Share > 0 && rider.Age == 0 {
			return errors.New("the stop limit is a share of the highest pulse for the participant's age; give that with --age")
		}
		if err := cmp.Or(own.Check(), rider.Check()); err != nil {
			return err
		}
		rider = rider.LimitedBy(config.Rider{PulseLimit: s.Stop.Limit(rider)})
		for i := range s.Phases {
			if _, err := c.LoadIn(&s.Phases[i]).Plan(&s.Phases[i], 0, rider); err != nil {
				return fmt.Errorf("in %s of %s, %w", s.Phases[i].Name, c.Name, err)
			}
		}
	}
	return nil
}

// Limit is the lowest of those that are set, or 0.
func (s Stop) Limit(r config.Rider) hw.BPM {
	highest, _ := r.PulseAt(1)
	byAge := hw.BPM(math.Floor(s.Share * float64(highest)))
	return min(cmp.Or(s.Pulse, byAge), cmp.Or(byAge, s.Pulse))
}
