package main

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/device/logind"
)

// bikeFlags choose a bike. An empty flag falls back to the settings.
type bikeFlags struct {
	Bike   string   `placeholder:"BIKE" help:"Which bike: auto, sim, ble, kettler, daum, ergoline, iconsole, fitshow, domyos, fec, wahoo, tunturi (a placeholder protocol), or a dialect FILE.yaml."`
	Port   string   `placeholder:"PORT" help:"The bike's serial port, such as /dev/ttyUSB0, or its Bluetooth address or name."`
	Sensor []string `placeholder:"ADDRESS" help:"A Bluetooth heart-rate strap, power meter or cadence sensor to add. May be repeated."`
}

// namesBike reports whether the command line itself says which bike, and not only a settings file or the memory.
func (f bikeFlags) namesBike(g *globals) bool {
	return f.Bike != "" || f.Port != "" || slices.ContainsFunc(g.Set, func(override string) bool {
		key, _, _ := strings.Cut(override, "=")
		return slices.Contains([]string{"bike.kind", "bike.port"}, strings.TrimSpace(key))
	})
}

// options are for opening the chosen bike.
func (f bikeFlags) options(g *globals, s config.Settings) bikes.Options {
	bike := s.Bike
	// The settings' port is for the settings' bike.
	if f.Bike != "" && !bike.IsAuto() && strings.EqualFold(f.Bike, bikes.Bluetooth) != strings.EqualFold(bike.Kind, bikes.Bluetooth) {
		bike.Port = ""
	}
	bike.Kind, bike.Port, bike.Sensors = cmp.Or(f.Bike, bike.Kind), cmp.Or(f.Port, bike.Port), append(bike.Sensors, f.Sensor...)
	if f.Port != "" && strings.EqualFold(bike.Kind, bikes.BuiltIn.Kind) {
		notice("the built-in bike has no port, so --port is not used")
	}
	return bikes.Options{Bike: bike, TopLevel: s.Rider.TopLevel, DataDir: g.dataDir(), Finder: g.finder(), Guardian: theGuardian, Notice: notice}
}

func (g *globals) finder() *bikes.Finder {
	return &bikes.Finder{Dialects: g.dialects(), Root: deviceRoot(), Radio: ble.NewRadio()}
}

func (g *globals) dialects() bikes.Dialects { return bikes.Dialects{ConfigDir: g.configDir()} }

// deviceRoot is where dev, sys and proc are, which a test or a container may have elsewhere.
func deviceRoot() string { return cmp.Or(os.Getenv("PEDALVALE_DEVICE_ROOT"), "/") }

func loadDialect(g *globals, kind string) (*dialect.Dialect, error) { return g.dialects().Load(kind) }

// theGuardian serves every bike of the process, however often a kiosk starts again.
var theGuardian = &guardian.Guardian{
	Start:    guardian.Spawner(notice, "bike", "guardian"),
	Notice:   notice,
	IsAsleep: func() bool { return logind.Sleep().IsAsleep() },
}

// openGuarded opens a dialect's bike, on a serial port or at a Bluetooth address, whose load is dropped even if this process is killed.
func openGuarded(d *dialect.Dialect, port string) (hw.Bike, error) {
	if d.Bluetooth != nil && hw.IsBluetoothAddress(port) {
		return bikes.OpenBluetooth(theGuardian, ble.NewRadio(), port, ble.Options{Dialects: []*dialect.Dialect{d}, OnlyDialects: true})
	}
	return bikes.OpenSerial(theGuardian, d, serialbike.Device(port, serialbike.ToRide), serialbike.Options{})
}

type bikeGuardianCommand struct{}

func (bikeGuardianCommand) Run(ctx context.Context) error { return guardian.ServeProcess(ctx) }
