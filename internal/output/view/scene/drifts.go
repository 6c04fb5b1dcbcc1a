package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// mostDrifts is how many show round a landmark.
const mostDrifts = 16

var wildflowers = [...]palette.Colour{palette.Red, palette.Gold, palette.Blue, palette.Pink, palette.White, palette.Violet, palette.Orange}

// addDrifts adds the wildflowers that a rider once sowed round a landmark.
func (s *Stage) addDrifts(spot *sim.Spot) {
	const clumps, clumpsApart, firstRing, driftsApart = 14, 0.62, 7.5, 2.2
	for drift := range min(spot.Drifts, mostDrifts) {
		out := geom.Spiral(drift + 1)
		middle := spot.At.Add(out.Unit().Scale(firstRing)).Add(out.Scale(driftsApart))
		centre := s.onGround(middle).Origin()
		reach := 0.8 * s.quality.FigureReach
		size := geom.Smoothstep(reach, 0.7*reach, s.remoteness(centre)) * (1 - s.now.Weather.Snow)
		if size == 0 || !s.view.SeesBall(centre, 4) {
			continue
		}
		colour := wildflowers[(drift+int(spot.At.X))%len(wildflowers)]
		for i := range clumps {
			if at := middle.Add(geom.Spiral(i).Scale(clumpsApart)); s.now.Land.Open(at.Cell()) && !s.now.Land.IsPaved(at.Cell()) {
				pose := s.onGround(at).Turn(float64(i)).Sized(size * (2.6 - 0.07*float64(i)))
				s.out.Add(drawing.Solid, s.nature.Blooms, drawing.Instance{Pose: pose, Dye: colour, Sway: 0.12, Exposed: 1})
			}
		}
	}
}
