package hud

import (
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// goalCard says what to do next, with an arrow that points to where. In a narrow column the distance goes under the arrow.
func (h *HUD) goalCard(column *rect) {
	const dialSize, distanceWidth, stackedWidth, stackedHeight, savingHeight, arrived = 44, 96, 78, 64, 26, 12
	goal := h.now.Goal
	if goal.Text == "" {
		return
	}
	heading, away := h.wayToGoal()
	stacked, saving := isNarrow(column), 0.0
	if goal.Aim == sim.ToExplore && goal.Build != nil && goal.Price > 0 {
		saving = savingHeight
	}
	extra, least := 2*padding+dialSize+10.0+distanceWidth, 0.0
	if stacked {
		extra, least = 2*padding+stackedWidth+6, stackedHeight
	}
	lines := h.evenLines(bodyText, column.W-extra, goal.Text)
	room := h.cardAtTop(column, min(column.W, h.widest(bodyText, lines)+extra), max(least, heightOf(lines, bodyText)+saving), palette.Paper)

	var dial, distance rect
	align := canvas.Right
	if stacked {
		dial = room.CutLeft(stackedWidth).Centred(stackedWidth, stackedHeight+20)
		distance, align = dial.CutBottom(keyHeight-2), canvas.Middle
	} else {
		dial, distance = room.CutLeft(dialSize), room.CutRight(distanceWidth)
	}
	dial.X, distance.X = dial.X-3, distance.X-3
	h.Icon(canvas.Disc, dial.Centre(), dialSize, 0, palette.Gold)
	if away < arrived {
		h.Icon(h.goalMarker().icon, dial.Centre(), 26, 0, palette.Ink)
	} else {
		h.Icon(canvas.Arrow, dial.Centre(), 28, geom.Wrap(heading-h.outlook.Heading), palette.Ink)
	}
	if key := h.keyWidth(hw.Build); goal.Aim == sim.ToBuild && !h.isHandsFree() && away < 3*arrived && key <= distance.W {
		distance.CutLeft((distance.W - key) * float64(align))
		h.key(&distance, hw.Build, palette.Ink)
	} else {
		h.Text(distance, bodyText, align, palette.FadedInk, h.quantity(h.Style.Units.Away(away)))
	}
	room.CutLeft(5)
	room = room.Centred(room.W, heightOf(lines, bodyText)+saving)
	if h.paragraph(&room, bodyText, canvas.Left, palette.Ink, lines); saving > 0 {
		h.savingRow(room)
	}
}

// goalMarker has the sign of what is to be done there.
func (h *HUD) goalMarker() marker {
	m := flagMarker
	switch h.now.Goal.Aim {
	case sim.ToOpenBuilding:
		m.icon = canvas.Bow
	case sim.ToHitchCart, sim.ToDeliverCart:
		m.icon = canvas.Cart
	}
	return m
}

// savingRow shows how near the rider's energy is to the price of the next building.
func (h *HUD) savingRow(row rect) {
	goal, energy := &h.now.Goal, h.now.Me().Energy
	h.iconAtLeft(&row, canvas.Hammer, 20, palette.FadedInk)
	name := min(h.Width(smallText, goal.Build.Name)+1, 0.7*row.W)
	h.Text(row.CutLeft(name), smallText, canvas.Left, palette.FadedInk, goal.Build.Name)
	row.CutLeft(10)
	h.gauge(row.Centred(row.W, 10), energy/goal.Price, palette.Orange)
}

func (h *HUD) trail() []geom.Vec2 {
	if h.Style.HideTrail {
		return nil
	}
	return h.now.Trail
}

// wayToGoal returns the way to set off, and the metres to go: by the trail if there is one.
func (h *HUD) wayToGoal() (heading, metres float64) {
	const pointsAhead = 6
	at, points := h.outlook.Rider.At, h.trail()
	if len(points) <= pointsAhead {
		return h.now.Goal.At.Sub(at).Heading(), h.now.Goal.At.Dist(at)
	}
	return points[pointsAhead].Sub(at).Heading(), h.now.Goal.Away
}
