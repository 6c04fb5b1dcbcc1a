package hud

import (
	"image"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// townCells is the side of a townLand.
const townCells = 384

// townLand is the land round the square with a pixel for each cell. It has no lanes, which would be a blur so close up.
type townLand struct {
	texture drawing.Texture
	lanes   *lanes.Network
	first   geom.Cell
}

func (t *townLand) update(now *play.View) {
	first := now.Town.Square.Cell().Step(-townCells/2, -townCells/2)
	if t.texture.Pixels == nil {
		t.texture = drawing.Texture{Width: townCells, Height: townCells, Channels: 4, Pixels: make([]uint8, 4*townCells*townCells)}
	} else if t.lanes == now.Lanes && t.first == first {
		return
	}
	t.lanes, t.first = now.Lanes, first
	t.texture.Changed = image.Rect(0, 0, townCells, townCells)
	for i := range townCells * townCells {
		c, colour := first.Step(i%townCells, i/townCells), chartCliff
		if min(c.X, c.Z) >= 0 && max(c.X, c.Z) < now.Land.Size() {
			colour = chartColour(now.Land, c)
		}
		copy(t.texture.Pixels[4*i:], []uint8{colour.R, colour.G, colour.B, 255})
	}
}

func (t *townLand) pixel(at geom.Vec2) point {
	from := at.Sub(t.first.Centre()).Scale(1 / geom.CellSize)
	return point{X: from.X + 0.5, Y: from.Z + 0.5}
}

// townPlan draws some streets and structures close up, in a frame that holds the town as it is now.
func (h *HUD) townPlan(frame rect, streets []world.Street, structures []world.Structure) projection {
	low, high := h.townBounds()
	p := projection{
		view:   geom.Box{Centre: low.Lerp(high, 0.5), Facing: geom.Dir(0)},
		centre: frame.Centre(), scale: min(frame.W/(high.X-low.X), frame.H/(high.Z-low.Z)), radius: frame.W + frame.H, frame: frame.Inset(3, 3),
	}
	h.townLand.update(h.now)
	outline := outlineOf(frame)
	h.Picture(&h.townLand.texture, outline[:], func(on point) point { return h.townLand.pixel(p.under(on)) })
	for lane := range h.now.Lanes.Lanes() {
		h.paintWay(p, len(lane.Points), func(i int) geom.Vec2 { return lane.Points[i].At }, max(2*lanes.HalfWidth*p.scale, 2), palette.Sand)
	}
	h.paintTown(p, streets, structures)
	return p
}

// townBounds returns the corners of a box round the square and the town's buildings.
func (h *HUD) townBounds() (low, high geom.Vec2) {
	const least, garden = 45, 16
	square, reach := h.now.Town.Square, h.now.TownReach()
	low, high = square.Sub(geom.Vec2{X: least, Z: least}), square.Add(geom.Vec2{X: least, Z: least})
	for i := range h.now.Structures {
		if built := &h.now.Structures[i]; built.Kind.Form == world.Building && built.At.Within(reach, square) {
			low = geom.Vec2{X: min(low.X, built.At.X-garden), Z: min(low.Z, built.At.Z-garden)}
			high = geom.Vec2{X: max(high.X, built.At.X+garden), Z: max(high.Z, built.At.Z+garden)}
		}
	}
	return low, high
}

var streetEdge = palette.Bark.Mix(palette.Dirt, 0.4)

// paintTown gives every street its dark border before any its pale middle, so that they join.
func (h *HUD) paintTown(p projection, streets []world.Street, structures []world.Structure) {
	const yardsShow = 0.7 // units for each metre
	for i := range structures {
		if built := &structures[i]; built.Finished && built.Kind.Yard > 0 && p.scale > yardsShow {
			h.paintBox(p, built.Kind.YardOf(built.Site), yardColour(built.Kind.Group))
		}
	}
	border := min(2.4, 3*p.scale)
	h.paintStreets(p, streets, border, streetEdge)
	h.paintStreets(p, streets, 0, palette.Paper)
	if track := h.now.Me().Laying; track != nil {
		h.paintWay(p, len(track), func(i int) geom.Vec2 { return track[i] }, 4, palette.Orange)
	}
	for i := range structures {
		h.paintRoof(p, &structures[i])
	}
}

func yardColour(group world.Group) palette.Colour {
	if group == world.Fields {
		return palette.Straw.Mix(palette.Paper, 0.2)
	}
	return palette.Lush.Mix(palette.Paper, 0.15)
}

func (h *HUD) paintStreets(p projection, streets []world.Street, border float64, colour palette.Colour) {
	for i := range streets {
		line := streets[i].Line
		width := max(2*streets[i].Sort.HalfWidth()*p.scale, 1.6) + border
		h.paintWay(p, len(line), func(i int) geom.Vec2 { return line[i].At }, width, colour)
	}
	if len(streets) == 0 {
		return
	}
	// The square shows only if the whole of it is on the map.
	side := 2*world.SquareRadius*p.scale + border
	p.radius -= side/2 - 8
	if at, within := p.place(h.now.Town.Square); within {
		h.Icon(canvas.Disc, at, side, 0, colour)
	}
}

// paintWay joins as few of some points as leave it smooth at the map's scale.
func (h *HUD) paintWay(p projection, points int, pointAt func(int) geom.Vec2, width float64, colour palette.Colour) {
	const shortest = 6 // units
	stride := min(1+int(shortest/(lanes.Spacing*p.scale)), 5)
	for i := 0; i < points-1; i += stride {
		from, isFromWithin := p.place(pointAt(i))
		if !isFromWithin {
			continue
		}
		if to, isToWithin := p.place(pointAt(min(i+stride, points-1))); isToWithin {
			h.Line(from, to, width, colour)
		}
	}
}

// paintRoof has a light slope and a dark one, in the colour of its group. One that is still going up is pale.
func (h *HUD) paintRoof(p projection, built *world.Structure) {
	const smallest = 1.4 // units from the middle to a side
	site, colour := built.Site, groupEmblems[built.Kind.Group].colour
	if built.Kind.Form != world.Building && !built.Kind.Form.IsWay() {
		return
	}
	if !built.Finished {
		colour = colour.Mix(palette.Paper, 0.55)
	}
	site.HalfWidth, site.HalfDepth = max(site.HalfWidth, smallest/p.scale), max(site.HalfDepth, smallest/p.scale)
	h.paintBox(p, site, colour)
	if built.Kind.HasDoor() && site.HalfDepth*p.scale > 2 {
		site.HalfDepth /= 2
		site.Centre = site.At(0, -site.HalfDepth)
		h.paintBox(p, site, colour.Shade(0.78))
	}
}

func (h *HUD) paintBox(p projection, box geom.Box, colour palette.Colour) {
	p.radius -= max(0, box.HalfDepth*p.scale-8)
	if p.frame != (rect{}) {
		p.frame = p.frame.Inset(box.HalfDepth*p.scale, box.HalfDepth*p.scale)
	}
	left, isLeftWithin := p.place(box.At(-box.HalfWidth, 0))
	right, isRightWithin := p.place(box.At(box.HalfWidth, 0))
	if isLeftWithin && isRightWithin {
		h.Bar(left, right, 2*box.HalfDepth*p.scale, colour)
	}
}

// beforeAndAfterCard has two plans of the town, in which what is new is ringed, over the renown and the villagers.
func (h *HUD) beforeAndAfterCard(column *rect) {
	const titleRow, captionRow, figureRow, leastSide = 36, 28, 34, 90
	before := &h.now.Ride.Before
	side := min((column.W-2*padding-gap)/2, column.H-leastGainsCard-2*padding-titleRow-captionRow-figureRow)
	if before.Structures == nil || side < leastSide {
		return
	}
	room := h.cardAtBottom(column, column.W, titleRow+captionRow+side+figureRow)
	h.Text(room.CutTop(titleRow), itemText, canvas.Middle, palette.Ink, h.now.TownName)
	figures := room.CutBottom(figureRow)
	figures.Y += 6
	half := (room.W - gap) / 2
	was, is := room.CutLeft(half), room.CutRight(half)
	h.Text(was.CutTop(captionRow), smallText, canvas.Middle, palette.FadedInk, h.say("town.before"))
	h.Text(is.CutTop(captionRow), smallText, canvas.Middle, palette.FadedInk, h.say("town.after"))
	h.townPlan(was, before.Streets, before.Structures)
	h.ringWhatIsNew(h.townPlan(is, h.now.Town.Streets, h.now.Structures))
	h.growth(figures.CutLeft(half+gap+14), renownEmblem, before.Renown, h.now.Town.Renown)
	h.growth(figures, emblem{canvas.Person, palette.Blue}, before.Villagers, len(h.now.Villagers))
}

func (h *HUD) ringWhatIsNew(p projection) {
	for i := range h.now.Structures {
		built := &h.now.Structures[i]
		isOld := slices.ContainsFunc(h.now.Ride.Before.Structures, func(old world.Structure) bool { return old.ID == built.ID })
		if at, within := p.place(built.At); within && !isOld && built.Kind.Form == world.Building {
			ring := 2*built.Site.Radius()*p.scale + 9
			h.Icon(canvas.Disc, at, ring+4, 0, palette.Ink)
			h.Icon(canvas.Disc, at, ring, 0, palette.Gold)
			h.paintRoof(p, built)
		}
	}
}

// growth has a figure as it stands, and what the ride added to it.
func (h *HUD) growth(row rect, of emblem, was, is int) {
	h.iconAtLeft(&row, of.icon, 26, of.colour)
	row.CutLeft(h.Text(row, bodyText, canvas.Left, palette.Ink, h.whole(float64(is))) + 7)
	if is > was {
		h.Text(row, bodyText, canvas.Left, palette.Green, h.signed(is-was))
	}
}
