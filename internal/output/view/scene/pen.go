package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// enclosure is the walls of a valley, in one mesh for each plot, and its gates.
type enclosure struct {
	walls []wall
	gates []gate
	// swing is 0 with the gates shut, and 1 with them open.
	swing float64
}

const wallPlotSide = 32

type wall struct {
	mesh   *mesh.Mesh
	centre mesh.Vec
	radius float64
}

// gate is a row of gate cells, from one post to the other.
type gate [2]geom.Vec2

func (s *Stage) enclosure() *enclosure {
	if s.valley.enclosure == nil {
		s.valley.enclosure = s.enclose()
	}
	return s.valley.enclosure
}

func (s *Stage) enclose() *enclosure {
	e, kinds, plots := new(enclosure), map[geom.Cell]terrain.FixtureKind{}, map[geom.Cell]*mesh.Mesh{}
	for _, f := range s.now.Fixtures {
		if f.Kind == terrain.Wall || f.Kind == terrain.Gate {
			kinds[f.Cell] = f.Kind
		}
	}
	for _, f := range s.now.Fixtures {
		switch plot := squareOf(f.Cell.Centre(), wallPlotSide); f.Kind {
		case terrain.Wall:
			if plots[plot] == nil {
				plots[plot] = new(mesh.Mesh)
				e.walls = append(e.walls, wall{mesh: plots[plot]})
			}
			s.layWall(plots[plot], f.Cell, kinds)
		case terrain.Gate:
			if g, begins := gateFrom(f.Cell, kinds); begins {
				e.gates = append(e.gates, g)
			}
		}
	}
	for i := range e.walls {
		low, high := e.walls[i].mesh.Bounds()
		e.walls[i].centre, e.walls[i].radius = low.Add(high).Mul(0.5), float64(high.Sub(low).Len())/2
	}
	if s.now.GatesOpen {
		e.swing = 1
	}
	return e
}

// layWall joins a cell to the walls east and south of it. It has a pier unless a wall runs straight through.
func (s *Stage) layWall(m *mesh.Mesh, c geom.Cell, kinds map[geom.Cell]terrain.FixtureKind) {
	walled := func(x, z int) bool { return kinds[c.Step(x, z)] == terrain.Wall }
	here, colour := s.onGround(c.Centre()), palette.Stone.Mix(palette.Sand, 0.6*geom.Chance(16, c.X, c.Z))
	for _, way := range [...]geom.Cell{{X: 1}, {Z: 1}, {X: 1, Z: 1}, {X: -1, Z: 1}} {
		if cutsCorner := way.X*way.Z != 0 && (walled(way.X, 0) || walled(0, way.Z)); walled(way.X, way.Z) && !cutsCorner {
			m.Append(s.pen.Wall, mesh.Spanning(here.Origin(), s.onGround(c.Step(way.X, way.Z).Centre()).Origin()), colour)
		}
	}
	straight := walled(-1, 0) && walled(1, 0) || walled(0, -1) && walled(0, 1) || walled(-1, -1) && walled(1, 1) || walled(-1, 1) && walled(1, -1)
	if !straight || (c.X+2*c.Z)%5 == 0 {
		m.Append(s.pen.Pier, here, colour)
	}
}

// gateFrom returns the gate that a cell is the first of.
func gateFrom(c geom.Cell, kinds map[geom.Cell]terrain.FixtureKind) (g gate, begins bool) {
	way := geom.Cell{X: 1}
	if kinds[c.Step(-1, 0)] == "" || kinds[c.Step(1, 0)] == "" {
		way = geom.Cell{Z: 1}
	}
	last := c
	for kinds[last.Step(way.X, way.Z)] == terrain.Gate {
		last = last.Step(way.X, way.Z)
	}
	half := way.Centre().Scale(0.55)
	return gate{c.Centre().Sub(half), last.Centre().Add(half)}, kinds[c.Step(-way.X, -way.Z)] != terrain.Gate
}

func (s *Stage) addPen() {
	e, sight, open := s.enclosure(), 3*s.quality.FigureReach, 0.0
	if s.now.GatesOpen {
		open = 1
	}
	e.swing = geom.Approach(e.swing, open, 1.5*s.elapsed)
	for _, w := range e.walls {
		if s.fromEye(w.centre) < sight+w.radius {
			s.sturdyPresence(w.centre, w.radius).add(w.mesh, mesh.At(0, 0, 0), palette.White)
		}
	}
	for _, g := range e.gates {
		if middle := s.onGround(g[0].Lerp(g[1], 0.5)); s.fromEye(middle.Origin()) < sight {
			s.addGate(g, middle, e.swing)
		}
	}
}

func (s *Stage) addGate(g gate, middle mesh.Pose, swing float64) {
	half := g[0].Dist(g[1]) / 2
	p := s.presenceOf(middle.Origin(), half+4)
	for i, side := range sides {
		post := s.onGround(g[i]).Turn(g[1-i].Sub(g[i]).Heading() - math.Pi/2)
		p.add(s.pen.GatePost, post, palette.White)
		s.addLampLight(post.Apply(mesh.V(0, 3.3, 0)))
		p.add(s.pen.Leaf, post.Turn(1.75*side*geom.Smoothstep(0, 1, swing)).Scale(half, 1, 1), palette.White)
	}
	if swing == 0 {
		p.add(s.pen.Padlock, middle.Turn(g[1].Sub(g[0]).Heading()-math.Pi/2), palette.White)
	}
}
