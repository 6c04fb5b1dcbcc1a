// Package gametime counts the game's time, which passes in ticks.
package gametime

import "time"

// TicksPerSecond is the rate at which the game steps.
const TicksPerSecond = 30

// TickSeconds is the length of one tick.
const TickSeconds = 1.0 / TicksPerSecond

// At returns the time that some ticks take.
func At(ticks int64) time.Duration { return time.Duration(ticks) * time.Second / TicksPerSecond }
