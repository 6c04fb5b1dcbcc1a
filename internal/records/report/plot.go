package report

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Plot is some series on one pair of axes.
type Plot struct {
	Title, XLabel, YLabel string
	// Categories, if there are any, stand at X = 0, 1, 2 and so on.
	Categories []string
	Series     []Series
}

// Series is points of one kind. One with a Name has its own colour and dashes, and a key; one without is grey and faint.
type Series struct {
	Name       string
	Points     []Point
	Line, Dots bool
}

// Point has a bar from Low to High if those differ. A Y of NaN breaks a line.
type Point struct{ X, Y, Low, High float64 }

// At returns the point of an estimate.
func (e Estimate) At(x float64) Point { return Point{x, e.Mean, e.Low, e.High} }

// The box that the data is drawn in, within the page's view box.
const left, right, top, bottom = 60.0, 510.0, 10.0, 250.0

// The colours are Okabe and Ito's, which the colour-blind can tell apart.
var (
	colours = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"}
	dashes  = []string{"none", "7 5", "1 5", "10 4 1 4"}
)

type drawing struct {
	XTicks, YTicks []tick
	Marks          []marks
}

type tick struct{ At, Label string }

type marks struct {
	Name, Colour, Dashes, Line, Bars, Dots string
	Opacity, DotSize                       float64
}

// axis turns values into places.
type axis struct{ least, most, from, to float64 }

func (a *axis) hold(values ...float64) {
	for _, v := range values {
		if !math.IsNaN(v) {
			a.least, a.most = min(a.least, v), max(a.most, v)
		}
	}
}

func (a *axis) place(v float64) string {
	return fmt.Sprintf("%.1f", a.from+(a.to-a.from)*(v-a.least)/(a.most-a.least))
}

// ticks widens the axis to round numbers, and returns them.
func (a *axis) ticks() (ticks []tick) {
	if a.least > a.most {
		a.least, a.most = 0, 1
	} else if room := math.Abs(a.most) / 50; a.most-a.least <= room { // a rounding error must not fill the plot
		room = cmp.Or(room, 1)
		a.least, a.most = a.least-room, a.most+room
	}
	rough := (a.most - a.least) / 6
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, times := range []float64{2, 2.5, 2} {
		if step < rough {
			step *= times
		}
	}
	first, last := math.Floor(a.least/step), math.Ceil(a.most/step)
	a.least, a.most = first*step, last*step
	for n := first; n <= last; n++ {
		ticks = append(ticks, tick{a.place(n * step), fmt.Sprintf("%.*f", max(0, -int(math.Floor(math.Log10(step)))), n*step+0)})
	}
	return ticks
}

func (p Plot) drawn() (d drawing) {
	x, y := axis{math.Inf(1), math.Inf(-1), left, right - 10}, axis{math.Inf(1), math.Inf(-1), bottom, top}
	for _, s := range p.Series {
		for _, at := range s.Points {
			x.hold(at.X)
			y.hold(at.Y)
			if at.Low < at.High {
				y.hold(at.Low, at.High)
			}
		}
	}
	d.YTicks = y.ticks()
	if len(p.Categories) == 0 {
		d.XTicks = x.ticks()
	}
	for i, name := range p.Categories {
		const letterWidth = 7
		x.least, x.most = -0.5, float64(len(p.Categories))-0.5
		if room := max(2, int(right-left)/letterWidth/len(p.Categories)); len([]rune(name)) > room {
			name = string([]rune(name)[:room-1]) + "…"
		}
		d.XTicks = append(d.XTicks, tick{x.place(float64(i)), name})
	}
	named := 0
	for _, s := range p.Series {
		m := marks{Colour: "#6b645a", Dashes: dashes[0], Opacity: 0.35, DotSize: 5}
		if s.Name != "" {
			m = marks{Name: s.Name, Colour: colours[named%len(colours)], Dashes: dashes[named%len(dashes)], Opacity: 1, DotSize: 9}
			named++
		}
		m.Line, m.Bars, m.Dots = s.paths(x, y)
		d.Marks = append(d.Marks, m)
	}
	return d
}

func (s Series) paths(x, y axis) (line, bars, dots string) {
	var lines, uprights, spots strings.Builder
	move := "M"
	for _, at := range s.Points {
		if math.IsNaN(at.Y) {
			move = "M"
			continue
		}
		across, up := x.place(at.X), y.place(at.Y)
		if s.Line {
			fmt.Fprintf(&lines, "%s%s %s", move, across, up)
			move = "L"
		}
		if at.Low < at.High {
			fmt.Fprintf(&uprights, "M%s %sV%s", across, y.place(at.Low), y.place(at.High))
		}
		if s.Dots {
			fmt.Fprintf(&spots, "M%s %sh0", across, up)
		}
	}
	return lines.String(), uprights.String(), spots.String()
}
