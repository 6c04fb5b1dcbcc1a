package geom

import "math"

// Box is a rectangle on the ground, turned any way.
type Box struct {
	Centre Vec2
	// Facing is the unit vector from the centre toward the front.
	Facing Vec2
	// HalfWidth is across the front, and HalfDepth along Facing.
	HalfWidth, HalfDepth float64
}

// At returns the point that is right of the centre and ahead of it by these distances.
func (b Box) At(right, ahead float64) Vec2 {
	return b.Centre.Add(b.Facing.Right().Scale(right)).Add(b.Facing.Scale(ahead))
}

// Local is the inverse of [Box.At].
func (b Box) Local(p Vec2) (right, ahead float64) {
	d := p.Sub(b.Centre)
	return d.Dot(b.Facing.Right()), d.Dot(b.Facing)
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin float64) Box {
	b.HalfWidth += margin
	b.HalfDepth += margin
	return b
}

// Radius is the distance from the centre to a corner.
func (b Box) Radius() float64 { return Vec2{b.HalfWidth, b.HalfDepth}.Len() }

// Dist returns the distance from the box to p, which is 0 inside it.
func (b Box) Dist(p Vec2) float64 {
	right, ahead := b.Local(p)
	return Vec2{right - Clamp(right, -b.HalfWidth, b.HalfWidth), ahead - Clamp(ahead, -b.HalfDepth, b.HalfDepth)}.Len()
}

// Overlaps reports whether the boxes share any area. Touching is not overlapping.
func (b Box) Overlaps(other Box) bool {
	between := other.Centre.Sub(b.Centre)
	for _, axis := range [...]Vec2{b.Facing, b.Facing.Right(), other.Facing, other.Facing.Right()} {
		if math.Abs(between.Dot(axis)) >= b.reach(axis)+other.reach(axis)-1e-9 {
			return false
		}
	}
	return true
}

// reach is half the length of the box's shadow on a unit axis.
func (b Box) reach(axis Vec2) float64 {
	return float64(b.HalfDepth*math.Abs(b.Facing.Dot(axis))) + float64(b.HalfWidth*math.Abs(b.Facing.Right().Dot(axis)))
}

// PushOut returns the nearest place to p where a circle of the radius clears the box.
func (b Box) PushOut(p Vec2, radius float64) Vec2 {
	right, ahead := b.Local(p)
	outRight, outAhead := math.Abs(right)-b.HalfWidth, math.Abs(ahead)-b.HalfDepth
	switch {
	case outRight > 0 && outAhead > 0:
		corner := b.At(math.Copysign(b.HalfWidth, right), math.Copysign(b.HalfDepth, ahead))
		return corner.PushOut(p, radius)
	case max(outRight, outAhead) >= radius:
		return p
	case outRight > outAhead:
		return b.At(math.Copysign(b.HalfWidth+radius, right), ahead)
	}
	return b.At(right, math.Copysign(b.HalfDepth+radius, ahead))
}

// PushOut returns the nearest place to p that is at least radius from a.
func (a Vec2) PushOut(p Vec2, radius float64) Vec2 {
	switch {
	case !a.Within(radius, p):
		return p
	case p == a:
		return a.Add(Vec2{X: radius})
	}
	return a.Add(p.Sub(a).Unit().Scale(radius))
}
