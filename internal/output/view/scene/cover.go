package scene

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim/town"
	"pedalvale/terrain"
	"pedalvale/world"
)

// sprig is a tuft, a flower or a stone. Streaming past, they are what shows speed.
type sprig struct {
	mesh *mesh.Mesh
	drawing.Instance
	// reach is the share of the usual reach within which it shows.
	reach float64
}

const (
	// tileCells is the side of a tile of cover, and mostTiles how many are kept.
	tileCells = 8
	tileSide  = tileCells * geom.CellSize
	mostTiles = 400
	// tileSprigs is the most that a tile has.
	tileSprigs = 2 * tileCells * tileCells
	// longestReach is that of bushes and boulders.
	longestReach = 2
)

// squareOf returns the square that holds a spot, in a grid of squares of some side.
func squareOf(at geom.Vec2, side float64) geom.Cell {
	return geom.Cell{X: int(math.Floor(at.X / side)), Z: int(math.Floor(at.Z / side))}
}

// coverReach is measured from what the camera looks at, and grows as it draws back and sees more.
func (s *Stage) coverReach() float64 {
	return s.quality.CoverReach + 0.3*min(s.fromEye(s.outlook.Focus), 40)
}

func (s *Stage) addCover() {
	if len(s.valley.fallow) == 0 {
		s.valley.dropCover(func(centre geom.Vec2) bool {
			return !centre.Within(longestReach*s.coverReach()+tileSide, mesh.Under(s.outlook.Focus))
		})
	}
	focus, reach := mesh.Under(s.outlook.Focus), longestReach*s.coverReach()
	first, last := squareOf(focus.Sub(geom.Vec2{X: reach, Z: reach}), tileSide), squareOf(focus.Add(geom.Vec2{X: reach, Z: reach}), tileSide)
	for z := first.Z; z <= last.Z; z++ {
		for x := first.X; x <= last.X; x++ {
			centre := geom.Vec2{X: float64(x) + 0.5, Z: float64(z) + 0.5}.Scale(tileSide)
			if centre.Within(reach+tileSide, focus) && s.view.SeesBall(s.onGround(centre).Origin(), tileSide) {
				s.addTile(geom.Cell{X: x, Z: z}, centre)
			}
		}
	}
}

func (s *Stage) addTile(tile geom.Cell, centre geom.Vec2) {
	sprigs, known := s.valley.cover[tile]
	if !known {
		sprigs = s.sow(tile, centre)
		s.valley.cover[tile] = sprigs
	}
	usual := s.coverReach()
	for i := range sprigs {
		sprig := &sprigs[i]
		at, reach := sprig.Pose.Origin(), sprig.reach*usual
		away := float64(at.Sub(s.outlook.Focus).Len())
		if away >= reach || !s.view.SeesBall(at, 1.5) {
			continue
		}
		// It grows out of the ground as the camera nears.
		in := sprig.Instance
		size := geom.Smoothstep(reach, 0.75*reach, away)
		if sprig.mesh == s.nature.Flowers || sprig.mesh == s.nature.Tuft || sprig.mesh == s.nature.Heather {
			size *= 1 - s.now.Weather.Snow
		}
		if size == 0 {
			continue
		}
		in.Pose = in.Pose.Sized(size)
		s.out.Add(drawing.Solid, sprig.mesh, in)
		if sprig.reach == longestReach && s.castsIntoView(at, 1.5) {
			s.out.Add(drawing.Caster, sprig.mesh, in)
		}
	}
}

// newFallow returns the storage of every tile, so that riding on allocates none.
func newFallow() [][]sprig {
	fallow := slices.Collect(slices.Chunk(make([]sprig, mostTiles*tileSprigs), tileSprigs))
	for i := range fallow {
		fallow[i] = fallow[i][:0]
	}
	return fallow
}

// dropCover forgets the tiles whose centres are picked, and keeps their storage for others.
func (v *valley) dropCover(picked func(centre geom.Vec2) bool) {
	for tile, sprigs := range v.cover {
		if picked(geom.Vec2{X: float64(tile.X) + 0.5, Z: float64(tile.Z) + 0.5}.Scale(tileSide)) {
			v.fallow = append(v.fallow, sprigs[:0])
			delete(v.cover, tile)
		}
	}
}

func (s *Stage) sow(tile geom.Cell, centre geom.Vec2) (sprigs []sprig) {
	if last := len(s.valley.fallow) - 1; last >= 0 {
		sprigs, s.valley.fallow = s.valley.fallow[last], s.valley.fallow[:last]
	}
	bare := s.groundInUse(make([]geom.Box, 0, 256), centre, tileSide)
	for i := range tileSprigs {
		c := geom.Cell{X: tile.X*tileCells + i%tileCells, Z: tile.Z*tileCells + i/tileCells%tileCells}
		luck := func(n int) float64 { return geom.Chance(uint64(i/(tileCells*tileCells)*16+n), c.X, c.Z) }
		at := c.Centre().Add(geom.Vec2{X: luck(0), Z: luck(1)}.Scale(geom.CellSize))
		if min(at.X, at.Z) < 0 || max(at.X, at.Z) > s.now.Land.Extent() || slices.ContainsFunc(bare, func(b geom.Box) bool { return b.Dist(at) == 0 }) {
			continue
		}
		fromLane := min(ground.FromLane(s.now.Lanes, at), s.valley.town.FromPaving(at))
		grown, size := s.sprigFor(at, fromLane, luck(2), luck(3))
		size *= 0.75 + 0.6*luck(5)
		if grown.mesh != nil && fromLane > min(0.3*size*grown.reach*grown.reach, 2) { // what shows from afar is broad
			grown.Pose = s.onGround(at).Turn(7 * luck(4)).Sized(size)
			sprigs = append(sprigs, grown)
		}
	}
	return sprigs
}

