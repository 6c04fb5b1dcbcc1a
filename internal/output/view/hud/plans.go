package hud

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

const planRow = 42

// planCards cuts a band for the plans from the top of two columns, and reports whether there are any. They lie as their buttons do.
func (h *HUD) planCards(left, middle *rect) bool {
	const mostLines, footer = 3, keyHeight + padding
	cards := h.now.Plans.Cards
	if len(cards) == 0 {
		return false
	}
	fixed := 2*planRow + padding + gap/2 + footer + gap
	lines := min(max(int((left.H-float64(fixed))/reasonRow), 0), mostLines)
	height := float64(fixed + lines*reasonRow)
	band := rect{X: left.X, Y: left.Y, W: middle.Right() - left.X, H: height - gap}
	if left.H < height { // the rider's figures stand in the way, so the band keeps to the middle
		band.X, band.W = middle.X, middle.W
	} else {
		left.CutTop(height)
	}
	middle.CutTop(height)

	h.planFooter(band.CutBottom(footer))
	band.CutBottom(gap / 2)
	each := (band.W + gap) / sim.PlansInAChoice
	band = band.Centred(each*float64(len(cards))-gap, band.H)
	for i := range cards {
		h.planCard(band.CutLeft(each-gap), &cards[i], lines)
		band.CutLeft(gap)
	}
	return true
}

// planCard has so many lines for what the plan gives and why it scores.
func (h *HUD) planCard(card rect, plan *play.PlanCard, lines int) {
	const frame, roomForBoth = 6, 150
	if plan.IsDefault {
		h.Card(card, rounding, palette.Gold)
		h.Round(card.Inset(frame, frame), rounding-frame, palette.Paper.Mix(palette.Gold, 0.16))
	} else {
		h.Card(card, rounding, palette.Paper)
	}
	room := card.Inset(padding, padding/2)
	title, figures := room.CutTop(planRow), room.CutTop(planRow)
	// A button with a long name goes under the title, and may leave no room for the price.
	if key := h.keyWidth(plan.Press); key+hintGap+h.Width(smallText, plan.Kind.Name) < title.W {
		h.key(&title, plan.Press, model.PlanColour(plan.Press))
		title.CutLeft(hintGap)
		h.planPrice(&figures, plan)
	} else if key < figures.W {
		h.key(&figures, plan.Press, model.PlanColour(plan.Press))
		figures.CutLeft(hintGap)
		if figures.W > roomForBoth {
			h.planPrice(&figures, plan)
		}
	}
	h.Text(title, largeText-2, canvas.Left, palette.Ink, plan.Kind.Name)
	if figures.W > 80 {
		h.iconAtLeft(&figures, renownEmblem.icon, 30, renownEmblem.colour)
		h.Text(figures, largeText+2, canvas.Left, palette.Ink, h.signed(plan.Score.Renown))
	}
	if gives := h.chiefGain(plan.Kind); gives != "" && lines > 1 {
		row, sign := room.CutTop(reasonRow), kindEmblem(plan.Kind)
		h.iconAtLeft(&row, sign.icon, 20, sign.colour)
		h.Text(row, smallText, canvas.Left, palette.Ink, gives)
		lines--
	}
	for _, reason := range plan.Score.Reasons[:min(len(plan.Score.Reasons), lines, 2)] {
		h.briefReason(room.CutTop(reasonRow), reason)
	}
}

// chiefGain says in a word or two what a kind is chiefly for, or is empty.
func (h *HUD) chiefGain(k *world.Kind) string {
	gain := func(n int, need string) string { return h.say("town.gives", "n", n, "need", h.say(need)) }
	if k.Makes != nil {
		made := h.now.Catalogue.FirstOf(k.Makes.Into)
		if k.Group != world.Shops || slices.Contains(h.now.Catalogue.Food, made) {
			return h.say("town.makes", "good", h.name("goods", made))
		}
	}
	switch {
	case k.Housing+k.Commerce+k.Cheer == 0:
		return ""
	case k.Housing >= max(k.Commerce, k.Cheer):
		return gain(k.Housing, "needs.housing")
	case k.Commerce > k.Cheer:
		return gain(k.Commerce, "needs.commerce")
	}
	return gain(k.Cheer, "needs.cheer")
}

// planPrice cuts it from the right of a row.
func (h *HUD) planPrice(row *rect, plan *play.PlanCard) {
	const iconSize = 24
	price := h.whole(math.Ceil(plan.Price))
	cell := row.CutRight(min(h.Width(bodyText, price)+1.25*iconSize+1, 0.5*row.W))
	h.iconAtLeft(&cell, canvas.Sun, iconSize, palette.Orange)
	h.Text(cell, bodyText, canvas.Left, palette.FadedInk, price)
}

// briefReason has a tick or a cross in place of the points.
func (h *HUD) briefReason(row rect, reason play.Reason) {
	sign := emblem{canvas.Tick, palette.Green}
	if reason.Points < 0 {
		sign = emblem{canvas.Cross, palette.Red}
	}
	if row.W > h.Width(smallText-2, reason.Text)+24 {
		h.iconAtLeft(&row, sign.icon, 18, sign.colour)
	}
	h.Text(row, smallText, canvas.Left, sign.colour, reason.Text)
}

// planFooter has the time that is left to choose, and the button that says no.
func (h *HUD) planFooter(card rect) {
	const leastGauge = 60
	h.Card(card, rounding, palette.Paper)
	row, no := card.Inset(padding, 0), button(hw.Cancel, h.say("hint.no_thanks"))
	if width := h.hintWidth(no); !h.now.MapOpen && width < 0.7*row.W { // over the map, that button closes it
		h.hint(row.CutRight(width), no)
		row.CutRight(betweenHints)
	}
	h.iconAtLeft(&row, canvas.Clock, 28, palette.Orange)
	if words := h.say("town.unless_chosen"); h.Width(smallText, words)+gap+leastGauge < row.W {
		row.CutLeft(h.Text(row, smallText, canvas.Left, palette.Ink, words) + gap)
	}
	h.gauge(row.Centred(row.W, 14), h.now.Plans.Left, palette.Orange)
}

// markPlans keeps each on the map, at its edge if need be, in the colour of its button. One that would hide another steps toward the middle.
func (h *HUD) markPlans(p projection) {
	const size = 30
	var placed [sim.PlansInAChoice]rect
	for i := range h.now.Plans.Cards {
		plan := &h.now.Plans.Cards[i]
		at, _ := p.placeOrEdge(plan.At)
		inward := geom.Vec2{X: p.centre.X - at.X, Z: p.centre.Y - at.Y}.Unit().Scale(size / 4)
		for step := 0; step < 12 && slices.ContainsFunc(placed[:i], canvas.Square(at, 0.7*size).Overlaps); step++ {
			at = point{X: at.X + inward.X, Y: at.Y + inward.Z}
		}
		placed[i] = canvas.Square(at, 0.7*size)
		h.Icon(canvas.Disc, at, size, 0, palette.Paper)
		h.marker(at, marker{kindEmblem(plan.Kind).icon, size - 4, palette.White, model.PlanColour(plan.Press)}, 1, 0)
	}
}
