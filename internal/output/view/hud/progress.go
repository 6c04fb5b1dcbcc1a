package hud

import (
	"math"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

// progressCard has the clock and the distance, over the energy and either what is left of a plan or the villagers, over the town's rank.
func (h *HUD) progressCard(column *rect) {
	const row, gaugeRow = 38, 16
	c := &h.now.Coach
	// A study that hides the time or the speed would give either away by the distance.
	hasClock := !h.hides(menus.ShownTime) && h.now.Host.Left == 0
	hasDistance := h.now.Host.Hidden&(menus.ShownTime|menus.ShownSpeed) == 0
	hasEnd := c.Active() && c.Plan.Length() > 0 && !c.Plan.Strict && !h.hides(menus.ShownTime)
	height := float64(row)
	if hasClock || hasDistance {
		height += row
	}
	if hasEnd {
		height += gaugeRow
	}
	if !fits(column, height-8) {
		return
	}
	hasRank := len(h.now.Town.Ranks) > 0 && fits(column, height+rankRow+oneToast)
	if hasRank {
		height += rankRow
	}
	room := h.cardAtTop(column, column.W, height-8, palette.Paper).Inset(0, -4)
	if hasRank {
		h.rank(room.CutBottom(rankRow))
	}
	if hasClock || hasDistance {
		h.clockAndDistance(room.CutTop(row), hasClock, hasDistance)
	}
	if !hasEnd {
		h.energyAndPeople(room)
		return
	}
	h.gauge(room.CutTop(gaugeRow).Inset(0, 3), float64(c.Elapsed)/float64(c.Plan.Length()), accent)
	left := room.CutRight(0.58 * room.W)
	h.Text(left, largeText-2, canvas.Right, accent, h.whatIsLeft(c))
	h.iconAtLeft(&room, canvas.Sun, 30, palette.Orange)
	h.Text(room, largeText-2, canvas.Left, palette.Ink, h.whole(math.Floor(h.now.Me().Energy)))
}

func (h *HUD) clockAndDistance(row rect, hasClock, hasDistance bool) {
	if hasClock {
		h.iconAtLeft(&row, canvas.Clock, 30, palette.Blue)
		h.Text(row.CutLeft(0.42*row.W), largeText, canvas.Left, palette.Ink, h.duration(h.now.Ride.Elapsed))
		row.CutLeft(padding)
	} else {
		h.iconAtLeft(&row, canvas.Bicycle, 30, palette.Red)
	}
	if hasDistance {
		h.Text(row, largeText, canvas.Right, palette.Ink, h.quantity(h.Style.Units.Distance(h.now.Ride.Distance)))
	}
}

// whatIsLeft is a distance for a course, which ends when it has been ridden.
func (h *HUD) whatIsLeft(c *coach.Status) string {
	if w := c.Plan.Workout; w != nil && w.Steps[c.Step].Metres > 0 {
		metres := metresLeft(c)
		for i := c.Step + 1; i < len(w.Steps); i++ {
			metres += w.Steps[i].Metres
		}
		return h.say("segment.to_go", "distance", h.quantity(h.Style.Units.Away(metres)))
	}
	if c.Plan.Kind() == coach.Shaped && c.Remaining() == 0 {
		return h.say("hud.time_up")
	}
	return h.say("coach.left", "time", h.timeLeft(c.Remaining()))
}

// metresLeft is of the step of a course that is being ridden.
func metresLeft(c *coach.Status) float64 {
	step := &c.Plan.Workout.Steps[c.Step]
	return step.Metres * c.Left.Seconds() / step.Seconds
}
