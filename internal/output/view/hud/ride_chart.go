package hud

import (
	"math"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play/menus"
)

// mostColumns is enough for a short sprint to show.
const mostColumns = 160

const scaleText = smallText - 1

// series is one figure of a ride, averaged over each column of its chart. A column with no reading is NaN.
type series struct {
	values    [mostColumns]float64
	columns   int
	low, high float64
}

func seriesOf(moments int, at func(int) menus.Moment, of func(menus.Moment) (float64, bool)) (s series) {
	s.columns, s.low, s.high = min(moments, mostColumns), math.Inf(1), math.Inf(-1)
	for column := range s.columns {
		sum, count := 0.0, 0.0
		for i := column * moments / s.columns; i < (column+1)*moments/s.columns; i++ {
			if value, known := of(at(i)); known {
				sum, count, s.low, s.high = sum+value, count+1, min(s.low, value), max(s.high, value)
			}
		}
		s.values[column] = sum / count
	}
	return s
}

func (s *series) known() bool { return s.columns > 0 && s.high >= s.low }

// at places a column in a plot that spans at least some range.
func (s *series) at(plot rect, column int, leastRange float64) point {
	return point{X: plot.X + plot.W*float64(column)/float64(s.columns-1), Y: plot.Bottom() - plot.H*(s.values[column]-s.low)/max(s.high-s.low, leastRange)}
}

// rideChart has the watts, or else the cadence, as bars on a scale; a plan's target and the pulse as lines; and the land below as a ridge.
// Highest has any peaks that fell between the moments.
func (h *HUD) rideChart(room rect, moments int, highest hw.Reading, askedName string, at func(int) menus.Moment) {
	const legendRow, leastHeight = 30, 90
	if room.H < leastHeight {
		return
	}
	h.Round(room, 14, well)
	if room = room.Inset(gap, 6); moments < 2 {
		h.Text(room, smallText, canvas.Middle, palette.FadedInk, h.say("summary.no_chart"))
		return
	}
	effort := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Power.Value), m.Reading.Power.Known })
	unit, peak := "units.watts", float64(highest.Power.Value)
	var target series
	if effort.known() {
		target = seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Asked.Value), m.Asked.Known })
	} else {
		effort = seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Cadence.Value), m.Reading.Cadence.Known })
		unit, peak = "units.rpm", float64(highest.Cadence.Value)
	}
	pulse := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Pulse.Value), m.Reading.Pulse.Known })
	pulse.high = max(pulse.high, float64(highest.Pulse.Value))
	land := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return m.Height, true })

	top := max(1, effort.tallest(), target.tallest())
	legend := room.CutTop(legendRow)
	scale := room.CutLeft(min(0.2*room.W, h.Width(scaleText, h.quantity(words.Whole(top, unit)))+gap))
	if room.H > 1.5*leastHeight {
		h.timeAxis(room.CutBottom(legendRow-6), at(moments-1).Elapsed)
	}
	room = room.Inset(0, 5)
	room.CutTop(4)
	h.ridge(room.CutBottom(0.2*room.H), &land)
	room.CutBottom(4)
	if effort.known() {
		h.legendEntry(&legend, emblem{canvas.Bars, palette.Orange}, h.say("summary.up_to", "figure", h.quantity(words.Whole(max(effort.high, peak), unit))))
		h.columns(room, &effort, top)
		h.scale(scale, room, top, unit)
		if target.known() {
			h.legendEntry(&legend, emblem{canvas.Target, palette.Ink}, askedName)
			h.stepLine(room, &target, top)
		}
	}
	if pulse.known() {
		h.legendEntry(&legend, emblem{canvas.Heart, palette.Red}, h.say("summary.up_to", "figure", h.quantity(words.Whole(pulse.high, "units.bpm"))))
		h.curve(room.Inset(room.W/float64(2*pulse.columns), 3), pulse)
	}
	h.legendEntry(&legend, emblem{canvas.Mountain, palette.Lush}, h.say("summary.land"))
}

// tallest is the highest of its columns, or 0.
func (s *series) tallest() (top float64) {
	for _, value := range s.values[:s.columns] {
		if value > top {
			top = value
		}
	}
	return top
}

