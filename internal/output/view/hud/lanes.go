package hud

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
)

func segmentMarker(kind lanes.SegmentKind) marker {
	icon := canvas.Bolt
	if kind == lanes.Climb {
		icon = canvas.Mountain
	}
	return marker{icon, 20, palette.Paper, model.SegmentColour(kind)}
}

// markSegments shows at which end each climb and sprint starts.
func (h *HUD) markSegments(p projection) {
	for i := range h.now.Lanes.Segments {
		segment := &h.now.Lanes.Segments[i]
		if h.hasSeen(segment.Start().At) {
			h.mark(p, segment.Start().At, segmentMarker(segment.Kind))
		}
	}
}

// paintLanes gives every lane its dark border before any its pale middle, so that they join. Climbs and sprints lie over them.
func (c *landMap) paintLanes(network *lanes.Network) {
	const border, middle = 2.5, 1.5 // half widths, in pixels
	for lane := range network.Lanes() {
		c.stroke(lane.Points, border, palette.Bark.Mix(palette.Dirt, 0.4))
	}
	for lane := range network.Lanes() {
		c.stroke(lane.Points, middle, palette.Paper)
	}
	for i := range network.Segments {
		segment := &network.Segments[i]
		c.stroke(segment.Points, border, model.SegmentColour(segment.Kind))
	}
}

// stroke paints a line with a smooth edge. It leaves the texture's outermost pixels plain.
func (c *landMap) stroke(line []lanes.Point, halfWidth float64, colour palette.Colour) {
	onTexture := func(p *lanes.Point) geom.Vec2 { return p.At.Scale(chartSide / c.extent) }
	for i := 1; i < len(line); i++ {
		from, to := onTexture(&line[i-1]), onTexture(&line[i])
		run := to.Sub(from)
		reach := int(run.Len()+halfWidth) + 1
		for y := max(1, int(from.Z)-reach); y <= min(chartSide-2, int(from.Z)+reach); y++ {
			for x := max(1, int(from.X)-reach); x <= min(chartSide-2, int(from.X)+reach); x++ {
				at := geom.Vec2{X: float64(x) + 0.5, Z: float64(y) + 0.5}
				nearest := from.Lerp(to, geom.Clamp(at.Sub(from).Dot(run)/max(run.Dot(run), 1e-9), 0, 1))
				c.blend(x, y, colour, halfWidth+0.3-at.Dist(nearest))
			}
		}
	}
}

func (c *landMap) blend(x, y int, colour palette.Colour, share float64) {
	pixel := c.texture.Pixels[4*(y*chartSide+x):]
	mixed := palette.Colour{R: pixel[0], G: pixel[1], B: pixel[2]}.Mix(colour, share)
	pixel[0], pixel[1], pixel[2] = mixed.R, mixed.G, mixed.B
}
