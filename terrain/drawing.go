package terrain

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
)

// Drawing is a land as someone drew it. Its rasters and layout may differ in size:
// each is stretched over the same ground, which has the proportions of Heights.
type Drawing struct {
	Heights Raster
	// PixelShape is how many times as wide as it is tall a pixel of Heights is on the ground. Zero means square.
	PixelShape float64
	// Woods is the density of trees. If it is nil, the seed grows a forest.
	Woods *Raster
	// Layout may be nil. Unless StartTurned, its start faces the first forest node.
	Layout      *Layout
	StartTurned bool
	Scatters    []Scatter
	// Relief is the metres from the lowest ground to the highest, up to maxRelief.
	// If it is nil, the heights are scaled, and smoothed if need be, until most of the ground is gentle.
	Relief *float64
	// WaterLevel is from 0 at the lowest ground to 1 at the highest. If it is
	// nil, the deepest hollows hold water, unless there is a layout that it might drown.
	WaterLevel *float64
}

// maxRelief leaves room above a drawing for the hills that surround it.
const maxRelief = 400

const mostPixelShape = 1000

// DrawingError is a reason why a drawing makes no land that can be played.
type DrawingError struct {
	// Part is "height", "trees", "layout", "relief", "water_level", or "scatter." and an index.
	Part  string
	Cause string
}

// Error returns the cause.
func (e *DrawingError) Error() string { return e.Cause }

func faultIn(part, format string, args ...any) error {
	return &DrawingError{Part: part, Cause: fmt.Sprintf(format, args...)}
}

// check refuses a drawing that is malformed, whatever land it would make.
func (d *Drawing) check() error {
	const unfilled = "a raster needs at least one pixel, and a value for each"
	switch {
	case !d.Heights.filled():
		return faultIn("height", unfilled)
	case d.PixelShape != 0 && !(d.PixelShape >= 1.0/mostPixelShape && d.PixelShape <= mostPixelShape):
		return faultIn("height", "a pixel is %g times as wide as it is tall, and may be from 1/%d to %[2]d", d.PixelShape, mostPixelShape)
	case d.Woods != nil && !d.Woods.filled():
		return faultIn("trees", unfilled)
	case d.Relief != nil && !(*d.Relief >= 0 && *d.Relief <= maxRelief):
		return faultIn("relief", "the relief is %g m, and must be from 0 to %d", *d.Relief, maxRelief)
	case d.WaterLevel != nil && !(*d.WaterLevel >= 0 && *d.WaterLevel <= 1):
		return faultIn("water_level", "the water level is %g, and must be from 0 to 1", *d.WaterLevel)
	}
	for i, scatter := range d.Scatters {
		if !scatter.Density.filled() {
			return faultIn(fmt.Sprint("scatter.", i), unfilled)
		}
	}
	if d.Layout != nil {
		for _, f := range d.Layout.Fixtures {
			if !d.Layout.holds(f.Cell) || !slices.Contains(FixtureKinds(), f.Kind) {
				return faultIn("layout", "the %q at pixel (%d, %d) is outside the layout, or no kind of fixture", f.Kind, f.Cell.X, f.Cell.Z)
			}
		}
	}
	return nil
}

// site is a land that is being made from a drawing.
type site struct {
	*Land
	Drawing
	seed  uint64
	frame frame
	// homeScale shrinks the ground near the start on a small land.
	homeScale float64
	// ground is the height of each cell in metres, and waterLevel that of all water, or 0.
	ground     field
	waterLevel float64
	// pixels holds where each of the layout's fixtures, other than walls and gates, was drawn.
	pixels map[Fixture]geom.Cell
	// barriers is the number of walls and gates, which come first among the fixtures.
	barriers int
}

// FromDrawing makes a land of size cells on a side from a drawing. The seed settles what the
// drawing leaves open. A drawing that cannot be played gives a [*DrawingError].
func FromDrawing(seed uint64, size int, d Drawing) (*Land, error) {
	l, err := newLand(size)
	if err != nil {
		return nil, err
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	s := &site{Land: l, Drawing: d, seed: seed, frame: d.frameIn(size), homeScale: homeScaleOf(l.Extent())}
	s.raiseGround()
	s.surround()
	s.fixGround()
	s.growForest()
	if err := s.placeLayout(); err != nil {
		return nil, err
	}
	if err := s.chooseStart(); err != nil {
		return nil, err
	}
	s.levelMeadow()
	s.fixGround()
	walks := l.Walks()
	if err := s.checkRoom(walks); err != nil {
		return nil, err
	}
	if err := s.checkWays(walks); err != nil {
		return nil, err
	}
	grove := s.findGrove(walks)
	if err := s.scatterBuildings(walks, grove); err != nil {
		return nil, err
	}
	s.clearRoundFixtures()
	l.settle(seed, append([]geom.Vec2{grove}, s.drawnClumps(walks, grove)...)...)
	for i, f := range l.places.Fixtures {
		if f.Kind == Start && !d.StartTurned {
			l.places.Fixtures[i].Heading = l.places.StartHeading
		}
	}
	return l, nil
}

// fixGround turns ground into the land's heights, water and open cells.
func (s *site) fixGround() {
	heights, surface := make([]uint16, len(s.ground.values)), toSteps(s.waterLevel)
	for i, metres := range s.ground.values {
		heights[i] = toSteps(metres)
		s.water[i] = 0
		if heights[i] < surface {
			s.water[i] = surface
		}
	}
	s.setHeights(heights)
	s.findOpenGround()
	for i := range s.open {
		s.open[i] = s.open[i] && s.frame.holds(s.cellOf(i))
	}
}

// frame is the rectangle of cells that a drawing covers.
type frame struct {
	corner        geom.Cell
	width, height int
}

// frameIn fits the drawing in the middle of a land, and widens a strip that could not hold a village.
func (d *Drawing) frameIn(size int) frame {
	const narrowest = 100
	width := float64(d.Heights.Width) * cmp.Or(d.PixelShape, 1)
	height := float64(d.Heights.Height)
	fit := func(side float64) int { return max(narrowest, int(math.Round(side*float64(size)/max(width, height)))) }
	f := frame{width: fit(width), height: fit(height)}
	f.corner = geom.Cell{X: (size - f.width) / 2, Z: (size - f.height) / 2}
	return f
}

// within returns the frame's cell that is nearest to c, counted from its corner.
func (f frame) within(c geom.Cell) geom.Cell {
	return geom.Cell{X: min(max(c.X-f.corner.X, 0), f.width-1), Z: min(max(c.Z-f.corner.Z, 0), f.height-1)}
}

func (f frame) holds(c geom.Cell) bool { return f.within(c).Step(f.corner.X, f.corner.Z) == c }
