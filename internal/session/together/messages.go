package together

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/sim"
)

// fromGuest is a message to the host, as CBOR. The first has Hello, and nothing else.
type fromGuest struct {
	Hello *hello `cbor:"1,keyasint,omitempty"`
	Moves []move `cbor:"2,keyasint,omitempty"`
	// Agreed is the tick of a hash that was the guest's too.
	Agreed int64 `cbor:"3,keyasint,omitempty"`
	// WantsSave comes from a guest who is out of step.
	WantsSave bool `cbor:"4,keyasint,omitempty"`
}

type hello struct {
	Name, Purpose string
	Profile       profile
}

// fromHost is a message to a guest. The first has Welcome and Save, and steps follow on from the last Save.
type fromHost struct {
	Welcome *welcome `cbor:"1,keyasint,omitempty"`
	// Save is the JSON of a whole game, gzipped.
	Save  []byte `cbor:"2,keyasint,omitempty"`
	Steps []step `cbor:"3,keyasint,omitempty"`
}

// welcome has what does not change during a ride.
type welcome struct {
	Player sim.PlayerID
	// Settings is a settings file of the sections that bear on the game.
	Settings string
	Shared   bool
	Content  content.Bundle
	Land     []byte
}

// step is one tick of the game, as the host has ordered it.
type step struct {
	Tick    int64           `cbor:"1,keyasint"`
	Moves   []move          `cbor:"2,keyasint,omitempty"`
	Joining []profile       `cbor:"3,keyasint,omitempty"`
	Leaving []sim.PlayerID  `cbor:"4,keyasint,omitempty"`
	Rules   *content.Bundle `cbor:"5,keyasint,omitempty"`
	// Check is the game's after the step, on every checkEvery tick.
	Check uint32 `cbor:"6,keyasint,omitempty"`
}

// profile has no place for a weight, an age or a pulse.
type profile struct {
	_                       struct{} `cbor:",toarray"`
	Level, Cadence, Ceiling float64
	WeeklyMinutes           int
}

func profileOf(r config.Rider) profile {
	return profile{Level: float64(r.Level), Cadence: float64(r.Cadence), Ceiling: float64(r.Ceiling), WeeklyMinutes: r.WeeklyMinutes}
}

// The most that a message may hold. A move has few orders, as it is one tick's presses.
const mostRepeated, mostOrders = 3, 12

// decoding takes text in any encoding, as a path or an argument on Linux may be. Names are checked where they are used.
var decoding = func() cbor.DecMode {
	mode, err := cbor.DecOptions{
		MaxNestedLevels: 12, MaxArrayElements: 1024, MaxMapPairs: 1024, DupMapKey: cbor.DupMapKeyEnforcedAPF, IndefLength: cbor.IndefLengthForbidden,
		TagsMd: cbor.TagsForbidden, NaN: cbor.NaNDecodeForbidden, Inf: cbor.InfDecodeForbidden, ExtraReturnErrors: cbor.ExtraDecErrorUnknownField,
		UTF8: cbor.UTF8DecodeInvalid,
	}.DecMode()
	if err != nil {
		panic(err) // the options are part of the program
	}
	return mode
}()

func parseFromGuest(data []byte) (m fromGuest, err error) {
	if err := decoding.Unmarshal(data, &m); err != nil {
		return m, fmt.Errorf("it is malformed: %w", err)
	}
	if len(m.Moves) > mostRepeated {
		return m, errors.New("it has too many moves")
	}
	return m, nil
}

func parseFromHost(data []byte) (m fromHost, err error) {
	if err := decoding.Unmarshal(data, &m); err != nil {
		return m, fmt.Errorf("it is malformed: %w", err)
	}
	return m, nil
}

// encoded is a message that is ready to send.
type encoded []byte

func (e encoded) MarshalBinary() ([]byte, error) { return e, nil }

// sorted gives the same bytes for the same message, whatever the order of its maps.
var sorted = func() cbor.EncMode {
	mode, err := cbor.EncOptions{Sort: cbor.SortCoreDeterministic}.EncMode()
	if err != nil {
		panic(err) // the options are part of the program
	}
	return mode
}()

func encode(message any) encoded {
	data, err := sorted.Marshal(message)
	if err != nil {
		panic(err) // every message is plain values
	}
	return data
}

// withLatest returns the last few, to be hurried again. A packet that is lost then costs a tick, and not a round trip.
func withLatest[T any](recent []T, latest T) []T {
	return append(slices.Clone(recent[max(0, len(recent)+1-mostRepeated):]), latest)
}
