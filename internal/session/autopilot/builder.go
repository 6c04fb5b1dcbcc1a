package autopilot

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// plan is something to place.
type plan struct {
	kind    *world.Kind
	at      geom.Vec2
	heading float64
}

func (p plan) site() geom.Box { return p.kind.Site(p.at, p.heading) }

// builder finds sites. It goes through plots on a spiral round the goal, nearest first.
type builder struct {
	chosen plan
	// It chose for this goal and this many structures, and has got to this plot.
	goal       play.Goal
	structures int
	plot       int
	// paved is how many stretches of the main street have been laid or given up.
	paved int
}

// plan returns what the bot means to place next: the goal's structure or, between goals, the main street.
func (b *builder) plan(s *play.View) (plan, bool) {
	if s.Goal.Aim != sim.ToBuild {
		return b.street(s)
	}
	if s.Goal != b.goal || len(s.Structures) != b.structures {
		if s.Goal != b.goal {
			b.plot = 0
		}
		b.goal, b.structures = s.Goal, len(s.Structures)
		b.choose(s)
	}
	return b.chosen, true
}

// refused moves on from the site that the cursor would not take.
func (b *builder) refused(s *play.View) {
	if s.Goal.Aim != sim.ToBuild {
		b.paved++
		return
	}
	b.plot++
	b.choose(s)
}

func (b *builder) choose(s *play.View) {
	const firstRing, spread, lastPlot = 11.0, 2.4, 6000
	k, centre := s.Goal.Build, s.Goal.At
	if b.chosen = (plan{kind: k, at: centre}); k.Form == world.Addition {
		b.chosen.at = centre.Add(geom.Spiral(b.plot % 4))
		return
	}
	for ; b.plot < lastPlot; b.plot++ {
		out := geom.Spiral(b.plot + 1)
		at := centre.Add(out.Unit().Scale(firstRing)).Add(out.Scale(spread))
		if p := (plan{k, at, centre.Sub(at).Heading()}); looksFit(s, p, centre) {
			b.chosen = p
			return
		}
	}
	b.plot = 0
}

// looksFit is what can be told from the saddle. Only the cursor can tell for sure.
func looksFit(s *play.View, p plan, centre geom.Vec2) bool {
	const garden, lane, clearOfSpots, mostUneven, shore = 3.4, 4.0, 5.5, 2.2, 6.0
	site := p.site()
	crowds := func(other world.Structure) bool {
		return other.At.Within(site.Radius()+other.Site.Radius()+garden, p.at) && other.Site.Overlaps(site.Grown(garden))
	}
	covers := func(spot sim.Spot) bool { return site.Dist(spot.At) < clearOfSpots }
	if mainStreet(s).Overlaps(site.Grown(lane)) || slices.ContainsFunc(s.Structures, crowds) || slices.ContainsFunc(s.Spots, covers) {
		return false
	}
	if _, isByALane := s.Lanes.Nearest(p.at, site.Radius()+lane); isByALane {
		return false
	}
	low, high, byWater := math.Inf(1), math.Inf(-1), false
	for c := range p.at.CellsAround(site.Radius() + shore) {
		_, wet := s.Land.Water(c)
		switch d := site.Dist(c.Centre()); {
		case d > geom.CellSize:
			byWater = byWater || wet && d < shore
		case !s.Land.Open(c):
			return false
		default:
			low, high = min(low, s.Land.CellHeight(c)), max(high, s.Land.CellHeight(c))
		}
	}
	return high-low < mostUneven && (byWater || p.kind.Near != world.Water) && isOnThisBank(s, centre, p.at)
}

func isOnThisBank(s *play.View, from, to geom.Vec2) bool {
	steps := math.Ceil(from.Dist(to) / geom.CellSize)
	for i := 1.0; i < steps; i++ {
		if !s.Land.Open(from.Lerp(to, i/steps).Cell()) {
			return false
		}
	}
	return true
}

// mainStreet runs from the green to the nearest forest.
func mainStreet(s *play.View) geom.Box {
	green, forest := s.Land.Places().Start, s.Land.Places().ForestNodes[0]
	return geom.Box{Centre: green.Lerp(forest, 0.5), Facing: forest.Sub(green).Unit(), HalfDepth: float64(green.Dist(forest) / 2)}
}

// street returns the next stretch of the main street, if the bot is passing it with nothing better to do.
func (b *builder) street(s *play.View) (plan, bool) {
	const settled = 4 // villagers
	i := slices.IndexFunc(s.Blueprints, func(k *world.Kind) bool { return k.Form == world.Road && k.Cost.Total() == 0 })
	if i < 0 || s.Goal.Aim != sim.ToExplore || len(s.Villagers) < settled || s.Me().Energy < s.Blueprints[i].Energy {
		return plan{}, false
	}
	road, street := s.Blueprints[i], mainStreet(s)
	for ; float64(float64(b.paved+1)*road.Depth) < 2*street.HalfDepth; b.paved++ {
		p := plan{road, street.At(0, float64((float64(b.paved)+0.5)*road.Depth)-street.HalfDepth), street.Facing.Heading()}
		if !slices.ContainsFunc(s.Structures, func(laid world.Structure) bool { return laid.Site.Dist(p.at) == 0 }) {
			return p, s.Me().At.Within(play.CursorReach-5, p.at)
		}
	}
	return plan{}, false
}

// place is one tick in InsertBuilding.
func (b *Bot) place(s *play.View) hw.Controls {
	const (
		nearEnough = 0.3  // metres
		square     = 0.14 // radians; more than half of one turn of the cursor
	)
	cursor, still := s.Cursor, hw.Controls{}
	p, wanted := b.builder.plan(s)
	if me := s.Me().At; !wanted || !me.Within(play.CursorReach-1, p.at) || p.kind.Form == world.Building && p.site().Dist(me) < 1 {
		return b.press(s, still, hw.Cancel)
	}
	// The stick and the buttons are worked at once.
	right, ahead := geom.Box{Centre: cursor.At, Facing: geom.Dir(cursor.North)}.Local(p.at)
	stick := geom.Vec2{X: right, Z: ahead}.Limit(1)
	moving := hw.Controls{Steer: stick.X, Forward: max(0, stick.Z), Brake: max(0, -stick.Z)}
	if s.Tick < b.restUntil && b.last == hw.Build { // the cursor stays until the stick has been let go
		return still
	}
	turn := geom.Wrap(p.heading - cursor.Heading)
	if p.kind.Form.IsWay() {
		turn = geom.Wrap(2*turn) / 2
	}
	switch leaves := (slices.Index(cursor.Kinds, p.kind) - slices.Index(cursor.Kinds, cursor.Kind) + len(cursor.Kinds)) % len(cursor.Kinds); {
	case leaves > len(cursor.Kinds)/2:
		return b.press(s, moving, hw.Previous)
	case leaves > 0:
		return b.press(s, moving, hw.Next)
	case turn > square && p.kind.Form != world.Addition:
		return b.press(s, moving, hw.GearUp)
	case turn < -square && p.kind.Form != world.Addition:
		return b.press(s, moving, hw.GearDown)
	case !cursor.At.Within(nearEnough, p.at):
		return moving
	case cursor.Fits():
		return b.press(s, still, hw.Action)
	}
	b.builder.refused(s)
	return still
}
