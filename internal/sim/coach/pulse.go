package coach

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
)

// Zone is a range of pulses.
type Zone struct {
	Low  hw.BPM `json:"low_bpm"`
	High hw.BPM `json:"high_bpm"`
}

// NamedZone is a zone in shares of the pulse's reserve.
type NamedZone struct {
	Name      string
	low, high float64
}

// NamedZones go from the easiest.
var NamedZones = []NamedZone{{"light", 0.3, 0.4}, {"moderate", 0.4, 0.6}, {"vigorous", 0.6, 0.75}}

// For returns the zone's pulses, which are known if the rider's age is.
func (n NamedZone) For(r config.Rider) (z Zone, known bool) {
	z.Low, _ = r.PulseAt(n.low)
	z.High, known = r.PulseAt(n.high)
	return z, known
}

// ParseZone reads a name from [NamedZones], or pulses such as 110-130.
func ParseZone(text string, r config.Rider) (Zone, error) {
	for _, named := range NamedZones {
		if z, known := named.For(r); strings.EqualFold(text, named.Name) && known {
			return z, z.Check(r)
		} else if strings.EqualFold(text, named.Name) {
			return Zone{}, fmt.Errorf("the %s zone needs the rider's age; set it, or give pulses such as 110-130", named.Name)
		}
	}
	low, high, _ := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	from, lowErr := strconv.Atoi(strings.TrimSpace(low))
	to, highErr := strconv.Atoi(strings.TrimSpace(high))
	if lowErr != nil || highErr != nil {
		return Zone{}, fmt.Errorf("%.40q is not a pulse zone; give light, moderate, vigorous, or pulses such as 110-130", text)
	}
	z := Zone{hw.BPM(from), hw.BPM(to)}
	return z, z.Check(r)
}

// Check refuses a zone that cannot be held, or should not be for this rider.
func (z Zone) Check(r config.Rider) error {
	const least, most, narrowest = 60, 190, 4
	switch highest, known := r.PulseAt(1); {
	case z.Low < least || z.High > most || z.High-z.Low < narrowest:
		return fmt.Errorf("a pulse zone lies between %d and %d and is at least %d wide, unlike %g-%g", least, most, narrowest, z.Low, z.High)
	case r.PulseLimit > 0 && z.High >= r.PulseLimit:
		return fmt.Errorf("the zone %g-%g reaches the pulse limit of %g; choose a lower one", z.Low, z.High, r.PulseLimit)
	case known && z.High >= highest:
		return fmt.Errorf("the zone %g-%g reaches %g, the highest pulse for the rider's age; choose a lower one", z.Low, z.High, highest)
	}
	return nil
}

// pulseHold follows the pulse with two averages, whose difference is its trend.
type pulseHold struct {
	Watts, Quick, Slow float64
	Missing            int64 // ticks
}

// holdPulse aims where the pulse is heading, since a heart answers a change of load about half a minute late.
func (c *Coach) holdPulse(m Moment) {
	const (
		quickSeconds, slowSeconds, foresight = 3.0, 13.0, 35.0
		// These are for a rider whose level is 150 W: watts, watts a second for each beat, and watts a second.
		start, gain, fastestRise, fastestFall = 40.0, 0.03, 0.4, 1.5
		lostAfter                             = 5 // seconds
	)
	h := &c.pulse
	dt := 1 / float64(c.perSecond)
	scale := float64(m.Rider.LevelOrGentle()) / 150
	c.Sets = true
	if !m.Reading.Pulse.Known {
		h.Missing++
		c.PulseLost = h.Quick > 0 && h.Missing == lostAfter*c.perSecond
		if h.Quick == 0 || h.Missing >= lostAfter*c.perSecond {
			h.Quick = 0
			c.Target = 0
			c.Waiting = true
		}
		return
	}
	pulse := float64(m.Reading.Pulse.Value)
	h.Missing = 0
	c.PulseLost = false
	if h.Quick == 0 {
		h.Quick = pulse
		h.Slow = pulse
		h.Watts = float64(start * scale)
	}
	h.Quick = geom.Lerp(h.Quick, pulse, dt/quickSeconds)
	h.Slow = geom.Lerp(h.Slow, pulse, dt/slowSeconds)
	heading := h.Quick + float64(foresight*(h.Quick-h.Slow))/(slowSeconds-quickSeconds)
	zone := c.Plan.Pulse
	short := float64(float64(zone.Low+zone.High)/2) - heading
	rate := float64(gain * short)
	switch power := m.Reading.Power; {
	case h.Quick > float64(zone.High):
		rate = min(0, float64(2*rate))
	case math.Abs(short) < float64(zone.High-zone.Low)/8:
		rate = 0
	case c.Waiting || !m.Pedalling || power.Known && float64(power.Value) < h.Watts-20:
		rate = min(0, rate) // the load is not being felt, so more would only store up a jolt
	}
	h.Watts = geom.Clamp(h.Watts+float64(geom.Clamp(rate, -fastestFall, fastestRise)*scale*dt), 0, float64(m.Rider.MostLoad()))
	c.Target = hw.Watts(h.Watts)
}
