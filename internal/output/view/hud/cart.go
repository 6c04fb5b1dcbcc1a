package hud

import (
	"math"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
)

// cartCard stands over the rider's watts. It says what a cart adds to them, or that a road is being laid, and how to be rid of either.
func (h *HUD) cartCard(column *rect) {
	const row = 36
	me := h.now.Me()
	icon, says, does := canvas.Cart, h.say("town.cart_no_weight"), h.say("hint.leave_cart")
	switch {
	case me.Laying != nil:
		icon, says, does = canvas.Road, h.say("town.laying"), h.say("hint.give_up_road")
	case me.Cart == nil && me.CartWeight == 0:
		return
	case me.CartWeight > 0:
		says = h.say("town.cart_weight", "n", math.Round(100*me.CartWeight))
	}
	height := float64(row)
	canCancel := (me.Cart != nil || me.Laying != nil) && len(h.now.Plans.Cards) == 0 && h.keyWidth(hw.Cancel) > 0 // the plans have that button while they show
	if canCancel {
		height += hintRow
	}
	if !fits(column, height-padding) {
		return
	}
	room := h.colouredCardAtBottom(column, column.W, height-padding, palette.Board.Mix(palette.Paper, 0.35)).Inset(0, -padding/2)
	title := room.CutTop(row)
	h.iconAtLeft(&title, icon, 32, palette.Timber)
	h.Text(title, bodyText, canvas.Left, palette.Ink, says)
	if canCancel {
		h.hint(room, button(hw.Cancel, does))
	}
}
