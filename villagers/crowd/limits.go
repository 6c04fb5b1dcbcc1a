package crowd

import (
	"math"

	"pedalvale/geom"
	"pedalvale/nav"
)

// partingTime is how many seconds two bodies that overlap take to part.
const partingTime = 0.25

// appendOthers adds a limit for each neighbour. The relative velocities that bring two bodies within
// reach of each other before the horizon form a cone with a round tip. Each body does half of the least
// change that takes their relative velocity to the cone's edge.
func (m *Manners) appendOthers(limits []limit, self *Body, near []*Body, reach float64) []limit {
	perHorizon, reachSquared := 1/m.Horizon, float64(reach*reach)
	for _, other := range near[:min(len(near), MostNeighbours)] {
		offset, closing := other.At.Sub(self.At), self.Velocity.Sub(other.Velocity)
		squared, rate := offset.Dot(offset), perHorizon
		overlapping := squared <= reachSquared
		if overlapping {
			rate = 1 / partingTime
		}
		var outward geom.Vec2
		var change float64
		fromTip := closing.Sub(offset.Scale(rate))
		if along, length := fromTip.Dot(offset), fromTip.Dot(fromTip); overlapping || along*math.Abs(along) < -reachSquared*length {
			length = math.Sqrt(length)
			if length > 0 {
				outward = fromTip.Scale(1 / length)
			} else {
				outward = apart(self.ID, other.ID)
			}
			change = float64(reach*rate) - length
		} else {
			side := math.Copysign(math.Sqrt(squared-reachSquared), closing.Dot(offset.Right()))
			outward = offset.Right().Scale(side).Sub(offset.Scale(reach)).Scale(1 / squared)
			change = -outward.Dot(closing)
		}
		limits = append(limits, limit{outward, outward.Dot(self.Velocity) + float64(change/2)})
	}
	return limits
}

// apart is for bodies on one spot. It takes them to stand on a tiny circle, so that each has a way out.
func apart(self, other int) geom.Vec2 {
	return geom.Dir(float64(self)).Sub(geom.Dir(float64(other))).Unit()
}

const mostWalls = 2

// appendWalls adds a limit for the blocked cells at the nearest corner of a body's own,
// which are all that lie within half a cell. It may near each more slowly the closer it is.
func (m *Manners) appendWalls(limits []limit, at geom.Vec2, topSpeed float64, walls *nav.Grid) []limit {
	const half = geom.CellSize / 2
	cell := at.Cell()
	within := at.Sub(cell.Centre())
	inward := geom.Vec2{X: -math.Copysign(1, within.X), Z: -math.Copysign(1, within.Z)}
	gapX, gapZ := half-math.Abs(within.X), half-math.Abs(within.Z)
	add := func(away geom.Vec2, gap float64) {
		limits = append(limits, limit{away, topSpeed * (m.Clearance - gap) / (half - m.Clearance)})
	}
	dx, dz := -int(inward.X), -int(inward.Z)
	if !walls.Free(cell.Step(dx, 0)) {
		add(geom.Vec2{X: inward.X}, gapX)
	}
	if !walls.Free(cell.Step(0, dz)) {
		add(geom.Vec2{Z: inward.Z}, gapZ)
	}
	if len(limits) == 0 && !walls.Free(cell.Step(dx, dz)) {
		fromCorner := geom.Vec2{X: inward.X * gapX, Z: inward.Z * gapZ}
		add(fromCorner.Unit(), fromCorner.Len())
	}
	return limits
}
