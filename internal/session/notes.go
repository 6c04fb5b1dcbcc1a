package session

import (
	"encoding/json"
	"math"

	"pedalvale/internal/records/store"
)

// Note stores a value with the ride, as a JSON object in some stream.
func (s *Session) Note(stream string, value any) {
	const mostWaiting = 10_000 // at the Start menu, where there is no ride to store them with yet
	data, err := json.Marshal(value)
	if err != nil {
		s.Notice("a note of %s was not kept: %v", stream, err)
		return
	}
	note := store.Note{Stream: stream, Time: math.Round(s.Clock().Seconds()*1000) / 1000, Tick: s.tick, Data: data}
	if len(s.notes) < mostWaiting {
		s.notes = append(s.notes, note)
	}
	if s.Overhear != nil {
		s.Overhear(note)
	}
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
func (s *Session) Mark(kind, text string) { s.Note(Happenings, Happening{kind, text}) }
