package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// waterfall dresses the step in the stream with a curtain of water between two buttresses.
type waterfall struct {
	// foot is on the pool under the lip, and faces downstream.
	foot            mesh.Pose
	drop, halfWidth float64
	curtain, rocks  *mesh.Mesh
}

// leap is how far out from the lip the water lands.
const leap = 3.6

// shapeFalls returns nil in a land with no fall worth the name.
func (s *Stage) shapeFalls() *waterfall {
	const reach, least = 7, 2
	land := s.now.Land
	near := land.Places().Waterfall
	top, pool := math.Inf(-1), math.Inf(1)
	for c := range near.CellsAround(reach) {
		if level, wet := land.Water(c); wet {
			top, pool = max(top, level), min(pool, level)
		}
	}
	if top-pool < least {
		return nil
	}
	var upper []geom.Vec2
	var sums [2]geom.Vec2
	var lower float64
	for c := range near.CellsAround(reach) {
		if level, wet := land.Water(c); wet && level > (top+pool)/2 {
			upper, sums[0] = append(upper, c.Centre()), sums[0].Add(c.Centre())
		} else if wet {
			lower, sums[1] = lower+1, sums[1].Add(c.Centre())
		}
	}
	above := sums[0].Scale(1 / float64(len(upper)))
	stream := geom.Box{Centre: above, Facing: sums[1].Scale(1 / lower).Sub(above).Unit()}
	for _, at := range upper {
		aside, ahead := stream.Local(at)
		stream.HalfWidth, stream.HalfDepth = max(stream.HalfWidth, math.Abs(aside)+0.6), max(stream.HalfDepth, ahead)
	}
	lip := stream.At(0, stream.HalfDepth)
	f := &waterfall{foot: mesh.At(lip.X, pool, lip.Z).Turn(stream.Facing.Heading()), drop: top - pool, halfWidth: stream.HalfWidth}
	f.curtain, f.rocks = f.hangCurtain(), f.pileRocks(s.nature.Crag)
	return f
}

// arc returns a point of the water, some way across it from -1 to 1 and down it from 0 to 1.
func (f *waterfall) arc(across, down float64) mesh.Vec {
	return f.foot.Apply(mesh.V(across*f.halfWidth*(0.9+0.2*down), 0.06+f.drop*(1-down*down), -leap*down*(1.2-0.5*across*across)))
}

func (f *waterfall) hangCurtain() *mesh.Mesh {
	const columns, rows = 6, 8
	m := new(mesh.Mesh)
	for row := range rows + 1 {
		for column := range columns + 1 {
			across, down := 2*float64(column)/columns-1, 1.01*float64(row)/rows
			// It is deep and smooth at the lip, and breaks into white as it falls.
			water := palette.Colour{R: 130, G: uint8(255 * geom.Lerp(0.45, 0.95, math.Sqrt(down/1.01)))}
			m.Vertices = append(m.Vertices, mesh.Vertex{At: f.arc(across, down), Colour: water})
			if last := uint32(len(m.Vertices) - 1); row > 0 && column > 0 {
				over := last - columns - 1
				m.Indices = append(m.Indices, over-1, over, last, over-1, last, last-1)
			}
		}
	}
	return m
}

func (f *waterfall) pileRocks(crag *mesh.Mesh) *mesh.Mesh {
	m, tiers := new(mesh.Mesh), int(f.drop/3)+1
	for i, side := range sides {
		for tier := range tiers + 1 {
			luck := func(n int) float64 { return geom.Chance(uint64(22+i), tier, n) }
			down, size := float64(tier)/float64(tiers), 1.5+0.9*luck(0)
			rock := f.foot.Move(side*(f.halfWidth+0.75*size+down*luck(1)), f.drop*(1-down)-0.8, -2.6*down).Turn(7 * luck(2))
			m.Append(crag, rock.Scale(size, 2.4, size), palette.Rock.Mix(palette.Moss, 0.45*luck(3)))
		}
	}
	return m
}

func (s *Stage) addWaterfall() {
	f := s.valley.falls
	if f == nil {
		return
	}
	middle := f.foot.Apply(mesh.V(0, f.drop/2, 0))
	away, p := s.fromEye(middle), s.sturdyPresence(middle, f.drop/2+12)
	if !p.seen || away > 5*s.quality.FigureReach {
		return
	}
	s.out.AddFixed(drawing.Water, f.curtain)
	if p.add(f.rocks, mesh.At(0, 0, 0), palette.White); away < 2*s.quality.FigureReach {
		s.addSpray(f)
	}
	if bright := (1 - gloom(s.now.Weather)) * geom.Smoothstep(0.3, 0, float64(s.out.Light.Lamps)); bright > 0 {
		bow := mesh.AtPoint(f.foot.Apply(mesh.V(0, 0, -leap-4))).Turn(s.outlook.Heading).Sized(f.halfWidth + 4)
		s.out.Add(drawing.Shine, s.air.Rainbow, drawing.Instance{Pose: bow, Dye: palette.White.Faded(0.3 * bright)})
	}
}

// addSpray boils foam up where the water lands, sends rings over the pool, and raises mist.
func (s *Stage) addSpray(f *waterfall) {
	const puffs, wisps, rings = 26, 7, 3
	white := s.dimmed(palette.White)
	for i := range puffs {
		life, luck := s.cycle(i, puffs, 1.3, 0), geom.Chance(14, i, 0)
		at := mesh.AtPoint(f.arc(2*math.Mod(0.618*float64(i), 1)-1, 1)).Then(mesh.At(0, 0, 0).Turn(2.4*float64(i))).Move(0, 3.6*luck*life*(1-life), 1.3*life)
		s.out.Add(drawing.Glow, s.props.Ball, drawing.Instance{Pose: at.Sized((0.4 + 0.5*luck) * math.Sin(math.Pi*life)), Dye: white.Mix(palette.Glass, 0.25*float64(i%2)).Faded(0.9)})
	}
	for i := range rings {
		life := s.cycle(i, rings, 3.3, 0)
		pose := f.foot.Move(0, 0.05, -leap-1).Scale(f.halfWidth*(0.6+0.6*life), 1, 1.5+4*life)
		s.out.Add(drawing.Glow, s.air.Ripple, drawing.Instance{Pose: pose, Dye: white.Faded(0.5 * math.Sin(math.Pi*life))})
	}
	for i := range wisps {
		life := s.cycle(i, wisps, 4, 0)
		at := f.foot.Apply(mesh.V(f.halfWidth*math.Sin(2.4*float64(i)), 2+3.5*life, -leap-1.5-2*life))
		opacity := 0.6 * math.Sin(math.Pi*life) * geom.Smoothstep(5, 12, s.fromEye(at))
		s.out.Add(drawing.Glow, s.air.Halo, drawing.Instance{Pose: s.facingEye(at).Sized(2.6 + 2.4*life), Dye: white.Faded(opacity)})
	}
}
