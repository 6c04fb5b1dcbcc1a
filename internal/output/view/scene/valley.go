package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/scenery"
	"pedalvale/internal/play"
	"pedalvale/world"
)

// valley is the meshes that were made for one land, kept until what they show changes.
type valley struct {
	shown             *play.View
	quality           drawing.Quality
	ground            *ground.Ground
	look              *scenery.Scenery
	woodland          model.Woodland
	backdrop, openSea *mesh.Mesh

	buildings map[modelKey]*model.Building
	enclosure *enclosure
	paving    map[geom.Cell]*paving
	cover     map[geom.Cell][]sprig
	fallow    [][]sprig
	// stamp is a digest of the structures and their progress, and charted is its value when the chart was painted.
	stamp, charted uint64
	falls          *waterfall
	footpaths      footpaths
	town           *townscape
	bridges        []laneBridge
	waymarks       *waymarks
	fitted
}

// sameValley tells lands apart by their places, which levelling leaves alone.
func sameValley(a, b *play.View) bool {
	return a.Seed == b.Seed && a.Lanes == b.Lanes && a.Land.Size() == b.Land.Size() &&
		a.Land.Places().Start == b.Land.Places().Start && len(a.Land.Trees()) == len(b.Land.Trees())
}

// updateValley drops what the snapshot has made stale, and reports whether that is everything.
func (s *Stage) updateValley() (fresh bool) {
	now, v := s.now, s.valley
	if fresh = v == nil || !sameValley(v.shown, now); fresh {
		v = &valley{
			shown: now, backdrop: ground.Backdrop(now.Land, now.Seed), buildings: map[modelKey]*model.Building{},
			paving: map[geom.Cell]*paving{}, cover: make(map[geom.Cell][]sprig, mostTiles), fallow: newFallow(), fitted: newFitted(), falls: s.shapeFalls(),
			bridges: buildBridges(now.Lanes),
			look:    scenery.Of(now.Land), woodland: s.trees.In(now.Land.Landscape()), openSea: ground.OpenSea(now.Land),
		}
		s.valley = v
	}
	isNewGround := v.quality != s.quality
	if isNewGround {
		v.quality, v.ground = s.quality, ground.New(now.Land, now.Lanes, s.quality.PatchSquares)
	}
	v.ground.Update(now.Land)
	if now.Land != v.shown.Land {
		clear(v.paving)
		v.fitted = newFitted()
	}
	if now.Land != v.shown.Land || len(now.Fixtures) != len(v.shown.Fixtures) {
		v.enclosure = nil
	}
	stamp := stampOf(now)
	if now.Land != v.shown.Land || stamp != v.stamp || newest(now) != newest(v.shown) || len(now.Structures) != len(v.shown.Structures) {
		streets := ground.NewTown(&now.Town)
		v.footpaths.wear(now, streets)
		v.town = s.dressTown(streets)
		v.ground.Lay(streets)
		v.ground.ForgetRoadsides()
		v.dropCover(func(geom.Vec2) bool { return true })
	} else if isNewGround {
		v.ground.Lay(v.town.Town)
	}
	if now.Catalogue != v.shown.Catalogue {
		clear(v.buildings)
	}
	// The states are copied when one changes, so the same array means the same trees.
	if len(now.Trees) > 0 && &now.Trees[0] != &v.shown.Trees[0] {
		for i, state := range now.Trees {
			if state != v.shown.Trees[i] {
				v.ground.ForgetWoods(now.Land.Trees()[i].At)
			}
		}
	}
	v.shown, v.stamp = now, stamp
	return fresh
}

// newest returns the ID of the latest structure.
func newest(now *play.View) int {
	if len(now.Structures) == 0 {
		return 0
	}
	return now.Structures[len(now.Structures)-1].ID
}

// stampOf changes when a structure comes, goes or is finished, as a road is laid, when a forest or a street is opened, and with each rank. It is never 0.
func stampOf(now *play.View) (stamp uint64) {
	for i := range now.Structures {
		if built := &now.Structures[i]; built.Kind.Form != world.Heap {
			stamp = stamped(stamp, built)
		}
	}
	for i := range now.Spots {
		if now.Spots[i].Worked {
			stamp = stamp*1_000_003 + uint64(i)
		}
	}
	for i := range now.Town.Streets {
		stamp = stamp*1_000_003 + uint64(now.Town.Streets[i].ID)
	}
	stamp = stamp*1_000_003 + uint64(len(now.Town.Ranks))
	return stamp<<1 | 1
}

func stamped(stamp uint64, built *world.Structure) uint64 {
	return stamp*1_000_003 + uint64(built.ID*(roadSteps+1)+laid(built))
}

// addLand adds the ground in view, with its water, trees and roadsides.
func (s *Stage) addLand() {
	trimmingRadius := float64(s.quality.PatchSquares) * geom.CellSize / 2
	for _, patch := range s.valley.ground.Visible(s.outlook.Eye, &s.view) {
		material := drawing.DistantGround
		if patch.Near() {
			material = drawing.Ground
		}
		for _, t := range patch.Trimmings {
			if s.view.SeesBox(t.Low, t.High) && mesh.Under(mix(t.Low, t.High, 0.5)).Within(s.coverReach()+trimmingRadius, mesh.Under(s.outlook.Eye)) {
				s.out.AddFixed(material, t.Mesh)
			}
		}
		s.out.AddFixed(material, patch.Surface)
		s.out.AddFixed(drawing.Water, patch.Water)
		s.addTrees(patch)
		s.addRoadside(patch)
	}
	s.out.AddFixed(drawing.DistantGround, s.valley.backdrop)
	s.out.AddFixed(drawing.Water, s.valley.openSea)
}