// level returns the two ends of a column's top, in a plot from 0 to some top.
func (s *series) level(plot rect, column int, top float64) (left, right point) {
	each, y := plot.W/float64(s.columns), plot.Bottom()-plot.H*s.values[column]/top
	return point{X: plot.X + each*float64(column), Y: y}, point{X: plot.X + each*float64(column+1), Y: y}
}

func (h *HUD) columns(plot rect, s *series, top float64) {
	for i := range s.columns {
		if left, right := s.level(plot, i, top); s.values[i] > 0 {
			h.Slope(left, right, plot.Bottom(), palette.Orange.Mix(palette.Gold, 0.35))
		}
	}
}

func (h *HUD) stepLine(plot rect, s *series, top float64) {
	const width = 2.5
	last := point{Y: math.NaN()}
	for i := range s.columns {
		left, right := s.level(plot, i, top)
		if !math.IsNaN(left.Y) {
			h.Line(left, right, width, palette.Ink)
		}
		if math.Abs(left.Y-last.Y) > 0.5 {
			h.Line(last, left, width, palette.Ink)
		}
		last = right
	}
}

// scale rules a plot at round figures, and writes them in a margin beside it.
func (h *HUD) scale(margin, plot rect, top float64, unit string) {
	const size, leastApart = scaleText, 26
	step := 0.0
	for _, step = range [...]float64{10, 25, 50, 100, 200, 500, 1000} {
		if plot.H*step/top >= leastApart {
			break
		}
	}
	for value := 0.0; value <= top && plot.H*step/top >= leastApart; value += step {
		y := plot.Bottom() - plot.H*value/top
		h.Fill(rect{X: plot.X, Y: y - 0.75, W: plot.W, H: 1.5}, palette.Ink.Faded(0.14))
		h.Text(rect{X: margin.X, Y: y - size/2, W: margin.W - 6, H: size}, size, canvas.Right, palette.FadedInk, h.quantity(words.Whole(value, unit)))
	}
}

// legendEntry cuts an icon and its words from the left of a row, if they fit.
func (h *HUD) legendEntry(row *rect, sign emblem, text string) {
	const iconSize = 24
	if row.W > 1.25*iconSize+0.9*h.Width(smallText, text) {
		h.iconAtLeft(row, sign.icon, iconSize, sign.colour)
		row.CutLeft(h.Text(*row, smallText, canvas.Left, palette.Ink, text) + 16)
	}
}

func (h *HUD) timeAxis(row rect, length time.Duration) {
	each := row.W / 3
	for i := range 3 {
		h.Text(row.CutLeft(each), smallText-2, canvas.Align(i)/2, palette.FadedInk, h.duration(length*time.Duration(i)/2))
	}
}

// bar draws the ith of some bars, a share of a plot high, and returns where.
func (h *HUD) bar(plot rect, i, of int, share float64, colour palette.Colour) rect {
	each := plot.W / float64(of)
	column := rect{X: plot.X + each*float64(i), Y: plot.Y, W: each, H: plot.H}.Inset(max(1, 0.12*each), 0)
	if !(share > 0) {
		return column.CutBottom(0)
	}
	column = column.CutBottom(max(3, plot.H*min(share, 1)))
	h.Round(column, min(6, column.W/3), colour)
	return column
}

// curve has a pale edge, to stand clear of the bars.
func (h *HUD) curve(plot rect, s series) {
	const leastRange = 30                           // beats a minute
	s.low = min(s.low, (s.low+s.high-leastRange)/2) // a steady pulse runs through the middle
	for _, stroke := range [...]struct {
		width  float64
		colour palette.Colour
	}{{7, well}, {3.5, palette.Red}} {
		for i := 1; i < s.columns; i++ {
			if from, to := s.at(plot, i-1, leastRange), s.at(plot, i, leastRange); !math.IsNaN(from.Y + to.Y) {
				h.Line(from, to, stroke.width, stroke.colour)
			}
		}
	}
}

func (h *HUD) ridge(plot rect, s *series) {
	const leastRange, base = 10, 4 // metres, and units
	floor := plot.Bottom()
	plot.CutBottom(base)
	for i := 1; i < s.columns; i++ {
		h.Slope(s.at(plot, i-1, leastRange), s.at(plot, i, leastRange), floor, palette.Lush)
	}
}
