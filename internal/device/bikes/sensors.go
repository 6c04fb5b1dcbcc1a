package bikes

import (
	"slices"
	"strings"

	"pedalvale/hw"
)

type sensor struct {
	Choice
	device hw.Sensor
}

// Paired is a sensor in use.
type Paired struct {
	Choice
	Status hw.Status
}

// Sensors returns those in use. Where two give one reading, the later wins.
func (s *Manager) Sensors() (all []Paired) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, each := range s.sensors {
		all = append(all, Paired{each.Choice, each.device.Status()})
	}
	return all
}

// Pair adds a Bluetooth strap or sensor, and remembers it.
func (s *Manager) Pair(c Choice) {
	s.connect(c)
	s.remember(func(m *Memory) { m.Sensors = append(without(m.Sensors, c.Port), c) })
}

// Unpair lets a sensor go, and forgets it.
func (s *Manager) Unpair(c Choice) {
	s.mu.Lock()
	s.disconnect(c.Port)
	s.mu.Unlock()
	s.remember(func(m *Memory) { m.Sensors = without(m.Sensors, c.Port) })
}

func (s *Manager) connect(c Choice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.Port = strings.ToUpper(c.Port)
	if s.ctx.Err() == nil && !c.Is(s.choice) && s.sensorAt(c.Port) < 0 {
		s.sensors = append(s.sensors, sensor{c, s.options.Finder.Radio.Sensor(c.Port)})
	}
}

// disconnect needs the lock held.
func (s *Manager) disconnect(address string) {
	if i := s.sensorAt(address); i >= 0 {
		s.putAway(s.sensors[i].device)
		s.sensors = slices.Delete(s.sensors, i, i+1)
	}
}

func (s *Manager) sensorAt(address string) int {
	return slices.IndexFunc(s.sensors, func(each sensor) bool { return strings.EqualFold(each.Port, address) })
}
