package game

import (
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/coach"
	"pedalvale/internal/menus"
	"pedalvale/internal/words"
	"pedalvale/nav"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Snapshot is the game after one tick, and the only way out of it. Nothing in
// it ever changes, so it can be kept and read on any goroutine.
type Snapshot struct {
	// Tick counts the steps since the game was opened, in every state.
	Tick  int64
	State State
	// VillageTime is the village's own clock, which stands still in menus. Hour is its time of day, from 0 to 24.
	VillageTime time.Duration
	Hour        float64
	Weather     Weather
	Seed        uint64
	// Words is what the text in it was made from, for the text that a view adds.
	Words *words.Book

	Land      *terrain.Land
	Obstacles *nav.Grid
	// Trees has an entry for each of Land.Trees.
	Trees      []world.TreeState
	Catalogue  *world.Catalogue
	Structures []world.Structure
	Props      []world.Prop
	// Fixtures has the walls and gates.
	Fixtures  []terrain.Fixture
	GatesOpen bool
	// Spots are the nodes and landmarks, found or not. Chart is what the map may show.
	Spots   []Spot
	Chart   *Chart
	Pickups []Pickup
	// Prize is the shape that the story gives to what the goats have taken, or empty.
	Prize string
	// Zone is the name of the part of the valley that the first rider is in.
	Zone string

	// Stock has the goods that the village has or can hold.
	Stock  []Amount
	Census world.Census
	// Cheer is the village's mood, from 0 to 1.
	Cheer float64
	// Duties are the lines of the goal list that have hands now.
	Duties []Duty
	// Blueprints are the kinds that can be built, in the catalogue's order.
	Blueprints []*world.Kind

	// Riders is never empty. The first works the menus.
	Riders    []Rider
	Villagers []Villager // by rising ID
	Goats     []Villager

	Goal Goal
	// Trail leads from the first rider to the Goal, by points a few metres apart. It is empty for a moment after the Goal has moved.
	Trail []geom.Vec2
	// Quests are those taken on, oldest first.
	Quests []Quest
	// NextRequest is the energy still to be earned before someone has another quest, or 0.
	NextRequest float64
	// Lesson is set while there is one to show.
	Lesson Lesson
	// Prompt is set in the Action state, Ghost in InsertBuilding, and Menu in Start, Paused and Summary.
	Prompt Prompt
	Ghost  Ghost
	Menu   Menu
	// MapOpen asks for the large map in place of the small one.
	MapOpen bool
	Ride    Ride
	// Coach is how the workout, pulse zone or calibration stands.
	Coach coach.Status
	// Rival is the ghost of the rider's best, while they race it, or nil. Races and Curios are set while there is a Menu.
	Rival  *Rival
	Races  []Race
	Curios []Curio
	// Inspection is nil unless [Game.Watch] asks for one.
	Inspection *Inspection
	// Terms are the last frame's. Host is what a study or a kiosk lays over the game.
	Terms Terms
	Host  menus.Host
	// Warning is a line from the program around the game, such as that the disk is full, or empty.
	Warning string
	// Events are the latest few, oldest first.
	Events []Event

	// Request is what the rider has asked of the program around the game. With OpenPages, Door says which.
	Request Request
	Door    menus.Sign
}

// Built counts the structures that are finished, and those that are not. Piles are neither.
func (s *Snapshot) Built() (finished, sites int) {
	for i := range s.Structures {
		if built := &s.Structures[i]; !built.Finished {
			sites++
		} else if built.Kind != world.Pile {
			finished++
		}
	}
	return finished, sites
}

// Rider is one person on a bike.
type Rider struct {
	At      geom.Vec2
	Height  float64
	Heading float64
	// Speed is in metres a second, and Grade is the rise for each metre ahead.
	Speed, Grade float64
	// Steer is the turn of the bars from -1 to 1, and Pitch the camera's from -1, low, to 1.
	Steer, Pitch float64
	// Rough is how much the ground shakes a bike, from 0 to 1.
	Rough float64
	// Legs is the cadence to draw, which leads the bike's reading during a push-off.
	Legs        hw.RPM
	Gear, Gears int
	// Energy is what they have to spend.
	Energy  float64
	Effort  Effort
	Reading hw.Reading
	// Demand goes to the governor.
	Demand hw.Demand
	// Eased says why the load is held off, and is empty if it is not. CanResume means that a press of ease_off ends that.
	Eased     string
	CanResume bool

	HasKey, HasPrize bool
	// Cloaked is how much longer the goats cannot see them.
	Cloaked time.Duration
}

// Effort is how hard a rider works, against their own level.
type Effort uint8

// Pedalling is any effort by a rider whose level is unknown.
const (
	Still Effort = iota
	Pedalling
	Easy
	InZone
	Hard
)

// Ride is the figures of the ride so far.
type Ride struct {
	// Elapsed runs from leaving the Start menu, through pauses, to the Summary.
	Elapsed, Pedalling time.Duration
	// Distance and Climb are in metres, and Work in joules.
	Distance, Climb, Work float64
	// Calories are kilocalories. Easy, InZone and Hard share out Pedalling, as far as the effort could be judged.
	Calories           float64
	Easy, InZone, Hard time.Duration
	// Estimated means that some of Work was not measured.
	Estimated bool
	// Energy is what pedalling earned. The rest is what the village gained: Goods
	// of all kinds, of which Logs were wood; structures placed; people; places Found; and Curios.
	Energy                                      float64
	Goods, Logs, Built, Arrivals, Found, Curios int
	// Keepsake is what a visitor has left in a shared village, or nil.
	Keepsake *world.Kind
	// Unlocked has the new blueprints.
	Unlocked []*world.Kind
	// Bests has the personal bests that the ride has beaten, as the store names them. It is set at the Summary.
	Bests []string
	// Trace has up to 512 moments, evenly spaced. Highest has the most of each figure at any whole second, as the stored samples do.
	Trace   []Moment
	Highest hw.Reading
}

// Request is something that only the program around the game can do.
type Request uint8

// The requests. OpenPages stands for one tick.
const (
	NoRequest Request = iota
	OpenPages
	Exit
	NewValley
	NextValley
)

// Leaves reports whether r ends the visit to this valley.
func (r Request) Leaves() bool { return r >= Exit }
