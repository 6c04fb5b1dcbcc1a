package hud

import (
	"image"
	"slices"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

var mapLegend = [...]struct {
	marker
	key string
}{
	{nodeMarkers[world.Forest], "map.forest"}, {worksiteMarker, "map.worked"},
	{nodeMarkers[world.Rock], "map.rock"}, {nodeMarkers[world.Ore], "map.ore"}, {penMarker, "map.goats"},
	{segmentMarker(lanes.Climb), "map.climb"}, {segmentMarker(lanes.Sprint), "map.sprint"},
}

// largeMap has north up, and widens as more of the valley is seen.
func (h *HUD) largeMap(room rect) {
	const legendRow = 32
	columns := 4
	if room.W < 580 {
		columns = 3
	}
	legendHeight := 4 + legendRow*float64((len(mapLegend)+columns-1)/columns)
	if room.H < 4*legendHeight {
		return
	}
	card := room.Centred(room.W, min(room.H, room.W+legendHeight))
	inner := h.card(card, palette.Paper)
	legend := inner.CutBottom(legendHeight)
	legend.Y += 10
	h.fog.update(h.now.Chart)

	low, high := h.explored()
	p := projection{
		view:   geom.Box{Centre: low.Lerp(high, 0.5), Facing: geom.Dir(0)},
		centre: inner.Centre(), scale: min(inner.W/(high.X-low.X), inner.H/(high.Z-low.Z)), radius: inner.W + inner.H,
	}
	h.paintLand(p, []point{{X: inner.X, Y: inner.Y}, {X: inner.Right(), Y: inner.Y}, {X: inner.Right(), Y: inner.Bottom()}, {X: inner.X, Y: inner.Bottom()}})
	p.frame = inner.Inset(12, 12)
	h.mapMarkers(p)
	h.nameLandmarks(p, inner)

	for i, entry := range mapLegend {
		each := legend.W / float64(columns)
		cell := rect{X: legend.X + each*float64(i%columns), Y: legend.Y + legendRow*float64(i/columns), W: each, H: legendRow}
		h.marker(cell.CutLeft(28).Centre(), entry.marker, 1, 0)
		h.Text(cell.Inset(3, 0), smallText, canvas.Left, palette.FadedInk, h.say(entry.key))
	}
}

// withoutArticle makes "Owl Tree" of "the Owl Tree", in any language that writes names so.
func (h *HUD) withoutArticle(name string) string {
	if first, rest, _ := strings.Cut(name, " "); rest != "" && first != h.capital(first) && rest == h.capital(rest) {
		return rest
	}
	return h.capital(name)
}

// explored returns the corners of a box round the rider, the goal, the trail and all that has been seen.
func (h *HUD) explored() (low, high geom.Vec2) {
	const leastReach, border = 200, 0.05
	low, high = h.outlook.Rider.At, h.outlook.Rider.At
	corner := func(square image.Point) geom.Vec2 {
		return geom.Vec2{X: float64(square.X), Z: float64(square.Y)}.Scale(sim.ChartSquare)
	}
	include := func(spots ...geom.Vec2) {
		for _, at := range spots {
			low, high = geom.Vec2{X: min(low.X, at.X), Z: min(low.Z, at.Z)}, geom.Vec2{X: max(high.X, at.X), Z: max(high.Z, at.Z)}
		}
	}
	include(h.now.Goal.At, corner(h.fog.seen.Min), corner(h.fog.seen.Max))
	include(h.trail()...)
	middle, size := low.Lerp(high, 0.5), high.Sub(low).Scale(0.5+border)
	reach := geom.Vec2{X: max(size.X, leastReach), Z: max(size.Z, leastReach)}
	return middle.Sub(reach), middle.Add(reach)
}

// nameLandmarks puts each name on the first side of its marker where it covers no other name, landmark or the rider.
func (h *HUD) nameLandmarks(p projection, frame rect) {
	const size, height, aside = smallText - 2, 22, 14
	rider, _ := p.place(h.outlook.Rider.At)
	goal, _ := p.place(h.now.Goal.At)
	h.taken = append(h.taken[:0], canvas.Square(rider, 2*aside-2), canvas.Square(goal, 2*aside-2))
	for i := range h.now.Spots {
		if spot := &h.now.Spots[i]; spot.Found && spot.Landmark != "" {
			at, _ := p.place(spot.At)
			h.taken = append(h.taken, canvas.Square(at, 2*aside-2))
		}
	}
	for i := range h.now.Spots {
		spot := &h.now.Spots[i]
		at, within := p.place(spot.At)
		if !spot.Found || spot.Landmark == "" || !within {
			continue
		}
		name := h.withoutArticle(h.now.SpotNames[i])
		width := min(h.Width(size, name)+10, frame.W/2)
		for _, from := range [...]point{{X: -width / 2, Y: aside}, {X: -width / 2, Y: -aside - height}, {X: aside, Y: -height / 2}, {X: -aside - width, Y: -height / 2}} {
			label := rect{X: geom.Clamp(at.X+from.X, frame.X, frame.Right()-width), Y: geom.Clamp(at.Y+from.Y, frame.Y, frame.Bottom()-height), W: width, H: height}
			if !slices.ContainsFunc(h.taken, label.Overlaps) {
				h.Round(label, 7, palette.Paper.Faded(0.8))
				h.Text(label, size, canvas.Middle, palette.Ink, name)
				h.taken = append(h.taken, label)
				break
			}
		}
	}
}
