package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// shell is the walls of a house, for additions to be fitted to. Their middle is back metres behind the site's.
type shell struct {
	back, width, depth, eaves float64
	roof                      palette.Colour
}

// or guesses at the walls of a design that does not give them.
func (s shell) or(d design) shell {
	if s == (shell{}) {
		return shell{width: 0.82 * d.width, depth: 0.77 * d.depth, eaves: 3.1, roof: palette.Tile}
	}
	return s
}

const storeyHeight = 2.2

// RaisesRoof reports whether an addition takes the place of its host's roof.
func RaisesRoof(addition *world.Kind) bool { return addition.Model == "storey" }

// NewAddition builds an addition to fit a host, whose roof may have been raised. An unknown model is a porch.
func NewAddition(k, host *world.Kind, livery Livery, raised bool) *Building {
	b := builderFor(host, livery)
	d := designFor(host, livery)
	walls, draw := d.draw(new(mesh.Builder)).shell.or(d), porch
	switch {
	case RaisesRoof(k):
		draw = storey
	case k.Model == "chimney":
		if draw = chimneyBreast; raised {
			walls.eaves += storeyHeight
		}
	}
	return assemble(&b, draw(&b, walls), d, host)
}

// porch is a railed deck along the front, under a roof of its own, with a lamp.
func porch(b *mesh.Builder, walls shell) fittings {
	const reach, floor = 1.6, 0.32
	half, wall := walls.width/2, at(0, 0, walls.back-walls.depth/2)
	b.Box(wall.Move(0, -footingDepth, -reach/2), palette.Board, walls.width, footingDepth+floor, reach)
	for _, side := range sides {
		x := side * (half - 0.1)
		b.Box(wall.Move(x, floor, 0.1-reach), palette.Plaster, 0.18, 1.95, 0.18)
		railing(b, palette.Plaster, wall.Apply(v(x, floor, -0.1)), wall.Apply(v(x, floor, 0.1-reach)))
	}
	railing(b, palette.Plaster, wall.Apply(v(0.8, floor, 0.1-reach)), wall.Apply(v(half-0.1, floor, 0.1-reach)))
	for i := range 3 {
		b.Box(wall.Move(0, 2.7, 0).Pitch(-0.3).Move(0, -0.03*float64(i), -0.3-0.62*float64(i)), varied(palette.Moss, i), walls.width+0.4, 0.12, 0.68)
	}
	return fittings{Lamps: []mesh.Vec{lamp(b, wall.Move(0.45-half, 1.55, 0.1-reach))}}
}

// chimneyBreast climbs the right-hand wall, and stands clear of the ridge.
func chimneyBreast(b *mesh.Builder, walls shell) fittings {
	foot := at(walls.width/2+0.2, 0, walls.back+0.25*walls.depth)
	footing(b, foot, 1.1, 1.7, 0.2)
	stoneWalls(b, foot.Move(0, 0.2, 0), 1, 1.7, 1.6)
	b.Prism(foot.Move(0, 1.9, 0).Turn(rightward), palette.Rock, 1, v(-0.8, 0, 0), v(0.8, 0, 0), v(0.45, 0.6, 0), v(-0.45, 0.6, 0))
	return fittings{Chimneys: []mesh.Vec{chimney(b, foot.Move(0, 2.3, 0).Scale(1.3, 1, 1.3), walls.eaves+0.7)}}
}

// storey is half-timbered, juts over the walls below, and brings its own roof.
func storey(b *mesh.Builder, walls shell) fittings {
	width, depth, floor := walls.width+0.3, walls.depth+0.3, at(0, walls.eaves-0.15, walls.back)
	b.Box(floor, palette.Timber, width+0.16, 0.2, depth+0.16)
	framedWalls(b, floor.Move(0, 0.15, 0), palette.Plaster, width, storeyHeight, depth)
	windows(b, floor.Move(0, 0.8, 0), palette.Teal, width, depth, -width/4, width/4)
	for _, side := range sides {
		flowerBox(b, floor.Move(side*width/4, 0.8, -depth/2))
	}
	top := floor.Move(0, 0.15+storeyHeight, 0)
	gabled(b, top, palette.Plaster, walls.roof, width, depth, 1.8)
	return fittings{Chimneys: []mesh.Vec{stovepipe(b, top.Move(-1.1, 0.8, 0.8), 1.4)}}
}
