package ble

import (
	"context"
	"slices"
	"strings"

	"pedalvale/hw/ble/internal/bluez"
	"pedalvale/hw/ble/internal/packet"
)

// Witness is shown a bike's connections, for a report. Its methods must not wait, and may be called from any goroutine.
// It is shown no pulse of the standard services, and nothing is read for it that identifies a device or its user.
type Witness interface {
	Connected(Profile)
	Sent(characteristic string, value []byte)
	// Failed follows a Sent that did not arrive.
	Failed(error)
	Heard(characteristic string, value []byte)
}

// Profile is what a device shows of itself.
type Profile struct {
	Name string
	bluez.Advertisement
	Characteristics []Characteristic
	// Dialect is the name of the one that suits the device, if any.
	Dialect string
}

// Characteristic is a line of a [Profile].
type Characteristic struct {
	Service, UUID string
	Flags         []string
	// Value is nil unless it was read.
	Value []byte
}

// worthReading are a machine's features and ranges, and its maker, model and versions.
var worthReading = []string{
	packet.MachineFeatures, packet.ResistanceRange, packet.PowerRange,
	"2a65", "2a5c", "2a29", "2a24", "2a26", "2a27", "2a28",
}

type witnessedLink struct {
	Link
	witness Witness
}

// witnessed shows l to the options' witness. It listens to a device of no known kind until the link or ctx ends, and sends it nothing.
func witnessed(ctx context.Context, l Link, o Options) Link {
	w := witnessedLink{l, o.Witness}
	profile := w.profile(ctx)
	if d := o.dialectFor(l, profile.Name); d != nil {
		profile.Dialect = d.Name
	}
	w.witness.Connected(profile)

	givesEffort := l.Has(packet.BikeData) || l.Has(packet.CyclingPower) || l.Has(packet.SpeedCadence)
	if givesEffort || profile.Dialect != "" {
		return w
	}
	for _, c := range profile.Characteristics {
		isStandard := len(c.UUID) == 4 && strings.HasPrefix(c.UUID, "2")
		if !isStandard && (slices.Contains(c.Flags, "notify") || slices.Contains(c.Flags, "indicate")) {
			_ = w.Subscribe(ctx, c.UUID, func([]byte) {}) // one that refuses has nothing to report
		}
	}
	select {
	case <-l.Lost():
	case <-ctx.Done():
	}
	return w
}

func (w witnessedLink) profile(ctx context.Context) Profile {
	ctx, cancel := context.WithTimeout(ctx, prepareWithin)
	defer cancel()
	p := Profile{Name: cleanName(w.Name())}
	onBlueZ, isReal := w.Link.(*bluez.Link)
	if !isReal {
		return p
	}
	p.Advertisement = onBlueZ.Advertised()
	for _, c := range onBlueZ.Characteristics() {
		line := Characteristic{Service: c.Service, UUID: c.UUID, Flags: c.Flags}
		if slices.Contains(worthReading, c.UUID) {
			line.Value, _ = w.Read(ctx, c.UUID) // one that cannot be read is still listed
		}
		p.Characteristics = append(p.Characteristics, line)
	}
	return p
}

func (w witnessedLink) Write(ctx context.Context, characteristic string, value []byte) error {
	w.witness.Sent(characteristic, value)
	err := w.Link.Write(ctx, characteristic, value)
	if err != nil {
		w.witness.Failed(err)
	}
	return err
}

func (w witnessedLink) Subscribe(ctx context.Context, characteristic string, heard func([]byte)) error {
	return w.Link.Subscribe(ctx, characteristic, func(value []byte) {
		switch characteristic {
		case packet.HeartRate:
		case packet.BikeData:
			w.witness.Heard(characteristic, packet.WithoutPulse(value))
		default:
			w.witness.Heard(characteristic, value)
		}
		heard(value)
	})
}
