package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// tracer draws lines that lie on the ground. They are flat over the picture, so that nothing hides them.
type tracer struct {
	*HUD
	toClip mgl32.Mat4
}

// place is false for a point that is behind the camera, or far off the screen.
func (t tracer) place(at geom.Vec2, above float64) (point, bool) {
	const nearest, furthestOut = 0.5, 4
	level, _ := t.now.Land.Water(at.Cell())
	clip := t.toClip.Mul4x1(mgl32.Vec4{float32(at.X), float32(max(level, t.now.Land.Height(at)) + above), float32(at.Z), 1})
	x, y := float64(clip[0]/clip[3]), float64(clip[1]/clip[3])
	return point{X: t.Screen.W * (1 + x) / 2, Y: t.Screen.H * (1 - y) / 2}, clip[3] > nearest && max(math.Abs(x), math.Abs(y)) < furthestOut
}

// line follows the ground in short steps. A dashed one leaves out every other.
func (t tracer) line(from, to geom.Vec2, width float64, colour palette.Colour, dashed bool) {
	const step, mostSteps = 2.0, 150
	steps := min(mostSteps, int(math.Ceil(from.Dist(to)/step)))
	last, lastShows := t.place(from, 0.1)
	for i := 1; i <= steps; i++ {
		next, shows := t.place(from.Lerp(to, float64(i)/float64(steps)), 0.1)
		if shows && lastShows && (!dashed || i%2 == 1) {
			t.Line(last, next, width, colour)
		}
		last, lastShows = next, shows
	}
}

func (t tracer) arrow(from, by geom.Vec2, colour palette.Colour) {
	const barb = 0.45 // metres
	tip, back := from.Add(by), by.Unit().Scale(-barb)
	for _, to := range [...]geom.Vec2{from, tip.Add(back).Add(back.Right().Scale(0.6)), tip.Add(back).Sub(back.Right().Scale(0.6))} {
		t.line(tip, to, 4, colour, false)
	}
}

// overlays draws what the inspector asks for, and a sign over whoever it watches.
func (h *HUD) overlays(seen *play.Inspection) {
	toClip, _ := h.outlook.Matrices(h.Screen.W / h.Screen.H)
	t := tracer{h, toClip}
	if seen.Overlays&play.Obstacles != 0 {
		t.obstacles()
	}
	for _, trigger := range seen.Triggers {
		t.trigger(trigger)
	}
	for _, path := range seen.Paths {
		width, colour := 3.0, palette.White
		if path.Watched {
			width, colour = 6, palette.Gold
		}
		for i := 1; i < len(path.Points); i++ {
			t.line(path.Points[i-1], path.Points[i], width, colour, path.Partial)
		}
	}
	for _, course := range seen.Steering {
		t.arrow(course.At, course.Wanted.Scale(2), palette.Ink)
		t.arrow(course.At, course.Velocity, palette.Blue)
	}
	for _, sight := range seen.Sight {
		colour := palette.Red
		if sight.Clear {
			colour = palette.White
		}
		t.line(sight.From, h.outlook.Rider.At, 3, colour, !sight.Clear)
	}
	if over, shows := t.place(seen.Who.At, 3); shows {
		h.Icon(canvas.Disc, over, 30, 0, palette.Gold)
		h.Icon(canvas.Eye, over, 22, 0, palette.Ink)
	}
}

// trigger draws a box with round corners, which for a point is a circle.
func (t tracer) trigger(v sim.Trigger) {
	const sides = 32
	width, colour := 2.5, palette.Glass
	if v.Inside {
		width, colour = 5, palette.Orange
	}
	corner := func(i int) geom.Vec2 {
		right, ahead := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / sides)
		return v.Box.At(math.Copysign(v.Box.HalfWidth, right)+v.Reach*right, math.Copysign(v.Box.HalfDepth, ahead)+v.Reach*ahead)
	}
	for i := range sides {
		t.line(corner(i), corner(i+1), width, colour, false)
	}
}

// obstacles draws the edges between blocked cells and free ones.
func (t tracer) obstacles() {
	const reach, half = 60.0, geom.CellSize / 2
	grid := t.now.Obstacles
	for c := range mesh.Under(t.outlook.Focus).CellsAround(reach) {
		for _, way := range [...]geom.Vec2{{X: 1}, {Z: 1}} {
			if edge := c.Centre().Add(way.Scale(half)); grid.Free(c) != grid.Free(c.Centre().Add(way.Scale(geom.CellSize)).Cell()) {
				t.line(edge.Sub(way.Right().Scale(half)), edge.Add(way.Right().Scale(half)), 2.5, palette.Red, false)
			}
		}
	}
}
