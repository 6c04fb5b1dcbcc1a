package content

import (
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
	"pedalvale/terrain/mapfile"
)

func readPen(from source, b Bundle) (*terrain.Layout, error) {
	image, err := from(b.PenImage)
	if err != nil {
		return nil, err
	}
	pen, err := parseFrom(from, b.PenLegend, func(name string, legend []byte) (*terrain.Layout, error) {
		return mapfile.ReadLayout(b.PenImage, image, name, legend)
	})
	if err != nil {
		return nil, err
	}
	return pen, checkPen(yamlfile.Pos{File: b.PenImage}, pen)
}

// checkPen refuses a pen that holds what the game would leave out, or in which a heist could not be done.
func checkPen(file yamlfile.Pos, pen *terrain.Layout) error {
	if max(pen.Width, pen.Height) > terrain.PenCells {
		return file.Errorf("the pen is %d x %d pixels, and the limit is %d on a side", pen.Width, pen.Height, terrain.PenCells)
	}
	withKey, withoutKey, hasPrize := reachedFromOutside(pen, terrain.Wall), reachedFromOutside(pen, terrain.Wall, terrain.Gate), false
	for _, f := range pen.Fixtures {
		what, fault := string(f.Kind), ""
		if f.Kind == terrain.Pickup {
			what = f.Name
		}
		switch at := (pixel{f.Cell.X, f.Cell.Z}); {
		case f.Kind == terrain.Building, f.Kind == terrain.Start, what == terrain.Star:
			fault = "has no use in a pen; draw it in a map"
		case what == terrain.Key && !withoutKey[at]:
			fault = "is shut in; put it outside the walls and gates"
		case f.Kind == terrain.Pickup && !withKey[at]:
			fault = "is walled in; make a gap or a gate"
		}
		if fault != "" {
			return file.Errorf("the %s at pixel (%d, %d) %s", what, f.Cell.X, f.Cell.Z, fault)
		}
		hasPrize = hasPrize || what == terrain.Prize
	}
	if !hasPrize {
		return file.Errorf("the pen has no prize; paint one in a colour that the legend gives kind: pickup, name: prize")
	}
	return nil
}

type pixel struct{ x, y int }

// reachedFromOutside floods a layout, and a margin round it, as far as some kinds of fixture allow.
func reachedFromOutside(l *terrain.Layout, solid ...terrain.FixtureKind) map[pixel]bool {
	blocked, reached := map[pixel]bool{}, map[pixel]bool{}
	for _, f := range l.Fixtures {
		blocked[pixel{f.Cell.X, f.Cell.Z}] = slices.Contains(solid, f.Kind)
	}
	for queue := []pixel{{-1, -1}}; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; min(p.x, p.y) >= -1 && p.x <= l.Width && p.y <= l.Height && !blocked[p] && !reached[p] {
			reached[p], queue = true, append(queue, pixel{p.x + 1, p.y}, pixel{p.x - 1, p.y}, pixel{p.x, p.y + 1}, pixel{p.x, p.y - 1})
		}
	}
	return reached
}
