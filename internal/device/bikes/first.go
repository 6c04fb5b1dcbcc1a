package bikes

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/base/usage"
)

// openFirst opens what the settings ask for, or leaves a seeker to find it.
func (s *Manager) openFirst() error {
	named := s.options.Bike
	for _, address := range named.Sensors {
		if !hw.IsBluetoothAddress(address) {
			return usage.Error(fmt.Sprintf("the sensor %.40q is not an address such as C4:12:F5:03:9A:7E; `pedalvale bike list` shows them", address))
		}
	}
	if err := s.openBike(); err != nil {
		return err
	}
	if len(named.Sensors) > 0 && !s.options.Menus {
		if err := s.options.Finder.Radio.Check(s.ctx); err != nil {
			return err
		}
	}
	for _, address := range named.Sensors {
		s.connect(Choice{Kind: Bluetooth, Port: address})
	}
	if c := s.InUse(); s.options.Menus || c.Is(s.memory.Bike) && !c.Is(BuiltIn) {
		for _, paired := range s.memory.Sensors {
			s.connect(paired)
		}
	}
	return nil
}

func (s *Manager) openBike() error {
	o, remembered := &s.options, s.memory.Bike
	kind, port := strings.ToLower(o.Bike.Kind), o.Bike.Port
	if o.Bike.IsDialectFile() {
		kind = o.Bike.Kind
	}
	fits := (o.Bike.IsAuto() || kind == remembered.Kind) && (port == "" || samePort(port, remembered.Port))
	switch {
	case kind == simbike.Name:
		return s.use(BuiltIn, false)
	case remembered.Kind != "" && fits:
		return s.openRemembered()
	case kind == Bluetooth, o.Bike.IsAuto() && hw.IsBluetoothAddress(port):
		return s.openBluetooth(Bluetooth, port)
	case !o.Bike.IsAuto() && s.isNamedOnBluetooth(kind, port):
		return s.openBluetooth(kind, port)
	case !o.Bike.IsAuto() && port != "":
		return s.use(Choice{Kind: kind, Port: port}, o.Menus)
	case !o.Bike.IsAuto():
		return s.findPort(kind)
	case port != "":
		return s.askPort(port)
	case o.Strict && o.Menus:
		s.bike = absent("No bike has been chosen")
		return nil
	case o.Strict:
		return errors.New("no bike is named or remembered; give --bike, or choose one in the game's menu")
	case o.Bike.Search && !o.Bot:
		s.seek = anyBike
		return nil
	}
	return s.fallBack("no bike is remembered")
}

func (s *Manager) openRemembered() error {
	o, c := &s.options, s.memory.Bike
	err := s.use(c, true)
	switch {
	case err != nil && o.Menus: // where another can be chosen
		s.bike = absent(err.Error())
		return nil
	case err != nil:
		return fmt.Errorf("the remembered bike cannot be used; name another with --bike, or mend this: %v", err) //nolint:errorlint // it is no fault of usage
	case c.Is(BuiltIn):
		o.Notice("the built-in bike (sim) is the one remembered")
	default:
		o.Notice("using the remembered bike, %s on %s; --bike sim rides without it", c.Title(), c.Port)
	}
	return nil
}

// fallBack uses the built-in bike, and says so.
func (s *Manager) fallBack(why string) error {
	s.options.Notice("%s, so this is the built-in one (sim); for a real one, see `pedalvale bike list`", why)
	return s.use(BuiltIn, false)
}

// isNamedOnBluetooth tells a dialect's Bluetooth bike from its serial one, whose port is a path.
func (s *Manager) isNamedOnBluetooth(kind, port string) bool {
	d, err := s.dialect(kind)
	_, noFile := os.Lstat(port)
	isPath := strings.Contains(port, "/") || noFile == nil
	return err == nil && d.Bluetooth != nil && !isPath
}

// openBluetooth takes [Bluetooth] or a dialect for the kind.
func (s *Manager) openBluetooth(kind, nameOrAddress string) error {
	if err := s.options.Finder.Radio.Check(s.ctx); err != nil && !s.options.Menus {
		return err
	}
	if hw.IsBluetoothAddress(nameOrAddress) {
		return s.use(Choice{Kind: kind, Port: nameOrAddress}, true)
	}
	s.bike = absent("Looking for a Bluetooth bike")
	s.seek = anyBluetoothBike(s.options.Asks)
	if kind != Bluetooth {
		d, err := s.dialect(kind)
		if err != nil {
			return err
		}
		s.soughtOnBluetooth = Named{kind, d}
		s.seek = bikeOfDialect(d)
	}
	if nameOrAddress != "" {
		s.seek = namedBluetoothBike(kind, nameOrAddress)
	}
	return nil
}

// findPort looks for the one port on which a named dialect answers.
func (s *Manager) findPort(kind string) error {
	d, err := s.dialect(kind)
	if err != nil {
		return err
	}
	o, named := &s.options, Named{kind, d}
	whichPort := func(why string) error {
		return usage.Error(fmt.Sprintf("which port is the %v on? %sAdd --port, such as --port /dev/ttyUSB0; `pedalvale bike list` shows them", d, why))
	}
	switch {
	case !o.Bike.Search || o.Bot || !d.Identifiable:
		return whichPort("")
	case o.Menus && !d.Placeholder: // a kiosk may start before its bike
		s.seek = serialBike(named)
		s.sought = []Named{named}
		s.bike = absent(fmt.Sprintf("Looking for the %v bike", d))
		return nil
	}
	o.Finder.probePorts(s.ctx, Scope{MayAsk: AnyPort, Among: []Named{named}})
	switch found := o.Finder.Latest().SerialBikes(); len(found) {
	case 0:
		return whichPort("None answers, so it may be switched off. ")
	case 1:
		return s.use(found[0], o.Menus)
	}
	return whichPort("Several answer. ")
}

// askPort finds out which bike is on a named port.
func (s *Manager) askPort(port string) error {
	f := s.options.Finder
	dialects, _ := f.Dialects.All() // doctor reports a broken one
	c, err := f.probe(s.ctx, port, dialects)
	if err != nil {
		var kinds []string
		for _, d := range dialects {
			if d.Serial && !d.Placeholder {
				kinds = append(kinds, d.Kind)
			}
		}
		return fmt.Errorf("%w; or say which bike it is, with --bike %s or FILE.yaml", err, strings.Join(kinds, ", "))
	}
	s.options.Notice("found a bike: %s on %s", c.Title(), c.Port)
	return s.Choose(c)
}
