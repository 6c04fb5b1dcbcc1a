package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// raiseGround turns the drawing's heights into metres over its frame, with beds for its water.
func (s *site) raiseGround() {
	black, white := slices.Min(s.Heights.Values), slices.Max(s.Heights.Values)
	shape := s.Heights.stretched(s.frame, black, white)
	shape = unterraced(shape, float64(finestStep(s.Heights))/float64(max(1, white-black)))
	shape.normalise()
	var relief float64
	if s.Relief != nil {
		relief = *s.Relief
	} else {
		shape, relief = rideable(shape, s.Extent())
	}

	const usualWetShare, dryFloor = 0.04, lakeLevel + 3
	level := 0.0
	if s.WaterLevel != nil {
		level = *s.WaterLevel
	} else if s.Layout == nil {
		level = shape.quantile(usualWetShare, shape.at)
	}
	s.ground = shape
	// A film of water over a level floor would be no lake.
	wet := level*relief > 0.2 || s.WaterLevel != nil && level > 0
	for i, share := range shape.values {
		s.ground.values[i] = dryFloor + float64(share*relief)
		if wet {
			s.ground.values[i] = lakeLevel + shoreProfile(float64((share-level)*relief))
		}
	}
	if wet {
		s.waterLevel = lakeLevel
		s.fillPuddles()
	}
}

// finestStep returns the least difference between two of the raster's values. Unlike its
// file's depth in bits, this is the same however the picture was saved.
func finestStep(r Raster) int {
	used := make([]bool, math.MaxUint16+1)
	for _, value := range r.Values {
		used[value] = true
	}
	finest, before := math.MaxUint16, -math.MaxUint16
	for value := range used {
		if used[value] {
			finest, before = min(finest, value-before), value
		}
	}
	return finest
}

// unterraced returns smooth ground that would round to about the same steps.
func unterraced(stepped field, step float64) field {
	// A picture of a few tones is of cliffs and plateaus, which are meant.
	const coarsestRounding = 1.0 / 12
	slack := float64(min(step, coarsestRounding) / 2)
	smooth := stepped
	for _, radius := range []int{16, 8, 4, 2} {
		smooth = smooth.blurred(max(1, radius*max(stepped.width, stepped.height)/1025))
		for i, value := range stepped.values {
			smooth.values[i] = geom.Clamp(smooth.values[i], value-slack, value+slack)
		}
	}
	return smooth.blurred(1)
}

// rideable finds the relief at which most of the ground is gentle and little is cliff.
// Real mountains shrunk to a valley are all wrinkles, which would leave
// no hills, so those are ironed out until hills remain.
func rideable(shape field, extent float64) (ironed field, relief float64) {
	const (
		gentleShare, gentleGrade = 0.65, 0.095
		openShare, openGrade     = 0.96, 0.5
		wrinklesKept             = 0.1
	)
	enough, most := min(extent/36, 80), geom.Clamp(extent/20, 16, 120)
	ironed = shape
	for _, metres := range []float64{0, 6, 12, 20, 32, 48} {
		if metres > 0 {
			ironed = shape.blurred(max(1, int(metres/geom.CellSize*min(1, extent/usualExtent))))
			for i, value := range shape.values {
				ironed.values[i] = geom.Lerp(ironed.values[i], value, wrinklesKept)
			}
			ironed.normalise()
			for i, value := range ironed.values { // wide floors and steeper tops leave more relief for the same gentle share
				ironed.values[i] = geom.Lerp(value, float64(value*value), 0.6)
			}
		}
		relief = min(most, gentleGrade/ironed.quantile(gentleShare, ironed.grade), openGrade/ironed.quantile(openShare, ironed.grade))
		if relief >= enough {
			break
		}
	}
	return ironed, relief
}

// shoreProfile steepens the ground through the water's level, so that a flat shore has a clear edge.
func shoreProfile(above float64) float64 {
	const bank = 0.5
	if above <= 0 {
		return max(-lakeDepth, float64(3*above)-0.05)
	}
	return above + min(bank, float64(3*above))
}

// fillPuddles raises the hollows that are too small to be ponds.
func (s *site) fillPuddles() {
	const smallestPond = 80 // cells
	wet := make([]bool, len(s.ground.values))
	for i, metres := range s.ground.values {
		wet[i] = metres < lakeLevel
	}
	for pond := range regions(wet, s.ground.width) {
		if len(pond) < smallestPond {
			for _, i := range pond {
				s.ground.values[i] = lakeLevel + 0.05
			}
		}
	}
}

// surround extends the ground from the frame to the whole land, with hills that rise at once from its edge.
func (s *site) surround() {
	drawn := s.ground
	if drawn.width == s.size && drawn.height == s.size {
		return
	}
	scale := geom.Clamp(s.Extent()/usualExtent, 0.3, 1)
	broad := drawn.blurred(int(30 * scale))
	peaks := newNoise(s.seed^0x4111, 240*scale)
	spurs := newNoise(s.seed^0x5b04, 85*scale)
	s.ground = newField(s.size, s.size)
	s.eachCell(func(i int, at geom.Vec2) {
		edge := s.frame.within(s.cellOf(i))
		out := at.Dist(edge.Step(s.frame.corner.X, s.frame.corner.Z).Centre()) / scale
		if out == 0 {
			s.ground.values[i] = drawn.at(edge)
			return
		}
		peak, spur := peaks.at(at), spurs.at(at)
		foot := float64((5 + float64(2.5*spur)) * geom.Smoothstep(-3, 11, out))
		hill := float64((36 + float64(22*peak) + float64(4*spur)) * geom.Smoothstep(-15, 135, out))
		s.ground.values[i] = geom.Lerp(drawn.at(edge), broad.at(edge), geom.Smoothstep(0, 50, out)) + float64(scale*(foot+hill))
	})
}
