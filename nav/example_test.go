package nav_test

import (
	"fmt"

	"pedalvale/geom"
	"pedalvale/nav"
)

func ExampleSearcher_Route() {
	rows := []string{
		"..#..",
		"..#..",
		".....",
	}
	grid := nav.NewGrid(5, 3, func(c geom.Cell) bool { return rows[c.Z][c.X] == '.' })
	from, to := geom.Cell{X: 0}.Centre(), geom.Cell{X: 4}.Centre()

	var searcher nav.Searcher
	route := searcher.Route(grid, from, to, 1000)
	fmt.Println(route.Points, route.Partial)

	shut := grid.With([]geom.Cell{{X: 2, Z: 2}}, false)
	route = searcher.Route(shut, from, to, 1000)
	fmt.Println(route.Points, route.Partial)
	// Output:
	// [{0 0} {2 4} {6 4} {8 0}] false
	// [{0 0} {2 0}] true
}
