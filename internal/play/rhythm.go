package play

import "pedalvale/geom"

// StrokeSeconds is the time from one blow of an axe to the next.
const StrokeSeconds = 1.15

// Rhythm is a share of a stroke, from 0 to 1, that keeps a villager out of step
// with the others. The picture and the sound both go by it.
func Rhythm(id int) float64 { return geom.Chance(11, id, 1) }
