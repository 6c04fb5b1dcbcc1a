package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/view/drawing"
	"pedalvale/internal/view/ground"
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/palette"
	"pedalvale/terrain"
	"pedalvale/world"
)

// paving is the roads and trodden yards of the structures in one plot, as one mesh.
type paving struct {
	mesh      *mesh.Mesh
	low, high mesh.Vec
	// made sums up the structures that the mesh shows, and wanted those that are there now.
	made, wanted uint64
}

const (
	plotSide = 96
	// layer is the height between one coat on the ground and the next.
	layer = 0.012
	// roadSteps is the number of lengths in which a road is laid.
	roadSteps = 8
)

func (s *Stage) addPaving() {
	for i := range s.now.Structures {
		built := &s.now.Structures[i]
		plot := squareOf(built.At, plotSide)
		if s.valley.paving[plot] == nil {
			s.valley.paving[plot] = new(paving)
		}
		p := s.valley.paving[plot]
		p.wanted = p.wanted*1_000_003 + uint64(built.ID*(roadSteps+1)+laid(built))
	}
	for plot, p := range s.valley.paving {
		if p.wanted == 0 {
			delete(s.valley.paving, plot)
			continue
		}
		if p.made != p.wanted {
			p.mesh, p.made = s.pave(plot), p.wanted
			p.low, p.high = p.mesh.Bounds()
		}
		if p.wanted = 0; s.view.SeesBox(p.low, p.high) {
			s.out.AddFixed(drawing.Paving, p.mesh)
		}
	}
}

// laid returns how many of a road's lengths show.
func laid(built *world.Structure) int {
	if built.Kind.Form != world.Road {
		return roadSteps
	}
	return max(1, int(built.Progress()*roadSteps))
}

func (s *Stage) pave(plot geom.Cell) *mesh.Mesh {
	m, land := new(mesh.Mesh), s.now.Land
	for i := range s.now.Structures {
		switch built := &s.now.Structures[i]; {
		case squareOf(built.At, plotSide) != plot:
		case built.Kind.Form == world.Road:
			site := built.Site
			site.HalfDepth *= float64(laid(built)) / roadSteps
			road(m, land, site)
		case built.Kind.Form == world.Building:
			ground.Drape(m, land, ground.Rounded(built.Site.Grown(1.1), 2.2), layer, palette.Dirt.Mix(palette.Meadow, 0.6))
			ground.Drape(m, land, ground.Rounded(built.Site.Grown(0.4), 1.4), 2*layer, palette.Dirt)
			ground.Drape(m, land, ground.Rounded(doorPath(built), 1.2), 2*layer, palette.Dirt)
		}
	}
	return m
}

// doorPath is the trodden ground before a door.
func doorPath(built *world.Structure) geom.Box {
	if built.Kind.Form != world.Building {
		return built.Site
	}
	return geom.Box{Centre: built.Site.At(0, built.Site.HalfDepth+1), Facing: built.Site.Facing, HalfWidth: 1.3, HalfDepth: 2.6}
}

// road is a worn verge, bare earth, and two broken ruts. Its ends reach on a little, so that roads join.
func road(m *mesh.Mesh, land *terrain.Land, site geom.Box) {
	earth := site
	earth.HalfDepth += 0.5
	ground.Drape(m, land, ground.Rounded(earth.Grown(0.3), 1.3), layer, palette.Dirt.Mix(palette.Meadow, 0.6))
	ground.Drape(m, land, ground.Rounded(earth.Grown(-0.1), 1), 2*layer, palette.Dirt)
	dashes := max(1, int(site.HalfDepth/1.5))
	for i := range 2 * dashes {
		luck := geom.Chance(9, site.Centre.Cell().X+i, site.Centre.Cell().Z)
		half := site.HalfDepth / float64(dashes)
		right := site.HalfWidth * (0.8*float64(i%2) - 0.4 + 0.06*(luck-0.5))
		rut := geom.Box{Centre: site.At(right, half*float64(i/2*2+1)-site.HalfDepth), Facing: site.Facing, HalfWidth: 0.1 + 0.08*luck, HalfDepth: half * (0.98 - 0.35*luck)}
		ground.Drape(m, land, ground.Rounded(rut, 0.2), 3*layer, palette.Rut)
	}
}
