package sieve

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
)

// square has a side of 2, and faces +Z.
var square = &mesh.Mesh{
	Vertices: []mesh.Vertex{{At: mesh.V(-1, -1, 0)}, {At: mesh.V(1, -1, 0)}, {At: mesh.V(1, 1, 0)}, {At: mesh.V(-1, 1, 0)}},
	Indices:  []uint32{0, 1, 2, 0, 2, 3},
}

// keptOf looks along -Z at some walls and a thing, and counts the thing's triangles that are kept.
func keptOf(thing mesh.Pose, cards []drawing.Corner, walls ...mesh.Pose) int {
	scene := drawing.Scene{ToClip: mgl32.Perspective(1, 1.5, 0.5, 5000)}
	scene.Clear()
	scene.Add(drawing.Bright, square, drawing.Instance{Pose: thing})
	for _, wall := range walls {
		scene.Add(drawing.Distant, square, drawing.Instance{Pose: wall})
	}
	scene.Finish()
	var s Sieve
	s.Begin(300, 200)
	if cards != nil {
		s.Cover(cards)
	}
	s.Sift(&scene)
	return len(s.Kept[drawing.Bright].Indices) / 3
}

func TestOnlyWhatCannotBeSeenIsDropped(t *testing.T) {
	thing, wall := mesh.At(0, 0, -20), mesh.At(0, 0, -10)
	for name, c := range map[string]struct{ got, want int }{
		"in the open":                  {keptOf(thing, nil), 2},
		"behind a wall":                {keptOf(thing, nil, wall), 0},
		"behind two walls that meet":   {keptOf(thing, nil, wall.Move(-1, 0, 0), wall.Move(1, 0, 0)), 0},
		"behind a gap between walls":   {keptOf(thing, nil, wall.Move(-1.05, 0, 0), wall.Move(1.05, 0, 0)), 2},
		"before a wall":                {keptOf(wall, nil, thing.Sized(9)), 2},
		"poking through a wall":        {keptOf(thing.Turn(1), nil, thing.Sized(9)), 2},
		"behind the back of a wall":    {keptOf(thing, nil, wall.Turn(3)), 2},
		"behind a wall that is cut":    {keptOf(thing, nil, mesh.At(0, 0, -0.4)), 2},
		"under a card":                 {keptOf(thing, []drawing.Corner{{}, {X: 900}, {Y: 900}}), 0},
		"facing away":                  {keptOf(thing.Turn(3), nil), 0},
		"off the screen":               {keptOf(thing.Move(30, 0, 0), nil), 0},
		"behind the eye":               {keptOf(mesh.At(0, 0, 20), nil), 0},
		"reaching from behind the eye": {keptOf(mesh.At(0, -1, 0).Pitch(-1.5).Sized(50), nil), 2},
		"between the pixels":           {keptOf(thing.Sized(0.01), nil), 0},
	} {
		if c.got != c.want {
			t.Errorf("%s: %d triangles are kept, and not %d", name, c.got, c.want)
		}
	}
}
