package hud

import (
	"math"
	"slices"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// questsCard lists the quests that there is room for, a race first: what to do, over the reward and the count.
func (h *HUD) questsCard(column *rect) {
	const most, taskText, rewardRow, between = 3, smallText + 1, 32, 8
	var tasks [most][]string
	count, height := 0, -float64(padding)
	race := max(0, slices.IndexFunc(h.now.Quests, isChase))
	nth := func(i int) *play.Quest { return &h.now.Quests[(race+i)%len(h.now.Quests)] }
	for ; count < min(len(h.now.Quests), most); count++ {
		tasks[count] = h.Wrap(taskText, column.W-2*padding, 2, nth(count).Text)
		with := height + heightOf(tasks[count], taskText) + rewardRow + between
		if !fits(column, with) {
			break
		}
		height = with
	}
	if count == 0 {
		return
	}
	room := h.cardAtTop(column, column.W, height, palette.Paper).Inset(0, -padding/2)
	for i := range count {
		if i > 0 {
			h.Fill(rect{X: room.X, Y: room.Y - 1, W: room.W, H: 2}, palette.Parchment)
		}
		room.CutTop(between / 2)
		h.paragraph(&room, taskText, canvas.Left, palette.Ink, tasks[i])
		quest, row := nth(i), room.CutTop(rewardRow)
		room.CutTop(between / 2)
		if h.questProgress(&row, quest); quest.Reward == nil {
			h.Text(row, smallText, canvas.Left, palette.FadedInk, h.say("hud.quest_for", "name", quest.Giver))
			continue
		}
		if h.Width(smallText-2, quest.Reward.Name) < row.W-30 {
			h.iconAtLeft(&row, canvas.Scroll, 24, palette.Blue)
		}
		h.Text(row, smallText, canvas.Left, palette.Blue, quest.Reward.Name)
	}
}

// questProgress cuts a count from the right of a row.
func (h *HUD) questProgress(row *rect, quest *play.Quest) {
	const widest = 120
	if quest.Need > 0 {
		figure := *row
		row.CutRight(h.Text(figure.CutRight(widest), largeText-2, canvas.Right, palette.Ink, h.outOf(quest.Have, quest.Need)) + 6)
	}
}

// heistCard shows what the rider holds in a heist.
func (h *HUD) heistCard(column *rect) {
	const iconSize = 36
	r := h.now.Me()
	held := [...]struct {
		has bool
		emblem
		word string
	}{
		{r.HasKey, emblem{canvas.Key, palette.Gold}, h.say("hud.key")},
		{r.Cloaked > 0, emblem{canvas.Cloak, palette.Violet.Mix(palette.White, 0.4)}, h.say("hud.hidden", "n", math.Ceil(r.Cloaked.Seconds()))},
		{r.HasPrize, emblem{canvas.Chest, palette.Orange}, h.say("hud.prize")},
	}
	width := 0.0
	for _, thing := range held {
		if thing.has {
			width += 1.25*iconSize + h.Width(bodyText, thing.word) + betweenHints
		}
	}
	if width == 0 || !fits(column, iconSize) {
		return
	}
	if width-betweenHints+2*padding+1 > column.W { // the icons must speak for themselves
		for _, i := range [...]int{0, 2} {
			if held[i].has {
				width, held[i].word = width-h.Width(bodyText, held[i].word), ""
			}
		}
	}
	row := h.cardAtTop(column, min(column.W, width-betweenHints+2*padding+1), iconSize-8, palette.Ink)
	for _, thing := range held {
		if thing.has {
			h.iconAtLeft(&row, thing.icon, iconSize, thing.colour)
			row.CutLeft(h.Text(row, bodyText, canvas.Left, palette.Paper, thing.word) + betweenHints)
		}
	}
}

// nextRequest says how far off it is, or is empty if none is coming.
func (h *HUD) nextRequest() string {
	if i := slices.IndexFunc(h.now.Villagers, func(v sim.Villager) bool { return v.Asking }); i >= 0 {
		return h.say("goal.request", "name", h.now.Villagers[i].Name)
	}
	if h.now.NextRequest > 0 {
		return h.say("hud.next_request", "n", math.Ceil(h.now.NextRequest))
	}
	return ""
}

// requestLines cuts the room for the words of nextRequest from the bottom of a card.
func (h *HUD) requestLines(room *rect, size float64, lines []string) {
	if len(lines) > 0 {
		row := room.CutBottom(heightOf(lines, size))
		h.iconAtLeft(&row, canvas.Exclamation, requestIcon, palette.Orange)
		h.paragraph(&row, size, canvas.Left, palette.Ink, lines)
	}
}

const requestIcon = 32
