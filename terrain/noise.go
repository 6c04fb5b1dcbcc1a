package terrain

import (
	"math"

	"pedalvale/geom"
)

// noise is smooth gradient noise, mostly between -1 and 1. It repeats after
// noisePeriod wavelengths.
type noise struct {
	across, down geom.Vec2 // the lattice's axes, turned so that no two noises line up
	gradients    [noisePeriod * noisePeriod]geom.Vec2
}

const noisePeriod = 64

// newNoise returns a noise whose bumps are about wavelength metres apart.
func newNoise(seed uint64, wavelength float64) *noise {
	across := geom.Dir(float64(2 * math.Pi * geom.Chance(seed, -1, 0))).Scale(1 / wavelength)
	n := &noise{across: across, down: across.Right()}
	for i := range n.gradients {
		n.gradients[i] = geom.Dir(float64(2 * math.Pi * geom.Chance(seed, i, 0))).Scale(2)
	}
	return n
}

func (n *noise) at(p geom.Vec2) float64 {
	u, v := p.Dot(n.across), p.Dot(n.down)
	left, top := math.Floor(u), math.Floor(v)
	u, v = u-left, v-top
	corner := func(du, dv int) float64 {
		gradient := n.gradients[(int(top)+dv)&(noisePeriod-1)*noisePeriod+(int(left)+du)&(noisePeriod-1)]
		return gradient.Dot(geom.Vec2{X: u - float64(du), Z: v - float64(dv)})
	}
	ease := geom.Smoothstep(0, 1, u)
	return geom.Lerp(geom.Lerp(corner(0, 0), corner(1, 0), ease), geom.Lerp(corner(0, 1), corner(1, 1), ease), geom.Smoothstep(0, 1, v))
}
