package hud

import (
	"cmp"
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
	"pedalvale/terrain/lanes"
)

// The road ahead is drawn for at least and at most so many metres.
const shortestOutlook, longestOutlook = 100.0, 600.0

// roadCard shows the speed, the gear, the hill and the road ahead.
func (h *HUD) roadCard(column *rect) {
	const aheadRow, slopeWidth = 62, 72
	r := *h.now.Me()
	room := h.cardAtBottom(column, column.W, figureRow+aheadRow)
	figures := room.CutTop(figureRow)
	gear, gears := h.whole(float64(r.Gear)), h.say("hud.gear", "n", r.Gears)
	if h.now.Coach.TakesGears() {
		gears = h.say("coach.automatic")
	}
	if speed := h.Style.Units.Speed(math.Abs(r.Speed)); h.hides(menus.ShownSpeed) {
		h.iconAtLeft(&figures, canvas.Cog, 56, palette.Teal)
		h.figure(figures, gear, gears)
	} else {
		h.labelledFigure(figures.CutRight(smallColumn), canvas.Cog, gear, gears)
		h.figure(figures, h.whole(speed.Value), h.say(speed.Unit))
	}

	room.CutTop(4)
	slope := room.CutLeft(slopeWidth)
	room.CutLeft(gap)
	room.CutTop(10)
	if h.showsCourse() {
		h.slope(slope, h.now.Coach.Grade)
		h.roadAhead(room, courseAhead(&h.now.Coach))
	} else {
		h.slope(slope, r.Grade)
		h.roadAhead(room, h.landAhead())
	}
}

func (h *HUD) showsCourse() bool { return h.now.Coach.IsOnCourse && !h.now.Coach.Plan.Strict }

func (h *HUD) slope(room rect, grade float64) {
	const steep = 6
	percent, colour := math.Round(100*grade), palette.Ink
	if percent >= steep {
		colour = palette.Red
	}
	h.Icon(canvas.Arrow, room.CutTop(26).Centre(), 24, math.Pi/2-geom.Clamp(percent/8, -1, 1), colour)
	h.Text(room, largeText, canvas.Middle, colour, h.percent(grade))
}

// roadAhead has the rider as a dot at its left, and a line over the next climb or sprint.
func (h *HUD) roadAhead(plot rect, road profile) {
	h.profile(plot, &road)
	if next, away, found := h.nextSegment(); found && away < road.metres {
		segment := &h.now.Lanes.Segments[next]
		end := min(away+segment.Length(), road.metres)
		for from := away; from < end; from += road.metresTo(1) {
			h.Line(road.place(plot, from), road.place(plot, min(end, from+road.metresTo(1))), 4, model.SegmentColour(segment.Kind).Shade(0.75))
		}
		sign := road.place(plot, away)
		sign.X = min(sign.X, plot.Right()-6)
		sign.Y = max(sign.Y-12, plot.Y+2)
		h.marker(sign, segmentMarker(segment.Kind), 1.2, 0)
	}
	h.Icon(canvas.Disc, road.place(plot, 0), 14, 0, palette.Ink)
}

// wayAhead returns the rest of the trail, if the rider is riding along it.
func (h *HUD) wayAhead() []geom.Vec2 {
	const fewest, near = 4, 14.0
	rider, points := &h.outlook.Rider, h.trail()
	if len(points) < fewest || !rider.At.Within(near, points[0]) || points[fewest-1].Sub(points[0]).Dot(geom.Dir(rider.Heading)) <= 0 {
		return nil
	}
	return points[1:]
}

// walker goes along some points, and then straight on.
type walker struct {
	at, direction geom.Vec2
	ahead         []geom.Vec2
}

func (w *walker) walk(metres float64) {
	for len(w.ahead) > 0 {
		next := w.ahead[0].Sub(w.at)
		w.direction = cmp.Or(next.Unit(), w.direction)
		if next.Len() > metres {
			break
		}
		metres -= next.Len()
		w.at = w.ahead[0]
		w.ahead = w.ahead[1:]
	}
	w.at = w.at.Add(w.direction.Scale(metres))
}

