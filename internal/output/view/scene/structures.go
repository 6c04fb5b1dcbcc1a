package scene

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// modelKey names a model. Host is an addition's, and raised means under or beside a second storey.
type modelKey struct {
	kind, host *world.Kind
	raised     bool
	livery     model.Livery
}

func (s *Stage) building(key modelKey) *model.Building {
	b := s.valley.buildings[key]
	if b != nil {
		return b
	}
	switch {
	case key.host != nil:
		b = model.NewAddition(key.kind, key.host, key.livery, key.raised)
	case key.raised:
		b = model.NewRoofless(key.kind, key.livery)
	default:
		b = model.NewBuilding(key.kind, key.livery)
	}
	s.valley.buildings[key] = b
	return b
}

func (s *Stage) liveryOf(k *world.Kind, id int) model.Livery {
	return model.LiveryOf(s.now.Land.Landscape(), k, id)
}

// modelOf returns nil for what is only painted on the ground.
func (s *Stage) modelOf(built *world.Structure) *model.Building {
	switch built.Kind.Form {
	case world.Building, world.Bridge:
		return s.building(modelKey{kind: built.Kind, raised: s.raised[built.ID], livery: s.liveryOf(built.Kind, built.ID)})
	case world.Stairs:
		return s.stairs(built)
	case world.Addition:
		byID := func(other world.Structure, id int) int { return cmp.Compare(other.ID, id) }
		if i, found := slices.BinarySearchFunc(s.now.Structures, built.Host, byID); found {
			host := s.now.Structures[i].Kind
			return s.building(modelKey{built.Kind, host, s.raised[built.Host], s.liveryOf(host, built.Host)})
		}
	}
	return nil
}

func poseOf(built *world.Structure) mesh.Pose {
	return mesh.At(built.At.X, built.Floor, built.At.Z).Turn(built.Heading)
}

func isBegun(built *world.Structure) bool { return built.Finished || built.Worked > 0 }

func (s *Stage) addStructures() {
	clear(s.raised)
	if cursor := &s.now.Cursor; cursor.Over != nil && model.RaisesRoof(cursor.Kind) {
		s.raised[cursor.Over.ID] = true
	}
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Host != 0 && model.RaisesRoof(built.Kind) && isBegun(built) {
			s.raised[built.Host] = true
		}
	}
	for i := range s.now.Structures {
		built := &s.now.Structures[i]
		if built.Kind.Form == world.Heap {
			s.addHeap(built)
			continue
		}
		if !built.Finished {
			s.addSite(built)
		}
		if b := s.modelOf(built); b != nil && isBegun(built) {
			s.addStructure(built, b)
		}
		if built.Kind.Near == world.Water && built.Finished {
			s.addJetty(built)
		}
	}
}

func (s *Stage) addStructure(built *world.Structure, b *model.Building) {
	pose := poseOf(built)
	centre := pose.Apply(mesh.V(0, b.Height/2, 0))
	p := s.sturdyPresence(centre, built.Site.Radius()+b.Height).veiled(s.opacityOfBuilding(built, b.Height))
	switch {
	case p.absent():
		return
	case !built.Finished:
		p.addPart(b.Rising, b.Standing(built.Progress()), drawing.Instance{Pose: pose, Dye: palette.Unlit.Faded(p.opacity), Exposed: 1})
		if built.Kind.Given { // a great work is tall, and stands unfinished for weeks
			p.add(b.Scaffold, pose.Scale(1, min(1, 0.1+1.2*built.Progress()), 1), palette.White)
			return
		}
		p.add(b.Scaffold, pose, palette.White)
		s.addBuildingDust(built)
		return
	case s.remoteness(centre) > 80*b.Height+s.quality.FigureReach: // it is a pixel or two high
		return
	}
	shape, shadow := b.Mesh, b.Far
	switch away := s.remoteness(centre) / s.quality.FigureReach; {
	case away > 0.62:
		shape, shadow = b.Outline, b.Outline
	case away > 0.3:
		shape, shadow = b.Far, b.Outline
	}
	if s.quality.FullShadows {
		shadow = shape
	}
	p.detail().add(shape, pose, palette.White)
	p.shadowOnly().add(shadow, pose, palette.White)
	for _, flame := range b.Lamps {
		s.addLampLight(pose.Apply(flame))
	}
	for _, hub := range b.Sails {
		p.add(s.props.Sails, pose.Then(hub).Roll(math.Mod(0.7*s.outlook.Seconds+float64(built.ID), 2*math.Pi)), palette.White)
	}
	if p.seen && s.remoteness(centre) < 0.7*s.quality.FigureReach {
		s.addWorkings(p, built, b, pose)
	}
	if p.seen && s.fromEye(centre) < 0.42*s.quality.FigureReach {
		s.addStock(p.goods(s.quality), built, b, pose)
	}
}

// addWorkings adds the small parts of a building that move.
func (s *Stage) addWorkings(p presence, built *world.Structure, b *model.Building, pose mesh.Pose) {
	for _, saw := range b.Saws {
		if built.CanMake() && !isNight(s.now.Hour) {
			saw = saw.Roll(math.Mod(5*s.outlook.Seconds, 2*math.Pi))
		}
		p.add(s.props.Saw, pose.Then(saw), palette.White)
	}
	for i, place := range b.Exhibits[:min(len(b.Exhibits), len(s.now.Town.Exhibits))] {
		shape, dye := s.curioModel(s.now.Town.Exhibits[i])
		p.detail().bright().add(shape, pose.Then(place), dye)
	}
	for _, chimney := range b.Chimneys {
		s.addSmoke(pose.Apply(chimney), geom.Chance(10, built.ID, 0))
	}
	for _, spout := range b.Spouts {
		s.addJets(pose.Then(mesh.AtPoint(spout)).Scale(built.Kind.Width/4, float64(spout[1])/2.5, built.Kind.Depth/4))
	}
	for i, hive := range b.Hives {
		s.addBees(pose.Then(mesh.AtPoint(hive)), float64(i))
	}
}
