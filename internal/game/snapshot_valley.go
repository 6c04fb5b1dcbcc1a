package game

import (
	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Amount is the village's stock of one good.
type Amount struct {
	Good       string
	Have, Room int
}

// Boundless is the least room for a good that is not worth showing.
const Boundless = 1000

// Duty is a line of the village's goal list.
type Duty struct {
	Name  string
	Hands int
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
	Activity Activity
	// Carrying is a good, or empty, and Count how many.
	Carrying string
	Count    int
	// Indoors is someone asleep at home, who is not to be drawn. Asking is someone with a request.
	Indoors, Asking bool
}

// Activity picks a villager's animation.
type Activity = villagers.Activity

// The activities. A goat that is Eating grazes.
const (
	Standing = villagers.Standing
	Walking  = villagers.Walking
	Chopping = villagers.Chopping
	Sitting  = villagers.Sitting
	Working  = villagers.Working
	Eating   = villagers.Eating
	Sleeping = villagers.Sleeping
	Running  = villagers.Running
	Waving   = villagers.Waving
)

// Spot is a node, which has a Resource, or else a landmark.
type Spot struct {
	Resource world.Resource
	Landmark terrain.LandmarkKind
	Name     string
	At       geom.Vec2
	// Worked marks a forest that woodcutters have been sent to.
	Found, Worked bool
	// Drifts counts those of wildflowers that the rider has sown round a landmark.
	Drifts int
}

// Curio is one of the story's. Near is the kind of place that it lies by.
type Curio struct {
	Name, Note, Near string
	Found            bool
}

// Pickup is something to ride through. Look is one of terrain.Pickups, or
// the look of a quest's things: mushroom, flower, feather, gem or shell.
type Pickup struct {
	Look string    `json:"look"`
	At   geom.Vec2 `json:"at"`
}
