package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/terrain"
	"pedalvale/terrain/mapfile"
	"pedalvale/world"
)

type mapCommand struct {
	Preview mapPreviewCommand `cmd:"" help:"Write a PNG of a map or a seed's valley, and say how well it rides."`
}

// chooseLand makes the land that --map and --seed ask for, either of which may be
// left out, and returns the number that its valley goes by.
func chooseLand(mapPath string, seedFlag *uint64, setup play.Setup) (land *terrain.Land, valley uint64, err error) {
	drawn, err := readMap(mapPath, setup)
	if err != nil {
		return nil, 0, err
	}
	if land, valley, err = makeLand(drawn, seedFlag, setup); err == nil {
		noticeLeftOut(land, setup.Catalogue)
	}
	return land, valley, err
}

// noticeLeftOut tells of a map's buildings that a new village will lack. A land knows no building's size or needs.
func noticeLeftOut(land *terrain.Land, catalogue *world.Catalogue) {
	drawn := map[string]int{}
	for _, f := range land.Places().Fixtures {
		if f.Kind == terrain.Building {
			drawn[f.Name]++
		}
	}
	if len(drawn) == 0 {
		return
	}
	onlyDrawn := *catalogue
	onlyDrawn.Start = nil
	w := world.New(land, &onlyDrawn)
	for _, id := range slices.Sorted(maps.Keys(drawn)) {
		if stand := w.Count(onlyDrawn.Kind(id)); stand < drawn[id] {
			notice("left out: %d of the map's %d of %s, for want of a site that suits one within 40 m", drawn[id]-stand, drawn[id], id)
		}
	}
}

// readMap returns nil for an empty path.
func readMap(path string, setup play.Setup) (*mapfile.Map, error) {
	if path == "" {
		return nil, nil
	}
	drawn, err := mapfile.Read(path, buildingIDs(setup.Catalogue))
	if err != nil {
		return nil, err
	}
	if err := reserveMap(path, drawn); err != nil {
		return nil, err
	}
	if len(drawn.Unused) > 0 {
		notice("not used: %s; name an image in map.yaml if it is part of the map", strings.Join(drawn.Unused, ", "))
	}
	for _, text := range drawn.Notices {
		notice("%s", text)
	}
	return drawn, nil
}

func buildingIDs(catalogue *world.Catalogue) []string {
	var ids []string
	for _, kind := range catalogue.Kinds {
		ids = append(ids, kind.ID)
	}
	return ids
}

// reserveMap keeps outputs off a map's images, and off the names under which a new picture would become one.
func reserveMap(path string, drawn *mapfile.Map) error {
	return outfile.Reserve("a part of the map "+path+", or would be taken for one", drawn.WouldAlter)
}

func makeLand(drawn *mapfile.Map, seedFlag *uint64, setup play.Setup) (land *terrain.Land, valley uint64, err error) {
	seed, size := *cmp.Or(seedFlag, new(uint64(session.FirstSeed))), setup.Settings.Valley.Size
	if drawn == nil {
		land, err = terrain.Generate(terrain.Landscape(setup.Settings.Valley.Landscape), seed, size)
		return land, seed, err
	}
	land, err = drawn.Land(seed, size)
	return land, session.MapSeed(drawn.Digest(seed)), err
}
