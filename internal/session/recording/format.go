// Package recording writes all that a ride's state depends on to one file, and plays it again.
//
// The file is gzipped lines of JSON: a header, a line for each tick, and one with the [End]. Each line has two
// parts. The account says what happened, in types of this package's own, and every later release must read it.
// The rest is input to one [sim.Logic], in the game's types, and is read only to be played.
package recording

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
)

// format is the version of the account. It is apart from [sim.Logic], so that a file stays readable when it no longer plays.
const format = 1

// Header is the first line's part of the account.
type Header struct {
	Format  int       `json:"pedalvale_recording"`
	Logic   int       `json:"logic"`
	Build   string    `json:"build"`
	Started time.Time `json:"started"`
}

// firstLine has all that a ride began with.
type firstLine struct {
	Header
	// Settings is a settings file of the sections that bear on the state.
	Settings     string         `json:"settings"`
	HouseCeiling hw.Watts       `json:"house_ceiling_w,omitempty"`
	Menu         bool           `json:"menu,omitempty"`
	OtherValleys bool           `json:"other_valleys,omitempty"`
	Pages        bool           `json:"pages,omitempty"`
	Together     bool           `json:"together,omitempty"`
	Content      content.Bundle `json:"content"`
	store.Village
}

type keptSettings struct {
	Rider config.Rider `yaml:"rider"`
	Game  config.Game  `yaml:",inline"`
}

// account is what happened in a tick, or is the end. If it leaves out Bike or Load, that is as it was.
type account struct {
	Bike   *bike   `json:"bike,omitempty"`
	Load   *load   `json:"load,omitempty"`
	Events []Event `json:"events,omitempty"`
	// Scene is given once a second.
	Scene *scene `json:"scene,omitempty"`
	End   *End   `json:"end,omitempty"`
}

// line is all of a tick. If it leaves out Hands or Constraints, those are as they were.
type line struct {
	Check       uint32            `json:"check,omitempty"`
	Hands       *hands            `json:"hands,omitempty"`
	Pressed     []hw.Control      `json:"pressed,omitempty"`
	Constraints *play.Constraints `json:"terms,omitempty"`
	Orders      play.Changes      `json:"orders,omitzero"`
	Rules       *content.Bundle   `json:"rules,omitempty"`
	Closing     bool              `json:"closing,omitempty"`
	// Group is the step that a host sent to its guests.
	Group []byte `json:"group,omitempty"`
	account
}

// scene is where the ride had got to.
type scene struct {
	State     string  `json:"state"`
	X         float64 `json:"x_m"`
	Z         float64 `json:"z_m"`
	Speed     float64 `json:"speed_kmh"`
	Grade     float64 `json:"grade_pct"`
	Gear      int     `json:"gear"`
	Distance  float64 `json:"distance_m"`
	Villagers int     `json:"villagers"`
}

func sceneOf(s *play.View) *scene {
	me := s.Me()
	return &scene{
		s.State.String(), hundredths(me.At.X), hundredths(me.At.Z), hundredths(me.Speed * 3.6), hundredths(me.Grade * 100),
		me.Gear, hundredths(s.Ride.Distance), len(s.Villagers),
	}
}

// hundredths adds 0 to turn -0 into 0.
func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }

// End shows that a recording is whole.
type End struct {
	Ticks int64 `json:"ticks"`
	// Summary is the ride's, as the release that made it wrote it.
	Summary json.RawMessage `json:"summary"`
}

// Event is a [play.Event] in words that outlast the game's numbering.
type Event struct {
	Kind string  `json:"event"`
	X    float64 `json:"x_m"`
	Z    float64 `json:"z_m"`
	Text string  `json:"text,omitempty"`
	Rule string  `json:"rule,omitempty"`
}

// EventOf gives an event's place to the metre.
func EventOf(e play.Event) Event {
	return Event{e.Kind.String(), math.Round(e.At.X), math.Round(e.At.Z), e.Text, e.Rule}
}

type hands struct {
	Steer   float64 `json:"steer,omitempty"`
	Pitch   float64 `json:"pitch,omitempty"`
	Forward float64 `json:"forward,omitempty"`
	Brake   float64 `json:"brake,omitempty"`
	Lost    bool    `json:"lost,omitempty"`
	Stalled bool    `json:"stalled,omitempty"`
}

type bike struct {
	Silent           bool      `json:"silent,omitempty"`
	Problem          string    `json:"problem,omitempty"`
	Practice         bool      `json:"practice,omitempty"`
	Cadence          *hw.RPM   `json:"cadence_rpm,omitempty"`
	CadenceEstimated bool      `json:"cadence_estimated,omitempty"`
	Power            *hw.Watts `json:"power_w,omitempty"`
	PowerEstimated   bool      `json:"power_estimated,omitempty"`
	Pulse            *hw.BPM   `json:"hr_bpm,omitempty"`
	Speed            *hw.KMH   `json:"speed_kmh,omitempty"`
}

type load struct {
	Watts hw.Watts `json:"target_w"`
	Level int      `json:"level,omitempty"`
}

func bikeOf(s hw.Status, practice bool) *bike {
	r := s.Reading
	return &bike{!s.Live, s.Problem, practice, r.Cadence.OrNil(), r.Cadence.Estimated, r.Power.OrNil(), r.Power.Estimated, r.Pulse.OrNil(), r.Speed.OrNil()}
}

func (b *bike) status() hw.Status {
	return hw.Status{Live: !b.Silent, Problem: b.Problem, Reading: hw.Reading{
		Cadence: measure(b.Cadence, b.CadenceEstimated), Power: measure(b.Power, b.PowerEstimated),
		Pulse: measure(b.Pulse, false), Speed: measure(b.Speed, false),
	}}
}

func measure[T ~float64](value *T, estimated bool) hw.Measure[T] {
	if value == nil {
		return hw.Measure[T]{}
	}
	return hw.Measure[T]{Value: *value, Known: true, Estimated: estimated}
}

// check refuses what no ride could have written.
func (l *line) check() error {
	const wildest = 100_000
	if h := l.Hands; h != nil && max(math.Abs(h.Steer), math.Abs(h.Pitch), math.Abs(h.Forward), math.Abs(h.Brake)) > 1 {
		return errors.New("a control is past its travel")
	}
	if l.Bike != nil {
		r := l.Bike.status().Reading
		if max(math.Abs(float64(r.Cadence.Value)), math.Abs(float64(r.Power.Value)), math.Abs(float64(r.Pulse.Value))) > wildest {
			return fmt.Errorf("a reading is past %d", wildest)
		}
	}
	if l.Orders.Profile != nil {
		return l.Orders.Profile.Check()
	}
	return nil
}
