package model

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// logBridge has its planks just above the origin, which is the height that people cross at.
func logBridge(b *mesh.Builder, width, length float64) fittings {
	const top = 0.05
	planks := max(2, int(length/0.6))
	for i := range planks {
		pitch := length / float64(planks)
		b.Box(at(0, top-0.16, pitch*(float64(i)+0.5)-length/2), varied(palette.Log.Mix(palette.Board, 0.45), i), width-0.25*float64(i%2), 0.16, pitch-0.04)
	}
	bays := max(1, int(length/3))
	for _, x := range [...]float64{0.3 - width/2, width/2 - 0.3} {
		lying(b, at(x*0.8, -0.36, 0).Turn(rightward), palette.Bark, 0.28, length)
		for i := range bays + 1 {
			b.Cylinder(at(x, -4.5, (length-0.5)*(float64(i)/float64(bays)-0.5)), palette.Bark, palette.Board, 6, 0.18, 5.75)
		}
		for _, y := range [...]float64{0.5, 1} {
			lying(b, at(x, y, 0).Turn(rightward), palette.Log, 0.09, length)
		}
	}
	return fittings{}
}

// stoneBridge is a level deck on flat arches, between parapets that swell to the middle, with a lamp at each end.
// Banks are low, so each arch has a pale ring that climbs the parapet to show it.
func stoneBridge(b *mesh.Builder, width, length float64) fittings {
	const top, slices, crown, rise = 0.05, 7, -0.06, 1.5
	arches := max(1, int(length/5))
	bay := length / float64(arches)
	parapet := func(z float64) float64 { return 0.65 + 0.55*math.Cos(math.Pi*z/length) }
	for arch := range arches {
		z := bay*(float64(arch)+0.5) - length/2
		middle := at(0, 0, z).Turn(rightward)
		curve := func(slice int, out float64) mesh.Vec {
			sin, cos := math.Sincos(math.Pi * float64(slice) / slices)
			return v(-(bay/2-0.45+out)*cos, crown-rise+(rise+out)*sin, 0)
		}
		for i := range slices {
			from, to := curve(i, 0), curve(i+1, 0)
			b.Prism(middle, palette.Stone.Shade(0.95), 0.92*width, from, to, mesh.Vec{to[0], top}, mesh.Vec{from[0], top})
			for _, side := range sides {
				b.Prism(middle.Move(0, 0, 0.465*side*width), palette.Birch.Shade(1-0.12*float64(i%2)), 0.04*width, from, to, curve(i+1, 0.45), curve(i, 0.45))
			}
		}
		for _, side := range sides {
			wall, near, far := middle.Move(0, 0, 0.44*side*width), v(-bay/2, parapet(z-bay/2), 0), v(bay/2, parapet(z+bay/2), 0)
			b.Prism(wall, varied(palette.WarmRock, arch), 0.06*width, v(-bay/2, 0, 0), v(bay/2, 0, 0), far, near)
			b.Prism(wall, palette.Birch, 0.09*width, near, far, far.Add(v(0, 0.14, 0)), near.Add(v(0, 0.14, 0)))
		}
	}
	var f fittings
	for pier := range arches + 1 {
		z := geom.Clamp(bay*float64(pier), 0.45, length-0.45) - length/2
		b.Box(at(0, -6, z), palette.Stone.Shade(0.9), 0.91*width, 6+top-0.005, 0.92)
		for _, side := range sides {
			post, height := at(0.45*side*width, -6, z), 6.35+parapet(z)
			if b.Box(post, palette.Stone, 0.1*width, height, 0.6); pier%arches == 0 {
				f.Lamps = append(f.Lamps, lamp(b, post.Move(0, height, 0).Sized(min(1.3, width/4.5))))
			}
		}
	}
	return f
}

// Relief gives the height of the ground under a point of a model, above the model's origin.
type Relief func(x, z float64) float64

func (r Relief) at(x, z float64) mesh.Pose { return at(x, r(x, z), z) }

// NewStairs builds a flight whose treads lie on the ground from end to end, since that is where people walk.
func NewStairs(k *world.Kind, ground Relief) *Building {
	var b mesh.Builder
	treads, edge := max(2, int(k.Depth/0.6)), k.Width/2-0.1
	going := k.Depth / float64(treads)
	for i := range treads {
		z := going*(float64(i)+0.5) - k.Depth/2
		height := func(x float64) float64 { return max(ground(x, z-going/2), ground(x, z+going/2)) + 0.03 }
		left, right := height(-edge), height(edge)
		hump := max(0, height(0)-(left+right)/2)
		bottom := min(left, right) - 2 - math.Abs(ground(0, z-going/2)-ground(0, z+going/2))
		b.Prism(at(0, hump, z), palette.Stone.Mix(palette.Birch, 0.6*float64(i%2)), going, v(-edge, bottom, 0), v(edge, bottom, 0), v(edge, right, 0), v(-edge, left, 0))
	}
	bays := max(1, treads/3)
	for _, side := range sides {
		post := func(i int) mesh.Pose { return ground.at(side*edge, (k.Depth-0.2)*(float64(i)/float64(bays)-0.5)) }
		for i := range bays + 1 {
			if b.Box(post(i).Move(0, -0.5, 0), palette.Timber, 0.2, 2, 0.2); i > 0 {
				b.Beam(palette.Log, 0.14, post(i-1).Apply(v(0, 1.35, 0)), post(i).Apply(v(0, 1.35, 0)))
			}
		}
	}
	return assemble(&b, fittings{}, design{width: k.Width, depth: k.Depth}, k)
}

// Jetty builds planks that run a length to the front over the ground and then the water, with a boat at their end.
func Jetty(length, water float64, ground Relief) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		const pitch = 0.7
		for i := range int(length / pitch) {
			z := -pitch * (float64(i) + 0.5)
			deck := at(0, max(ground(0, z), water+0.4), z)
			if b.Box(deck.Move(0, -0.1, 0), varied(palette.Log.Mix(palette.Board, 0.5), i), 2, 0.2, pitch-0.05); i%3 == 2 {
				for _, side := range sides {
					b.Cylinder(deck.Move(side, -3, 0), palette.Bark, palette.Board, 5, 0.14, 3.6)
				}
			}
		}
		boat(b, at(2.1, water, 1.2-length))
	})
}

// boat floats at the pose, under one sail.
func boat(b *mesh.Builder, pose mesh.Pose) {
	hull := pose.Scale(0.42, 1, 1).Turn(math.Pi / 6)
	b.Lathe(hull, palette.Red, 6, ring(0, -0.2), ring(1.5, -0.2), ring(2.1, 0.5))
	b.Lathe(hull, palette.Board, 6, ring(2.1, 0.5), ring(1.85, 0.5), ring(1.5, 0.15), ring(0, 0.15))
	b.Rod(palette.Timber, 0.06, pose.Apply(v(0, 0, -0.5)), pose.Apply(v(0, 4, -0.5)))
	b.Sheet(pose, palette.Paper, v(0, 1, -0.45), v(0.5, 1.1, 1.7), v(0, 3.9, -0.45))
}
