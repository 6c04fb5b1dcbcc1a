package hud

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/terrain/lanes"
)

var companionMarkers = [...]marker{
	play.OwnGhost:       {canvas.Ghost, 24, palette.White, palette.Blue},
	play.HouseholdGhost: {canvas.Person, 24, palette.White, palette.Violet},
	play.Pacer:          {canvas.Stopwatch, 24, palette.White, accent},
	play.Racer:          {canvas.Flag, 24, palette.White, palette.Rust},
}

// attempt is the view's, unless the game is steering and will turn off before the finish.
func (h *HUD) attempt() *play.Attempt {
	a := h.now.Attempt
	if a == nil || a.IsOver || h.now.Constraints.Assist == sim.Unassisted {
		return a
	}
	way := walker{at: h.outlook.Rider.At, ahead: h.wayAhead()}
	if !way.keepsTo(&h.now.Lanes.Segments[a.Segment], a.Along) {
		return nil
	}
	return a
}

// followsSegment is true while a climb's or a sprint's card can stand in for the goal's, since the game is steering.
func (h *HUD) followsSegment() bool {
	isShown := h.attempt() != nil && h.now.Rival == nil && !slices.ContainsFunc(h.now.Quests, isChase)
	return isShown && h.now.Constraints.Assist != sim.Unassisted
}

// segmentCard has the name of a climb or a sprint, its profile with everyone on it, the time, and the gaps.
func (h *HUD) segmentCard(column *rect, attempt *play.Attempt) {
	const nameRow, profileRow, gapsRow, clockWidth = 32, 58, 46, 116
	if attempt.IsOver {
		h.resultCard(column, attempt)
		return
	}
	segment, isTimed := &h.now.Lanes.Segments[attempt.Segment], !h.hides(menus.ShownTime)
	height := float64(nameRow + profileRow)
	// No one is urged to catch up while they are meant to take it gently.
	hasGaps := isTimed && !h.now.Coach.Part.IsGentle() && len(h.now.Companions) > 0 && fits(column, height+gapsRow)
	if hasGaps {
		height += gapsRow
	}
	if !fits(column, height) {
		return
	}
	room := h.cardAtTop(column, min(column.W, 560), height-8, palette.Paper).Inset(0, -4)
	title := room.CutTop(nameRow)
	h.marker(title.CutLeft(28).Centre(), segmentMarker(segment.Kind), 1.4, 0)
	title.CutLeft(8)
	if !isNarrow(column) {
		toGo := h.say("segment.to_go", "distance", h.quantity(h.Style.Units.Away(max(0, segment.Length()-attempt.Along))))
		h.Text(title.CutRight(150), smallText, canvas.Right, palette.FadedInk, toGo)
	}
	h.Text(title, itemText, canvas.Left, palette.Ink, h.now.SegmentNames[attempt.Segment])

	row := room.CutTop(profileRow)
	if isTimed {
		clock := row.CutRight(clockWidth)
		if attempt.Best > 0 {
			h.Text(clock.CutBottom(22), smallText, canvas.Right, palette.FadedInk, h.say("segment.best", "time", h.duration(attempt.Best)))
		}
		h.Text(clock, smallFigure, canvas.Right, palette.Ink, h.duration(attempt.Elapsed))
	}
	h.segmentProfile(row.Inset(gap, 2), segment, attempt.Along)
	if hasGaps {
		h.gaps(room)
	}
}

func (h *HUD) segmentProfile(plot rect, segment *lanes.Segment, along float64) {
	ground := profile{metres: segment.Length()}
	for i := range ground.heights {
		ground.heights[i] = segment.PointAt(ground.metresTo(i)).Height
	}
	plot.CutTop(12)
	h.profile(plot, &ground)
	for i := len(h.now.Companions) - 1; i >= 0; i-- {
		other := &h.now.Companions[i]
		h.marker(ground.place(plot, alongOf(segment, other.At)), companionMarker(other), 1, 0)
	}
	h.marker(ground.place(plot, along), marker{canvas.Bicycle, 30, palette.White, palette.Ink}, 1, 0)
}

// alongOf returns the metres from a segment's start to a place on it.
func alongOf(segment *lanes.Segment, at geom.Vec2) float64 {
	nearest := segment.Start()
	for i := range segment.Points {
		if p := &segment.Points[i]; at.Dist(p.At) < at.Dist(nearest.At) {
			nearest = p
		}
	}
	return nearest.Along + at.Sub(nearest.At).Dot(nearest.Ahead)
}

// gaps keeps the companions in one order, so that each stays where the eye left it.
func (h *HUD) gaps(row rect) {
	const leastWidth = 170
	count := min(len(h.now.Companions), int(row.W/leastWidth))
	each := row.W / float64(max(2, count))
	for i := range count {
		other, cell := &h.now.Companions[i], row.CutLeft(each)
		apart, colour := h.say("segment.level"), palette.Ink
		if seconds := math.Round(other.Lead.Seconds()); seconds > 0 {
			apart, colour = h.say("segment.they_lead", "n", seconds), palette.Rust
		} else if seconds < 0 {
			apart, colour = h.say("segment.they_trail", "n", -seconds), palette.Green
		}
		h.marker(cell.CutLeft(28).Centre(), companionMarker(other), 1.15, 0)
		cell = cell.Inset(6, 0)
		h.Text(cell.CutTop(21), smallText-2, canvas.Left, palette.FadedInk, other.Name)
		h.Text(cell, bodyText, canvas.Left, colour, apart)
	}
}

// resultCard is golden for a new best.
func (h *HUD) resultCard(column *rect, attempt *play.Attempt) {
	const iconSize, nameRow, clockWidth = 48, 38, 130
	if h.hides(menus.ShownTime) || !fits(column, nameRow+lineRow) {
		return
	}
	icon, fill := canvas.Flag, palette.Paper
	if attempt.IsBest() {
		icon, fill = canvas.Cup, palette.Gold
	}
	room := h.cardAtTop(column, min(column.W, 560), nameRow+lineRow, fill)
	if !isNarrow(column) {
		h.iconAtLeft(&room, icon, iconSize, palette.Ink)
	}
	title := room.CutTop(nameRow)
	h.Text(title.CutRight(clockWidth), smallFigure, canvas.Right, palette.Ink, h.stopwatch(attempt.Elapsed))
	h.Text(title, itemText, canvas.Left, palette.Ink, h.now.SegmentNames[attempt.Segment])
	h.Text(room, bodyText, canvas.Left, palette.Ink, h.kept(h.book.AppendVerdict(h.draft[:0], attempt.Elapsed, attempt.Best)))
}
