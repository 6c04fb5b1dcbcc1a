package terrain

import (
	"fmt"
	"math"
	"runtime"
	"sync"

	"pedalvale/geom"
)

// Valley makes the land for a seed, size cells on a side: hills inside a rim
// of mountains, a ridge, a stream that falls from it to a lake, a fell, forests, and a
// level meadow to start in, with a grove up a gentle rise ahead of it.
func Valley(seed uint64, size int) (*Land, error) { return Generate(Dale, seed, size) }

// Generate makes the land of a landscape for a seed, size cells on a side.
func Generate(landscape Landscape, seed uint64, size int) (*Land, error) {
	l, err := newLand(size)
	if err != nil {
		return nil, err
	}
	var p shape
	switch landscape {
	case Dale:
		p = newPlan(seed, l.Extent())
	case Coast:
		p = newCoast(seed, l.Extent())
	case Highlands:
		p = newHighlands(seed, l.Extent())
	default:
		return nil, fmt.Errorf("there is no landscape %q", landscape)
	}
	b := p.base()

	ground := make([]float64, size*size)
	l.eachCell(func(i int, at geom.Vec2) { ground[i] = p.height(at) })
	l.cutAscent(b.ascent, ground)
	stream := traceStream(p)
	levels := stream.carve(l, ground)
	heights := make([]uint16, size*size)
	l.eachCell(func(i int, _ geom.Vec2) {
		heights[i] = toSteps(ground[i])
		if surface := toSteps(max(levels[i], lakeLevel)); surface > heights[i] {
			l.water[i] = surface
		}
	})
	l.setHeights(heights)
	l.findOpenGround()
	l.eachCell(func(i int, at geom.Vec2) {
		if l.open[i] {
			l.forest[i] = uint8(math.Round(math.MaxUint8 * p.forest(at, ground[i], l.Slope(l.cellOf(i)).Len())))
		}
	})

	l.places = Places{Start: b.start, Waterfall: stream.points[stream.fall].at, Ascent: b.ascent}
	if landscape != Dale { // a valley is stored with none
		l.landscape = landscape
	}
	l.settle(seed, b.grove)
	return l, nil
}

func newLand(size int) (*Land, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("a valley is %d to %d cells on a side, not %d", MinSize, MaxSize, size)
	}
	return &Land{size: size, water: make([]uint16, size*size), forest: make([]uint8, size*size)}, nil
}

// eachCell calls visit for every cell, on all processors. It may write only to its own index.
func (l *Land) eachCell(visit func(index int, centre geom.Vec2)) {
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		group.Go(func() {
			for z := first; z < l.size; z += workers {
				for x := range l.size {
					visit(z*l.size+x, geom.Cell{X: x, Z: z}.Centre())
				}
			}
		})
	}
	group.Wait()
}

// steepestOpen is the grade beyond which ground is a cliff.
const steepestOpen = 0.6

func (l *Land) findOpenGround() {
	const margin = 2
	l.open = make([]bool, l.size*l.size)
	l.eachCell(func(i int, _ geom.Vec2) {
		c := l.cellOf(i)
		inside := min(c.X, c.Z) >= margin && max(c.X, c.Z) < l.size-margin
		l.open[i] = inside && l.water[i] == 0 && l.Slope(c).Len() < steepestOpen
	})
}
