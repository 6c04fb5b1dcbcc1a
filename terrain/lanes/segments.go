package lanes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
)

// Segment is a climb or a sprint: a part of the lanes that is timed, in one direction.
type Segment struct {
	Kind  SegmentKind
	Route Route
	// Points run from its start, with Along counted from there.
	Points []Point
}

// SegmentKind tells a climb from a sprint.
type SegmentKind string

// The kinds of segment.
const (
	Climb  SegmentKind = "climb"
	Sprint SegmentKind = "sprint"
)

// Start returns its first point.
func (s *Segment) Start() *Point { return &s.Points[0] }

// Finish returns its last point.
func (s *Segment) Finish() *Point { return &s.Points[len(s.Points)-1] }

// Length is in metres.
func (s *Segment) Length() float64 { return s.Finish().Along }

// Timed is the metres to the line. That is a little short of the end, where a lane may stop and a rider turn.
func (s *Segment) Timed() float64 {
	const runOut = 9
	return s.Length() - runOut
}

// Gain is the metres from the start's height up to the finish's.
func (s *Segment) Gain() float64 { return s.Finish().Height - s.Start().Height }

// Key is the same for the same piece of road in two riders' valleys, and differs for any other.
func (s *Segment) Key() string {
	from, to := s.Start().At, s.Finish().At
	return fmt.Sprintf("%s %.0f,%.0f %.0f,%.0f %.0f %.1f", s.Kind, from.X, from.Z, to.X, to.Z, s.Length(), s.Gain())
}

// PointAt returns the place so many metres along it, or one of its ends.
func (s *Segment) PointAt(along float64) Point {
	next, _ := slices.BinarySearchFunc(s.Points, along, func(p Point, along float64) int { return cmp.Compare(p.Along, along) })
	next = min(max(next, 1), len(s.Points)-1)
	from, to := s.Points[next-1], s.Points[next]
	share := geom.Clamp((along-from.Along)/(to.Along-from.Along), 0, 1)
	from.At = from.At.Lerp(to.At, share)
	from.Height = geom.Lerp(from.Height, to.Height, share)
	from.Ahead = from.Ahead.Lerp(to.Ahead, share).Unit()
	from.Along = geom.Lerp(from.Along, to.Along, share)
	return from
}

func (n *Network) segment(kind SegmentKind, r Route) Segment {
	s := Segment{Kind: kind, Route: r}
	for p, along := range n.Walk(r) {
		s.Points = append(s.Points, *p)
		s.Finish().Along = along
	}
	return s
}

// findAscent returns the one climb that keeps to a line, if there is any, and adds its points to those that are used.
func (n *Network) findAscent(line []geom.Vec2, used map[Position]bool) []Segment {
	const leeway = 10.0
	if len(line) == 0 {
		return nil
	}
	elsewhere := map[Position]bool{}
	for way := range n.Ways {
		for i, p := range n.Ways[way].Points {
			elsewhere[Position{way, i}] = !slices.ContainsFunc(line, func(at geom.Vec2) bool { return at.Within(leeway, p.At) })
		}
	}
	climbs := n.findClimbs(1, elsewhere)
	for _, climb := range climbs {
		markUsed(climb.Route, used)
	}
	return climbs
}

func markUsed(r Route, used map[Position]bool) {
	for _, s := range r {
		for point := s.From; point <= s.To; point++ {
			used[Position{s.Way, point}] = true
		}
	}
}

// findClimbs takes the best first, and then the best of what is left. It adds their points to those that are used.
func (n *Network) findClimbs(most int, used map[Position]bool) (climbs []Segment) {
	const leastGain = 9.0
	for len(climbs) < most {
		var best ascent
		for way := range n.Ways {
			n.ascend(way, ascent{}, used, &best)
		}
		climb := n.segment(Climb, best.route)
		if len(best.route) == 0 || climb.Gain() < leastGain {
			break
		}
		markUsed(best.route, used)
		climbs = append(climbs, climb)
	}
	return climbs
}

// ascent is a run of lanes. Its worth is the height that it gains, less what a false flat of its length would.
type ascent struct {
	route Route
	worth float64
}

// ascend carries an ascent along a way and on into the next, for as long as it is worth anything.
// With none under way, one may begin anywhere on this way.
func (n *Network) ascend(way int, so ascent, used map[Position]bool, best *ascent) {
	const falseFlat, mostWays, sharpest = 0.028, 6, 1.8
	points, first := n.Ways[way].Points, 0
	for i := 1; i < len(points); i++ {
		so.worth += points[i].Height - points[i-1].Height - float64(falseFlat*(points[i].Along-points[i-1].Along))
		if so.worth <= 0 || used[Position{way, i}] {
			if len(so.route) > 0 {
				return
			}
			so.worth = 0
			first = i
		}
		if so.worth > best.worth {
			*best = ascent{append(slices.Clip(so.route), Stretch{way, first, i}), so.worth}
		}
	}
	if so.worth == 0 || len(so.route) == mostWays {
		return
	}
	so.route = append(slices.Clip(so.route), Stretch{way, first, len(points) - 1})
	for _, exit := range n.Junctions[n.Ways[way].To].Exits {
		if n.Turn(way, exit) < sharpest {
			n.ascend(exit, so, used, best)
		}
	}
}

// findSprints takes the straightest and most level runs, well apart from each other and from the village.
func (n *Network) findSprints(green geom.Vec2) (sprints []Segment) {
	const most, apart, margin = 3, 350.0, 10
	const points = 67 // about 200 m
	type run struct {
		Stretch
		roughness float64
	}
	var runs []run
	for way := 0; way < len(n.Ways); way += 2 {
		for first := margin; first+points+margin < len(n.Ways[way].Points); first += margin {
			s := Stretch{way, first, first + points}
			runs = append(runs, run{s, n.roughness(s)})
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.roughness, b.roughness) })
	for _, r := range runs {
		sprint := n.segment(Sprint, Route{r.Stretch})
		middle := sprint.Start().At.Lerp(sprint.Finish().At, 0.5)
		isNear := func(other Segment) bool { return other.Start().At.Within(apart, middle) }
		if len(sprints) < most && r.roughness < 1 && !middle.Within(apart/1.5, green) && !slices.ContainsFunc(sprints, isNear) {
			sprints = append(sprints, sprint)
		}
	}
	return sprints
}

// roughness is 1 or more for a stretch with a slope or a bend that would spoil a sprint.
func (n *Network) roughness(s Stretch) (worst float64) {
	const steepest, tightest = 0.035, 22.0
	points := n.Ways[s.Way].Points
	for i := s.From + 1; i <= s.To; i++ {
		grade := (points[i].Height - points[i-1].Height) / (points[i].Along - points[i-1].Along)
		worst = max(worst, math.Abs(grade)/steepest, float64(points[i].Bend*tightest))
	}
	return worst
}
