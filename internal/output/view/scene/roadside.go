package scene

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// edging is what stands along one side of a lane, from one of its points to the next.
type edging uint8

const (
	openVerge edging = iota
	fence
	stoneWall
	hedge
	markerPosts
)

const (
	// edgingAside is the metres from the middle of a lane to its edging.
	edgingAside = lanes.HalfWidth + 1.5
	// runPoints is the length of a run of one edging, and milestonePoints the way between milestones, in a lane's points.
	runPoints, milestonePoints = 16, 83
)

// edgingAt chooses for the side of a point that is -1 for the left and 1 for the right.
func edgingAt(land *terrain.Land, lane *lanes.Way, point int, side float64) edging {
	const hairpinTurn, highBank, upland, gateway = 0.9, 1.7, 55, 3
	p := &lane.Points[point]
	before, after := &lane.Points[max(point-3, 0)], &lane.Points[min(point+4, len(lane.Points)-1)]
	if -side*geom.Wrap(after.Ahead.Heading()-before.Ahead.Heading()) > hairpinTurn {
		return stoneWall
	}
	if p.Height-land.Height(besideLane(p, side*(edgingAside+5))) > highBank {
		return markerPosts
	}
	first := &lane.Points[point-point%runPoints]
	luck := geom.Chance(uint64(41+side), int(first.At.X), int(first.At.Z))
	switch {
	case point%runPoints < gateway || land.Forest(first.At.Cell()) > 0.45 || luck > 0.45:
		return openVerge
	case first.Height > upland || luck > 0.38:
		return stoneWall
	case luck > 0.24:
		return hedge
	}
	return fence
}

func besideLane(p *lanes.Point, right float64) geom.Vec2 {
	return p.At.Add(p.Ahead.Right().Scale(right))
}

// roadsideBuilder lines the lanes of one patch. What it adds is only drawn, so it keeps off all ground that is in use.
type roadsideBuilder struct {
	*Stage
	patch *ground.Patch
	inUse []geom.Box
	mesh  *mesh.Mesh
}

// addRoadside adds the fences, walls, hedges, posts and milestones of a near patch, with the town's ornaments, as one mesh.
func (s *Stage) addRoadside(patch *ground.Patch) {
	if !patch.Near() {
		return
	}
	if patch.Roadside == nil {
		patch.Roadside = s.lineLanes(patch)
		s.valley.town.ornament(patch, s.now.Land)
	}
	p := s.sturdyPresence(mix(patch.Low, patch.High, 0.5), float64(patch.High.Sub(patch.Low).Len())/2)
	p.casts = p.casts && patch.Step == 1 && s.quality.FullShadows
	p.add(patch.Roadside, mesh.At(0, 0, 0), palette.White)
}

func (s *Stage) lineLanes(patch *ground.Patch) *mesh.Mesh {
	const spotRoom, signRoom = 9, 1.5
	side := float64(patch.Cells) * geom.CellSize
	centre := patch.First.Centre().Add(geom.Vec2{X: side / 2, Z: side / 2})
	b := roadsideBuilder{s, patch, s.groundInUse(nil, centre, side), new(mesh.Mesh)}
	for i := range s.now.Spots {
		b.inUse = append(b.inUse, squareRound(s.now.Spots[i].At, spotRoom))
	}
	for i := range s.now.Lanes.Signposts {
		b.inUse = append(b.inUse, squareRound(s.now.Lanes.Signposts[i].At, signRoom))
	}
	for position := range s.now.Lanes.Near(centre, side) {
		lane := &s.now.Lanes.Ways[position.Way]
		if position.Point+1 < len(lane.Points) && patch.Holds(lane.Points[position.Point].At) {
			b.line(lane, position.Point, -1)
			b.line(lane, position.Point, 1)
		}
	}
	return b.mesh
}

func squareRound(at geom.Vec2, half float64) geom.Box {
	return geom.Box{Centre: at, Facing: geom.Dir(0), HalfWidth: half, HalfDepth: half}
}

func (b *roadsideBuilder) line(lane *lanes.Way, point int, side float64) {
	from, to := besideLane(&lane.Points[point], side*edgingAside), besideLane(&lane.Points[point+1], side*edgingAside)
	if lane.Points[point].Bridged || !b.isFree(from) || !b.isFree(to) {
		return
	}
	parts, land := &b.roadside, b.now.Land
	foot, next := footOn(b.patch, land, from), footOn(b.patch, land, to)
	upright := mesh.AtPoint(foot).Turn(lane.Points[point].Ahead.Heading())
	hue := ground.Noise(43, from, 30)
	kind := edgingAt(land, lane, point, side)
	switch kind {
	case fence:
		timber := palette.Log.Mix(palette.Board, hue)
		b.mesh.Append(parts.Post, upright, timber)
		b.mesh.Append(parts.Rails, mesh.Spanning(foot, next), timber)
		if !b.continues(lane, point+1, side, fence) {
			b.mesh.Append(parts.Post, mesh.AtPoint(next), timber)
		}
	case stoneWall:
		b.mesh.Append(parts.Wall, mesh.Spanning(foot, next), palette.Birch.Mix(palette.WarmRock, 0.2+0.5*hue))
	case hedge:
		height := 0.85 + 0.4*geom.Chance(44, point, int(side))
		b.mesh.Append(parts.Hedge, mesh.Spanning(foot, next).Scale(1, height, 1), palette.Pick(palette.Leaves, hue).Shade(0.9))
	case markerPosts:
		if point%2 == 0 {
			b.mesh.Append(parts.Marker, upright, palette.White)
		}
	case openVerge:
	}
	if point%milestonePoints == milestonePoints/2 && side > 0 {
		stone := footOn(b.patch, land, besideLane(&lane.Points[point], edgingAside-0.7))
		b.mesh.Append(parts.Milestone, mesh.AtPoint(stone).Turn(lane.Points[point].Ahead.Heading()), palette.White)
	}
}

// continues reports whether an edging goes on from a point to the next.
func (b *roadsideBuilder) continues(lane *lanes.Way, point int, side float64, kind edging) bool {
	return point+1 < len(lane.Points) && edgingAt(b.now.Land, lane, point, side) == kind && b.isFree(besideLane(&lane.Points[point+1], side*edgingAside))
}

func (b *roadsideBuilder) isFree(at geom.Vec2) bool {
	const room, roundTheGreen = 2, 30
	land := b.now.Land
	_, wet := land.Water(at.Cell())
	isNear := func(used geom.Box) bool { return used.Dist(at) < room }
	return !wet && !at.Within(roundTheGreen, land.Places().Start) && b.valley.town.FromStreet(at) > room &&
		ground.FromLane(b.now.Lanes, at) > 0.8*(edgingAside-lanes.HalfWidth) && !slices.ContainsFunc(b.inUse, isNear)
}

// footOn is on the ground as a patch draws it, which beyond the patch is not known and is taken to be exact.
func footOn(patch *ground.Patch, land *terrain.Land, at geom.Vec2) mesh.Vec {
	height := land.Height(at)
	if patch.Holds(at) {
		height = max(height-0.3, patch.Height(at))
	}
	return mesh.Above(at, height)
}
