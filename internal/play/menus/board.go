package menus

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/workout"
	"pedalvale/world"
)

// Board is the figures and the chart beside a page's items. It has at most one of Rows, Bars, Trace and Workout.
type Board struct {
	// Code, unless it is empty, fills the board, to be compared with one on another screen.
	Code    string
	Tallies []Tally
	// Caption stands over the chart, or alone where there is none.
	Caption string
	// Speaker, if there is one, is drawn over the chart, and has Said something.
	Speaker *story.Look
	Said    string

	Rows []Row
	Bars []Bar
	// Aim is the height of a line across the Bars, or 0.
	Aim   float64
	Trace []Moment
	// AskedName is for the line of what the Trace was Asked.
	AskedName string
	// Workout is drawn for a rider whose level is FTP.
	Workout *workout.Workout
	FTP     float64
	// Streets and Structures are drawn as a plan of the town.
	Streets    []world.Street
	Structures []world.Structure
}

// Tally is a figure with its name.
type Tally struct {
	Sign        Sign
	Value, Name string
}

// Row is a line of a table. Between its Label and its Value it has an Aside, or with none a gauge filled by Share.
type Row struct {
	Sign                Sign
	Label, Aside, Value string
	Share               float64
}

// Bar has its Value over it and its Label under it, where there is room. A Faint one does not count.
type Bar struct {
	Label, Value string
	Height       float64
	Faint        bool
}

// Moment is a point of a ride's chart. Height is in metres.
type Moment struct {
	Elapsed time.Duration
	Height  float64
	Reading hw.Reading
	// Asked is the watts that a plan was after.
	Asked hw.Measure[hw.Watts]
}

// Keyboard lays a page's Items out as keys: the first Letters in rows of [KeysInARow], and the rest in one row below.
type Keyboard struct {
	Typed   string
	Letters int
}

// KeysInARow is the width of a Keyboard.
const KeysInARow = 10

// Row returns which of all the keys are in a row, counted from 0. There are none in a row past the last.
func (k *Keyboard) Row(row, keys int) (first, count int) {
	first = row * KeysInARow
	switch {
	case first < k.Letters:
		return first, min(KeysInARow, k.Letters-first)
	case row == k.Rows()-1:
		return k.Letters, keys - k.Letters
	}
	return keys, 0
}

// Rows counts them.
func (k *Keyboard) Rows() int { return (k.Letters+KeysInARow-1)/KeysInARow + 1 }
