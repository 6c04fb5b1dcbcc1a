// Package menus describes a menu or a page as plain values, between those who make one and the HUD that draws it.
package menus

// Menu is a list to choose from. Note says why it is showing, or is empty.
type Menu struct {
	Title, Note string
	Items       []Item
	Chosen      int
	// Page marks one of the program's pages, which covers the game's own menu.
	Page bool
	// Deaf marks a page that has no hints of buttons.
	Deaf bool
	// Sign stands beside a page's title.
	Sign Sign
	// Bike is a few words on the bike in use, or empty.
	Bike string
	// A page may have one of these.
	Board    *Board
	Keyboard *Keyboard
}

// Item is a line of a Menu. Value is what it stands at, or empty.
type Item struct {
	Label, Value string
	Sign         Sign
	Form         Form
	// Share is how far a Slider is filled, from 0 to 1. It is 1 for a Switch that is on.
	Share float64
	// Clears marks a Dial that build or undo would unset.
	Clears bool
}

// Form is how an Item is worked.
type Form uint8

// A Button does something, and a Link opens a page. Left and right turn a Dial or a Slider.
// A View only shows its Board, and what is Barred cannot be chosen now.
const (
	Button Form = iota
	Link
	Switch
	Dial
	Slider
	View
	Barred
)

// Sign is what a line or a page is about, which picks its icon.
type Sign uint8

// The signs.
const (
	NoSign Sign = iota
	Ride
	NewValley
	NextValley
	Finish
	Quit
	Back
	Reset
	Bike
	Pulse
	Level
	Power
	Pad
	Settings
	Units
	Text
	Figures
	Motion
	Screen
	Quality
	Volume
	Music
	Rumble
	Steer
	Rider
	Training
	History
	Chosen
	Add
	Delete
	Warning
	Weight
	Calendar
	Ceiling
	Floor
	Zone
	Ghost
	Best
	Time
	Calories
	Curio
	Cadence
	Town
	Together
	Appliance
	Stick
)

// Door is a line of the game's menus that opens the page with its Sign.
type Door struct {
	Sign Sign
	// Key is that of its label in the words file.
	Key string
	// StartOnly keeps it out of the pause menu.
	StartOnly bool
}

// Doors are in the order shown.
var Doors = []Door{
	{Sign: Rider, Key: "menu.rider"}, {Sign: Training, Key: "menu.training"}, {Sign: History, Key: "menu.history", StartOnly: true},
	{Sign: Bike, Key: "menu.pages"}, {Sign: Settings, Key: "menu.settings"}, {Sign: Together, Key: "together.title"},
	{Sign: Appliance, Key: "menu.appliance", StartOnly: true},
}
