package hud

import (
	"image"
	"math"
	"strings"

	"pedalvale/geom"
	"pedalvale/hw"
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

// largeMap has north up, and shows the town or the valley.
func (h *HUD) largeMap(room rect) {
	const titleRow, leastSide = 44, 120
	legendHeight := 0.0
	if !h.now.MapOfTown {
		legendHeight = 4 + legendRow*math.Ceil(float64(len(mapLegend))/float64(legendColumns(room.W-2*padding)))
	}
	if room.H < titleRow+legendHeight+leastSide {
		return
	}
	inner := h.card(room.Centred(room.W, min(room.H, room.W+titleRow+legendHeight)), palette.Paper)
	h.mapTitle(inner.CutTop(titleRow).Inset(0, 2))
	legend := inner.CutBottom(legendHeight)
	if h.now.MapOfTown {
		p := h.townPlan(inner, h.now.Town.Streets, h.now.Structures)
		p.frame = inner.Inset(12, 12)
		h.mapMarkers(p)
		h.nameQuarters(p, inner)
		return
	}
	h.valleyMap(inner)
	h.legend(legend)
}

// mapTitle has the town's name, and the button for the other map.
func (h *HUD) mapTitle(row rect) {
	row.Y -= 6
	other := button(h.either(hw.Next, hw.Previous), h.say("map.the_town"))
	if h.now.MapOfTown {
		other.does = h.say("map.the_valley")
	}
	if len(h.now.Plans.Cards) == 0 { // they have that button while they show
		h.hint(row.CutRight(min(h.hintWidth(other), 0.65*row.W)), other)
		row.CutRight(gap)
	}
	h.Text(row, largeText, canvas.Left, palette.Ink, h.now.TownName)
}

// valleyMap widens as more of the valley is seen.
func (h *HUD) valleyMap(frame rect) {
	h.fog.update(h.now.Chart)
	low, high := h.explored()
	p := projection{
		view:   geom.Box{Centre: low.Lerp(high, 0.5), Facing: geom.Dir(0)},
		centre: frame.Centre(), scale: min(frame.W/(high.X-low.X), frame.H/(high.Z-low.Z)), radius: frame.W + frame.H,
	}
	outline := outlineOf(frame)
	h.paintLand(p, outline[:])
	p.frame = frame.Inset(12, 12)
	h.paintTown(p, h.now.Town.Streets, h.now.Structures)
	h.mapMarkers(p)
	h.nameLandmarks(p, frame)
}

func outlineOf(r rect) [4]point {
	return [...]point{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.Right(), Y: r.Bottom()}, {X: r.X, Y: r.Bottom()}}
}

const legendRow = 32

func legendColumns(width float64) int {
	if width < 550 {
		return 3
	}
	return 4
}

func (h *HUD) legend(room rect) {
	room.Y += 10
	columns := legendColumns(room.W)
	for i, entry := range mapLegend {
		each := room.W / float64(columns)
		cell := rect{X: room.X + each*float64(i%columns), Y: room.Y + legendRow*float64(i/columns), W: each, H: legendRow}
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
