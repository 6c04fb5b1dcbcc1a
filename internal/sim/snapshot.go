package sim

import (
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/sim/village"
	"pedalvale/nav"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Snapshot is the valley after one tick, as every player sees it. Nothing
// in it ever changes, so it can be kept and read on any goroutine.
type Snapshot struct {
	// Tick counts the steps since the rides began, whether or not anyone played them.
	Tick int64
	// VillageTime is the village's own clock, which stands still while no one plays. Hour is its time of day, from 0 to 24.
	VillageTime time.Duration
	Hour        float64
	Seed        uint64

	Land      *terrain.Land
	Lanes     *lanes.Network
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

	Town Town
	// Stock has the goods that the village has or can hold.
	Stock  []Amount
	Census world.Census
	// Cheer is the village's mood, from 0 to 1.
	Cheer float64
	// Duties are the lines of the goal list that have hands now.
	Duties []village.Duty
	// Blueprints are the kinds that can be built, in the catalogue's order.
	Blueprints []*world.Kind
	// NextRequest is the energy still to be earned before someone has another quest, or 0.
	NextRequest float64

	// Riders has one for each player, by ID, and then the villager who rides with one who is alone.
	Riders    []Rider
	Villagers []Villager // by rising ID
	Goats     []Villager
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

// Town is what the village has become.
type Town struct {
	// Name is empty until the owner gives one.
	Name string
	// Square is the middle of the open ground from which its streets run.
	Square  geom.Vec2
	Streets []world.Street
	Renown  int
	// Ranks are those that it has reached, the highest last. There are none if the buildings file has none.
	Ranks    []world.Rank
	Quarters []town.Quarter
	// Unopened has the IDs of the finished buildings that wait for a rider to pass.
	Unopened  []int
	Shortages []village.Shortage
	// Festival is the one that is on, or nil.
	Festival *story.Festival
	// Exhibits are the curios that have been found, for its museum.
	Exhibits []*story.Curio
	// Centrepiece is where that of the festival stands.
	Centrepiece geom.Vec2
}

// Has reports whether a rank has brought one of [world.Boons].
func (t *Town) Has(boon string) bool { return world.Bring(t.Ranks, boon) }

// Amount is the village's stock of one good.
type Amount struct {
	Good       string
	Have, Room int
}

// Rider is one person on a bike.
type Rider struct {
	Company
	At      geom.Vec2
	Height  float64
	Heading float64
	// Speed is in metres a second, and Grade is the rise for each metre ahead.
	Speed, Grade float64
	// Steer is the turn of the bars, from -1 to 1.
	Steer float64
	// Rough is how much the ground shakes a bike, from 0 to 1.
	Rough float64
	// OnRoad is true on a lane, and on a road, bridge or stairs of the village's.
	OnRoad bool
	// Legs is the cadence to draw, which leads the bike's reading during a push-off.
	Legs        hw.RPM
	Gear, Gears int
	// Energy is what they have to spend.
	Energy  float64
	Effort  Effort
	Reading hw.Reading

	// Cart is the load that they are hauling, or nil. Laying is the track of the road that they are laying, or nil.
	Cart   world.Goods
	Laying []geom.Vec2
	// CartWeight is the share by which the cart raises their load now.
	CartWeight float64

	Kit Kit

	HasKey, HasPrize bool
	// Cloaked is how much longer the goats cannot see them.
	Cloaked time.Duration
}

// Company is how a rider stands with the others.
type Company struct {
	Who
	// IsGone marks a place that no one has, and IsVillager the partner of a rider who is alone.
	IsGone, IsVillager bool
	IsResting          bool
	Help               Help
	// PullsWith is the index of the rider who has the other rope of a cart, if IsRoped.
	IsRoped   bool
	PullsWith int
	// IsRinging lasts for a moment after their bell.
	IsRinging bool
	// Luring is how much longer the goats will chase them in place of the thief.
	Luring time.Duration
}

// Villager is one person of the village, or a goat.
type Villager struct {
	ID      int
	Name    string
	At      geom.Vec2
	Height  float64
	Heading float64
	Speed   float64
	// Job is one of the catalogue's. Its Tool is what Working is done with.
	Job      *world.Job
	Activity villagers.Activity
	// Carrying is a good, or empty, and Count how many.
	Carrying string
	Count    int
	// HasCart means that it is on a handcart.
	HasCart bool
	// Indoors is someone asleep at home, who is not to be drawn. Asking is someone with a request.
	Indoors, Asking bool
	// IsUrgingOn is someone who is cheering or keeping up with a rider.
	IsUrgingOn bool
	// Person is nil unless they are one of the story's people.
	Person *story.Person
}
