package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// paving is what the structures of one plot lay on the ground.
type paving struct {
	// near has every stone and rut, and far only the roads and paths. Each is made when it is first seen.
	near, far *mesh.Mesh
	low, high mesh.Vec
	// made sums up the structures that the meshes show, and wanted those that are there now.
	made, wanted uint64
}

const (
	plotSide = 36
	// layer is the height between one coat on the ground and the next.
	layer = 0.012
	// farLift keeps what is not cut to the ground above it.
	farLift = 0.08
	// roadSteps is the number of lengths in which a road is laid.
	roadSteps = 8
	// pavedModel names the road that is of stone. Any other is of dirt.
	pavedModel = "paving"
)

func (s *Stage) addPaving() {
	s.out.AddFixed(drawing.Paving, s.valley.footpaths.mesh)
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; s.isPavedApart(built) {
			s.want(built)
		}
	}
	for plot, p := range s.valley.paving {
		if p.wanted == 0 {
			delete(s.valley.paving, plot)
			continue
		}
		if p.made != p.wanted {
			p.near, p.far, p.made = nil, nil, p.wanted
		}
		if p.wanted = 0; s.view.SeesBox(p.low, p.high) {
			s.addPlot(plot, p)
		}
	}
}

// isPavedApart reports whether a structure lays anything that is not painted with the town's streets.
func (s *Stage) isPavedApart(built *world.Structure) bool {
	form := built.Kind.Form
	return form == world.Road || form == world.Terrace || built.Kind.HasDoor() && !s.valley.town.onStreet[built.ID]
}

func (s *Stage) want(built *world.Structure) {
	plot := squareOf(built.At, plotSide)
	p := s.valley.paving[plot]
	if p == nil {
		p = new(paving)
		s.valley.paving[plot] = p
	}
	middle, reach := mesh.Above(built.At, built.Floor), mesh.V(1, 0.5, 1).Mul(float32(built.Site.Radius()+2))
	if p.wanted == 0 {
		p.low, p.high = middle, middle
	}
	for axis := range middle {
		p.low[axis], p.high[axis] = min(p.low[axis], middle[axis]-reach[axis]), max(p.high[axis], middle[axis]+reach[axis])
	}
	p.wanted = stamped(p.wanted, built)
}

func (s *Stage) addPlot(plot geom.Cell, p *paving) {
	nearest := s.outlook.Focus
	for axis := range nearest {
		nearest[axis] = min(max(nearest[axis], p.low[axis]), p.high[axis])
	}
	shown, near := &p.far, s.remoteness(nearest) < s.quality.CoverReach+4
	if near {
		shown = &p.near
	}
	if *shown == nil {
		*shown = s.pave(plot, near)
	}
	// Far plots are many and small, so they are added as copies, which a back end may draw together.
	s.out.Add(drawing.Paving, *shown, drawing.Instance{Pose: mesh.At(0, 0, 0), Dye: palette.White})
}

// laid returns how many of a road's lengths show. Anything else changes only as it is finished.
func laid(built *world.Structure) int {
	if built.Kind.Form != world.Road && !built.Finished {
		return 0
	}
	return max(1, int(built.Progress()*roadSteps))
}

func (s *Stage) pave(plot geom.Cell, near bool) *mesh.Mesh {
	m, land := new(mesh.Mesh), s.now.Land
	for i := range s.now.Structures {
		switch built := &s.now.Structures[i]; {
		case squareOf(built.At, plotSide) != plot || !s.isPavedApart(built):
		case built.Kind.Form == world.Road:
			site := built.Site
			site.HalfDepth *= float64(laid(built)) / roadSteps
			road(m, land, site, built.Kind.Model == pavedModel, near)
		case built.Kind.Form == world.Terrace:
			terrace(m, land, built.Site)
		default:
			path := doorPath(built)
			// Paving is kept in front of the ground, and from above would show through a low floor.
			if built.Finished && s.modelOf(built).Floors(built.Site) {
				path.Centre, path.HalfDepth = built.Site.At(0, built.Site.HalfDepth+1.6), 1.9
			}
			if near {
				ground.Drape(m, land, ground.Rounded(path, 0.9), 2*layer, palette.Dirt)
			} else {
				ground.Lay(m, land, path, farLift, palette.Dirt)
			}
		}
	}
	return m
}

// doorPath is the trodden ground before a door.
func doorPath(built *world.Structure) geom.Box {
	if !built.Kind.HasDoor() {
		return built.Site
	}
	return geom.Box{Centre: built.Site.At(0, built.Site.HalfDepth+1), Facing: built.Site.Facing, HalfWidth: 1, HalfDepth: 2.6}
}
