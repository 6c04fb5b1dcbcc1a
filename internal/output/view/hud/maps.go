package hud

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// projection lays the land on a map.
type projection struct {
	// view is centred on the middle of the map, and faces its top.
	view   geom.Box
	centre point
	scale  float64 // units for each metre
	// radius is how far from the centre a marker may lie.
	radius float64
	// frame, unless it is zero, must hold a marker too.
	frame rect
}

func (p projection) place(at geom.Vec2) (on point, within bool) {
	right, ahead := p.view.Local(at)
	from := geom.Vec2{X: right, Z: -ahead}.Scale(p.scale)
	held := from.Limit(p.radius)
	on = point{X: p.centre.X + held.X, Y: p.centre.Y + held.Z}
	return on, held == from && (p.frame == rect{} || p.frame.Holds(on))
}

// placeOrEdge is place for what must always show, which is drawn in toward the middle until the frame holds it.
func (p projection) placeOrEdge(at geom.Vec2) (on point, within bool) {
	on, within = p.place(at)
	if !within && p.frame != (rect{}) {
		share := min(1, p.frame.W/2/math.Abs(on.X-p.centre.X), p.frame.H/2/math.Abs(on.Y-p.centre.Y))
		on = point{X: geom.Lerp(p.centre.X, on.X, share), Y: geom.Lerp(p.centre.Y, on.Y, share)}
	}
	return on, within
}

// under returns the spot that a point of the map shows.
func (p projection) under(on point) geom.Vec2 {
	return p.view.At((on.X-p.centre.X)/p.scale, (p.centre.Y-on.Y)/p.scale)
}

func (h *HUD) paintLand(p projection, outline []point) {
	h.land.update(h.now)
	h.fog.update(h.now.Chart)
	h.Picture(&h.land.texture, outline, func(on point) point { return h.land.pixel(p.under(on)) })
	h.Picture(&h.fog.texture, outline, func(on point) point { return h.fog.pixel(p.under(on)) })
}

// smallMap is round, and turns so that ahead is up unless motion is to be reduced.
func (h *HUD) smallMap(column *rect) {
	const border, reach = 7, 125 // the last in metres
	side, up := min(212, 0.3*h.Screen.H), h.outlook.Heading
	if h.Style.ReducedMotion {
		up = 0
	}
	top := column.CutTop(side)
	column.CutTop(gap / 2)
	disc := top.CutRight(side)
	h.Lip(disc, side/2)
	p := projection{
		view:   geom.Box{Centre: h.outlook.Rider.At, Facing: geom.Dir(up)},
		centre: disc.Centre(), scale: (side/2 - border) / float64(reach), radius: side/2 - border - 12,
	}
	var outline [40]point
	for i := range outline {
		way := geom.Dir(2 * math.Pi * float64(i) / float64(len(outline))).Scale(side/2 - border + 3)
		outline[i] = point{X: p.centre.X + way.X, Y: p.centre.Y + way.Z}
	}
	h.paintLand(p, outline[:])
	h.Icon(canvas.Rim, p.centre, side, 0, palette.Paper)

	north := geom.Dir(-up).Scale(side/2 - 13)
	badge := point{X: p.centre.X + north.X, Y: p.centre.Y + north.Z}
	if goal, _ := p.place(h.now.Goal.At); math.Hypot(goal.X-badge.X, goal.Y-badge.Y) > flagMarker.size {
		h.Icon(canvas.Disc, badge, 24, 0, palette.Paper)
		h.Text(canvas.Square(badge, 24), 17, canvas.Middle, palette.FadedInk, h.say("map.north"))
	}
	h.paintTown(p, h.now.Town.Streets, h.now.Structures)
	h.mapMarkers(p)
	h.zoneCard(column, side)
}

// zoneCard is centred under the small map, unless it is wider than that.
func (h *HUD) zoneCard(column *rect, mapSide float64) {
	const height = 34
	name := h.whereabouts()
	if name == "" {
		return
	}
	row, width := column.CutTop(height), min(column.W, h.Width(smallText, name)+2*padding+1)
	column.CutTop(gap)
	card := row.CutRight(max(width, mapSide)).Centred(width, height)
	h.Card(card, height/2, palette.Paper)
	h.Text(card.Inset(padding, 0), smallText, canvas.Middle, palette.Ink, name)
}

// whereabouts names the quarter that the rider is in, or else the town, or else the part of the valley.
func (h *HUD) whereabouts() string {
	const inQuarter = 28.0
	at, town := h.outlook.Rider.At, &h.now.Town
	name, nearest := h.now.Zone, inQuarter
	if len(town.Streets) > 0 && at.Within(h.now.TownReach(), town.Square) {
		name = h.now.TownName
	}
	for _, quarter := range town.Quarters {
		if away := at.Dist(quarter.At); away < nearest {
			name, nearest = quarter.Name, away
		}
	}
	return name
}
