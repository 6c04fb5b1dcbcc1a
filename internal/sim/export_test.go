package sim

import (
	"encoding/json"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

var FixtureAt = fixtureAt

// BestToBuild is the advice if it were chosen afresh.
func (g *Game) BestToBuild() *world.Kind { return g.advisor.choose() }

func (g *Game) WhereFor(k *world.Kind) Spot {
	where, _ := g.advisor.whereFor(k)
	return where
}

func (g *Game) KnowOnly(blueprints []*world.Kind) { g.advisor.blueprints = blueprints }

func (g *Game) ForgetBlueprints() {
	g.advisor.gained = nil
	g.advisor.listBlueprints()
}

func (g *Game) FindEverySpot() {
	for _, s := range g.atlas.spots {
		g.atlas.found = append(g.atlas.found, s.At)
	}
	g.atlas.markSpots()
}

func (g *Game) ChooseOuting(p *Player, saving *world.Kind) geom.Vec2 {
	return g.scout.chooseOuting(p, saving)
}

// SaveWithAllProgress is [Game.SaveBetweenRides] with a value made up for each part of the progress, and a quest of each task.
func (g *Game) SaveWithAllProgress() *Saved {
	saved := g.SaveBetweenRides()
	places := g.world.Land().Places()
	at := places.ForestNodes[0]
	lap := Race{From: at, To: at, Ticks: 40, Track: []geom.Vec2{at, at, at}}
	saved.Progress = progress{
		Earned: saved.Progress.Earned, Learned: saved.Progress.Learned,
		Races: []Race{lap}, Rematch: at,
		Encores: 1, NextEncore: 1, Outing: at, Found: []geom.Vec2{at}, Advised: "cabin",
		Heist:  heistState{Lying: []Pickup{{Look: terrain.Prize, At: at}}, Cloak: 5, Lull: 5},
		Sown:   []sowing{{places.Landmarks[0].At, 2}},
		Curios: []string{"agate"}, Lying: lyingCurio{"garnet", at}, CurioLaidAt: 1,
	}
	for _, told := range g.setup.Story.Quests {
		q := Quest{ID: told.ID, Giver: 1, Taken: true, At: at, Owed: world.Goods{world.Wood: 1}, Chase: Chase{Ticks: 9, Lead: 1}, SettlesAt: 900, Task: taskOf(&told, g.world)}
		if q.Task == CollectTask {
			q.Things = []geom.Vec2{at}
		}
		if !slices.ContainsFunc(saved.Progress.Quests, func(other Quest) bool { return other.Task == q.Task }) {
			saved.Progress.Quests = append(saved.Progress.Quests, q)
		}
	}
	return saved
}

// WithFlowers is a saved game in which some had been sown at a landmark.
func (s *Saved) WithFlowers(at geom.Vec2, drifts int) *Saved {
	s.Progress.Sown = []sowing{{at, drifts}}
	return s
}

// WithNoLanes is the JSON of a saved game in whose land none could be laid.
func (s *Saved) WithNoLanes() []byte {
	s.World.Lanes = lanes.Roads{}.Encode()
	state, _ := json.Marshal(s)
	return state
}
