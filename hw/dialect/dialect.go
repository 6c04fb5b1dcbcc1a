// Package dialect is a bike's protocol as data, for a serial port or Bluetooth. A dialect
// is read from YAML, and each of its messages can be both written and read, so one driver
// for each link and one emulator serve every bike. docs/reference/dialects.md describes the format.
package dialect

import (
	"cmp"
	"slices"
	"time"
)

// Dialect is one protocol. Only [Parse] makes a usable one, which is then safe
// to share between goroutines.
type Dialect struct {
	Name string
	// Placeholder marks an invented protocol, which no real bike is known to speak.
	Placeholder bool
	// Unconfirmed marks a worked-out protocol whose loads no one has yet seen on the console.
	Unconfirmed bool
	// Identifiable means that the first step of the handshake only asks who is
	// there, and so may be sent to a device that is not known to be this bike.
	Identifiable bool
	// Serial means that the file gives a Port. Otherwise Port is 9600 8N1, which suits the emulator.
	Serial bool
	Port   Port
	// Bluetooth is nil for a dialect that is not spoken there.
	Bluetooth *Bluetooth
	Timing    Timing
	// A bike takes Watts, or one of Levels counted from 1. Both are zero for a bike that is only read.
	Watts  Range
	Levels int
	Lag    Lag

	// Handshake must be answered, step by step, before any load is sent.
	Handshake []Exchange
	// Start wakes the console. It follows the handshake, which has shown the device to be a bike.
	Start []Exchange
	// Polls ask for readings. At least one reply carries [Cadence], unless
	// there are none because the readings come by Bluetooth's standard services.
	Polls []Exchange
	// SetLoad's request carries [Target]. It is nil for a bike that is only read.
	SetLoad Exchange
	// Release hands the bike back to its own console, after the minimum load.
	Release []Exchange
	// Refusal is the bike's answer to a request that it rejects, or nil.
	Refusal *Message

	framing *framing
	source  []byte
}

// Port is how the serial port is set.
type Port struct {
	// Bauds are tried in order until the handshake is answered.
	Bauds    []int  `yaml:"baud,required" min:"300" max:"1000000"`
	DataBits int    `yaml:"data_bits" min:"7" max:"8"`
	Parity   string `yaml:"parity" oneof:"none even odd"`
	StopBits int    `yaml:"stop_bits" min:"1" max:"2"`
}

// Timing paces the conversation.
type Timing struct {
	// Poll is the time from one round of polls to the next.
	Poll time.Duration `yaml:"poll" min:"50ms" max:"2s"`
	// Reply is how long an answer is waited for.
	Reply time.Duration `yaml:"reply" min:"20ms" max:"2s"`
	// Pause is the least quiet before any request.
	Pause time.Duration `yaml:"pause" min:"0s" max:"250ms"`
}

// Range is the loads that the bike takes.
type Range struct {
	Min  float64 `yaml:"min,required" min:"0" max:"100"`
	Max  float64 `yaml:"max,required" min:"1" max:"2000"`
	Step float64 `yaml:"step" min:"1" max:"25"`
}

// Lag is how long the console takes to show that pedalling began or ended.
type Lag struct {
	Start time.Duration `yaml:"start" min:"0s" max:"30s"`
	Stop  time.Duration `yaml:"stop" min:"0s" max:"30s"`
}

// Exchange is a request from the computer and the bike's answer.
type Exchange struct {
	// Request is nil for a reading that the bike sends unasked.
	Request *Message
	// Reply is nil where the bike answers nothing.
	Reply *Message
	// Pause is how long the bike needs afterwards, as after a reset. Only a
	// step of the handshake, the start or the release has one.
	Pause time.Duration
	// Optional means that the conversation goes on without the reply.
	Optional bool
}

// String is the name to show a person, which says so if d is a placeholder.
func (d *Dialect) String() string {
	if d.Placeholder {
		return d.Name + " (placeholder)"
	}
	return d.Name
}

// Source returns the file that d was parsed from.
func (d *Dialect) Source() []byte { return slices.Clone(d.source) }

// ReadOnly reports whether the bike takes no load, so that its rider turns a knob.
func (d *Dialect) ReadOnly() bool { return d.SetLoad.Request == nil }

// Loads returns what [Target] can be: watts, or levels.
func (d *Dialect) Loads() Range {
	if d.Levels > 0 {
		return Range{Min: 1, Max: float64(d.Levels), Step: 1}
	}
	return d.Watts
}

// MostShown is the highest [Target] that a bike which has taken a load may show, since some round or measure their watts.
func (d *Dialect) MostShown(load float64) float64 {
	if d.Levels > 0 {
		return load
	}
	return load + max(d.Watts.Step, load/10)
}

// LevelsIn returns how many levels a bike has that gave this reply to a start. It is never more than [Dialect.Levels].
func (d *Dialect) LevelsIn(reply Values) (levels int, said bool) {
	const fewest = 2
	return min(int(reply[TopLevel]), d.Levels), d.Levels > 0 && reply[TopLevel] >= fewest
}

// PollFor returns the first poll whose reply carries q.
func (d *Dialect) PollFor(q Quantity) (poll Exchange, found bool) {
	i := slices.IndexFunc(d.Polls, func(e Exchange) bool { return e.Reply.Carries(q) })
	if i < 0 {
		return Exchange{}, false
	}
	return d.Polls[i], true
}

// Exchanges returns every exchange of the conversation.
func (d *Dialect) Exchanges() []Exchange {
	return slices.Concat(d.Handshake, d.Start, d.Polls, []Exchange{d.SetLoad}, d.Release)
}

// EstimatesPower reports whether the bike's power is no measurement, as when it is only the set load.
func (d *Dialect) EstimatesPower() bool {
	return slices.ContainsFunc(d.Exchanges(), func(e Exchange) bool { return e.Reply.estimatesPower() })
}

// Checksummed reports whether a damaged frame can be told from a sound one, both ways.
func (d *Dialect) Checksummed() bool {
	requests := cmp.Or(d.framing.Requests, d.framing)
	return d.framing.Checksum != "none" && requests.Checksum != "none"
}

// FramedBySilence reports whether only a quiet line shows where a reply
// begins, so that nothing which follows a stray byte can be trusted.
func (d *Dialect) FramedBySilence() bool {
	return d.framing.Kind == fixed && d.framing.Checksum == "none"
}
