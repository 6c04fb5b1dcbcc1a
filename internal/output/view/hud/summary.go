package hud

import (
	"time"

	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

// tally is a figure with its icon and its name.
type tally struct {
	emblem
	value, name string
}

const tallyRow = 70

// summary shows the ride's figures and its chart at the left, and what the village gained at the right, over the village itself.
func (h *HUD) summary(room rect) {
	const widest, tallest, titleRow, gainsWidth, roomyChart = 700, 688, 52, 366, 200
	menu, hints := &h.now.Menu, h.menuHints()
	right := room.CutRight(gainsWidth)
	h.bestsCard(&right)
	h.beforeAndAfterCard(&right)
	h.timesCard(&right)
	h.gainsCard(right)
	room.CutRight(gap)
	column := room.CutLeft(min(room.W, widest))
	inner := h.sheet(column.Centred(column.W, min(column.H, tallest)))

	h.Text(inner.CutTop(titleRow), 44, canvas.Middle, palette.Ink, h.rideName())
	h.paragraph(&inner, smallText, canvas.Middle, palette.FadedInk, h.Wrap(smallText, inner.W, 2, menu.Note))
	_, hintsHeight := h.hintsSize(inner.W, hints[:])
	h.hints(inner.CutBottom(hintsHeight), hints[:])
	inner.CutBottom(4)
	h.buttonRow(inner.CutBottom(itemRow))
	inner.CutTop(4)
	figures, count := h.rideTallies()
	count = min(count, 9)
	if inner.H < 3*tallyRow+roomyChart || count%3 == 1 { // one alone is not worth a row
		count = min(count, 6)
	}
	h.tallies(&inner, 3, figures[:count])
	trace, askedName := h.now.Ride.Trace, h.say("summary.target")
	if h.now.Ride.Plan.Kind() == coach.Shaped {
		askedName = h.say("summary.on_the_level")
	}
	h.rideChart(inner.Inset(0, gap/2), len(trace), h.now.Ride.Highest, askedName, func(i int) menus.Moment { return trace[i] })
}

// rideName is that of the workout or the shape that was ridden. A study keeps its own to itself.
func (h *HUD) rideName() string {
	switch plan := &h.now.Ride.Plan; {
	case plan.Strict:
	case plan.Kind() == coach.Workout && plan.Workout.Name != "":
		return plan.Workout.Name
	case plan.Kind() == coach.Shaped:
		return h.name("plans", string(plan.Shaped.Shape))
	}
	return h.now.Menu.Title
}

// rideTallies has the most telling first, since large text shows only six.
func (h *HUD) rideTallies() (all [10]tally, count int) {
	ride := &h.now.Ride
	fromWatts := func(sign menus.Sign, value float64, unit, name string) tally {
		t := tally{emblemFor(sign), h.say("common.unknown"), name}
		if ride.Pedalling > 0 && value > 0 {
			t.value = h.quantity(words.Whole(value, unit))
		}
		if ride.Estimated {
			t.name = h.say("summary.estimated")
		}
		return t
	}
	tallies := append(all[:0],
		tally{emblemFor(menus.Bike), h.quantity(h.Style.Units.Distance(ride.Distance)), h.say("summary.distance")},
		tally{emblemFor(menus.Time), h.duration(ride.Elapsed), h.say("summary.in_all")},
		tally{emblemFor(menus.NewValley), h.quantity(h.Style.Units.Height(ride.Climb)), h.say("summary.climbed")},
		fromWatts(menus.Power, ride.Work/ride.Pedalling.Seconds(), "units.watts", h.say("summary.average")),
	)
	if ride.Kept.Known {
		tallies = append(tallies, tally{emblemFor(menus.Chosen), h.percent(ride.Kept.Value), h.say("summary.kept")})
	}
	if ride.Cadence > 0 {
		tallies = append(tallies, tally{emblemFor(menus.Cadence), h.quantity(words.Whole(ride.Cadence, "units.rpm")), h.say("summary.cadence")})
	}
	tallies = append(tallies, fromWatts(menus.Calories, ride.Calories, "units.kilocalories", h.say("summary.calories")))
	if ride.Easy+ride.InZone+ride.Hard > 0 {
		tallies = append(tallies, tally{emblemFor(menus.Zone), h.duration(ride.InZone), h.say("summary.in_zone")})
	}
	if ride.Elapsed-ride.Pedalling >= time.Minute {
		tallies = append(tallies, tally{emblemFor(menus.Training), h.duration(ride.Pedalling), h.say("summary.pedalling")})
	}
	tallies = append(tallies, fromWatts(menus.Level, ride.Work/1000, "units.kilojoules", h.say("summary.work")))
	return all, len(tallies)
}

// heading draws words between two rules.
func (h *HUD) heading(row rect, text string) {
	rule := max(0, (row.W-h.Text(row, smallText, canvas.Middle, palette.FadedInk, text))/2-gap)
	h.Fill(row.CutLeft(rule).Centred(rule, 3), palette.Parchment)
	h.Fill(row.CutRight(rule).Centred(rule, 3), palette.Parchment)
}

// tallies cuts rows of them from the top of room.
func (h *HUD) tallies(room *rect, columns int, tallies []tally) {
	var row rect
	for i, t := range tallies {
		if i%columns == 0 {
			row = room.CutTop(tallyRow)
		}
		cell := row.CutLeft(room.W/float64(columns)).Inset(2, 6)
		h.iconAtLeft(&cell, t.icon, 38, t.colour)
		cell.CutRight(6)
		h.Text(cell.CutBottom(24), smallText, canvas.Left, palette.FadedInk, t.name)
		h.Text(cell, largeText, canvas.Left, palette.Ink, t.value)
	}
}
