package hud

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/world"
)

// marker is an icon on a disc.
type marker struct {
	icon        canvas.Icon
	size        float64
	ink, behind palette.Colour
}

var (
	worksiteMarker = marker{canvas.Logs, 24, palette.Paper, palette.Timber}
	ribbonMarker   = marker{canvas.Bow, 22, palette.Paper, palette.Red}
	flagMarker     = marker{canvas.Flag, 27, palette.Ink, palette.Gold}
	penMarker      = marker{canvas.Goat, 28, palette.Paper, palette.Red}
	askerMarker    = marker{canvas.Exclamation, 24, palette.Gold, palette.Ink}

	nodeMarkers = map[world.Resource]marker{
		world.Forest: {canvas.Fir, 22, palette.Green, palette.Paper},
		world.Rock:   {canvas.Blocks, 24, palette.Coal, palette.Paper},
		world.Ore:    {canvas.Ore, 24, palette.Rust, palette.Paper},
	}
	landmarkIcons = map[terrain.LandmarkKind]canvas.Icon{
		terrain.Summit: canvas.Mountain, terrain.Falls: canvas.Waves, terrain.Shore: canvas.Boat,
		terrain.GreatTree: canvas.Oak, terrain.Stones: canvas.Menhirs, terrain.Ruin: canvas.Arch,
	}
	pickupIcons = map[string]canvas.Icon{terrain.Key: canvas.Key, terrain.Cloak: canvas.Cloak, terrain.Prize: canvas.Chest, terrain.Star: canvas.Star}
)

func spotMarker(spot *sim.Spot) marker {
	switch {
	case spot.Worked:
		return worksiteMarker
	case spot.Landmark != "":
		return marker{cmp.Or(landmarkIcons[spot.Landmark], canvas.Star), 27, palette.Paper, palette.Teal}
	}
	return nodeMarkers[spot.Resource]
}

func (h *HUD) marker(at point, m marker, scale, angle float64) {
	h.Icon(canvas.Disc, at, m.size*scale, 0, m.behind)
	h.Icon(m.icon, at, 0.7*m.size*scale, angle, m.ink)
}

// mark puts a marker on a map, if its spot is within it.
func (h *HUD) mark(p projection, spot geom.Vec2, m marker) {
	if at, within := p.place(spot); within {
		h.marker(at, m, 1, 0)
		h.labels.markers = append(h.labels.markers, canvas.Square(at, m.size-4))
	}
}

func (h *HUD) mapMarkers(p projection) {
	h.labels.clear()
	h.markPen(p)
	h.markTrail(p)
	h.markSegments(p)
	for i := range h.now.Spots {
		if spot := &h.now.Spots[i]; spot.Found {
			h.mark(p, spot.At, spotMarker(spot))
		}
	}
	for _, pickup := range h.now.Pickups {
		// A star is a reward for looking, and the rest are errands.
		if icon, special := pickupIcons[pickup.Look]; !special {
			h.mark(p, pickup.At, marker{canvas.Diamond, 17, palette.White, palette.Violet.Shade(0.8)})
		} else if pickup.Look != terrain.Star || h.hasSeen(pickup.At) {
			h.mark(p, pickup.At, marker{icon, 24, palette.White, palette.Violet.Shade(0.8)})
		}
	}
	for i := range h.now.Villagers {
		if v := &h.now.Villagers[i]; v.Asking {
			h.mark(p, v.At, askerMarker)
		}
	}
	for i := range h.now.Companions {
		other := &h.now.Companions[i]
		if other.Kind == play.Fellow {
			continue
		}
		icon := canvas.Ghost
		if other.Kind == play.Pacer || other.Kind == play.Racer {
			icon = canvas.Bicycle
		}
		h.mark(p, other.At, marker{icon, 22, palette.White, palette.Slate})
	}
	for i := range h.now.Structures {
		if built := &h.now.Structures[i]; slices.Contains(h.now.Town.Unopened, built.ID) {
			h.mark(p, built.At, ribbonMarker)
		}
	}
	// A goal beyond the edge becomes an arrow on it.
	if at, within := p.placeOrEdge(h.now.Goal.At); within {
		h.marker(at, h.goalMarker(), 1, 0)
	} else {
		pointer := flagMarker
		pointer.icon = canvas.Arrow
		h.marker(at, pointer, 1, geom.Vec2{X: at.X - p.centre.X, Z: at.Y - p.centre.Y}.Heading())
	}
	h.markPlans(p)
	h.markRiders(p)
	at, _ := p.placeOrEdge(h.outlook.Rider.At)
	heading := h.outlook.Rider.Heading - p.view.Facing.Heading()
	h.Icon(canvas.Arrow, at, 32, heading, palette.White)
	h.Icon(canvas.Arrow, at, 21, heading, palette.Ink)
}

// markTrail dots it, about as closely at any scale. The dots count from its end, so that they stay where they are.
func (h *HUD) markTrail(p projection) {
	const dotsApart, pointsApart, soon = 10, 3, 400 // in units, and then in metres
	points := h.trail()
	for i := len(points) - 1; i > 0; i -= 1 + int(dotsApart/(pointsApart*p.scale)) {
		at, within := p.place(points[i])
		if !within {
			continue
		}
		// A long way may cross itself, so what comes next stands out.
		size := 5.5
		if i*pointsApart < soon {
			size = 7.5
		}
		h.Icon(canvas.Disc, at, size, 0, palette.Ink)
		h.Icon(canvas.Disc, at, size-2, 0, palette.Gold)
	}
}

// markPen shows the walls that have been seen. A map of the ground close by has each goat, and a wider one a sign at the gate.
func (h *HUD) markPen(p projection) {
	const closeScale = 0.7
	signed := p.scale > closeScale && len(h.now.Goats) > 0
	for i := range h.now.Fixtures {
		f := &h.now.Fixtures[i]
		if at, within := p.place(f.Cell.Centre()); f.Kind == terrain.Wall && within && h.hasSeen(f.Cell.Centre()) {
			h.Fill(canvas.Square(at, 3), palette.FadedInk)
		}
	}
	for i := range h.now.Goats {
		if at, within := p.place(h.now.Goats[i].At); signed && within && h.hasSeen(h.now.Goats[i].At) {
			h.marker(at, penMarker, 0.6, 0)
		}
	}
	if gate := slices.IndexFunc(h.now.Fixtures, func(f terrain.Fixture) bool { return f.Kind == terrain.Gate && h.hasSeen(f.Cell.Centre()) }); gate >= 0 && !signed {
		h.mark(p, h.now.Fixtures[gate].Cell.Centre(), penMarker)
	}
}
