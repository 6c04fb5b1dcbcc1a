package terrain

import (
	"slices"

	"pedalvale/geom"
)

// LevelReach is how far beyond a site [Land.Levelled] moves the ground.
const LevelReach = 6.0

// levelApron is the flat margin that keeps every triangle under a site level.
const levelApron = 1.5

// Levelled returns the land with the site flat at height, easing back to the old
// ground around it. Water, roads, and the ground under the spared boxes stay as they are.
func (l *Land) Levelled(site geom.Box, height float64, spared []geom.Box) *Land {
	edit := l.edit()
	for c := range site.Centre.CellsAround(site.Radius() + LevelReach) {
		share := geom.Smoothstep(LevelReach, levelApron, site.Dist(c.Centre()))
		underNeighbour := func(b geom.Box) bool { return b.Dist(c.Centre()) <= levelApron }
		if share > 0 && l.Open(c) && !l.IsPaved(c) && !slices.ContainsFunc(spared, underNeighbour) {
			edit.setHeight(c, geom.Lerp(l.CellHeight(c), height, share))
		}
	}
	return edit.done()
}
