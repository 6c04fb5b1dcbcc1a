package bikes

import (
	"fmt"
	"strings"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/internal/device/guardian"
)

// bluetoothOptions say how to speak to a Bluetooth bike of a kind, which is [Bluetooth] or a dialect.
func (s *Manager) bluetoothOptions(c Choice) (ble.Options, error) {
	s.mu.Lock()
	tuning := s.tuningOf(c)
	s.mu.Unlock()
	o := ble.Options{LoadBy: tuning.LoadBy, PowerIsWrong: tuning.IgnorePower, ToRelease: s.options.ToRelease}
	o.LeftWatts = func(by ble.LoadBy) { s.background.Go(func() { s.noteIgnoredWatts(c, by) }) }
	if c.Kind == Bluetooth {
		o.Dialects = s.options.Finder.Dialects.OnBluetooth()
		return o, nil
	}
	d, err := s.dialect(c.Kind)
	if err != nil {
		return o, err
	}
	if d.Bluetooth == nil {
		return o, fmt.Errorf("%s is a Bluetooth address, but the %v dialect is for a serial port; use --bike ble, or name the port", c.Port, d)
	}
	o.Dialects = []*dialect.Dialect{d}
	o.OnlyDialects = true
	return o, nil
}

func (s *Manager) openOnBluetooth(c *Choice) (hw.Bike, error) {
	c.Port = strings.ToUpper(c.Port)
	options, err := s.bluetoothOptions(*c)
	if err != nil {
		return nil, err
	}
	if r := s.options.Report; r != nil {
		r.BeginBluetooth(c.Port, options.Dialects)
		options.Witness = r
	}
	s.noteNamedLoadBy(c.Port)
	return OpenBluetooth(s.options.Guardian, s.options.Finder.Radio, c.Port, options)
}

// OpenBluetooth opens a bike whose load is dropped even if this process is killed.
func OpenBluetooth(g *guardian.Guardian, radio *ble.Radio, address string, o ble.Options) (hw.Bike, error) {
	return g.Open(guardian.BluetoothCharge(address, o), func() (hw.Bike, error) { return radio.Bike(address, o), nil })
}

// noteIgnoredWatts remembers the other way, so that the next ride starts with it, and a release reaches the load.
func (s *Manager) noteIgnoredWatts(c Choice, by ble.LoadBy) {
	s.options.Notice("%s accepts a load in watts and ignores it, so the game now sets its %s", c.Title(), by)
	s.rememberAlways(retuning(c.Port, func(t *Tuning) { t.LoadBy = by }))
}

// namedLoadBy is empty unless the settings name a way.
func (s *Manager) namedLoadBy() ble.LoadBy {
	if s.options.Bike.LoadBy == "auto" {
		return ""
	}
	return ble.LoadBy(s.options.Bike.LoadBy)
}

// noteNamedLoadBy comes before a bike is loaded, since a later release may not be given the same settings.
func (s *Manager) noteNamedLoadBy(port string) {
	s.mu.Lock()
	noted := s.memory.Tunings[port].LastLoadBy
	s.mu.Unlock()
	if by := s.namedLoadBy(); by != noted && !s.options.ToRelease {
		s.rememberAlways(retuning(port, func(t *Tuning) { t.LastLoadBy = by }))
	}
}

// SetLoadBy chooses how the Bluetooth bike in use is loaded, remembers that, and connects to it afresh.
// An empty way leaves the choice to the driver.
func (s *Manager) SetLoadBy(by ble.LoadBy) error {
	s.Tune(func(t *Tuning) { t.LoadBy = by })
	return s.replace(s.InUse(), true)
}

// ChoosesLoadBy reports whether the bike in use may have several ways to take its load, as an FTMS bike does.
func (s *Manager) ChoosesLoadBy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	manner := guardian.BluetoothManner(s.bike)
	isFTMS := manner.Minimum != "" && manner.Dialect == ""
	return s.choice.Kind == Bluetooth && (isFTMS || s.memory.Tunings[s.choice.Port].LoadBy != "")
}
