package game

import (
	"cmp"
	"slices"

	"pedalvale/internal/rider"
	"pedalvale/internal/words"
	"pedalvale/villagers"
)

// Snapshot returns the game as it stands.
func (g *Game) Snapshot() *Snapshot {
	v, w := g.village, g.village.world
	s := &Snapshot{
		Tick: g.tick, State: g.state, VillageTime: TimeAt(v.tick), Hour: v.calendar.hour(v.tick), Seed: v.seed, Words: g.setup.Words,
		Weather: weatherAt(g.setup.Settings.Valley.Weather, v.seed, TimeAt(v.tick)),
		Land:    w.Land(), Obstacles: w.Grid(), Trees: w.Trees(), Catalogue: w.Catalogue(), Structures: w.Structures(),
		Props: w.PropsToKeep(), Fixtures: w.Fixtures(), GatesOpen: w.GatesOpen(),
		Spots: g.spots, Chart: g.chart, Pickups: slices.Collect(g.pickups), Zone: words.Capital(g.zoneNames[g.zone]),
		Stock: g.describeStock(), Census: w.Census(), Cheer: v.cheer(), Duties: v.duties, Blueprints: g.blueprints,
		Villagers: g.describeFlock(v.folk), Goats: g.describeFlock(v.goats),
		Goal: g.goal, Trail: g.guide.points, MapOpen: g.mapOpen, Ride: g.ride, Events: g.lendEvents(), Request: g.request,
	}
	s.Ride.Elapsed, s.Ride.Pedalling, s.Ride.Built = TimeAt(g.rideTicks), TimeAt(g.pedalledFor), g.built()
	if g.ride.Keepsake != nil {
		s.Ride.Built++
	}
	s.Ride.Easy, s.Ride.InZone, s.Ride.Hard = TimeAt(g.effortTicks[Easy]), TimeAt(g.effortTicks[InZone]), TimeAt(g.effortTicks[Hard])
	s.Terms = g.terms
	s.Coach, s.Rival, s.Inspection = g.coach.Status, g.describeRival(), g.inspect()
	s.Ride.Trace = slices.Clip(g.trace.moments)
	for i := range g.riders {
		s.Riders = append(s.Riders, g.describeRider(&g.riders[i]))
	}
	s.Riders[0].HasKey, s.Riders[0].HasPrize, s.Riders[0].Cloaked = g.Heist.Key, g.Heist.Carried, TimeAt(g.Heist.Cloak)
	for i := range g.Quests {
		if g.Quests[i].Taken {
			s.Quests = append(s.Quests, g.describeQuest(&g.Quests[i]))
			s.Prize = cmp.Or(g.Quests[i].told.Prize, s.Prize)
		}
	}
	s.NextRequest = max(0, g.nextRequestAt-g.Earned)
	if told := g.lesson.told; told != nil && !g.promptHidesLesson() {
		s.Lesson = Lesson{told.Text, told.Press}
	}
	switch g.state {
	case Standard:
	case Action:
		s.Prompt = g.prompt()
	case InsertBuilding:
		s.Ghost = g.describeGhost()
	default:
		s.Menu = Menu{Title: g.menu.title, Note: cmp.Or(g.menu.note, g.menu.notice), Chosen: g.menu.chosen}
		s.Races, s.Curios = g.describeRaces(), g.describeCurios()
		s.Door = g.menu.items[g.menu.chosen].sign
		for _, item := range g.menu.items {
			s.Menu.Items = append(s.Menu.Items, Item{Label: item.label, Sign: item.sign})
		}
	}
	return s
}

func (g *Game) describeStock() []Amount {
	stock := make([]Amount, 0, len(g.setup.Catalogue.Goods))
	for _, good := range g.setup.Catalogue.Goods {
		// A storehouse has room for goods that will not be heard of for weeks.
		if have, room := g.village.world.Stock(good); have > 0 || room > 0 && g.isMade(good) {
			stock = append(stock, Amount{good, have, max(room, have)}) // piles and workshops hold some too
		}
	}
	return stock
}

func (g *Game) describeRider(s *seat) Rider {
	return Rider{
		At: s.At, Height: g.village.world.Footing(s.At).Height, Heading: s.Heading,
		Speed: s.Speed, Grade: s.Grade, Steer: s.Steer, Pitch: s.pitch, Legs: s.Legs, Rough: rider.Roughness(g.village.world, s.At),
		Gear: s.Gear, Gears: g.setup.Settings.Load.Gears, Energy: s.Energy,
		Effort: g.effort(s), Reading: s.reading, Demand: g.demand(s),
		Eased: g.whyEased(s), CanResume: g.terms.Held == "" && g.terms.GentleCeiling == 0 && s.cutout.Cut().EndsAtPress(),
	}
}

func (g *Game) describeFlock(f *flock) []Villager {
	all := make([]Villager, len(f.people))
	for i := range f.people {
		all[i] = g.describeVillager(&f.people[i])
	}
	return all
}

func (g *Game) describeVillager(p *villagers.Villager) Villager {
	w := g.village.world
	return Villager{
		ID: p.ID, Name: p.Name, At: p.At, Height: w.Footing(p.At).Height, Heading: p.Heading, Speed: p.Velocity.Len(),
		Job: w.Catalogue().Job(p.Job), Activity: p.Activity(), Carrying: p.Carrying, Count: p.Count, Indoors: p.Indoors(w), Asking: p.Asking,
	}
}
