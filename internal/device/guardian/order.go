package guardian

import (
	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
)

// Charge is a bike that may hold a load: on Port in a dialect, or at a Bluetooth Address.
type Charge struct {
	Port string `json:",omitempty"`
	// Dialect is the file's content, since the file may change during the ride.
	Dialect []byte `json:",omitempty"`
	Address string `json:",omitempty"`
	// Options are a Bluetooth bike's, and Dialects the content of theirs.
	Options  ble.Options `json:",omitzero"`
	Dialects [][]byte    `json:",omitempty"`
}

// BluetoothCharge returns the charge of a bike that is opened with these options.
func BluetoothCharge(address string, o ble.Options) Charge {
	c := Charge{Address: address, Options: o}
	for _, d := range o.Dialects {
		c.Dialects = append(c.Dialects, d.Source())
	}
	return c
}

// manner is what the game has learned of how a bike takes its minimum. With it, the guardian
// can lower a bike that answers nothing. It is zero until the bike has answered the game.
type manner struct {
	Serial    serialbike.Manner
	Bluetooth ble.Manner
}

// order is a line of JSON from the game to the guardian, about the charge numbered.
// One that says nothing else is a heartbeat.
type order struct {
	Number int
	// Charge begins the watch.
	Charge *Charge `json:",omitempty"`
	Manner *manner `json:",omitempty"`
	// AllClear ends the watch, as the bike is at its minimum.
	AllClear bool `json:",omitempty"`
	// Abandoned means that the game has let go of the bike, and could not confirm its minimum.
	Abandoned bool `json:",omitempty"`
}
