package terrain

import (
	"slices"

	"pedalvale/geom"
)

// LevelReach is how far beyond a site [Land.Levelled] moves the ground.
const LevelReach = 6.0

// levelApron is the flat margin that keeps every triangle under a site level.
const levelApron = 1.5

// Levelled returns the land with the site flat at height, easing back to the
// old ground around it. Water, and the ground under the spared boxes, stay as they are.
func (l *Land) Levelled(site geom.Box, height float64, spared []geom.Box) *Land {
	next := *l
	next.chunks = slices.Clone(l.chunks)
	var touched []*chunk
	for c := range site.Centre.CellsAround(site.Radius() + LevelReach) {
		share := geom.Smoothstep(LevelReach, levelApron, site.Dist(c.Centre()))
		underNeighbour := func(b geom.Box) bool { return b.Dist(c.Centre()) <= levelApron }
		if share == 0 || !l.Open(c) || slices.ContainsFunc(spared, underNeighbour) {
			continue
		}
		i, within := l.locate(c)
		if next.chunks[i] == l.chunks[i] {
			next.chunks[i] = new(*l.chunks[i])
			touched = append(touched, next.chunks[i])
		}
		next.chunks[i].heights[within] = toSteps(geom.Lerp(l.CellHeight(c), height, share))
	}
	for _, c := range touched {
		c.stamp()
	}
	return &next
}
