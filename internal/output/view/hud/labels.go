package hud

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// labels is the room that is in use on the large map.
type labels struct {
	// No label covers what is taken. One covers a marker only if it has nowhere else to go.
	taken, markers []rect
}

func (l *labels) clear() {
	l.taken = l.taken[:0]
	l.markers = l.markers[:0]
}

const (
	labelText, labelHeight = smallText - 2, 22
	// markerRoom is from the middle of a marker to its label.
	markerRoom = 14
)

func (h *HUD) keepClear(p projection, spot geom.Vec2) {
	at, _ := p.placeOrEdge(spot)
	h.labels.taken = append(h.labels.taken, canvas.Square(at, 2*markerRoom-2))
}

// nameLandmarks names the town first. A name that has no room is left out.
func (h *HUD) nameLandmarks(p projection, frame rect) {
	h.keepClear(p, h.outlook.Rider.At)
	h.keepClear(p, h.now.Goal.At)
	if at, within := p.place(h.now.Town.Square); within && h.now.TownName != "" {
		reach := 0.7 * h.now.TownReach() * p.scale
		h.nameOnMap(frame, at, max(markerRoom, reach), h.now.TownName, palette.Tile.Shade(0.85), palette.White)
		h.labels.markers = append(h.labels.markers, canvas.Square(at, 2*reach))
	}
	for i := range h.now.Spots {
		if spot := &h.now.Spots[i]; spot.Found && spot.Landmark != "" {
			h.keepClear(p, spot.At)
		}
	}
	for i := range h.now.Spots {
		spot := &h.now.Spots[i]
		if at, within := p.place(spot.At); spot.Found && spot.Landmark != "" && within {
			h.nameOnMap(frame, at, markerRoom, h.withoutArticle(h.now.SpotNames[i]), palette.Paper.Faded(0.8), palette.Ink)
		}
	}
}

// nameQuarters pins each, in the colour of its roofs.
func (h *HUD) nameQuarters(p projection, frame rect) {
	const pin = 13
	h.keepClear(p, h.outlook.Rider.At)
	h.keepClear(p, h.now.Goal.At)
	for _, quarter := range h.now.Town.Quarters {
		if at, within := p.place(quarter.At); within {
			h.labels.taken = append(h.labels.taken, canvas.Square(at, pin))
		}
	}
	for _, quarter := range h.now.Town.Quarters {
		at, within := p.place(quarter.At)
		if within && h.nameOnMap(frame, at, pin/2+2, quarter.Name, palette.Paper.Faded(0.85), palette.Ink) {
			h.Icon(canvas.Disc, at, pin, 0, palette.Ink)
			h.Icon(canvas.Disc, at, pin-5, 0, palette.Paper)
		}
	}
}

// nameOnMap puts a name some way from a point, on the first side where there is room, and reports whether there was any.
func (h *HUD) nameOnMap(frame rect, at point, aside float64, name string, fill, ink palette.Colour) bool {
	width := min(h.Width(labelText, name)+10, frame.W/2)
	left, right, above, below := -aside-width, aside, -aside-labelHeight, aside
	places := [...]point{
		{X: -width / 2, Y: below}, {X: -width / 2, Y: above}, {X: right, Y: -labelHeight / 2}, {X: left, Y: -labelHeight / 2},
		{X: -markerRoom, Y: below}, {X: markerRoom - width, Y: below}, {X: -markerRoom, Y: above}, {X: markerRoom - width, Y: above},
	}
	for _, spared := range [...][]rect{h.labels.markers, nil} {
		for _, from := range places {
			label := rect{
				X: geom.Clamp(at.X+from.X, frame.X, frame.Right()-width), Y: geom.Clamp(at.Y+from.Y, frame.Y, frame.Bottom()-labelHeight),
				W: width, H: labelHeight,
			}
			if slices.ContainsFunc(h.labels.taken, label.Overlaps) || slices.ContainsFunc(spared, label.Overlaps) {
				continue
			}
			h.Round(label, 7, fill)
			h.Text(label, labelText, canvas.Middle, ink, name)
			h.labels.taken = append(h.labels.taken, label.Inset(-1, -1))
			return true
		}
	}
	return false
}
