package scene

import (
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// presence is how a thing takes part in the frame: it may be seen, cast a shadow, both or neither.
type presence struct {
	out         *drawing.Scene
	seen, casts bool
	material    drawing.Material
	exposed     float32
	opacity     float64
}

// presenceOf judges a thing by a ball that holds it.
func (s *Stage) presenceOf(centre mesh.Vec, radius float64) presence {
	return presence{&s.out, s.view.SeesBall(centre, radius), s.castsIntoView(centre, radius), drawing.Solid, 0, 1}
}

func (p presence) absent() bool { return !p.seen && !p.casts }

func (p presence) add(m *mesh.Mesh, pose mesh.Pose, dye palette.Colour) {
	p.addPart(m, len(m.Indices), drawing.Instance{Pose: pose, Dye: dye.Faded(p.opacity), Exposed: p.exposed})
}

func (p presence) addPart(m *mesh.Mesh, indices int, in drawing.Instance) {
	if p.seen {
		p.out.AddPart(p.material, m, indices, in)
	}
	if p.casts {
		p.out.AddPart(drawing.Caster, m, indices, in)
	}
}

// veiled returns the presence of a thing that is seen through, unless its opacity is 1.
func (p presence) veiled(opacity float64) presence {
	if opacity < 1 {
		p.material, p.opacity, p.seen = drawing.Veil, opacity, p.seen && opacity > 0
	}
	return p
}

// bright returns the presence of a sign, which is to be read whichever way the sun is.
func (p presence) bright() presence {
	if p.material != drawing.Veil {
		p.material = drawing.Bright
	}
	return p
}

// shadowOnly returns the presence of a simpler shape that stands in for a thing's shadow.
func (p presence) shadowOnly() presence {
	p.seen = false
	return p
}

// detail returns the presence of a part too small to be missed from the shadow.
func (p presence) detail() presence {
	p.casts = false
	return p
}

// sturdyPresence is that of a building or the like, whose edges a coarse shadow map would only fray.
func (s *Stage) sturdyPresence(centre mesh.Vec, radius float64) presence {
	p := s.presenceOf(centre, radius)
	if p.exposed = 1; !s.quality.FullShadows {
		p.material = drawing.Distant
	}
	return p
}

// goods returns the presence of stacked goods, which are many and so cast shadows only where that is cheap.
func (p presence) goods(quality drawing.Quality) presence {
	p.casts = p.casts && quality.FullShadows
	return p
}
