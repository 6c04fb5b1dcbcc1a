package scene

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// companion is what is carried from frame to frame for one of a view's.
type companion struct {
	kind play.CompanionKind
	name string
	// livery is an index of the jerseys, which no other companion has.
	livery int
	// opacity rises from 0 as they join the ride.
	opacity float64
	cyclist
}

// jerseys leaves out the rider's own gold.
var jerseys = [...]palette.Colour{palette.Blue, palette.Pink, palette.Teal, palette.Violet, palette.Paper, palette.Red}

func (c *companion) is(other play.Companion) bool {
	return c.kind == other.Kind && c.name == other.Name
}

func (c *companion) isGhost() bool { return c.kind == play.OwnGhost || c.kind == play.HouseholdGhost }

// outfit dresses a ghost all in one pale colour.
func (c *companion) outfit() outfit {
	jersey := jerseys[c.livery%len(jerseys)]
	if c.kind == play.OwnGhost {
		jersey = palette.Glass
	}
	if c.isGhost() {
		pale := jersey.Mix(palette.White, 0.4)
		return outfit{paint: pale, jersey: pale, shorts: jersey, skin: palette.White, hair: palette.White}
	}
	return outfit{
		paint: jersey.Shade(0.8), jersey: jersey, shorts: palette.Iron,
		skin: palette.Skins[c.livery%len(palette.Skins)], hair: palette.Hair[c.livery%len(palette.Hair)],
	}
}

// addCompanions draws pacers and racers solid, and ghosts translucent. Any fades where they would hide the rider.
func (s *Stage) addCompanions() {
	const ghostly, joining = 0.55, 1.5
	s.companions = slices.DeleteFunc(s.companions, func(c companion) bool { return !slices.ContainsFunc(s.now.Companions, c.is) })
	for _, one := range s.now.Companions {
		if one.Kind == play.Fellow { // who is drawn with the riders
			continue
		}
		c := s.companionFor(one)
		r := s.companionAt(c, one.Rider)
		c.advance(r, s.elapsed)
		c.opacity = geom.Approach(c.opacity, 1, joining*s.elapsed)
		apart := geom.Smoothstep(0.4, 0.9, r.At.Dist(s.outlook.Rider.At))
		opacity := c.opacity * min(apart, s.opacityOfFigure(r.At), s.opacityByLens(r.At, 0))
		p := s.presenceOf(mesh.Above(r.At, r.Height+1), 1.6)
		if c.isGhost() {
			p, opacity = p.detail(), ghostly*opacity
		}
		p = p.veiled(opacity)
		if !p.absent() && s.fromEye(mesh.Above(r.At, r.Height)) < 2*s.quality.FigureReach {
			s.addRider(p, r, &c.cyclist, c.outfit())
		}
	}
}

// companionFor finds one, or gives a newcomer the first livery that is free.
func (s *Stage) companionFor(one play.Companion) *companion {
	for i := range s.companions {
		if s.companions[i].is(one) {
			return &s.companions[i]
		}
	}
	c := companion{kind: one.Kind, name: one.Name}
	for slices.ContainsFunc(s.companions, func(other companion) bool { return other.livery == c.livery }) {
		c.livery++
	}
	c.cranks = 2 * float64(c.livery)                    // so that no two pedal in step
	if slices.ContainsFunc(s.before.Companions, c.is) { // they did not just join
		c.opacity = 1
	}
	s.companions = append(s.companions, c)
	return &s.companions[len(s.companions)-1]
}

// companionAt returns one at the moment being drawn, leaning into the turn that they are making.
func (s *Stage) companionAt(c *companion, now sim.Rider) sim.Rider {
	const fullTurn = 1.2 // radians a second
	i := slices.IndexFunc(s.before.Companions, c.is)
	if i < 0 || s.before.Tick == s.now.Tick {
		return now
	}
	was := &s.before.Companions[i].Rider
	now.Steer = geom.Clamp(geom.Wrap(now.Heading-was.Heading)/seconds(s.now.Tick-s.before.Tick)/fullTurn, -1, 1)
	return s.blendRider(was, now)
}
