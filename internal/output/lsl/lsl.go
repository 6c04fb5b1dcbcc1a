// Package lsl publishes streams on Lab Streaming Layer through liblsl, which is loaded only when it is wanted.
package lsl

// Stream describes one whose samples come at no fixed rate.
type Stream struct {
	Name, Type string
	// Source is the same in every run, so that a recorder picks the stream up again after a restart.
	Source   string
	Channels []Channel
	// IsText means that a sample is a string, and not numbers.
	IsText bool
}

// Channel is one value of each sample.
type Channel struct{ Label, Unit string }
