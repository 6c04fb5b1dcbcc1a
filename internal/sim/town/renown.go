package town

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// Appraisal is what a town's renown would gain by one more structure, and why.
type Appraisal struct {
	Renown int
	// Reasons add up to Renown. The weightiest come first, and none has 0 points.
	Reasons []Reason
}

// Reason is one part of an [Appraisal].
type Reason struct {
	Cause Cause
	// Key is a key of [world.Likes] for a Site or Neighbours, a group for an Opinion, and a name for a NewQuarter.
	Key string
	// Count is how many neighbours there are or, for Itself, how many of the kind there were before.
	Count, Points int
}

// Cause is a sort of Reason.
type Cause uint8

// The causes. Neighbours is what the new building thinks of those round it, and Opinion what they think of it.
const (
	Itself Cause = iota
	Site
	Neighbours
	Opinion
	NewQuarter
)

// building is a structure as it is scored.
type building struct {
	id       int
	kind     *world.Kind
	site     geom.Box
	features featureSet
	// street is the ID of the one that its door is on, or 0.
	street int
	// neighbours counts those that it cares about, by the key of its likes.
	neighbours map[string]int
}

// standing is the score of all that stands.
type standing struct {
	layout    int
	buildings []building
	quarters  []Quarter
	renown    int
	// frontier is nil until it is first needed.
	frontier []*plannedStreet
}

func (t *Town) survey() *standing {
	s := &standing{layout: t.world.Layout()}
	copies := map[*world.Kind]int{}
	for built := range t.world.All() {
		s.renown += t.pointsForCopy(built.Kind, copies[built.Kind])
		copies[built.Kind]++
		if built.Kind.Form == world.Building {
			s.buildings = append(s.buildings, t.describe(built.ID, built.Kind, built.Site))
		}
	}
	for i := range s.buildings {
		b := &s.buildings[i]
		b.neighbours = t.countNeighbours(b, s.buildings)
		s.renown += sum(t.ownReasons(nil, b))
	}
	s.quarters = t.findQuarters(s.buildings)
	for _, q := range s.quarters {
		s.renown += q.Kind.Renown
	}
	return s
}

func (t *Town) describe(id int, k *world.Kind, site geom.Box) building {
	street, isOnStreet := t.streetAt(world.DoorOf(site))
	return building{id: id, kind: k, site: site, street: street, features: t.featuresAt(site.Centre).with(world.OnStreet, isOnStreet)}
}

func (t *Town) areNeighbours(a, b *building) bool {
	return a.id != b.id && a.site.Centre.Within(t.world.Catalogue().Renown.Reach, b.site.Centre)
}

func (t *Town) countNeighbours(b *building, all []building) map[string]int {
	counts := map[string]int{}
	for i := range all {
		if !t.areNeighbours(b, &all[i]) {
			continue
		}
		if key := b.kind.KeyFor(all[i].kind); key != "" {
			counts[key]++
		}
	}
	return counts
}

// pointsForCopy is what a kind earns wherever it stands, when so many came before it.
func (t *Town) pointsForCopy(k *world.Kind, before int) int {
	return t.pointsFor(k.Renown, before+1) - t.pointsFor(k.Renown, before)
}

// pointsFor sums the points of so many of one thing, of which each earns a share of the last.
func (t *Town) pointsFor(first, count int) int {
	total, next := 0.0, float64(first)
	for ; count > 0 && math.Abs(next) > 0.01; count-- {
		total += next
		next = float64(next * t.world.Catalogue().Renown.Repeats)
	}
	return int(math.Round(total))
}

// ownReasons adds what a building thinks of its site and its neighbours, in no fixed order.
func (t *Town) ownReasons(reasons []Reason, b *building) []Reason {
	for _, f := range world.Features {
		if b.features.has(f) {
			reasons = append(reasons, Reason{Cause: Site, Key: string(f), Points: b.kind.Likes[string(f)]})
		}
	}
	for key, count := range b.neighbours {
		reasons = append(reasons, Reason{Neighbours, key, count, t.pointsFor(b.kind.Likes[key], count)})
	}
	return reasons
}

// opinions adds what its neighbours would think of a new building, by their group.
func (t *Town) opinions(reasons []Reason, b *building) []Reason {
	all := t.now().buildings
	for i := range all {
		other := &all[i]
		if !t.areNeighbours(b, other) {
			continue
		}
		key := other.kind.KeyFor(b.kind)
		like, before := other.kind.Likes[key], other.neighbours[key]
		points := t.pointsFor(like, before+1) - t.pointsFor(like, before)
		if points == 0 {
			continue
		}
		group := string(other.kind.Group)
		at := slices.IndexFunc(reasons, func(r Reason) bool { return r.Cause == Opinion && r.Key == group })
		if at < 0 {
			at = len(reasons)
			reasons = append(reasons, Reason{Cause: Opinion, Key: group})
		}
		reasons[at].Count++
		reasons[at].Points += points
	}
	return reasons
}

// Appraise scores a structure that is not yet there.
func (t *Town) Appraise(k *world.Kind, at geom.Vec2, heading float64) Appraisal {
	site := k.Site(at, heading)
	reasons := t.reasonsFor(k, site, k.Form == world.Building && k.Near == "" && t.streetToOpen(site) != nil)
	reasons = slices.DeleteFunc(reasons, func(r Reason) bool { return r.Points == 0 })
	slices.SortFunc(reasons, func(a, b Reason) int {
		return cmp.Or(max(b.Points, -b.Points)-max(a.Points, -a.Points), cmp.Compare(a.Cause, b.Cause), cmp.Compare(a.Key, b.Key))
	})
	return Appraisal{sum(reasons), reasons}
}

func (t *Town) reasonsFor(k *world.Kind, site geom.Box, opensStreet bool) []Reason {
	before := t.world.Count(k)
	const usual = 6
	reasons := append(make([]Reason, 0, usual), Reason{Cause: Itself, Count: before, Points: t.pointsForCopy(k, before)})
	if k.Form != world.Building {
		return reasons
	}
	b := t.describe(0, k, site)
	b.features = b.features.with(world.OnStreet, opensStreet)
	b.neighbours = t.countNeighbours(&b, t.now().buildings)
	reasons = t.opinions(t.ownReasons(reasons, &b), &b)
	if q, made := t.quarterMadeBy(b); made {
		reasons = append(reasons, Reason{Cause: NewQuarter, Key: q.Name, Points: q.Kind.Renown})
	}
	return reasons
}

func sum(reasons []Reason) (points int) {
	for _, r := range reasons {
		points += r.Points
	}
	return points
}
