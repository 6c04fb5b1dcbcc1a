package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Spot is a node, which has a Resource, or else a landmark.
type Spot struct {
	Resource world.Resource
	Landmark terrain.LandmarkKind
	At       geom.Vec2
	// Worked marks a forest that woodcutters have been sent to.
	Found, Worked bool
	// Drifts counts those of wildflowers round a landmark.
	Drifts int
}

// Kind is the resource's name, or the landmark's.
func (s Spot) Kind() string { return string(s.Resource) + string(s.Landmark) }

// sowing is the wildflowers that riders sowed at a landmark in format 1. They stay, and no more are sown.
type sowing struct {
	At     geom.Vec2 `json:"at"`
	Drifts int       `json:"drifts"`
}

// atlas is the valley as its riders know it. Snapshots and saves share its slices, so they only grow or are replaced.
type atlas struct {
	*valley
	spots []Spot
	chart *Chart
	// found has the places of the spots that have been found, and of the stars that have been picked up.
	found []geom.Vec2
	sown  []sowing
}

// Spots returns the nodes and landmarks. The slice is replaced when one changes.
func (g *Game) Spots() []Spot { return g.atlas.spots }

// survey lists the land's places, and marks those found before.
func (a *atlas) survey(chart []byte) {
	land := a.world.Land()
	for _, resource := range [...]world.Resource{world.Forest, world.Rock, world.Ore} {
		for _, at := range resource.Nodes(land) {
			a.spots = append(a.spots, Spot{Resource: resource, At: at})
		}
	}
	for _, l := range land.Places().Landmarks {
		a.spots = append(a.spots, Spot{Landmark: l.Kind, At: l.At})
	}
	a.markSpots()
	a.chart = NewChart(land.Extent(), chart)
}

func (a *atlas) markSpots() {
	a.spots = slices.Clone(a.spots)
	for i := range a.spots {
		s := &a.spots[i]
		s.Found = slices.Contains(a.found, s.At)
		for _, f := range a.village.Forests {
			s.Worked = s.Worked || f.At == s.At
		}
		if sown := slices.IndexFunc(a.sown, func(w sowing) bool { return w.At == s.At }); sown >= 0 {
			s.Drifts = a.sown[sown].Drifts
		}
	}
}

// arrive is for a player whose ride begins.
func (a *atlas) arrive(p *Player) {
	a.chart = a.chart.Around(p.At)
	p.Senses.Zone = a.world.Land().ZoneAt(p.At)
}

// explore fills in the map round a player, and announces a zone as they enter it.
func (a *atlas) explore(p *Player) {
	const looksPerSecond, zoneQuiet = 3, 20 * gametime.TicksPerSecond
	if !a.village.Every(looksPerSecond) {
		return
	}
	a.chart = a.chart.Around(p.At)
	zone := a.world.Land().ZoneAt(p.At)
	if zone != p.Senses.Zone && a.tick-p.Senses.ZoneToldAt > zoneQuiet && !a.isAmongStreets(p.At) {
		p.Senses.ZoneToldAt = a.tick
		a.tell(p, Entered, p.At, News{Topic: ZoneEntered, ID: zone})
	}
	p.Senses.Zone = zone
}

func (a *atlas) findSpot(p *Player, at geom.Vec2) {
	a.markFound(p, at)
	p.Figures.Found++
	a.tell(p, Found, at, News{Topic: SpotFound, Place: at})
}

func (a *atlas) pickUpStar(p *Player, at geom.Vec2) {
	a.markFound(p, at)
	a.tell(p, PickedUp, at, News{})
}

func (a *atlas) markFound(p *Player, at geom.Vec2) {
	a.found = append(a.found, at)
	a.markSpots()
	p.payForFind()
}

// reachLandmark makes a moment of it, unless the player has only just had one.
func (a *atlas) reachLandmark(p *Player, at geom.Vec2) {
	const apart = 100 * gametime.TicksPerSecond
	p.Senses.Visited = append(p.Senses.Visited, at)
	if p.Senses.ArrivedAt == 0 || a.tick-p.Senses.ArrivedAt > apart {
		p.Senses.ArrivedAt = a.tick
		a.tell(p, Arrived, at, News{Topic: ArrivedAt, Place: at})
	}
}

func (a *atlas) spotAt(at geom.Vec2) *Spot {
	if i := slices.IndexFunc(a.spots, func(s Spot) bool { return s.At == at }); i >= 0 {
		return &a.spots[i]
	}
	return nil
}

// spotFor returns the place that the story names, or a landmark if the land has none of the kind.
func (a *atlas) spotFor(p story.Place) Spot {
	fits := a.spotsWhere(func(s *Spot) bool { return s.Kind() == p.Kind })
	if len(fits) == 0 {
		fits = a.spotsWhere(func(s *Spot) bool { return s.Landmark != "" })
	}
	return fits[(max(1, p.Nth)-1)%len(fits)]
}

// summit returns the nth lowest, or the highest if there are fewer.
func (a *atlas) summit(nth int) Spot {
	land := a.world.Land()
	summits := a.spotsWhere(func(s *Spot) bool { return s.Landmark == terrain.Summit })
	slices.SortStableFunc(summits, func(a, b Spot) int { return int(land.Height(a.At)) - int(land.Height(b.At)) })
	return summits[min(nth, len(summits))-1]
}

func (a *atlas) spotsWhere(wanted func(*Spot) bool) (spots []Spot) {
	for i := range a.spots {
		if wanted(&a.spots[i]) {
			spots = append(spots, a.spots[i])
		}
	}
	return spots
}

// isAmongStreets is true in the town, where the names of the wild zones no longer mean anything.
func (a *atlas) isAmongStreets(at geom.Vec2) bool {
	const near = 20.0
	street, _ := a.world.NearestStreet(at, near)
	return street != nil && street.Sort != world.RiddenRoad
}
