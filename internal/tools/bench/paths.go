package bench

import (
	"context"
	"fmt"
	"math"
	"time"

	"pedalvale/geom"
	"pedalvale/nav"
)

// PathsReport is what `bench paths --json` prints.
type PathsReport struct {
	Queries int `json:"queries"`
	// Optimal counts the paths that are legal, and as long as the file says.
	Optimal int `json:"optimal"`
	// Lengths are in cells, and -1 where there is no way.
	Lengths      []float64 `json:"lengths"`
	Mean         float64   `json:"mean_us"`
	BaselineMean float64   `json:"baseline_mean_us,omitempty"`
	// Tables is the time to build the search's tables, and Edit to bring them up to date with a new building.
	Tables float64 `json:"tables_us"`
	Edit   float64 `json:"edit_us"`
}

// Paths answers the queries with the game's search and, if asked, with [AStar]. It fails only if ctx ends first.
func Paths(ctx context.Context, m Map, queries []Query, baseline bool, progress func(share float64)) (PathsReport, error) {
	// The two take turns, so that both meet the same load on the machine.
	const rounds, tolerance = 4, 0.011
	var (
		report       = PathsReport{Queries: len(queries)}
		searcher     nav.Searcher
		grid         *nav.Grid
		plain        = NewAStar(m)
		paths        = make([][]geom.Cell, len(queries))
		ours, plains time.Duration
	)
	report.Tables = mean(processorTime(func() {
		landmarks := nav.NewLandmarks(m.Grid)
		landmarks.Measure()
		grid = m.Guided(landmarks)
		searcher.Connected(grid, geom.Cell{}, geom.Cell{})
	}), 1, time.Microsecond)
	for round := range rounds {
		first, end := round*len(queries)/rounds, (round+1)*len(queries)/rounds
		ours += processorTime(func() {
			for i := first; i < end && ctx.Err() == nil; i++ {
				paths[i], _ = searcher.Path(grid, queries[i].Start, queries[i].Goal, math.MaxInt)
			}
		})
		plains += processorTime(func() {
			for i := first; baseline && i < end && ctx.Err() == nil; i++ {
				plain.Path(queries[i].Start, queries[i].Goal)
				progress(float64(i) / float64(len(queries)))
			}
		})
	}
	if ctx.Err() != nil {
		return report, fmt.Errorf("stopped before the last of %d queries", len(queries))
	}
	for i, q := range queries {
		length := Length(grid, paths[i], q.Start, q.Goal)
		if report.Lengths = append(report.Lengths, length); math.Abs(length-q.Length) <= tolerance {
			report.Optimal++
		}
	}
	if report.Mean = mean(ours, len(queries), time.Microsecond); baseline {
		report.BaselineMean = mean(plains, len(queries), time.Microsecond)
	}
	report.Edit = timeEdits(&searcher, grid, queries)
	return report, nil
}

// timeEdits moves a building of 5 by 5 cells from the start of one query to that of another.
func timeEdits(searcher *nav.Searcher, grid *nav.Grid, queries []Query) float64 {
	const edits = 100
	return mean(processorTime(func() {
		for i := range edits {
			q := queries[i*len(queries)/edits]
			var building []geom.Cell
			for c := range q.Start.Centre().CellsAround(2 * geom.CellSize) {
				building = append(building, c)
			}
			searcher.Connected(grid.With(building, false), q.Start, q.Goal)
		}
	}), edits, time.Microsecond)
}

// Length walks a path a cell at a time, and returns its length in cells. It is -1 unless
// the path leads from start to goal in straight and diagonal lines, and cuts no corner.
func Length(g *nav.Grid, path []geom.Cell, start, goal geom.Cell) (cells float64) {
	if len(path) == 0 || path[0] != start || path[len(path)-1] != goal {
		return -1
	}
	at := start
	for _, turn := range path {
		dx, dz := min(max(turn.X-at.X, -1), 1), min(max(turn.Z-at.Z, -1), 1)
		for cells += at.Centre().Dist(turn.Centre()) / geom.CellSize; at != turn; at = at.Step(dx, dz) {
			if !g.Free(at.Step(dx, dz)) || !g.Free(at.Step(dx, 0)) || !g.Free(at.Step(0, dz)) {
				return -1
			}
		}
	}
	return cells
}

// String gives the report in a few lines, for a person.
func (r PathsReport) String() string {
	text := fmt.Sprintf("%d of %d paths are optimal\nSearch: %.1f µs a query\n", r.Optimal, r.Queries, r.Mean)
	if r.BaselineMean > 0 {
		text += fmt.Sprintf("Plain A*: %.1f µs a query, %.1f times as long\n", r.BaselineMean, r.BaselineMean/r.Mean)
	}
	return text + fmt.Sprintf("Tables: %.1f ms to build, %.1f µs to take in a building", r.Tables/1000, r.Edit)
}
