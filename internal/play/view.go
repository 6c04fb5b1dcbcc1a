package play

import (
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// View is the game after one tick, from one seat and in that rider's language. Once it
// has been shown nothing in it changes, so it can be kept and read on any goroutine.
type View struct {
	sim.Snapshot
	// Player is whose view it is.
	Player sim.PlayerID
	State  State
	// Words is what the text in it was made from, for the text that a screen adds.
	Words   *words.Book
	Weather Weather
	// SpotNames has a name for each of Spots. Zone is that of the part of the valley that the rider is in.
	SpotNames []string
	Zone      string
	// TownName is the one that was given, or else the first [SuggestedName].
	TownName string
	// SegmentNames has a name for each of the Segments of Lanes.
	SegmentNames []string
	// Pitch is the camera's, from -1, low, to 1.
	Pitch float64

	// Demand goes to the governor.
	Demand hw.Demand
	// Load is what the governor made of that, and Hold what kept it under the demand. A replay has neither.
	Load hw.Load
	Hold hw.Hold
	// Shortfall is the Hold that is worth telling the rider of: one that has lasted, and that they would feel.
	Shortfall hw.Hold
	// Asked is a workout's target, as far as the rider's ceiling allows it, or what a shaped ride asks on level ground.
	Asked hw.Measure[hw.Watts]
	// Eased holds while the load is held off. CanResume means that a press of ease_off ends that.
	Eased     Cause
	CanResume bool

	Goal Goal
	// Trail is the way ahead, by points a few metres apart. It leads to the Goal or, on a route, past it and on
	// for some kilometres. It is empty for a moment after the Goal has moved.
	Trail []geom.Vec2
	// Quests are those that the rider has taken on, oldest first.
	Quests []Quest
	// Lesson is set while there is one to show.
	Lesson Lesson
	// Plans are set only while riding, and Shortages always.
	Plans     Plans
	Shortages []Shortage
	// Prompt is set in the Action state, while a road is being laid and while the goats can be lured, Cursor in InsertBuilding, and Menu in Start, Paused and Summary.
	Prompt Prompt
	Cursor Cursor
	Menu   menus.Menu
	// MapOpen asks for the large map in place of the small one, and MapOfTown for that to show only the town.
	MapOpen, MapOfTown bool
	Ride               Ride
	// Coach is how the workout, pulse zone or calibration stands.
	Coach coach.Status
	// Rival is the ghost of the rider's best, while they race it, or nil. Races and Curios are set while there is a Menu.
	Rival  *Rival
	Races  []Race
	Curios []Curio
	// Acquaintances, the Shapes of ride on offer, and Prospect, which says what the rider can look forward to, are set then too.
	Acquaintances []Acquaintance
	Shapes        []coach.Shape
	Prospect      string
	// Attempt is the climb or sprint that is being timed or has just been, or nil.
	Attempt *Attempt
	// Companions are those who ride with the rider, the Rival among them.
	Companions []Companion
	Group      Group
	// Gifts and Journal are set while there is a Menu, the oldest first.
	Gifts   []*story.Gift
	Journal []sim.Page
	// RungAt is the tick on which the rider last rang their bell, or 0.
	RungAt int64
	// Arrival is zero but for some seconds after the rider has reached a landmark.
	Arrival Arrival
	// Delivery is zero but for some seconds after the rider has brought a cart to a building site.
	Delivery Arrival
	// Inspection is nil unless [Seat.Watch] asks for one.
	Inspection *Inspection
	// Events are the latest few, oldest first.
	Events []Event

	// Constraints are the last frame's. Host is what a study or a kiosk lays over the game.
	Constraints Constraints
	Host        menus.Host
	// Warning is a line from the program around the game, such as that the disk is full, or empty.
	Warning string
	// Request is what the rider has asked of the program around the game. With OpenPages, Door says which.
	Request Request
	Door    menus.Sign
	// Destination is where a Request to Travel leads, and Luggage what the rider takes there.
	Destination sim.Homeland
	Luggage     *sim.Luggage
}

// Me returns the rider whose view it is.
func (v *View) Me() *sim.Rider { return &v.Riders[v.Player] }

// Countdown returns the whole seconds until a much harder step, in the last few before one. It is 0 otherwise,
// while the load is off, and where a study keeps its plan or the time to itself.
func (v *View) Countdown() int {
	if v.Eased.Holds || v.Coach.Plan.Strict || v.Host.Hidden&menus.ShownTime != 0 {
		return 0
	}
	return int((v.Coach.Countdown() + time.Second - 1) / time.Second)
}

// Curio is one of the story's. Near is the kind of place that it lies by.
type Curio struct {
	Name, Note, Near string
	Found            bool
}

func curiosOf(at *seatContext) (all []Curio) {
	for _, c := range at.setup.Story.Curios {
		all = append(all, Curio{Name: c.Name, Note: c.Note, Near: c.Place.Kind, Found: slices.Contains(at.game.FoundCurios(), c.ID)})
	}
	return all
}
