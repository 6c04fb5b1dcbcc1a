package coach

import (
	"encoding/json"
	"errors"
	"time"
)

// saved is a Coach as JSON.
type saved struct {
	Status                  Status
	PerSecond, Ticks, Still int64
	Gained                  time.Duration
	Pulse                   pulseHold
	Ramp                    ramp
}

// MarshalJSON gives all of the coach's state, so that a plan can go on elsewhere.
func (c Coach) MarshalJSON() ([]byte, error) {
	return json.Marshal(saved{c.Status, c.perSecond, c.ticks, c.still, c.gained, c.pulse, c.ramp})
}

// UnmarshalJSON takes what MarshalJSON gave.
func (c *Coach) UnmarshalJSON(data []byte) error {
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if s.PerSecond <= 0 && s.Status.Plan.Kind() != None {
		return errors.New("a plan has no ticks in a second")
	}
	*c = Coach{Status: s.Status, perSecond: s.PerSecond, ticks: s.Ticks, still: s.Still, gained: s.Gained, pulse: s.Pulse, ramp: s.Ramp}
	return nil
}
