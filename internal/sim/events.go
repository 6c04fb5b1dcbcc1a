package sim

import (
	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/world"
)

// Event is something that happened. It has no words, so that each seat can tell it in its own language.
type Event struct {
	Kind EventKind
	// Player is who did it or whom it befell, or Everyone.
	Player PlayerID
	At     geom.Vec2
	// News is zero for an event that is only seen or heard.
	News News
}

// EventKind says how an event looks and sounds.
type EventKind uint8

// The kinds of event. Undone is also a structure taken down. Asked is a new request, Completed a quest's
// end, and Unlocked its blueprint. Found is a node, a landmark or a curio, and Entered a zone. Bumped is a rider meeting
// something solid, Arrived one reaching a landmark, Opened one passing a new building, and Cheered one whom villagers cheer.
const (
	Said EventKind = iota
	Refused
	Assigned
	Chopped
	Delivered
	Placed
	Finished
	Undone
	MovedIn
	MovedOut
	Asked
	Completed
	Unlocked
	Found
	Entered
	PickedUp
	Caught
	Bumped
	Arrived
	Opened
	Cheered
	// Rang is a bell that the others hear.
	Rang
)

// String returns the name used in recordings.
func (k EventKind) String() string {
	return [...]string{
		"said", "refused", "assigned", "chopped", "delivered", "placed", "finished", "undone", "moved_in", "moved_out",
		"asked", "completed", "unlocked", "found", "entered", "picked_up", "caught", "bumped", "arrived", "opened", "cheered", "rang",
	}[k]
}

// News is what there is to tell of an event. Its Topic says which of the other fields are set.
type News struct {
	Topic Topic
	// Name is a villager's or a workout's. For a quest it is the giver's, and empty if they have moved out.
	Name string
	// ID is a villager's, a structure's or a zone's.
	ID       int
	Building *world.Kind
	Place    geom.Vec2
	Amount   float64
	Quest    Quest
	Curio    *story.Curio
	// Person is set when it is one of the story's people who speaks.
	Person  *story.Person
	Chapter *story.Chapter
	Refusal Refusal
	Goods   world.Goods
	// Who is a rider of the group.
	Who Who
	// Words are as a rule has them, with their blanks. Rule is its name, or else its number.
	Words, Rule string
}

// Topic is a sort of News.
type Topic uint8

// The topics, with the fields that each sets.
const (
	NoNews       Topic = iota
	OrderRefused       // Refusal
	RulesChanged

	BuildingFinished // Building
	TakenDown        // Building
	TakenBack        // Building
	PutBack          // Building
	KeepsakeLeft     // Building
	SiteChosen       // Building, and the renown as Amount
	SitePlaced       // the same
	BuildingOpened   // Building, ID
	BlueprintGained  // Building
	LookedIn         // ID

	QuarterMade   // Name
	RankGained    // Name
	CartHitched   // Goods, and as Amount the per cent that it adds to the load
	CartDelivered // Goods, and the Building or nil
	CartLeft
	RoadLaid // the metres as Amount
	RoadTakenUp

	VillagerMovedIn  // Name
	VillagerMovedOut // Name
	WoodcutterSent   // Name
	SpokenTo         // ID
	VillagerShouted  // Name, Words, Rule, and as ID the rider's climb or -1
	CheerGiven       // Name, Rule
	GiftGiven        // Name, Rule, and the energy as Amount

	PersonArrived   // Name, and their home as Building
	PersonBuilt     // Name, Building
	LineTold        // Name, Person, Chapter, Words
	WorkBegun       // Building
	CartWheeled     // Building
	StageFinished   // Building, and the stage as Name
	WorkFinished    // Building, and what it opens as Name
	KitGiven        // Name
	MuseumOpened    // Building
	SettlersLeft    // the landscape as Name
	FestivalCalled  // Name
	FestivalReached // Name
	NoteRead        // Words

	ZoneEntered // ID
	SpotFound   // Place
	ArrivedAt   // Place
	CurioFound  // Curio
	CurioRead   // Curio

	RequestMade  // Name
	QuestTaken   // Name, Quest
	QuestDone    // Name, Quest, and the energy paid as Amount
	QuestSettled // Name
	RaceLost     // Name

	RematchBegun // Place
	BestBeaten   // Place, and the seconds as Amount
	BestMissed   // the seconds as Amount

	KeyTaken
	CloakTaken
	PrizeTaken
	GateOpened
	CaughtByGoats

	SegmentDone // the segment as ID, and the seconds as Amount

	WorkoutDone // Name
	RideDone
	CalibrationTooShort
	LevelFound      // the watts as Amount
	LeastLevelFound // likewise

	RiderJoined // Who
	RiderLeft   // Who
	GoatsLured  // Who
	ClimbWon    // Who, and the segment as ID
	ClimbPlaced // the place as Amount, and as ID how many raced
)

// Refusal is why an order would do nothing. The zero Refusal is none.
type Refusal struct {
	Reason Reason
	// Site is for BadSite, and Energy is how much more is needed for ShortOfEnergy.
	Site   world.Refusal
	Energy float64
}

// Reason is a sort of Refusal.
type Reason uint8

// The reasons. LastHome and OnlyWay keep a structure standing.
const (
	NotRefused Reason = iota
	NoBlueprint
	NoVillagers
	ShortOfEnergy
	BadSite
	NothingThere
	LastHome
	OnlyWay
	NothingToUndo
	NoRoadToLay
	NoWorkshopThere
	// Belongs keeps standing what the story has put up.
	Belongs
	// OwnersOnly keeps a guest from taking things down.
	OwnersOnly
)

// Stands reports whether there is a refusal.
func (r Refusal) Stands() bool { return r.Reason != NotRefused }

// tell announces something that concerns one player.
func (v *valley) tell(p *Player, kind EventKind, at geom.Vec2, news News) {
	v.events = append(v.events, Event{Kind: kind, Player: p.ID, At: at, News: news})
}

// tellEveryone announces something that concerns the whole valley.
func (v *valley) tellEveryone(kind EventKind, at geom.Vec2, news News) {
	v.events = append(v.events, Event{Kind: kind, Player: Everyone, At: at, News: news})
}

func (v *valley) refuse(p *Player, at geom.Vec2, why Refusal) {
	v.tell(p, Refused, at, News{Topic: OrderRefused, Refusal: why})
}
