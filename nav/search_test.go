package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/tools/bench"
	"pedalvale/nav"
)

func rectangle(corner geom.Cell, width, height int) (cells []geom.Cell) {
	for i := range width * height {
		cells = append(cells, corner.Step(i%width, i/width))
	}
	return cells
}

// Edits block and free cells, on and off the ground that the landmarks were measured on, and across the seams of chunks.
func TestPathsMatchTheOracleThroughEdits(t *testing.T) {
	var searcher nav.Searcher
	found, unreachable := 0, 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 8))
		side := func() int { return []int{1, 9, 63, 64, 65, 100, 128, 140}[random.IntN(8)] }
		m, density := bench.Map{Width: side(), Height: side()}, []float64{0, 0.01, 0.1, 0.3, 0.4}[seed%5]
		m.Grid = nav.NewGrid(m.Width, m.Height, func(geom.Cell) bool { return random.Float64() >= density })
		anywhere := func() geom.Cell { return geom.Cell{X: random.IntN(m.Width), Z: random.IntN(m.Height)} }
		landmarks, history := nav.NewLandmarks(m.Grid), []*nav.Grid{m.Grid}
		for edit := range 25 {
			switch random.IntN(8) {
			case 0:
				landmarks = nav.NewLandmarks(m.Grid)
				m.Grid = m.Guided(landmarks)
			case 1, 2:
				m.Grid = m.Guided(landmarks)
			case 3:
				m.Grid = history[random.IntN(len(history))]
			}
			long, short := 1+random.IntN(90), 1+random.IntN(4)
			if random.IntN(2) == 0 {
				long, short = short, long
			}
			m.Grid = m.With(rectangle(anywhere().Step(-long/2, -short/2), long, short), random.IntN(3) == 0)
			history = append(history, m.Grid)
			oracle := bench.NewAStar(m)
			for query := range 8 {
				start, goal := anywhere(), anywhere()
				want := -1.0
				if m.Free(start) {
					want = bench.Length(m.Grid, oracle.Path(start, goal), start, goal)
				}
				path, complete := searcher.Path(m.Grid, start, goal, math.MaxInt)
				if got := bench.Length(m.Grid, path, start, goal); math.Abs(got-want) > 1e-6 || complete != (want >= 0) || !complete && path != nil {
					t.Fatalf("seed %d, edit %d, %v to %v: length %v, want %v", seed, edit, start, goal, got, want)
				}
				if query == 0 {
					if fresh, _ := new(nav.Searcher).Path(m.Grid, start, goal, math.MaxInt); !slices.Equal(fresh, path) {
						t.Fatalf("seed %d, edit %d: earlier searches changed the path", seed, edit)
					}
				}
				if complete {
					found++
				} else {
					unreachable++
				}
			}
		}
	}
	if min(found, unreachable) < 2000 {
		t.Errorf("only %d ways and %d goals with none", found, unreachable)
	}
}

func TestLandmarksSpareNodesAndOutliveABuildingButNotABridge(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	river := nav.NewGrid(120, 120, func(c geom.Cell) bool { return c.X != 60 || c.Z > 115 })
	var trees []geom.Cell
	for range 500 {
		trees = append(trees, geom.Cell{X: 2*random.IntN(28) + 1, Z: 2*random.IntN(58) + 1})
	}
	nodes := func(g *nav.Grid) (budget int) {
		var searcher nav.Searcher
		for complete := false; !complete; budget += 10 {
			_, complete = searcher.Path(g, geom.Cell{X: 50, Z: 2}, geom.Cell{X: 70, Z: 2}, budget)
		}
		return budget
	}
	plain, guided := river.With(trees, false), river.Guided(nav.NewLandmarks(river)).With(trees, false)
	if with, without := nodes(guided), nodes(plain); 2*with > without {
		t.Errorf("%d nodes with landmarks, and %d without", with, without)
	}
	bridge := []geom.Cell{{X: 60, Z: 40}}
	if with, without := nodes(guided.With(bridge, true)), nodes(plain.With(bridge, true)); with != without {
		t.Errorf("after a bridge: %d nodes, and %d on a grid that never had landmarks", with, without)
	}
}

func TestACartTakesTheGapThatItFits(t *testing.T) {
	grid := drawn(
		"..............",
		"..............",
		"..............",
		"#.###..###...#",
		"..............",
		"..............",
		"..............")
	for width, gap := range map[float64]float64{0: 2, 2: 2, 2.1: 11, 4: 11, 5: 22, 6: 22} {
		route := new(nav.Searcher).WideRoute(grid, geom.Vec2{X: 2, Z: 2}, geom.Vec2{X: 2, Z: 10}, width, 1000)
		furthest := slices.MaxFunc(route.Points, func(a, b geom.Vec2) int { return int(a.X - b.X) })
		if route.Partial || furthest.X != gap {
			t.Errorf("%v m wide: %v", width, route)
		}
	}
	for _, width := range []float64{6.1, math.Inf(1)} {
		if route := new(nav.Searcher).WideRoute(grid, geom.Vec2{X: 2, Z: 2}, geom.Vec2{X: 2, Z: 10}, width, 1000); !route.Partial {
			t.Errorf("%v m wide: %v", width, route)
		}
	}
}

func TestAWideBodyTouchesNothingOnItsRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var searcher nav.Searcher
	complete := 0
	for range 150 {
		grid, width := nav.NewGrid(80, 70, func(geom.Cell) bool { return random.IntN(30) > 0 }), 0.5+5*random.Float64()
		somewhere := func() geom.Vec2 { return geom.Vec2{X: random.Float64() * 158, Z: random.Float64() * 138} }
		route := searcher.WideRoute(grid, somewhere(), somewhere(), width, math.MaxInt)
		if !route.Partial {
			complete++
		}
		for leg := 1; leg < len(route.Points); leg++ {
			for share := 0.0; share <= 1; share += 1.0 / 64 {
				for c := range route.Points[leg-1].Lerp(route.Points[leg], share).CellsAround(width/2 - 1e-4) {
					if !grid.Free(c) {
						t.Fatalf("%v m wide, it touches %v on leg %d of %v", width, c, leg, route.Points)
					}
				}
			}
		}
	}
	if complete < 120 {
		t.Errorf("only %d routes were complete", complete)
	}
}
