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

// mostColumns is as many bars as can be told apart across a chart.
const mostColumns = 48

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

func (s *series) known() bool { return s.high >= s.low }

// at places a column in a plot that spans at least some range.
func (s *series) at(plot rect, column int, leastRange float64) point {
	return point{X: plot.X + plot.W*float64(column)/float64(s.columns-1), Y: plot.Bottom() - plot.H*(s.values[column]-s.low)/max(s.high-s.low, leastRange)}
}

// rideChart has the watts, or else the cadence, as bars; the pulse as a line; and the hills below as a ridge.
// Highest has any peaks that fell between the moments.
func (h *HUD) rideChart(room rect, moments int, highest hw.Reading, at func(int) menus.Moment) {
	const legendRow, leastHeight = 30, 90
	if room.H < leastHeight {
		return
	}
	h.Round(room, 14, well)
	if room = room.Inset(gap, 6); moments < 2 {
		h.Text(room, smallText, canvas.Middle, palette.FadedInk, h.say("summary.no_chart"))
		return
	}
	effort, unit := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Power.Value), m.Reading.Power.Known }), "units.watts"
	if effort.known() {
		effort.high = max(effort.high, float64(highest.Power.Value))
	} else {
		effort, unit = seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Cadence.Value), m.Reading.Cadence.Known }), "units.rpm"
		effort.high = max(effort.high, float64(highest.Cadence.Value))
	}
	pulse := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return float64(m.Reading.Pulse.Value), m.Reading.Pulse.Known })
	pulse.high = max(pulse.high, float64(highest.Pulse.Value))
	hills := seriesOf(moments, at, func(m menus.Moment) (float64, bool) { return m.Height, true })

	legend := room.CutTop(legendRow)
	if room.H > 2*leastHeight {
		h.timeAxis(room.CutBottom(legendRow-6), at(moments-1).Elapsed)
	}
	room = room.Inset(0, 5)
	h.ridge(room.CutBottom(0.26*room.H), &hills)
	room.CutBottom(4)
	if effort.known() {
		h.legendEntry(&legend, emblem{canvas.Bars, palette.Orange}, h.say("summary.up_to", "figure", h.quantity(words.Whole(effort.high, unit))))
		for i := range effort.columns {
			h.bar(room, i, effort.columns, effort.values[i]/max(1, effort.high), palette.Orange.Mix(palette.Gold, 0.35))
		}
	}
	if pulse.known() {
		h.legendEntry(&legend, emblem{canvas.Shake, palette.Red}, h.say("summary.up_to", "figure", h.quantity(words.Whole(pulse.high, "units.bpm"))))
		h.curve(room.Inset(room.W/float64(2*pulse.columns), 3), pulse)
	}
	h.legendEntry(&legend, emblem{canvas.Mountain, palette.Lush}, h.say("summary.hills", "height", h.quantity(h.Style.Units.Height(hills.high-hills.low))))
}

// legendEntry cuts an icon and its words from the left of a row.
func (h *HUD) legendEntry(row *rect, sign emblem, text string) {
	const iconSize = 24
	if row.W > 2*iconSize {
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
