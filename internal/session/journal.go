package session

import (
	"encoding/json"
	"math"
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim/gametime"
)

// Journal is a ride's clock, and the notes that are stored with the ride. It belongs to the game's goroutine.
type Journal struct {
	realTime bool
	alerts   *Alerts
	anchor   time.Time
	tick     int64
	notes    []store.Note
	hearers  []func(store.Note)
	arrivals []hw.Arrival
}

// Anchor is when the ride's clock began.
func (j *Journal) Anchor() time.Time { return j.anchor }

// Clock is the time since the anchor, and never jumps with the wall clock. A ride that is not in real time counts ticks.
func (j *Journal) Clock() time.Duration {
	if j.realTime {
		return time.Since(j.anchor)
	}
	return gametime.At(j.tick)
}

// Arrivals returns what the devices have sent since the tick before.
func (j *Journal) Arrivals() []hw.Arrival { return j.arrivals }

// ClockAt is [Journal.Clock] as of an arrival.
func (j *Journal) ClockAt(a hw.Arrival) time.Duration {
	if a.At.IsZero() || !j.realTime {
		return j.Clock()
	}
	return a.At.Sub(j.anchor)
}

// takeArrivals leaves out those from before the anchor, which waited while the game loaded.
func (j *Journal) takeArrivals(from hw.Sensor) {
	j.arrivals = slices.DeleteFunc(from.TakeArrivals(), func(a hw.Arrival) bool { return j.ClockAt(a) < 0 })
}

// Overhear has a function told of each note as it is made.
func (j *Journal) Overhear(hear func(store.Note)) { j.hearers = append(j.hearers, hear) }

// Note stores a value with the ride, as a JSON object in some stream.
func (j *Journal) Note(stream string, value any) { j.NoteAt(j.Clock(), stream, value) }

// NoteAt is [Journal.Note] for something that happened at another time on the clock.
func (j *Journal) NoteAt(clock time.Duration, stream string, value any) {
	const mostWaiting = 10_000 // at the Start menu, where there is no ride to store them with yet
	data, err := json.Marshal(value)
	if err != nil {
		j.alerts.Notice("a note of %s was not kept: %v", stream, err)
		return
	}
	note := store.Note{Stream: stream, Time: math.Round(clock.Seconds()*1000) / 1000, Tick: j.tick, Data: data}
	if len(j.notes) < mostWaiting {
		j.notes = append(j.notes, note)
	}
	for _, hear := range j.hearers {
		hear(note)
	}
}

func (j *Journal) restart(now time.Time) {
	j.anchor = now
	j.tick = 0
	j.notes = nil
}

// takeNotes returns those that have been made since it was last called.
func (j *Journal) takeNotes() []store.Note {
	notes := j.notes
	j.notes = nil
	return notes
}

// Happening is a note of the stream [Happenings]: something that a person or a protocol did, and not the game.
type Happening struct {
	Kind string `json:"event"`
	Text string `json:"text,omitempty"`
}

// The streams that a console passes on.
const (
	Happenings = "protocol"
	Answers    = "answers"
)

// Mark notes a happening.
func (j *Journal) Mark(kind, text string) { j.Note(Happenings, Happening{kind, text}) }
