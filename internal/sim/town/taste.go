package town

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// metresPerPoint is how far the planner goes from where a building belongs, to gain a point of renown.
const metresPerPoint = 7.0

// taste is where the planner would have one kind, apart from its renown. It keeps the
// town together, sends workshops and fields to its edge, and lets a few homes gather at each far workshop.
type taste struct {
	kind   *world.Kind
	square geom.Vec2
	// edge is the distance from the square within which most of the homes and shops stand.
	edge float64
	// hamlets counts the buildings at each node that has a workshop.
	hamlets map[geom.Vec2]int
}

func (t *Town) tasteOf(k *world.Kind) taste {
	taste := taste{kind: k, square: t.square, hamlets: map[geom.Vec2]int{}}
	distances := []float64{0}
	worked := map[geom.Vec2]bool{}
	for _, b := range t.now().buildings {
		switch centre, found := t.centreNear(b.site.Centre); {
		case found && centre != t.square:
			taste.hamlets[centre]++
			worked[centre] = worked[centre] || b.kind.Near != ""
		case found && (b.kind.Group == world.Homes || b.kind.Group == world.Shops):
			distances = append(distances, b.site.Centre.Dist(t.square))
		}
	}
	for node, isWorked := range worked {
		if !isWorked {
			delete(taste.hamlets, node)
		}
	}
	slices.Sort(distances)
	taste.edge = distances[len(distances)*5/6]
	return taste
}

// centreNear returns the node of the hamlet, or else the square, that a place belongs to.
func (t *Town) centreNear(at geom.Vec2) (centre geom.Vec2, found bool) {
	for _, node := range t.planned().hamlets {
		if at.Within(1.4*hamletRadius, node) {
			return node, true
		}
	}
	return t.square, at.Within(Radius, t.square)
}

func (t taste) suits(centre geom.Vec2) bool {
	const largestHamlet = 6
	if centre == t.square {
		return true
	}
	isHomely := t.kind.Group == world.Homes || t.kind.Group == world.Amenities && t.kind.Cheer <= 2
	return isHomely && t.hamlets[centre] > 0 && t.hamlets[centre] < largestHamlet
}

// of returns the points that a site gains or loses.
func (t taste) of(site geom.Box, edge kerb) float64 {
	const newStreet, hamletsWelcome = 2.0, 3.0
	const beyondEdge, nearestEdge = 22.0, 62.0 // metres
	away := site.Centre.Dist(edge.centre)
	points := 0.0
	if edge.isPlanned {
		points -= newStreet
	}
	switch {
	case edge.centre != t.square:
		points += hamletsWelcome - float64(t.hamlets[edge.centre])
	case t.kind.Group == world.Workshops || t.kind.Group == world.Fields:
		away = math.Abs(away - max(nearestEdge, t.edge+beyondEdge))
	}
	return points - away/metresPerPoint
}
