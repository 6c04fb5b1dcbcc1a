// Package game owns all the state of a ride and its village, and the order of
// a tick. A [Frame] is the only way in, and a [Snapshot] the only way out.
package game

import "time"

// TicksPerSecond is the rate at which the game steps.
const TicksPerSecond = 30

// TimeAt returns the time that some ticks take.
func TimeAt(ticks int64) time.Duration { return time.Duration(ticks) * time.Second / TicksPerSecond }

// State is the mode that the game is in.
type State uint8

// The states.
const (
	Start State = iota
	Standard
	Action
	InsertBuilding
	Paused
	Summary
)

// String returns the name used in logs.
func (s State) String() string {
	return [...]string{"start", "standard", "action", "insert_building", "paused", "summary"}[s]
}
