package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/tools/bench"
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

func TestNoWayLeadsBetweenTouchingCorners(t *testing.T) {
	grid := drawn(
		"..#..",
		"..#..",
		"...#.",
		"...#.",
		".....")
	start, goal := geom.Cell{X: 2, Z: 2}, geom.Cell{X: 3, Z: 1}
	var searcher nav.Searcher
	if path, complete := searcher.Path(grid, start, goal, 100); !complete || length(path) != 8 || grid.LineFree(start.Centre(), goal.Centre()) {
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
	grid := drawn(
		"..#...#...#..",
		"....#...#....")
	var searcher nav.Searcher
	reached := 0
	for budget := range 100 {
		path, complete := searcher.Path(grid, geom.Cell{}, geom.Cell{X: 12}, budget)
		end := path[len(path)-1]
		if end.X < reached || complete != (end == geom.Cell{X: 12}) || bench.Length(grid, path, geom.Cell{}, end) < 0 {
			t.Fatalf("with a budget of %d: %v, %v", budget, path, complete)
		}
		route := searcher.Route(grid, geom.Vec2{}, geom.Vec2{X: 24}, budget)
		if reached = end.X; route.Partial == complete || budget == 4 && (complete || reached == 0) {
			t.Fatalf("with a budget of %d: %v", budget, route)
		}
	}
	if reached != 12 {
		t.Error("no budget was enough")
	}
}

func TestAnUnreachableGoalCostsNoSearch(t *testing.T) {
	grid := drawn(
		".....#...",
		".....#...")
	var searcher nav.Searcher
	// Any search, even one with no budget, would give a path that holds the start.
	if path, complete := searcher.Path(grid, geom.Cell{}, geom.Cell{X: 8}, math.MaxInt); path != nil || complete {
		t.Errorf("got %v, %v", path, complete)
	}
	if route := searcher.Route(grid, geom.Vec2{}, geom.Vec2{X: 16}, 100); !route.Partial || route.Points[len(route.Points)-1] != (geom.Vec2{X: 8}) {
		t.Errorf("got %v, want a partial route to the wall", route)
	}
}

func TestEndsInsideObstaclesMoveToTheNearestFreeCells(t *testing.T) {
	route := new(nav.Searcher).Route(drawn("##....###"), geom.Vec2{}, geom.Vec2{X: 15}, 100)
	if route.Partial || !slices.Equal(route.Points, []geom.Vec2{{X: 4}, {X: 10}}) {
		t.Errorf("got %v", route)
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
			if !grid.LineFree(route.Points[i-1], route.Points[i]) {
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
