package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
)

// laneBridge carries a lane over water.
type laneBridge struct {
	mesh   *mesh.Mesh
	lamps  []mesh.Vec
	centre mesh.Vec
	radius float64
}

func buildBridges(network *lanes.Network) (bridges []laneBridge) {
	isFree := func(at geom.Vec2) bool { return ground.FromLane(network, at) > 0.2 }
	for _, span := range network.Bridges {
		m, lamps := model.LaneBridge(span, isFree)
		low, high := m.Bounds()
		bridges = append(bridges, laneBridge{m, lamps, mix(low, high, 0.5), float64(high.Sub(low).Len()) / 2})
	}
	return bridges
}

func (s *Stage) addBridges() {
	for i := range s.valley.bridges {
		b := &s.valley.bridges[i]
		p := s.presenceOf(b.centre, b.radius)
		if p.absent() || s.fromEye(b.centre) > 4*s.quality.FigureReach {
			continue
		}
		p.exposed = 0.7
		p.add(b.mesh, mesh.At(0, 0, 0), palette.White)
		for _, flame := range b.lamps {
			s.addLampLight(flame)
		}
	}
}
