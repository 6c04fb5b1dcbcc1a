package nav_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/programtest"
	"pedalvale/nav"
)

func drawn(rows ...string) *nav.Grid {
	return nav.NewGrid(len(rows[0]), len(rows), func(c geom.Cell) bool { return strings.ContainsRune(".G", rune(rows[c.Z][c.X])) })
}

func length(path []geom.Cell) (cells float64) {
	for i := 1; i < len(path); i++ {
		cells += path[i].Centre().Dist(path[i-1].Centre()) / geom.CellSize
	}
	return cells
}

func TestPathsAreAsShortAsThePublishedOnes(t *testing.T) {
	for _, name := range []string{"AR0011SR", "16room_000", "Berlin_0_512", "maze512-32-0", "random512-10-0"} {
		read := func(suffix string) []string {
			data, err := os.ReadFile(programtest.SharedFile(t, "grids/"+name+suffix))
			if err != nil {
				t.Fatal(err)
			}
			return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
		}
		grid, queries := drawn(read(".map")[4:]...), read(".map.scen")[1:]
		var searcher nav.Searcher
		for i := 0; i < len(queries); i += len(queries) / 25 {
			var start, goal geom.Cell
			var want float64
			if _, err := fmt.Sscan(strings.Join(strings.Fields(queries[i])[4:], " "), &start.X, &start.Z, &goal.X, &goal.Z, &want); err != nil {
				t.Fatal(err)
			}
			if path, complete := searcher.Path(grid, start, goal, math.MaxInt); !complete || math.Abs(length(path)-want) > 0.011 {
				t.Errorf("%s query %d: length %v, want %v", name, i, length(path), want)
			}
		}
	}
}

func TestNoWayLeadsBetweenTouchingCorners(t *testing.T) {
	grid := drawn(
		"..#..",
		"..#..",
		"...#.",
		"...#.",
		".....")
	start, goal := geom.Cell{X: 2, Z: 2}, geom.Cell{X: 3, Z: 1}
	var searcher nav.Searcher
	if path, complete := searcher.Path(grid, start, goal, 100); !complete || length(path) != 8 || grid.Clear(start.Centre(), goal.Centre()) {
		t.Errorf("path %v, want 8 cells round", path)
	}
	closed := grid.With([]geom.Cell{{X: 3, Z: 4}}, false)
	if route := searcher.Route(closed, start.Centre(), goal.Centre(), 100); !route.Partial {
		t.Errorf("with the way round closed: %v", route)
	}
	if !grid.Free(geom.Cell{X: 3, Z: 4}) {
		t.Error("an edit changed the grid it was made from")
	}
}

func TestABudgetGivesTheBestPartialWay(t *testing.T) {
	path, complete := new(nav.Searcher).Path(drawn(".........."), geom.Cell{}, geom.Cell{X: 9}, 4)
	if complete || len(path) != 4 {
		t.Errorf("got %v, %v", path, complete)
	}
}

func TestRoutesAreClearAndNoLongerThanPaths(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var searcher nav.Searcher
	for range 200 {
		grid := nav.NewGrid(70, 40, func(geom.Cell) bool { return random.IntN(5) > 0 })
		somewhere := func() geom.Vec2 { return geom.Vec2{X: random.Float64() * 138, Z: random.Float64() * 78} }
		route := searcher.Route(grid, somewhere(), somewhere(), math.MaxInt)
		metres := 0.0
		for i := 1; i < len(route.Points); i++ {
			if !grid.Clear(route.Points[i-1], route.Points[i]) {
				t.Fatalf("leg %d of %v is blocked", i, route.Points)
			}
			metres += route.Points[i].Dist(route.Points[i-1])
		}
		path, _ := searcher.Path(grid, route.Points[0].Cell(), route.Points[len(route.Points)-1].Cell(), math.MaxInt)
		if metres > length(path)*geom.CellSize+3 {
			t.Fatalf("a route of %.1f m for a path of %.1f cells", metres, length(path))
		}
	}
}

func TestARouteOverOpenGroundIsStraight(t *testing.T) {
	grid := nav.NewGrid(60, 60, func(geom.Cell) bool { return true })
	if route := new(nav.Searcher).Route(grid, geom.Vec2{X: 1, Z: 3}, geom.Vec2{X: 101, Z: 40}, 1000); len(route.Points) != 2 {
		t.Errorf("got %v", route)
	}
	if route := new(nav.Searcher).Route(grid, geom.Vec2{X: -500}, geom.Vec2{}, 1000); len(route.Points) != 2 || !route.Partial {
		t.Errorf("from far off the grid: %v", route)
	}
}

func TestSlideRunsAlongAWall(t *testing.T) {
	if got := drawn("...", "###").Slide(geom.Vec2{X: 1, Z: 0.6}, geom.Vec2{X: 1.1, Z: 1.2}); !got.Within(0.06, geom.Vec2{X: 1.1, Z: 0.95}) || got.Z >= 1 {
		t.Errorf("got %v", got)
	}
}
