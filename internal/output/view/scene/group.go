package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// outfitOf dresses a rider in their gifts. In a group their jersey has their own colour, whatever they have been given.
func (s *Stage) outfitOf(r *sim.Rider) outfit {
	worn := playersOutfit(r.Livery).inKit(r.Kit)
	if len(s.now.Group.Names) == 0 {
		return worn
	}
	worn.jersey, _ = palette.LiveryOf(r.Livery)
	if r.Livery > 0 {
		worn.paint = worn.jersey.Shade(0.85)
		worn.skin = palette.Skins[(1+r.Livery)%len(palette.Skins)]
		worn.hair = palette.Hair[(1+r.Livery)%len(palette.Hair)]
	}
	return worn
}

// opacityOfRider fades another who would hide the one whose view it is, and leaves a trace of them.
func (s *Stage) opacityOfRider(i int, r *sim.Rider) float64 {
	const trace = 0.35
	if i == int(s.now.Player) {
		return 1
	}
	return min(max(trace, s.opacityOfFigure(r.At)), s.opacityByLens(r.At, 0))
}

// addRope joins a cart to the saddle of the second rider who pulls it. It sags while they are close.
func (s *Stage) addRope(p presence, cart mesh.Pose, puller int) {
	const pieces, thickness, taut = 6, 0.035, 10.0
	r := s.rider(puller)
	from, to := cart.Apply(mesh.V(0, 0.75, -0.5)), mesh.Above(r.At.Sub(geom.Dir(r.Heading).Scale(0.3)), r.Height+0.95)
	sag := 0.35 * (1 - min(1, float64(to.Sub(from).Len())/taut))
	point := func(piece int) mesh.Vec {
		share := float64(piece) / pieces
		return from.Add(to.Sub(from).Mul(float32(share))).Sub(mesh.V(0, 4*sag*share*(1-share), 0))
	}
	for piece := range pieces {
		p.add(s.body.Limb, mesh.Between(point(piece), point(piece+1)).Scale(thickness, 1, thickness), palette.Red)
	}
}