// keepsTo reports whether its points follow a segment from some metres along it to the finish, or for as long as they last.
func (w walker) keepsTo(segment *lanes.Segment, along float64) bool {
	const stride, onIt = 25.0, 15.0
	for along += stride; along < segment.Length(); along += stride {
		w.walk(stride)
		if len(w.ahead) > 0 && !w.at.Within(onIt, segment.PointAt(along).At) {
			return false
		}
	}
	return true
}

// landAhead follows the trail, or with none looks straight ahead.
func (h *HUD) landAhead() (road profile) {
	rider := &h.outlook.Rider
	way := walker{rider.At, geom.Dir(rider.Heading), h.wayAhead()}
	for i, from := 0, rider.At; i < len(way.ahead) && road.metres < longestOutlook; i++ {
		road.metres += from.Dist(way.ahead[i])
		from = way.ahead[i]
	}
	road.metres = geom.Clamp(road.metres, shortestOutlook, longestOutlook)
	for i := range road.heights {
		water, _ := h.now.Land.Water(way.at.Cell())
		road.heights[i] = max(water, h.now.Land.Height(way.at))
		if surface, found := h.now.Lanes.SurfaceAt(way.at); found && surface.Bridged {
			road.heights[i] = surface.Height
		}
		way.walk(road.metresTo(1))
	}
	return road
}

// courseAhead is level wherever a workout has no slope of its own. A step that goes by the clock is taken at a usual speed.
func courseAhead(c *coach.Status) profile {
	const usualSpeed = 6.0 // metres a second
	road := profile{metres: longestOutlook}
	begins := 0.0
	for i, step := range c.Plan.Workout.Steps[c.Step:] {
		length := cmp.Or(step.Metres, usualSpeed*step.Seconds)
		if i == 0 {
			length *= c.Left.Seconds() / step.Seconds
		}
		for at := range road.heights {
			road.heights[at] += step.GradePct / 100 * geom.Clamp(road.metresTo(at)-begins, 0, length)
		}
		begins += length
		if begins >= road.metres {
			break
		}
	}
	return road
}

// nextSegment returns the first climb or sprint that the trail soon takes whole, and the metres to its start.
func (h *HUD) nextSegment() (index int, away float64, found bool) {
	const reach, underTheBanner = 1000.0, 4.0
	if h.now.Coach.IsOnCourse {
		return 0, 0, false
	}
	from, points := h.outlook.Rider.At, h.wayAhead()
	for nth := 0; nth < len(points) && away < reach; nth++ {
		away += from.Dist(points[nth])
		from = points[nth]
		for i := range h.now.Lanes.Segments {
			segment := &h.now.Lanes.Segments[i]
			if from.Within(underTheBanner, segment.Start().At) && (walker{at: from, ahead: points[nth:]}).keepsTo(segment, 0) {
				return i, away, true
			}
		}
	}
	return 0, 0, false
}

// nextSegmentCard names that, over the road card.
func (h *HUD) nextSegmentCard(column *rect) {
	const iconSize, distanceWidth = 26, 76
	next, away, found := h.nextSegment()
	if !found || h.attempt() != nil || !fits(column, lineRow-padding) {
		return
	}
	row := h.cardAtBottom(column, column.W, lineRow-padding).Inset(-2, -padding/2)
	h.marker(row.CutLeft(iconSize).Centre(), segmentMarker(h.now.Lanes.Segments[next].Kind), 1.3, 0)
	h.Text(row.CutRight(distanceWidth), smallText, canvas.Right, palette.FadedInk, h.quantity(h.Style.Units.Away(away)))
	row.CutLeft(6)
	h.Text(row, smallText, canvas.Left, palette.Ink, h.now.SegmentNames[next])
}