// groundInUse appends what is built on or trodden, within reach of a spot.
func (s *Stage) groundInUse(used []geom.Box, centre geom.Vec2, reach float64) []geom.Box {
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Kind.Form != world.Heap && built.Site.Dist(centre) < reach {
			used = append(used, built.Site.Grown(0.4), doorPath(built))
		}
	}
	for _, kept := range s.valley.town.kept {
		if kept.Dist(centre) < reach {
			used = append(used, kept)
		}
	}
	for _, at := range s.valley.footpaths.points {
		if at.Within(reach, centre) {
			used = append(used, squareRound(at, 1))
		}
	}
	return used
}

// sprigFor chooses what grows at a spot, which may be nothing.
func (s *Stage) sprigFor(at geom.Vec2, fromLane, kind, hue float64) (grown sprig, size float64) {
	land, c, n := s.now.Land, at.Cell(), &s.nature
	of := func(m *mesh.Mesh, dye palette.Colour, sway float32, reach float64) sprig {
		return sprig{m, drawing.Instance{Dye: dye, Sway: sway, Exposed: 1}, reach}
	}
	look := s.valley.look
	plants := &look.Plants
	stone := palette.Stone.Mix(palette.Rock, hue)
	level, wet := land.Water(c)
	shore, forest, drifts := ground.Shore(land, c), land.Forest(c), ground.Noise(7, at, 11)
	switch {
	case wet && level-land.Height(at) > 0.45:
	case look.Water.IsSea && shore > 0.5:
		return s.beachSprig(at, kind, hue)
	case shore > 0.5 && kind < 0.3 && drifts > 0.55 && land.Slope(c).Len() < 0.4:
		return of(n.Reeds, palette.Lush.Mix(palette.DryGrass, hue), 0.08, 1.5), 1
	case shore > 0.5 || !land.Open(c):
		if kind > 0.96 {
			return of(n.Stone, stone, 0, longestReach), 1.5 + 2.5*hue
		}
	case fromLane < 2 && kind > 0.75-0.45*drifts: // a verge is never grazed
		return of(n.Flowers, palette.Pick(plants.Petals, 0.85*ground.Noise(8, at, 16)+0.15*hue), 0.15, 1.15), 1.3
	case kind < plants.Scrub+0.1*forest*(1.15-forest):
		return of(n.Bush, palette.Pick(plants.Bushes, hue).Shade(0.9), 0.03, longestReach), 1
	case kind < 0.6*ground.Heathery(land, c)-0.1:
		return of(n.Heather, plants.Heath[0].Mix(plants.Heath[1], hue), 0.08, 1.2), 0.75
	case kind < 0.4*forest*geom.Smoothstep(0.3, 0.7, drifts):
		return of(n.Fern, palette.Pick(plants.Ferns, hue), 0.08, 1.2), 1
	case kind > 1-plants.Deer && fromLane >= ground.FarFromLane && !at.Within(town.Radius, land.Places().Start):
		return of(n.Stag, palette.White, 0, longestReach), 1.1
	case kind > 1-plants.Boulders:
		return of(n.Stone, look.Ground.Rock.Mix(palette.Stone, hue), 0, longestReach), 2 + 4*hue*hue
	case kind > 0.985:
		return of(n.Stone, stone, 0, 1.3), 1
	case kind > 0.965 && forest > 0.5:
		return of(n.Toadstool, palette.Log, 0, 0.8), 1 // red is for those that can be picked
	case kind > 0.98-0.55*geom.Smoothstep(0.55, 0.85, drifts)*(1-forest):
		return of(n.Flowers, palette.Pick(plants.Petals, 0.75*ground.Noise(8, at, 16)+0.25*hue), 0.15, 1.15), 1
	case kind < 0.45+0.5*drifts:
		return of(n.Tuft, ground.Colour(land, c).Mix(look.Ground.Lush, 0.3).Shade(0.9+0.36*hue), 0.15, 0.7+0.3*hue), 1
	}
	return sprig{}, 0
}

// beachSprig has marram on the dunes, and shells and a rare seal on the sand below them.
func (s *Stage) beachSprig(at geom.Vec2, kind, hue float64) (grown sprig, size float64) {
	above := s.now.Land.Height(at) - terrain.SeaLevel
	switch {
	case above < 0:
	case kind < 0.4*geom.Smoothstep(1.3, 2.4, above)*geom.Smoothstep(0.3, 0.6, ground.Noise(7, at, 11)):
		return sprig{s.nature.Marram, drawing.Instance{Dye: palette.Marram.Mix(palette.SeaTurf, hue), Sway: 0.2, Exposed: 1}, 1.5}, 1
	case kind > 0.9988 && above < 0.5:
		return sprig{s.nature.Seal, drawing.Instance{Dye: palette.White}, longestReach}, 1.2
	case kind > 0.96:
		return sprig{s.nature.Stone, drawing.Instance{Dye: palette.Chalk.Mix(palette.Pink, 0.5*hue), Exposed: 1}, 1}, 0.6
	}
	return sprig{}, 0
}
