package autopilot

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/game"
	"pedalvale/world"
)

// builder goes through plots on a spiral round the village green, nearest first.
type builder struct{ plot int }

func plotAt(green geom.Vec2, n int) geom.Vec2 {
	const (
		goldenAngle = 2.399963
		firstRing   = 14.0 // metres
		spread      = 3.6
	)
	return green.Add(geom.Dir(float64(float64(n) * goldenAngle)).Scale(firstRing + float64(spread*math.Sqrt(float64(n)))))
}

// site returns the first plot that looks fit for the goal's structure. Only the ghost can tell for sure.
func (b *builder) site(s *game.Snapshot) geom.Vec2 {
	const (
		garden   = 3.0
		lane     = 4.0
		lastPlot = 4000
	)
	green := s.Goal.At
	radius := s.Goal.Build.Site(green, 0).Radius()
	toForest := s.Land.NearestNode(green).Sub(green)
	mainStreet := geom.Box{Centre: green.Add(toForest.Scale(0.5)), Facing: toForest.Unit(), HalfDepth: float64(toForest.Len() / 2)}
	for ; b.plot < lastPlot; b.plot++ {
		at := plotAt(green, b.plot)
		crowds := func(other world.Structure) bool { return other.Site.Dist(at) < radius+garden }
		if s.Land.Open(at.Cell()) && mainStreet.Dist(at) > radius+lane && !slices.ContainsFunc(s.Structures, crowds) {
			return at
		}
	}
	b.plot = 0
	return green
}

// place is one tick in InsertBuilding.
func (b *Bot) place(s *game.Snapshot) hw.Controls {
	ghost, still := s.Ghost, hw.Controls{}
	if s.Goal.Kind != game.PlaceBuilding {
		return b.press(s, still, hw.Cancel)
	}
	site := b.builder.site(s)
	if !s.Riders[0].At.Within(game.GhostReach-1, site) {
		return b.press(s, still, hw.Cancel)
	}
	const (
		nearEnough = 0.3  // metres
		square     = 0.15 // radians; more than half of one turn of the ghost
	)
	switch turn := geom.Wrap(s.Goal.At.Sub(site).Heading() - ghost.Heading); {
	case ghost.Kind != s.Goal.Build:
		return b.press(s, still, hw.Next)
	case !ghost.At.Within(nearEnough, site):
		right, ahead := geom.Box{Centre: ghost.At, Facing: geom.Dir(ghost.North)}.Local(site)
		stick := geom.Vec2{X: right, Z: ahead}.Limit(1)
		return hw.Controls{Steer: stick.X, Forward: max(0, stick.Z), Brake: max(0, -stick.Z)}
	case turn > square:
		return b.press(s, still, hw.GearUp)
	case turn < -square:
		return b.press(s, still, hw.GearDown)
	case ghost.Fits():
		return b.press(s, still, hw.Action)
	}
	b.builder.plot++
	return still
}
