package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/world"
)

var renownEmblem = emblem{canvas.Crown, palette.Violet.Shade(0.82)}

const rankRow = 46

// comingRank returns nil for a town that has the highest.
func (h *HUD) comingRank() *world.Rank {
	if all, reached := h.now.Catalogue.Renown.Ranks, len(h.now.Town.Ranks); reached < len(all) {
		return &all[reached]
	}
	return nil
}

// rank has the town's rank and renown, over a bar for the way to the next.
func (h *HUD) rank(row rect) {
	town := &h.now.Town
	reached, share := town.Ranks[len(town.Ranks)-1], 1.0
	if next := h.comingRank(); next != nil {
		share = float64(town.Renown-reached.Renown) / float64(max(1, next.Renown-reached.Renown))
	}
	h.iconAtLeft(&row, renownEmblem.icon, 30, renownEmblem.colour)
	h.gauge(row.CutBottom(12).Inset(0, 2), share, renownEmblem.colour)
	row.CutRight(h.Text(row, bodyText, canvas.Right, palette.Ink, h.whole(float64(town.Renown))) + 8)
	h.Text(row, smallText+2, canvas.Left, palette.Ink, reached.Name)
}

func (h *HUD) nextRank(row rect) {
	if next := h.comingRank(); next != nil {
		h.Text(row, smallText-1, canvas.Right, palette.FadedInk, h.say("town.next_rank", "rank", next.Name, "n", next.Renown))
	}
}

// signed has a sign either way.
func (h *HUD) signed(points int) string {
	if points < 0 {
		return h.whole(float64(points))
	}
	return h.say("town.gain", "n", points)
}

// Measures of a score.
const (
	reasonRow   = 27
	mostReasons = 4
	scoreWidth  = 480
)

func scoreHeight(score play.Score) float64 {
	if len(score.Reasons) == 0 {
		return 0
	}
	return gap + reasonRow*float64(min(max(len(score.Reasons), 2), mostReasons))
}

// score has the renown that a site would earn, beside reasons that add up to it.
func (h *HUD) score(room rect, score play.Score) {
	h.Fill(room.CutTop(gap).Centred(room.W, 2), palette.Parchment)
	total := room.CutLeft(min(136, 0.36*room.W))
	total = total.Centred(total.W, 2*reasonRow+6)
	h.Text(total.CutBottom(22), smallText, canvas.Left, palette.FadedInk, h.say("town.renown"))
	h.iconAtLeft(&total, renownEmblem.icon, 32, renownEmblem.colour)
	h.Text(total, largeText+4, canvas.Left, palette.Ink, h.signed(score.Renown))
	rest := score.Renown
	for i, reason := range score.Reasons {
		if i == mostReasons-1 && len(score.Reasons) > mostReasons {
			h.reason(room.CutTop(reasonRow), play.Reason{Text: h.say("town.other_reasons"), Points: rest})
			return
		}
		h.reason(room.CutTop(reasonRow), reason)
		rest -= reason.Points
	}
}

func (h *HUD) reason(row rect, reason play.Reason) {
	colour := palette.Green
	if reason.Points < 0 {
		colour = palette.Red
	}
	h.Text(row.CutLeft(40), smallText, canvas.Right, colour, h.signed(reason.Points))
	row.CutLeft(8)
	h.Text(row, smallText, canvas.Left, palette.Ink, reason.Text)
}
