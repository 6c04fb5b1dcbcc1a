package hud

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// riderMarker is a bicycle on the rider's colour.
func riderMarker(r *sim.Rider, size float64) marker {
	fill, ink := palette.LiveryOf(r.Livery)
	return marker{canvas.Bicycle, size, ink, fill}
}

func companionMarker(c *play.Companion) marker {
	if c.Kind == play.Fellow {
		return riderMarker(&c.Rider, 24)
	}
	return companionMarkers[c.Kind]
}

// others yields the index of each rider but the one whose view it is.
func (h *HUD) others(yield func(int) bool) {
	for i := range h.now.Group.Names {
		if i != int(h.now.Player) && !h.now.Riders[i].IsGone && !yield(i) {
			return
		}
	}
}

// markRiders keeps one who is beyond the map on its edge, so that they can be found.
func (h *HUD) markRiders(p projection) {
	for i := range h.others {
		at, _ := p.placeOrEdge(h.now.Riders[i].At)
		h.Icon(canvas.Disc, at, 28, 0, palette.White)
		h.marker(at, riderMarker(&h.now.Riders[i], 24), 1, 0)
	}
}

// nameTags stand over the heads of those in sight. One that would cover another goes above it.
func (h *HUD) nameTags() {
	const overhead, furthest, height, bellRoom = 2.25, 90.0, 28, 26
	if len(h.now.Group.Names) == 0 {
		return
	}
	toClip, _ := h.outlook.Matrices(h.Screen.W / h.Screen.H)
	var all [sim.MostRiders + 1]rect
	placed := all[:0]
	for i := range h.others {
		r := &h.now.Riders[i]
		at := r.At.Add(geom.Dir(r.Heading).Scale(-r.Speed * h.lag()))
		clip := toClip.Mul4x1(mesh.Above(at, r.Height+overhead).Vec4(1))
		if clip[3] < 4 || !at.Within(furthest, h.outlook.Rider.At) {
			continue
		}
		name := h.now.Group.Names[i]
		width := min(h.Width(smallText, name), 180) + 20
		if r.IsRinging {
			width += bellRoom
		}
		tag := rect{X: h.Screen.W*float64(1+clip[0]/clip[3])/2 - width/2, Y: h.Screen.H*float64(1-clip[1]/clip[3])/2 - height, W: width, H: height}
		for slices.ContainsFunc(placed, tag.Overlaps) {
			tag.Y -= height / 2
		}
		if !h.Screen.Holds(point{X: tag.X, Y: tag.Y}) || !h.Screen.Holds(point{X: tag.Right(), Y: tag.Bottom()}) {
			continue
		}
		placed = append(placed, tag)
		fill, ink := palette.LiveryOf(r.Livery)
		h.Round(tag, height/2, fill)
		tag = tag.Inset(9, 0)
		if r.IsRinging {
			h.Icon(canvas.Notes, tag.CutLeft(bellRoom).Centre(), 22, 0, ink)
		}
		h.Text(tag, smallText, canvas.Middle, ink, name)
	}
}

// lag is the seconds by which the moment being drawn is before the view's.
func (h *HUD) lag() float64 {
	const tick = gametime.TickSeconds
	return geom.Clamp(float64(h.now.Tick)*tick-h.outlook.Seconds, 0, tick)
}

// groupCard lists the others, with how far off each is. It gives way to a row of their colours where there is little room.
func (h *HUD) groupCard(column *rect) {
	const row, mostRows, near = 30, 3, 12.0
	count := 0
	for range h.others {
		count++
	}
	if count == 0 || !fits(column, row-padding) {
		return
	}
	if count > mostRows || !fits(column, float64(count*row)-padding) {
		room := h.cardAtTop(column, column.W, row-padding+6, palette.Paper)
		each := room.W / float64(count)
		for i := range h.others {
			h.marker(room.CutLeft(each).Centre(), riderMarker(&h.now.Riders[i], 28), 1, 0)
		}
		return
	}
	room := h.cardAtTop(column, column.W, float64(count*row)-padding+6, palette.Paper).Inset(0, 3-padding/2)
	for i := range h.others {
		r, line := &h.now.Riders[i], room.CutTop(row)
		h.marker(line.CutLeft(26).Centre(), riderMarker(r, 26), 1, 0)
		line.CutLeft(8)
		aside := ""
		switch away := r.At.Dist(h.now.Me().At); {
		case r.IsResting:
			aside = h.say("together.resting")
		case away > near:
			aside = h.quantity(h.Style.Units.Away(5 * math.Round(away/5)))
		case r.Reading.Pulse.Known && !h.hides(menus.ShownPulse):
			h.Icon(canvas.Heart, line.CutRight(22).Centre(), 18, 0, palette.Red)
			aside = reading(h, r.Reading.Pulse)
		}
		line.CutRight(h.Text(line, smallText, canvas.Right, palette.FadedInk, aside) + 6)
		h.Text(line, smallText, canvas.Left, palette.Ink, h.now.Group.Names[i])
	}
}

// companyCard says the one thing that riding together is doing for the rider now, or could.
func (h *HUD) companyCard(column *rect) {
	const iconSize = 30
	icon, says, fill := h.companyNews()
	if says == "" || !fits(column, iconSize-8) {
		return
	}
	size := sizeIn(column, bodyText+3)
	row := h.cardAtTop(column, min(column.W, h.Width(size, says)+1.25*iconSize+2*padding+1), iconSize-8, fill)
	h.iconAtLeft(&row, icon, iconSize, palette.White)
	h.Text(row, size, canvas.Left, palette.White, says)
}

func (h *HUD) companyNews() (icon canvas.Icon, says string, fill palette.Colour) {
	me, group := h.now.Me(), &h.now.Group
	switch {
	case len(group.Names) == 0 || slices.ContainsFunc(h.now.Quests, isChase): // whose own card is enough to read
		return icon, "", fill
	case me.Luring > 0:
		return canvas.Goat, h.say("together.luring"), palette.Rust
	case group.Place == 1:
		return canvas.Cup, h.say("together.leading"), palette.Green
	case group.Place > 1:
		return canvas.Flag, h.say("together.place", "place", group.Place, "n", group.Entrants), palette.Rust
	case me.IsRoped:
		return canvas.Cart, h.say("together.pulling_with", "name", group.Names[me.PullsWith]), palette.Timber
	}
	for i := range h.others {
		if r := &h.now.Riders[i]; r.Cart != nil && !r.IsRoped && !r.IsResting && me.Cart == nil {
			return canvas.Cart, h.say("together.take_rope", "name", group.Names[i]), palette.Timber
		}
	}
	switch me.Help {
	case sim.Drafting:
		return canvas.Waves, h.say("together.drafting"), accent
	case sim.CatchingUp:
		return canvas.Bolt, h.say("together.catching_up"), accent
	case sim.Waiting:
		return canvas.Clock, h.say("together.waiting_up"), accent
	}
	return icon, "", fill
}

// codeBoard is read from the other bike.
func (h *HUD) codeBoard(room rect, code string) {
	h.Round(room, 14, well)
	h.Text(room, min(150, room.W/4.6), canvas.Middle, palette.Ink, code)
}
