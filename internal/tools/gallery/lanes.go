package gallery

import (
	"math"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/terrain/lanes"
)

// underTheBanner rides up to the start of the climb that has the straightest lane before it.
func (s *set) underTheBanner() bool {
	const short = 11.0
	var best *lanes.Point
	least := math.Inf(1)
	for i := range s.now.Lanes.Segments {
		segment := &s.now.Lanes.Segments[i]
		start := segment.Start()
		from := start.At.Sub(start.Ahead.Scale(short + runUp))
		nearest, _ := s.now.Lanes.Nearest(from, math.Inf(1))
		if off := from.Dist(s.now.Lanes.At(nearest).At); segment.Kind == lanes.Climb && off < least {
			best, least = start, off
		}
	}
	if best != nil {
		s.arrive(best.At.Sub(best.Ahead.Scale(short)), best.Ahead.Heading())
	}
	return best != nil
}

// intoTheHairpin comes down the best climb, as far as its sharpest turn.
func (s *set) intoTheHairpin() bool {
	const round, ahead, patience = 21.0, 5.0, 600
	segments := s.now.Lanes.Segments
	if len(segments) == 0 || segments[0].Kind != lanes.Climb {
		return false
	}
	climb := &segments[0]
	entry, sharpest := 0.0, 0.0
	for along := round; along < climb.Length()-2*runUp; along += lanes.Spacing {
		turn := math.Abs(geom.Wrap(climb.PointAt(along).Ahead.Heading() - climb.PointAt(along-round).Ahead.Heading()))
		if turn > sharpest {
			entry, sharpest = along, turn
		}
	}
	along := entry + 2*runUp
	top := climb.PointAt(along)
	s.carry(top.At, top.Ahead.Heading()+math.Pi)
	s.hold(hw.Controls{}, newsTime)
	for tick := 0; tick < patience && along > entry-ahead; tick++ {
		for along > 0 && climb.PointAt(along).At.Within(ahead, s.now.Me().At) {
			along--
		}
		s.pedalToward(climb.PointAt(along).At)
	}
	return true
}

// downTheGreatClimb rides a little way down a land's ascent, from above its middle.
func (s *set) downTheGreatClimb() bool {
	const points, ahead, patience = 9, 6.0, 600
	line := s.now.Land.Places().Ascent
	if len(line) == 0 {
		return false
	}
	next := len(line) * 63 / 100
	end := next - points
	s.carry(line[next], line[next-1].Sub(line[next]).Heading())
	s.waitForQuiet()
	for tick := 0; tick < patience && next > end; tick++ {
		if line[next].Within(ahead, s.now.Me().At) {
			next--
		}
		s.pedalToward(line[next])
	}
	return true
}
