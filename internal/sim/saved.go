package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// savedFormat is the version of Saved's JSON.
const savedFormat = 2

// Saved is a game apart from its land. It shares nothing that the game will
// change, so it can be written as JSON on another goroutine.
type Saved struct {
	Format int `json:"format"`
	village.Saved
	// Riders has the owner's avatar.
	Riders   []rider.Rider `json:"riders"`
	Progress progress      `json:"progress"`
	Chart    []byte        `json:"chart"`
	// Rides is nil in a village that is stored between rides.
	Rides *rides `json:"rides,omitempty"`
}

// rides is the part of the state that ends when the riders get off.
type rides struct {
	Tick    int64           `json:"tick"`
	Players []Player        `json:"players"`
	Village village.Running `json:"village"`
	Group   group           `json:"group,omitzero"`
}

// progress is what has been done in a valley, with the owner's [Record].
type progress struct {
	TownName    string      `json:"town_name,omitempty"`
	Earned      float64     `json:"earned"`
	Blueprints  []string    `json:"blueprints,omitempty"`
	Done        []string    `json:"done,omitempty"`
	NextEncore  float64     `json:"next_encore,omitempty"`
	Encores     int         `json:"encores,omitempty"`
	Quests      []Quest     `json:"quests,omitempty"`
	Heist       heistState  `json:"heist,omitzero"`
	Learned     []string    `json:"learned,omitempty"`
	Found       []geom.Vec2 `json:"found,omitempty"`
	Advised     string      `json:"advised,omitempty"`
	Outing      geom.Vec2   `json:"outing,omitzero"`
	Sown        []sowing    `json:"sown,omitempty"`
	Curios      []string    `json:"curios,omitempty"`
	Lying       lyingCurio  `json:"lying_curio,omitzero"`
	CurioLaidAt float64     `json:"curio_laid_at,omitempty"`
	Races       []Race      `json:"races,omitempty"`
	Rematch     geom.Vec2   `json:"rematch,omitzero"`
	Unopened    []int       `json:"unopened,omitempty"`
	Firsts      []First     `json:"firsts,omitempty"`
	Favours     []string    `json:"favours,omitempty"`
	Tale        tale        `json:"tale,omitzero"`
	Feast       feast       `json:"feast,omitzero"`
	Masonry     masonry     `json:"masonry,omitzero"`
	Worn        []string    `json:"worn,omitempty"`
	GaveAt      float64     `json:"gave_at,omitempty"`
	Journal     journal     `json:"journal,omitzero"`
	Kin         []Homeland  `json:"kin,omitempty"`
	// Cart is the load that the owner is hauling.
	Cart          world.Goods `json:"cart,omitempty"`
	IsCartForWork bool        `json:"cart_for_work,omitempty"`
}

// Save returns the whole state. A game that is opened from it steps exactly as this one does.
// It holds the players' figures and pulses, so it is for handing a game on and not for storing.
func (g *Game) Save() *Saved {
	saved := g.saveValley()
	saved.Rides = &rides{Tick: g.tick, Village: g.village.Running(), Group: g.group}
	for _, p := range g.players {
		copied := *p
		copied.Changes = slices.Clone(p.Changes)
		copied.Senses.Inside = p.Senses.Inside.Clone()
		copied.Journey.RiddenAt = slices.Clone(p.Journey.RiddenAt)
		saved.Rides.Players = append(saved.Rides.Players, copied)
	}
	return saved
}

// SaveBetweenRides returns the valley as it is kept for its owner's next ride. It has nothing
// of this ride or of anyone's body, and the quests that others had taken pass to the owner.
func (g *Game) SaveBetweenRides() *Saved {
	saved := g.saveValley()
	for i := range saved.Progress.Quests {
		saved.Progress.Quests[i].Taker = owner
	}
	saved.Progress.Heist.Decoy = decoy{}
	return saved
}

func (g *Game) saveValley() *Saved {
	p := g.players[owner]
	return &Saved{
		Format: savedFormat,
		Saved:  g.village.Save(),
		Riders: []rider.Rider{p.Rider},
		Chart:  g.atlas.chart.bits,
		Progress: progress{
			TownName: g.townName, Earned: g.earned, Blueprints: g.advisor.gained, Advised: g.advisor.advised,
			Done: g.quests.done, NextEncore: g.quests.nextEncore, Encores: g.quests.encores,
			Quests: slices.Clone(g.quests.open), Heist: g.quests.heist.heistState,
			Found: g.atlas.found, Sown: g.atlas.sown,
			Curios: g.curios.found, Lying: g.curios.lying, CurioLaidAt: g.curios.laidAt,
			Learned: p.Learned, Outing: p.Outing, Races: p.Races, Rematch: p.Rematch,
			Unopened: g.openings.waiting, Cart: p.Haul.Load, IsCartForWork: p.Haul.IsForWork, Masonry: g.masons.masonry,
			Worn: p.Worn, GaveAt: g.outfitter.gaveAt, Journal: g.journal, Kin: g.emigration.kin,
			Firsts: g.firsts, Favours: g.quests.favours, Tale: g.storyteller.tale, Feast: g.festivities.feast,
		},
	}
}
