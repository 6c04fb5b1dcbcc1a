// Package openal is the little of OpenAL Soft that the game uses. A program has
// one Device open at a time, and works it from one goroutine at a time.
// It needs cgo.
package openal

import "errors"

// ErrNoDevice means that the computer has nothing to play to.
var ErrNoDevice = errors.New("no audio device can be opened")

// Vec is a place or a direction in metres: east, up and south.
type Vec struct{ X, Y, Z float64 }

// Buffer is samples that the device holds.
type Buffer uint32

// Voice plays one Buffer, or a queue of them.
type Voice uint32

// Listener is the pair of ears.
type Listener struct {
	At, Velocity, Facing Vec
	// Gain scales everything, and Doppler every shift of pitch.
	Gain, Doppler float64
}

// Placing is how a voice is heard from moment to moment.
type Placing struct {
	Gain, Pitch float64
	// Placed is false for a sound that is in the listener's head, and needs none of the rest.
	Placed               bool
	At, Velocity, Facing Vec
	// The gain is Near / (Near + Rolloff * (distance - Near)), with the distance held between Near and Far.
	Near, Far, Rolloff float64
	// The gain falls to Behind between the cones, whose angles are in degrees. A zero Facing has no cone.
	InnerCone, OuterCone, Behind float64
}
