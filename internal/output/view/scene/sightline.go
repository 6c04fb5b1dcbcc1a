package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/play"
	"pedalvale/world"
)

// treeOpacity fades a tree that comes between the camera and what it looks at.
// A trace is left to explain its shadow, unless the camera is among its branches.
func (s *Stage) treeOpacity(t tree) float64 {
	const trace, longestSight = 0.2, 16
	foot, eye := t.Pose.Origin(), s.outlook.Eye
	at, spread, height := mesh.Under(foot), t.species.Spread*t.size, t.species.Height*t.size
	if cursor := s.now.Cursor; s.now.State == play.InsertBuilding && cursor.Kind != nil && float64(eye[1]-foot[1]) > height {
		// From above, a crown covers the ground beyond its trunk.
		site, covered := cursor.Kind.Site(cursor.At, cursor.Heading), at.Add(geom.Dir(s.outlook.Heading).Scale(0.45*height))
		return geom.Lerp(trace, 1, geom.Smoothstep(spread+1, spread+3, min(site.Dist(at), site.Dist(covered))))
	}
	if height < 4 { // a sapling hides no one
		return 1
	}
	sight := s.outlook.Sight()
	aside, along := sight.Local(at)
	length := sight.Centre.Dist(s.outlook.Subject)
	if !s.isRiding() {
		length = min(length, longestSight)
	}
	// A low camera sees the rider under the crowns beside them, and a high one does not.
	low := geom.Smoothstep(3, 1.5, float64(eye[1]-s.outlook.Focus[1]))
	width := geom.Lerp(spread, 0.4, low*geom.Smoothstep(0.5*length, length, along))
	beyond := length + (1-low)*spread
	aloof := max(geom.Smoothstep(width, width+0.8, math.Abs(aside)), geom.Smoothstep(beyond-1.2, beyond, along))
	return max(aloof, trace*geom.Smoothstep(spread+1, spread+3, sight.Centre.Dist(at)))
}

// opacityOf fades a thing of some girth that the rider has gone past or into, while it is before the camera.
func (s *Stage) opacityOf(at geom.Vec2, girth float64) float64 {
	if !s.isRiding() || girth == 0 {
		return 1
	}
	sight := s.outlook.Sight()
	aside, along := sight.Local(at)
	_, rider := sight.Local(s.outlook.Rider.At)
	return max(geom.Smoothstep(girth, girth+1, math.Abs(aside)), geom.Smoothstep(rider+girth-1.2, rider+girth+0.8, along))
}

// opacityByLens fades a thing of some girth as the camera comes up to it, before it can fill the picture.
func (s *Stage) opacityByLens(at geom.Vec2, girth float64) float64 {
	if !s.isRiding() {
		return 1
	}
	return geom.Smoothstep(girth+1.5, girth+3.5, at.Dist(mesh.Under(s.outlook.Eye)))
}

// opacityOfBanner fades one whose cloth a high camera is about to meet, or to look at the rider through.
func (s *Stage) opacityOfBanner(pose mesh.Pose) float64 {
	const trace, middle, half = 0.25, (model.BannerTop + model.BannerHem) / 2, (model.BannerTop - model.BannerHem) / 2
	foot, eye, rider := pose.Origin(), s.outlook.Eye, &s.outlook.Rider
	away := mesh.Under(foot).Dist(mesh.Under(eye))
	far := geom.Smoothstep(6, 12, away)
	// Close by, the cloth is in the way at the height of the eye. Further off, it is so at that of the line to the rider.
	sight := geom.Lerp(float64(eye[1]), rider.Height+1, far*min(1, away/rider.At.Dist(mesh.Under(eye))))
	aloof := geom.Smoothstep(half+0.2+0.6*far, half+0.7+0.6*far, math.Abs(sight-float64(foot[1])-middle))
	return max(aloof, s.opacityOf(mesh.Under(foot), model.BannerAside), trace*far)
}

// opacityOfFigure fades a villager or a goat who is between the camera and the rider.
func (s *Stage) opacityOfFigure(at geom.Vec2) float64 {
	if !s.isRiding() {
		return 1
	}
	sight := geom.Box{Centre: s.outlook.Rider.At, Facing: s.outlook.Sight().Facing}
	aside, along := sight.Local(at)
	return max(geom.Smoothstep(0.8, 1.3, math.Abs(aside)), geom.Smoothstep(-2.2, -0.9, along))
}

// opacityOfBuilding fades one that hides the rider to a trace, and one that the camera is in to nothing.
func (s *Stage) opacityOfBuilding(built *world.Structure, height float64) float64 {
	const trace, perSecond, steps, touching, slim = 0.22, 5, 10, 0.55, 1.5
	eye := s.outlook.Eye
	if built.Kind.Form.IsWay() || !built.At.Within(built.Site.Radius()+14, mesh.Under(eye)) {
		delete(s.fading, built.ID)
		return 1
	}
	// A slim one, such as a lantern, is wider at the top than its site, and the rider passes close by it.
	if girth := built.Site.Radius(); girth < slim {
		return min(s.opacityOf(built.At, girth), s.opacityByLens(built.At, girth))
	}
	outside := func(at mesh.Vec) float64 {
		return max(built.Site.Dist(mesh.Under(at)), float64(at[1])-built.Floor-height)
	}
	wanted := 1.0
	for step := 0.0; step < steps && s.isRiding(); step++ {
		if outside(mix(eye, mesh.Above(s.outlook.Rider.At, s.outlook.Rider.Height+1.4), 0.9*step/steps)) == 0 {
			wanted = trace
		}
	}
	if outside(eye) < touching {
		wanted = 0
	}
	if was, known := s.fading[built.ID]; known {
		wanted = geom.Approach(was, wanted, perSecond*s.elapsed)
	}
	// The lens must never cut a wall, however suddenly it comes to one.
	s.fading[built.ID] = min(wanted, geom.Smoothstep(0.1, touching, outside(eye)))
	return s.fading[built.ID]
}
