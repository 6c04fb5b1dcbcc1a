package ble

import (
	"slices"

	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
)

// LoadBy is a way to set an FTMS bike's load.
type LoadBy string

// The ways. With any other, the driver chooses, and leaves watts if the bike ignores them.
const (
	ByWatts  LoadBy = "watts"
	ByLevels LoadBy = "levels"
	BySlope  LoadBy = "slope"
)

// Options say how a bike is to be spoken to. With the zero Options, it is FTMS or nothing.
type Options struct {
	// Dialects are for a bike that has no FTMS. The first that fits its name and its characteristics is used.
	Dialects []*dialect.Dialect `json:"-"`
	// OnlyDialects uses them even if it has FTMS.
	OnlyDialects bool   `json:",omitempty"`
	LoadBy       LoadBy `json:",omitempty"`
	// ToRelease means that the bike is opened only to drop its load, so a stopped process that has it is not waited for.
	ToRelease bool `json:"-"`
	// PowerIsWrong means that the bike's own watts say nothing of whether it obeys.
	PowerIsWrong bool `json:"-"`
	// LeftWatts may be nil, and must not wait. It is called once if the bike ignores target powers, with what it takes instead.
	LeftWatts func(LoadBy) `json:"-"`
	// Witness may be nil.
	Witness Witness `json:"-"`
}

// Manner is how a bike has taken its minimum load, for [Radio.Release]. The zero Manner is unknown.
type Manner struct {
	// Minimum is the FTMS command, in hex. For a bike that speaks a dialect, it is what that translates.
	Minimum string `json:",omitempty"`
	// Dialect is its name, and Address the console's own within it.
	Dialect string `json:",omitempty"`
	Address uint16 `json:",omitempty"`
}

// dialectFor returns nil for a device that is to be spoken to in FTMS, or not at all.
func (o Options) dialectFor(l Link, name string) *dialect.Dialect {
	isOtherMachine := l.Has(packet.TreadmillData) || l.Has(packet.CrossTrainerData) || l.Has(packet.RowerData)
	if l.Has(packet.BikeData) && !o.OnlyDialects || isOtherMachine && !l.Has(packet.BikeData) {
		return nil
	}
	for _, d := range o.Dialects {
		if _, hasPipe := pipeOf(d, l); hasPipe && d.IsNameOfBike(name) {
			return d
		}
	}
	return nil
}

func (o Options) dialectNamed(name string) *dialect.Dialect {
	if i := slices.IndexFunc(o.Dialects, func(d *dialect.Dialect) bool { return d.Name == name }); i >= 0 {
		return o.Dialects[i]
	}
	return nil
}

func pipeOf(d *dialect.Dialect, l Link) (ends dialect.Pipe, found bool) {
	if d.Bluetooth == nil {
		return ends, false
	}
	for _, ends := range d.Bluetooth.Pipes {
		if l.Has(ends.Write) && l.Has(ends.Notify) {
			return ends, true
		}
	}
	return ends, false
}
