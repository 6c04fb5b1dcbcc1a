package hud

import (
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

// progressCard has the clock and the distance, over the energy and the villagers. In the town it has the rank too.
func (h *HUD) progressCard(column *rect) {
	const row = 38
	// A study that hides the time or the speed would give either away by the distance.
	hasClock := !h.hides(menus.ShownTime) && h.now.Host.Left == 0
	hasDistance := h.now.Host.Hidden&(menus.ShownTime|menus.ShownSpeed) == 0
	height := float64(row)
	if hasClock || hasDistance {
		height += row
	}
	if !fits(column, height-8) {
		return
	}
	hasRank := len(h.now.Town.Ranks) > 0 && h.isNearTown() && fits(column, height+rankRow+oneToast)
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
	h.energyAndPeople(room)
}

// isNearTown is where the town's own cards show. Out on the lanes, the view matters more.
func (h *HUD) isNearTown() bool {
	const outskirts = 40.0
	return h.now.Me().At.Within(h.now.TownReach()+outskirts, h.now.Town.Square)
}

func (h *HUD) clockAndDistance(row rect, hasClock, hasDistance bool) {
	clock, distance := h.duration(h.now.Ride.Elapsed), h.quantity(h.Style.Units.Distance(h.now.Ride.Distance))
	// With an end to ride to, they count down to it. A course ends when it has been ridden.
	switch c := &h.now.Coach; {
	case !c.Active() || c.Plan.Length() == 0 || c.Plan.Strict:
	case c.Plan.Workout != nil && c.Plan.Workout.Steps[c.Step].Metres > 0:
		distance = h.say("segment.to_go", "distance", h.quantity(h.Style.Units.Away(metresOfCourseLeft(c))))
	case c.Plan.Kind() == coach.Shaped && c.Remaining() == 0:
		clock = h.say("hud.time_up")
	default:
		clock = h.say("coach.left", "time", h.timeLeft(c.Remaining()))
	}
	if !hasClock {
		h.iconAtLeft(&row, canvas.Bicycle, 30, palette.Red)
		h.Text(row, largeText, canvas.Right, palette.Ink, distance)
		return
	}
	h.iconAtLeft(&row, canvas.Clock, 30, palette.Blue)
	if hasDistance {
		row.CutRight(h.Text(rect{X: row.X + 0.4*row.W, Y: row.Y, W: 0.6 * row.W, H: row.H}, bodyText, canvas.Right, palette.Ink, distance) + 8)
	}
	h.Text(row, largeText, canvas.Left, palette.Ink, clock)
}

func metresOfCourseLeft(c *coach.Status) float64 {
	metres := metresLeft(c)
	for _, step := range c.Plan.Workout.Steps[c.Step+1:] {
		metres += step.Metres
	}
	return metres
}

// metresLeft is of the step of a course that is being ridden.
func metresLeft(c *coach.Status) float64 {
	step := &c.Plan.Workout.Steps[c.Step]
	return step.Metres * c.Left.Seconds() / step.Seconds
}
