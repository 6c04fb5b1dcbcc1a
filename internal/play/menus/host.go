package menus

import "time"

// Host is what a study or a kiosk lays over the game. The zero Host adds nothing.
type Host struct {
	// Title names the part of a visit, which ends after Left if that is not 0.
	Title string
	Left  time.Duration
	// Question is nil unless one waits for its answer. The rider rides on meanwhile.
	Question *Question
	// Hidden are the figures that the rider must not see.
	Hidden Figure
	// Card is nil, or a message in the middle of the screen.
	Card *Card
	// Venue names the place that a kiosk stands in. Board, which has only a caption and rows, and Code may be nil.
	Venue string
	Board *Board
	Code  *Code
	// Bare leaves out the game's own HUD and menus. Dark leaves out everything.
	Bare, Dark bool
}

// Question is answered with next, previous and action.
type Question struct {
	// Intro may be empty. It is what a questionnaire says above each of its items.
	Intro   string
	Text    string
	Choices []string
	// Low and High say what the ends of a scale mean. Both are empty if the choices are words.
	Low, High string
	Scale     bool
	// Chosen is -1 until the rider has moved, so that no answer is suggested.
	Chosen int
	// MaySkip means that cancel passes over it.
	MaySkip bool
}

// Card is a heading, some sentences, some figures and a last line. Any may be empty.
type Card struct {
	Title, Text, Footer string
	Figures             []Item
	// Aside keeps it to the bottom of the screen, so that the valley shows.
	Aside bool
}

// Code is a QR code that holds Text.
type Code struct {
	Caption, Text string
	// Dark is its squares by rows, with the light border.
	Dark [][]bool
}

// Figure is a set of those on the HUD.
type Figure uint8

// The figures. ShownEffort is the zone.
const (
	ShownCadence Figure = 1 << iota
	ShownPower
	ShownPulse
	ShownSpeed
	ShownEffort
	ShownTime
)

// FigureNames are in the order of their bits.
var FigureNames = []string{"cadence", "power", "pulse", "speed", "effort", "time"}
