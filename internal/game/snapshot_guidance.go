package game

import (
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/menus"
	"pedalvale/world"
)

// Goal is the next thing worth doing. There is always one.
type Goal struct {
	Kind GoalKind
	Text string
	At   geom.Vec2
	// Build is the kind to save for or to place next, or nil. Price is its energy.
	Build *world.Kind
	Price float64
}

// GoalKind says what to do at a Goal's place.
type GoalKind uint8

// The kinds of goal. Explore and Errand ask only to be ridden to.
const (
	Explore GoalKind = iota
	SendWoodcutter
	PlaceBuilding
	HearRequest
	Errand
)

// Quest is one that the rider has taken on.
type Quest struct {
	// Text is a few words, such as "Collect mushrooms".
	Text, Giver string
	// Have and Need count its things or goods. Need is 0 for one that counts none.
	Have, Need int
	// Left is the time left in a race, or 0.
	Left time.Duration
	// Reward may be nil.
	Reward *world.Kind
}

// Lesson is a line for a new rider, with the buttons that it speaks of. Its Text is empty if there is none.
type Lesson struct {
	Text  string
	Press []hw.Control
}

// Prompt is what the action button would do.
type Prompt struct {
	Target Target
	Text   string
	// At is where the thing stands.
	At geom.Vec2
	// Cost is in energy. Refusal says why pressing would do nothing, or is empty.
	Cost    float64
	Refusal string
}

// Target is the sort of thing that a trigger surrounds.
type Target uint8

// The targets, in the order in which they win when triggers overlap. An Asker has a request, and a Deposit is rock or ore.
const (
	NoTarget Target = iota
	Asker
	ForestNode
	Deposit
	Building
	Person
)

// Ghost is a structure that is being placed.
type Ghost struct {
	// Kind is one of Kinds, which are the blueprints and then [TakeDown].
	Kind    *world.Kind
	Kinds   []*world.Kind
	At      geom.Vec2
	Heading float64
	// Over is the structure that an addition would join or that would be taken down, or nil.
	Over *world.Structure
	// Effect says in words what the village would gain, and Price is the energy.
	Effect string
	Price  float64
	// Refusal is why the action button would do nothing, or is empty.
	Refusal string
	// Waits says what the site would have to wait for, which does not stop it being placed, or is empty.
	Waits string
	// Undo names what the undo button would take back, or is empty.
	Undo string
	// North is the heading that is up on the screen, and that forward moves the ghost along.
	North float64
}

// Fits reports whether the action button would place the ghost.
func (g Ghost) Fits() bool { return g.Refusal == "" }

// TakeDown is the ghost's kind while it points at a structure to demolish. It has no model, and its name is in the words file.
var TakeDown = &world.Kind{ID: "_take_down", Width: 2, Depth: 2}

// Menu is a list to choose from.
type Menu = menus.Menu

// Item is a line of a Menu.
type Item = menus.Item
