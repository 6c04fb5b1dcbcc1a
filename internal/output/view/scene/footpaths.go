package scene

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/trail"
	"pedalvale/world"
)

// footpaths are worn from each worked forest, and each door that is off the streets, to the nearest older path, road, street or lane.
// They are only seen: no one is bound to them.
type footpaths struct {
	// from has each path by where it starts, and points has those of them all.
	from   map[geom.Vec2][]geom.Vec2
	points []geom.Vec2
	mesh   *mesh.Mesh
}

// wear lays them again for a village that has changed, and keeps each that still leads somewhere.
func (f *footpaths) wear(now *play.View, streets *ground.Town) {
	const mostPaths, fromDoor, fromForest, width, lift = 400, 60.0, 170.0, 1.5, 0.05
	over, before := trail.Ground{Land: now.Land, Obstacles: now.Obstacles}, f.from
	f.from, f.points, f.mesh = map[geom.Vec2][]geom.Vec2{}, nil, new(mesh.Mesh)
	green := geom.Box{Centre: now.Land.Places().Start, Facing: geom.Dir(0), HalfWidth: 2 * width, HalfDepth: 2 * width}
	if ground.FromLane(now.Lanes, green.Centre) > 0 && streets.FromStreet(green.Centre) > 0 {
		ground.Drape(f.mesh, now.Land, ground.Rounded(green, green.HalfWidth), 1.5*layer, palette.Dirt)
	}
	network := append(roadPoints(now), green.Centre)
	join := func(start geom.Vec2, reach float64) {
		path := before[start]
		if !stillLeads(over, path, network) {
			path = pathTo(over, start, network, reach)
		}
		f.from[start], f.points = path, append(f.points, path...)
		if shown := offRoad(now, streets, path); len(shown) > 1 {
			ground.Ribbon(f.mesh, now.Land, shown, width, lift, palette.Dirt)
		}
		network = append(append(network, start), path...)
	}
	for i := range now.Structures {
		if built := &now.Structures[i]; built.Finished && built.Kind.HasDoor() && !opensOnAStreet(now, streets, built) && len(f.from) < mostPaths {
			join(built.Door(), fromDoor)
		}
	}
	for i := range now.Spots {
		if now.Spots[i].Worked {
			join(now.Spots[i].At, fromForest)
		}
	}
}

// fromGravel returns how far a spot is from the edge of the nearest lane or street, as [ground.FromLane] does.
func fromGravel(now *play.View, streets *ground.Town, at geom.Vec2) float64 {
	return min(ground.FromLane(now.Lanes, at), streets.FromStreet(at))
}

// opensOnAStreet reports whether a straight path from a building's door would reach a lane or a street at once.
func opensOnAStreet(now *play.View, streets *ground.Town, built *world.Structure) bool {
	return fromGravel(now, streets, built.Door()) < 1.5
}

func roadPoints(now *play.View) (points []geom.Vec2) {
	for _, street := range now.Town.Streets {
		for _, p := range street.Line {
			points = append(points, p.At)
		}
	}
	for i := range now.Structures {
		if road := &now.Structures[i]; road.Kind.Form == world.Road {
			for ahead := -road.Site.HalfDepth; ahead <= road.Site.HalfDepth; ahead += geom.CellSize {
				points = append(points, road.Site.At(0, ahead))
			}
		}
	}
	for lane := range now.Lanes.Lanes() {
		for i := range lane.Points {
			points = append(points, lane.Points[i].At)
		}
	}
	return points
}

// offRoad returns a path as far as its first point on a road or a bridge, or as far as the edge of a lane or a street.
func offRoad(now *play.View, streets *ground.Town, path []geom.Vec2) []geom.Vec2 {
	for i := range now.Structures {
		if way := &now.Structures[i]; way.Kind.Form.IsWay() {
			if meets := slices.IndexFunc(path, func(p geom.Vec2) bool { return way.Site.Dist(p) == 0 }); meets >= 0 {
				path = path[:meets+1]
			}
		}
	}
	meets := slices.IndexFunc(path, func(p geom.Vec2) bool { return fromGravel(now, streets, p) < 0 })
	if meets < 0 {
		return path
	}
	if meets == 0 {
		return nil
	}
	outside, inside := fromGravel(now, streets, path[meets-1]), fromGravel(now, streets, path[meets])
	const overlap = 0.3
	return append(slices.Clone(path[:meets]), path[meets-1].Lerp(path[meets], (outside+overlap)/(outside-inside+overlap)))
}

func stillLeads(over trail.Ground, path, network []geom.Vec2) bool {
	return len(path) > 0 && over.IsOpen(path) &&
		slices.ContainsFunc(network, func(p geom.Vec2) bool { return p.Within(geom.CellSize, path[len(path)-1]) })
}

// pathTo returns nil if no open point of a network is within reach.
func pathTo(over trail.Ground, start geom.Vec2, network []geom.Vec2, reach float64) []geom.Vec2 {
	nearest, least := start, math.Inf(1)
	for _, p := range network {
		if d := p.Dist(start); d < least && over.Obstacles.Free(p.Cell()) {
			nearest, least = p, d
		}
	}
	if least > reach {
		return nil
	}
	start, _ = over.Obstacles.NearestFree(start)
	if path, found := over.Ease([]geom.Vec2{start, nearest}, trail.Walking); found {
		return path
	}
	return nil
}
