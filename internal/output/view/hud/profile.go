package hud

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/palette"
)

const profileSteps = 32

// profile is the heights at even steps along some metres of road.
type profile struct {
	heights [profileSteps + 1]float64
	metres  float64
}

func (p *profile) metresTo(step int) float64 { return p.metres * float64(step) / profileSteps }

// place returns where the road is in a plot, some metres from its start. A level road looks level.
func (p *profile) place(plot rect, metres float64) point {
	const leastRise, base = 0.03, 7 // for each metre, and in units
	low, high := slices.Min(p.heights[:]), slices.Max(p.heights[:])
	span := max(high-low, leastRise*p.metres)
	share := geom.Clamp(metres/p.metres, 0, 1)
	step := min(int(share*profileSteps), profileSteps-1)
	height := geom.Lerp(p.heights[step], p.heights[step+1], share*profileSteps-float64(step))
	return point{X: plot.X + plot.W*share, Y: plot.Bottom() - base - (plot.H-base)*(height-low+0.2*(span-high+low))/span}
}

// profile draws one, where colour as well as steepness tells the grade.
func (h *HUD) profile(plot rect, p *profile) {
	from := p.place(plot, 0)
	for i := range profileSteps {
		to := p.place(plot, p.metresTo(i+1))
		h.Slope(from, to, plot.Bottom(), gradeColour((p.heights[i+1]-p.heights[i])/p.metresTo(1)))
		from = to
	}
}

func gradeColour(grade float64) palette.Colour {
	downhill := palette.Lush.Mix(palette.Blue.Mix(palette.Glass, 0.4), geom.Smoothstep(-0.02, -0.05, grade))
	return downhill.Mix(palette.Orange, geom.Smoothstep(0.015, 0.045, grade)).Mix(palette.Red, geom.Smoothstep(0.06, 0.1, grade))
}
