package bikes

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/simbike"
	"pedalvale/internal/base/prefs"
)

// Bluetooth is the Kind of every Bluetooth device.
const Bluetooth = "ble"

// OtherKinds are the kinds of bike that are not dialects.
var OtherKinds = []string{"auto", simbike.Name, Bluetooth}

// Choice names a device in a way that lasts.
type Choice struct {
	// Kind is [simbike.Name], [Bluetooth], or a dialect's name or path.
	Kind string `yaml:"kind"`
	// Port is a serial port's stable path, or a Bluetooth address.
	Port string `yaml:"port,omitempty"`
	// Name is what the device calls itself, or its dialect does.
	Name string `yaml:"name,omitempty"`
}

// BuiltIn is the built-in bike.
var BuiltIn = Choice{Kind: simbike.Name}

// Is reports whether two choices are of one device.
func (c Choice) Is(other Choice) bool { return c.Kind == other.Kind && c.Port == other.Port }

// IsBluetooth is also true of a bike that is named by its dialect and its address.
func (c Choice) IsBluetooth() bool { return c.Kind == Bluetooth || hw.IsBluetoothAddress(c.Port) }

// Title is the name to put on the screen.
func (c Choice) Title() string {
	switch {
	case c.Kind == simbike.Name:
		return "Built-in bike"
	case c.IsBluetooth():
		return cmp.Or(c.Name, c.Port, "Bluetooth bike")
	}
	name := cmp.Or(c.Name, c.Kind, "no bike yet")
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// Tuning is what a rider has set for one bike.
type Tuning struct {
	TopLevel int `yaml:"top_level,omitempty" min:"0" max:"100"`
	// IgnorePower has the bike's own watts replaced by an estimate.
	IgnorePower bool `yaml:"ignore_power,omitempty"`
	// LoadBy is empty unless the rider has chosen it, or the bike was found to ignore watts.
	LoadBy ble.LoadBy `yaml:"load_by,omitempty" oneof:"watts levels slope"`
	// LastLoadBy is the way that the settings named when the bike was last opened, if they did. A release must take that way too.
	LastLoadBy ble.LoadBy `yaml:"last_load_by,omitempty" oneof:"watts levels slope"`
}

// Memory is what has been chosen in the menus, or found.
type Memory struct {
	Bike    Choice   `yaml:"bike,omitempty"`
	Sensors []Choice `yaml:"sensors,omitempty"`
	// Allowed are the ports that the rider lets a search ask. NotMine are the ports and addresses not to offer again.
	Allowed []string `yaml:"allowed_ports,omitempty"`
	NotMine []string `yaml:"not_mine,omitempty"`
	// Tunings go by a bike's Port.
	Tunings map[string]Tuning `yaml:"tunings,omitempty"`
}

// MayAsk reports whether the port at path is known: the bike's, or one that the rider has allowed.
func (m Memory) MayAsk(path string) bool {
	return path == m.Bike.Port || slices.Contains(m.Allowed, path)
}

// Holds reports whether the device at an address is the bike or a sensor.
func (m Memory) Holds(address string) bool {
	return slices.ContainsFunc(append([]Choice{m.Bike}, m.Sensors...), func(c Choice) bool { return strings.EqualFold(c.Port, address) })
}

// MemoryFile is where a data folder keeps its Memory.
func MemoryFile(dataDir string) prefs.File[Memory] {
	return prefs.File[Memory]{Path: filepath.Join(dataDir, "devices.yaml"), About: "The bike and sensors chosen in the menu. Delete this file to forget them."}
}

// remember keeps a change for later runs too, unless this is a trial.
func (s *Manager) remember(change func(*Memory)) {
	if !s.options.Trial {
		s.rememberAlways(change)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.memory)
}

// rememberAlways changes the memory, and the file as it now stands, which another game may have changed.
func (s *Manager) rememberAlways(change func(*Memory)) {
	s.mu.Lock()
	change(&s.memory)
	s.mu.Unlock()
	s.writing.Lock()
	defer s.writing.Unlock()
	file := MemoryFile(s.options.DataDir)
	stored, _ := file.Read() // Write deals with a damaged one
	change(&stored)
	if err := file.Write(stored); err != nil {
		s.options.Notice("the choice holds for this ride, but cannot be remembered: %v", err)
	}
}

func without(sensors []Choice, address string) []Choice {
	return slices.DeleteFunc(slices.Clone(sensors), func(c Choice) bool { return strings.EqualFold(c.Port, address) })
}
