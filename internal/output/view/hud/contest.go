package hud

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// aheadInk and behindInk are for a dark card.
var aheadInk, behindInk = palette.Meadow.Mix(palette.White, 0.4), palette.Gold

func isChase(q play.Quest) bool { return q.IsRace || q.IsGetaway }

// contestCard shows one at a time: a villager's race or a getaway, or else a race against a ghost, or else a climb or a sprint.
func (h *HUD) contestCard(column *rect) {
	switch attempt := h.attempt(); {
	case h.chaseCard(column):
	case h.now.Rival != nil:
		h.rivalCard(column)
	case attempt != nil:
		h.segmentCard(column, attempt)
	}
}

// chaseCard says who leads and what to do about it, over a track with both on it. It reports whether there is a chase.
func (h *HUD) chaseCard(column *rect) bool {
	const leadRow, trackRow, adviceRow = 38, 34, 32
	const level, safe, widestGap = 0.5, 2.0, 10.0 // seconds
	i := slices.IndexFunc(h.now.Quests, isChase)
	if i < 0 || !fits(column, leadRow+trackRow+adviceRow) {
		return i >= 0
	}
	quest := &h.now.Quests[i]
	lead := quest.Lead.Seconds()
	advice, colour := h.say("race.push"), behindInk
	if lead >= safe {
		advice, colour = h.say("race.hold"), aheadInk
	}
	room := h.cardAtTop(column, min(column.W, 460), leadRow+trackRow+adviceRow-8, palette.Ink).Inset(0, -4)
	h.Text(room.CutTop(leadRow), largeText, canvas.Middle, colour, h.standing(quest, level))
	track := room.CutTop(trackRow).Centred(room.W-trackRow, 6)
	h.Round(track, 3, palette.FadedInk)
	apart := geom.Clamp(lead/widestGap, -1, 1) * track.W / 2
	other := marker{canvas.Person, 28, palette.Ink, palette.Parchment}
	if quest.IsGetaway {
		other.icon = canvas.Goat
	}
	middle := track.Centre()
	h.marker(point{X: middle.X - apart, Y: middle.Y}, other, 1, 0)
	h.marker(point{X: middle.X + apart, Y: middle.Y}, marker{canvas.Bicycle, 32, palette.Ink, colour}, 1, 0)
	h.Text(room, bodyText, canvas.Middle, palette.Paper, advice)
	return true
}

// standing words a chase's lead. One of under some seconds is none.
func (h *HUD) standing(quest *play.Quest, level float64) string {
	lead := quest.Lead.Seconds()
	switch isTimed := !h.hides(menus.ShownTime); {
	case quest.IsGetaway && lead <= level:
		return h.say("race.goats_close")
	case math.Abs(lead) <= level:
		return h.say("race.level")
	case !isTimed && lead > 0:
		return h.say("race.leading")
	case !isTimed:
		return h.say("race.trailing")
	case quest.IsGetaway:
		return h.say("race.goats_behind", "n", lead)
	case lead > 0:
		return h.say("race.leading_by", "n", lead)
	}
	return h.say("race.trailing_by", "n", -lead)
}

// rivalCard says who leads in a race against the rider's ghost, over the clock and the time to beat.
func (h *HUD) rivalCard(column *rect) {
	const iconSize, level = 44, 1.0 // the second in metres
	rival := h.now.Rival
	if rival == nil || !fits(column, 2*lineRow) {
		return
	}
	lead, colour := h.say("race.level"), palette.Paper
	if way := h.quantity(h.Style.Units.Away(math.Abs(rival.Lead))); rival.Lead >= level {
		lead, colour = h.say("race.behind", "distance", way), behindInk
	} else if rival.Lead <= -level {
		lead, colour = h.say("race.ahead", "distance", way), aheadInk
	}
	room := h.cardAtTop(column, min(column.W, 360), 2*lineRow, palette.Ink).Inset(0, -2)
	h.iconAtLeft(&room, canvas.Ghost, iconSize, palette.Glass)
	if !h.hides(menus.ShownTime) {
		clock := h.say("race.clock", "time", h.duration(rival.Elapsed), "best", h.duration(rival.Best))
		h.Text(room.CutBottom(lineRow-2), smallText, canvas.Left, palette.Parchment, clock)
	}
	h.Text(room, itemText, canvas.Left, colour, lead)
}
