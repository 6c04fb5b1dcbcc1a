package terrain

import "pedalvale/geom"

// lake is a valley's lake or tarn: all that lies within about its radius of the line from its head to where it runs to.
type lake struct {
	head, runsTo geom.Vec2
	radius       float64
	toHeadland   geom.Vec2 // a unit vector
	bays, coves  *noise
}

// newLake makes a round one, with a headland at about a bearing from its middle.
func (b *basis) newLake(at geom.Vec2, radius, headland float64) lake {
	l := lake{head: at, runsTo: at, radius: radius}
	l.bays = b.nextNoise(1.05 * radius)
	l.coves = b.nextNoise(0.4 * radius)
	l.toHeadland = geom.Dir(headland + b.between(-0.9, 0.9))
	return l
}

// middleFor is the nearest point of the lake's middle line.
func (l *lake) middleFor(at geom.Vec2) geom.Vec2 {
	run := l.runsTo.Sub(l.head)
	if run == (geom.Vec2{}) {
		return l.head
	}
	return l.head.Lerp(l.runsTo, geom.Clamp(at.Sub(l.head).Dot(run)/run.Dot(run), 0, 1))
}

// sink returns the height of some ground once the lake's bed and banks are cut into it.
func (l *lake) sink(b *basis, at geom.Vec2, ground float64) float64 {
	middle := l.middleFor(at)
	fromMiddle := at.Dist(middle)
	if fromMiddle >= 3*l.radius || ground < lakeLevel {
		return ground
	}
	// The shore is at 1.
	r := fromMiddle / l.shoreToward(at, middle, b.start) * (1 + float64(0.16*b.bends.at(at)))
	if r < 1 {
		return lakeLevel - float64(lakeDepth*(1-float64(r*r)))
	}
	beach := lakeLevel + float64(0.6*geom.Smoothstep(0.97, 1.12, r))
	bankTop := geom.Lerp(2.3, 1.5, geom.Smoothstep(170, 70, at.Dist(b.start)/b.homeScale))
	return geom.Lerp(beach, ground, geom.Smoothstep(1, bankTop, r))
}

// shoreToward is the lake's radius in the direction of a spot, which swells into bays and shrinks round points,
// of which it has at least one. It evens out up the banks. A pond has no room for either, and no bay reaches toward the town.
func (l *lake) shoreToward(at, middle, town geom.Vec2) float64 {
	from := at.Sub(middle)
	onCircle := middle.Add(from.Unit().Scale(l.radius))
	swell := geom.Clamp(float64(0.6*l.bays.at(onCircle))+float64(0.17*l.coves.at(onCircle.Lerp(at, 0.5))), -0.55, 0.5)
	if swell > 0 {
		swell = float64(swell * geom.Smoothstep(0.85, 0.3, from.Unit().Dot(town.Sub(middle).Unit())))
	}
	swell = geom.Lerp(swell, -0.65, geom.Smoothstep(0.6, 0, from.Unit().Dist(l.toHeadland)))
	share := float64(geom.Smoothstep(40, 80, l.radius) * geom.Smoothstep(2.9, 1.5, from.Len()/l.radius))
	return float64(l.radius * (1 + float64(share*swell)))
}
