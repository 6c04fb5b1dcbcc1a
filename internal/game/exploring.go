package game

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/rider"
	"pedalvale/internal/story"
	"pedalvale/internal/words"
	"pedalvale/terrain"
	"pedalvale/world"
)

// exploration is the valley as the rider knows it. Snapshots share its slices, so they are replaced and never changed.
type exploration struct {
	spots     []Spot
	chart     *Chart
	zoneNames []string
	zone      int
	// zoneSaidAt is the tick on which a zone's name was last announced.
	zoneSaidAt int64
}

// survey names the land's places, and marks those found before.
func (g *Game) survey(chart []byte) {
	land, names, seed := g.village.world.Land(), &g.setup.Story.Names, g.village.seed
	plain := func(kind string) string { return g.setup.Words.Name("places", kind) }
	g.spots, g.zoneNames = nil, nil
	for _, resource := range [...]world.Resource{world.Forest, world.Rock, world.Ore} {
		for _, at := range resource.Nodes(land) {
			g.spots = append(g.spots, Spot{Resource: resource, Name: plain(string(resource)), At: at})
		}
	}
	landmarks, zones := map[terrain.LandmarkKind]int{}, map[terrain.ZoneKind]int{}
	for _, l := range land.Places().Landmarks {
		name := story.Pick(names.Landmarks[l.Kind], seed, landmarks[l.Kind], plain(string(l.Kind)))
		g.spots = append(g.spots, Spot{Landmark: l.Kind, Name: name, At: l.At})
		landmarks[l.Kind]++
	}
	for _, z := range land.Places().Zones {
		g.zoneNames = append(g.zoneNames, story.Pick(names.Zones[z.Kind], seed, zones[z.Kind], plain(string(z.Kind))))
		zones[z.Kind]++
	}
	g.markSpots()
	g.chart, g.zone = NewChart(land.Extent(), chart).Around(g.riders[0].At), land.ZoneAt(g.riders[0].At)
}

func (g *Game) markSpots() {
	g.spots = slices.Clone(g.spots)
	for i := range g.spots {
		s := &g.spots[i]
		s.Found = slices.Contains(g.Found, s.At)
		for _, f := range g.village.forests {
			s.Worked = s.Worked || f.At == s.At
		}
		if sown := slices.IndexFunc(g.Sown, func(w sowing) bool { return w.At == s.At }); sown >= 0 {
			s.Drifts = g.Sown[sown].Drifts
		}
	}
}

// explore fills in the map round the riders, and names the zone as the first enters it.
func (g *Game) explore() {
	const looksPerSecond, zoneQuiet = 3, 20 * TicksPerSecond
	if !g.village.every(looksPerSecond) {
		return
	}
	for i := range g.riders {
		g.chart = g.chart.Around(g.riders[i].At)
	}
	at := g.riders[0].At
	if zone := g.village.world.Land().ZoneAt(at); zone != g.zone {
		if g.zone = zone; g.tick-g.zoneSaidAt > zoneQuiet {
			g.zoneSaidAt = g.tick
			g.announce(Entered, at, words.Capital(g.zoneNames[zone]))
		}
	}
}

// find marks a spot or a star as found.
func (g *Game) find(at geom.Vec2, kind EventKind, text string) {
	g.Found = append(g.Found, at)
	g.markSpots()
	if g.payForFind(); kind == Found {
		g.ride.Found++
	}
	g.announce(kind, at, text)
}

// payForFind pays only a rider who pedals.
func (g *Game) payForFind() {
	if g.pedalledFor > 0 || rider.Pedalling(g.riders[0].reading) {
		g.riders[0].Energy += g.setup.Settings.Energy.Find
	}
}

// spotFor returns the place that a quest names, or the nearest landmark if the land has none of the kind.
func (g *Game) spotFor(p story.Place) Spot {
	fits := slices.DeleteFunc(slices.Clone(g.spots), func(s Spot) bool { return string(s.Resource) != p.Kind && string(s.Landmark) != p.Kind })
	if len(fits) == 0 {
		fits = slices.DeleteFunc(slices.Clone(g.spots), func(s Spot) bool { return s.Landmark == "" })
	}
	return fits[(max(1, p.Nth)-1)%len(fits)]
}

// summit returns the nth lowest, or the highest if there are fewer.
func (g *Game) summit(nth int) Spot {
	land := g.village.world.Land()
	summits := slices.DeleteFunc(slices.Clone(g.spots), func(s Spot) bool { return s.Landmark != terrain.Summit })
	slices.SortStableFunc(summits, func(a, b Spot) int { return int(land.Height(a.At)) - int(land.Height(b.At)) })
	return summits[min(nth, len(summits))-1]
}
