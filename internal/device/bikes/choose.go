package bikes

import (
	"fmt"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/hw/simbike"
	"pedalvale/internal/device/guardian"
)

// Choose exchanges the bike for another, which need not be there yet. It is remembered at its first valid reading.
func (s *Manager) Choose(c Choice) error {
	if err := s.use(c, true); err != nil {
		return err
	}
	s.rememberOnceProven()
	return nil
}

// Remembered returns the bike that "auto" waits for. Its Kind is empty if there is none.
func (s *Manager) Remembered() Choice {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.memory.Bike
}

// Pinned reports whether the settings or a flag name the bike, so that a remembered one goes unused.
func (s *Manager) Pinned() bool { return !s.options.Bike.IsAuto() }

// Forget has the next ride look for a bike afresh, and ask the rider again about each device.
func (s *Manager) Forget() {
	s.remember(func(m *Memory) {
		m.Bike = Choice{}
		m.Allowed = nil
		m.NotMine = nil
	})
}

// use opens a bike in place of the last. Unless patient, a port that cannot be opened is an error.
func (s *Manager) use(c Choice, patient bool) error {
	if c.Is(s.InUse()) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.seek = nil
		return nil
	}
	return s.replace(c, patient)
}

func (s *Manager) replace(c Choice, patient bool) error {
	bike, err := s.open(&c, patient)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		s.putAway(bike)
		return s.ctx.Err()
	}
	s.putAway(s.bike)
	s.disconnect(c.Port)
	s.choice = c
	s.bike = bike
	s.seek = nil
	s.endRound() // which may hold this bike's port
	return nil
}

// open gives a serial bike's choice its dialect's name.
func (s *Manager) open(c *Choice, patient bool) (hw.Bike, error) {
	o := &s.options
	switch {
	case c.Kind == simbike.Name:
		return new(simbike.Bike), nil
	case c.IsBluetooth():
		return s.openOnBluetooth(c)
	}
	d, err := s.dialect(c.Kind)
	if err != nil {
		return nil, err
	}
	use := serialbike.ToRide
	if o.ToRelease {
		use = serialbike.ToRelease
	}
	socket := serialbike.Device(c.Port, use)
	if o.Report != nil {
		socket = o.Report.BeginSerial(socket, d)
	}
	bike, err := OpenSerial(o.Guardian, d, socket, serialbike.Options{Patient: patient, Loaded: o.ToRelease})
	c.Name = d.String()
	if err == nil {
		NoteDoubts(d, o.Notice)
	}
	return bike, err
}

func (s *Manager) dialect(kind string) (*dialect.Dialect, error) {
	d, err := s.options.Finder.Dialects.Load(kind, OtherKinds...)
	if err == nil && d.Unconfirmed && !s.options.Trial {
		return nil, fmt.Errorf("no one has yet seen this dialect's loads on the console; first run `pedalvale bike check --bike %s --port PORT`", kind)
	}
	return d, err
}

// OpenSerial opens a bike whose load is dropped even if this process is killed.
func OpenSerial(g *guardian.Guardian, d *dialect.Dialect, socket serialbike.Socket, o serialbike.Options) (hw.Bike, error) {
	// The guardian may wait minutes for the bike, and by then another adapter may have taken a name such as ttyUSB0.
	charge := guardian.Charge{Port: serialbike.StableName("/", socket.Path), Dialect: d.Source()}
	return g.Open(charge, func() (hw.Bike, error) {
		return serialbike.Open(d, socket, o)
	})
}

// NoteDoubts says so if a dialect is not known to be a real bike's.
func NoteDoubts(d *dialect.Dialect, notice func(string, ...any)) {
	switch {
	case d.Placeholder:
		notice("the %s dialect is a placeholder that only the emulator speaks; a real bike needs its own dialect file (see docs/guides/tunturi.md)", d.Name)
	case d.Unconfirmed:
		notice("the loads of the %s dialect have not passed `pedalvale bike check`; keep everyone off the bike", d.Name)
	}
}
