package sim

import (
	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/villagers"
)

// Frame is everything that reaches the game in one tick.
type Frame struct {
	// Inputs come in the order of their players. A player with none is resting.
	Inputs []Input
	// Leaving has those who go. They do so after the others have joined, and have no input.
	Leaving []PlayerID
	// Joining has the figures of each new player. They get the IDs from [Game.NextPlayer] on.
	Joining []config.Rider
	// Rules, unless it is nil, replaces those of the villagers and the goats.
	Rules *Rules
}

// Rules are both rule files.
type Rules struct{ Villagers, Goats *villagers.Rules }

// Input is one player's hands, legs and orders.
type Input struct {
	Player PlayerID
	Doing  Doing
	// Steer is from -1, left, to 1. Forward and Brake are from 0 to 1.
	Steer, Forward, Brake float64
	// Shift is 1 for a gear up, and -1 for a gear down.
	Shift   int
	Reading hw.Reading
	// Eased means that the player's load is held off. That is decided beside their bike, and never here.
	Eased bool
	// Practice means that no one's legs are at work: the bike is the built-in one, or a bot rides.
	Practice bool
	// Ceiling is the most load that the player's seat allows, or 0 if only their own figures limit it.
	Ceiling hw.Watts
	Assist  Assist
	// WantsPartner has a villager ride along, for as long as no other person does.
	WantsPartner bool
	Orders       []Order
}

// Assist is how much of the playing the game does for a rider. It is made to be JSON.
type Assist uint8

// The levels of assistance. HandsFree steers too.
const (
	Unassisted Assist = iota
	Steered
	HandsFree
)

// Doing is how a player spends a tick.
type Doing uint8

// The ways to spend a tick. The village lives while anyone is Playing.
const (
	// Resting is standing still, as in a menu.
	Resting Doing = iota
	Playing
	// Cycling is exercise with no game: the avatar stands still, and the ground is level.
	Cycling
)
