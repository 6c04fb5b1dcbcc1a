// Package geom is geometry on the ground plane that gives the same bits on
// every processor.
//
// X runs east and Z south, in metres. A heading is in radians, clockwise from
// north. Some processors fuse a*b+c into one rounding, so a product that may
// meet a sum is written float64(a*b), here and in all code that changes the
// village. The trigonometry in package math differs between processors too.
package geom

import "math"

// Vec2 is a point or a direction on the ground.
type Vec2 struct {
	X float64 `json:"x"`
	Z float64 `json:"z"`
}

// Add returns a + b.
func (a Vec2) Add(b Vec2) Vec2 { return Vec2{a.X + b.X, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec2) Sub(b Vec2) Vec2 { return Vec2{a.X - b.X, a.Z - b.Z} }

// Scale returns a, k times as long.
func (a Vec2) Scale(k float64) Vec2 { return Vec2{float64(a.X * k), float64(a.Z * k)} }

// Dot returns the dot product.
func (a Vec2) Dot(b Vec2) float64 { return float64(a.X*b.X) + float64(a.Z*b.Z) }

// Len returns the length.
func (a Vec2) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Dist returns the distance to b.
func (a Vec2) Dist(b Vec2) float64 { return a.Sub(b).Len() }

// Within reports whether b is no further away than radius.
func (a Vec2) Within(radius float64, b Vec2) bool {
	d := a.Sub(b)
	return d.Dot(d) <= radius*radius
}

// Unit returns a with length 1, or zero for zero.
func (a Vec2) Unit() Vec2 {
	if l := a.Len(); l > 0 {
		return Vec2{a.X / l, a.Z / l}
	}
	return Vec2{}
}

// Limit returns a, shortened to length if it is longer.
func (a Vec2) Limit(length float64) Vec2 {
	if l := a.Len(); l > length {
		return a.Scale(length / l)
	}
	return a
}

// Right returns a turned a quarter clockwise.
func (a Vec2) Right() Vec2 { return Vec2{-a.Z, a.X} }

// Lerp returns the point a share t of the way to b.
func (a Vec2) Lerp(b Vec2, t float64) Vec2 { return a.Add(b.Sub(a).Scale(t)) }

// Spiral returns the nth point of a sunflower's, which begins at the origin and has about one point in each 3 square units.
func Spiral(n int) Vec2 {
	const goldenAngle = 2.399963
	return Dir(float64(float64(n) * goldenAngle)).Scale(math.Sqrt(float64(n)))
}

// TurnsBack reports whether a line through three points turns by more than 120 degrees at the middle one.
func TurnsBack(before, at, after Vec2) bool {
	return at.Sub(before).Unit().Dot(after.Sub(at).Unit()) < -0.5
}
