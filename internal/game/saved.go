package game

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"

	"pedalvale/internal/rider"
	"pedalvale/villagers"
	"pedalvale/world"
)

// savedFormat is the version of Saved's JSON.
const savedFormat = 1

// Saved is a village apart from its land. It shares nothing that the game will
// change, so it can be written as JSON on another goroutine.
//
// The villagers' step in flight is a pure function of the rest, and is handed
// out again on opening. Routes in flight were asked of an older grid, so their results are kept.
type Saved struct {
	Format     int               `json:"format"`
	Seed       uint64            `json:"seed"`
	Tick       int64             `json:"tick"`
	World      world.Saved       `json:"world"`
	People     []villagers.Saved `json:"villagers"`
	LastPerson int               `json:"last_villager"`
	Routes     []*pendingRoute   `json:"routes,omitempty"`
	Goats      []villagers.Saved `json:"goats,omitempty"`
	GoatRoutes []*pendingRoute   `json:"goat_routes,omitempty"`
	// GuidedFrom is the tick from which searches use landmarks.
	GuidedFrom int64              `json:"guided_from,omitempty"`
	Forests    []villagers.Forest `json:"forests,omitempty"`
	Spirit     float64            `json:"spirit"`
	Delivered  world.Goods        `json:"delivered"`
	Riders     []rider.Rider      `json:"riders"`
	Progress   progress           `json:"progress"`
	Chart      []byte             `json:"chart"`
}

// Save returns the village as it stands.
func (g *Game) Save() *Saved {
	v := g.village
	saved := &Saved{
		Format: savedFormat, Seed: v.seed, Tick: v.tick, World: v.world.Save(), LastPerson: v.lastPerson,
		People: v.folk.save(), Routes: v.folk.routes.finished(), Goats: v.goats.save(), GoatRoutes: v.goats.routes.finished(),
		GuidedFrom: v.wayfinder.guidedFrom, Forests: slices.Clone(v.forests), Spirit: v.spirit, Delivered: maps.Clone(v.delivered), Progress: g.progress, Chart: g.chart.bits,
	}
	saved.Progress.Quests = slices.Clone(g.Quests) // its other lists only grow
	for _, s := range g.riders {
		saved.Riders = append(saved.Riders, s.Rider)
	}
	return saved
}

func (f *flock) save() (saved []villagers.Saved) {
	for _, p := range f.people {
		saved = append(saved, p.Save(f.scene.Rules))
	}
	return saved
}

// Hash returns a short digest of the whole state: equal hashes mean equal villages.
func (g *Game) Hash() string {
	digest, land := sha256.New(), g.village.world.Land()
	for i := range land.Chunks() * land.Chunks() {
		digest.Write(binary.LittleEndian.AppendUint64(nil, land.ChunkVersion(i%land.Chunks(), i/land.Chunks())))
	}
	if err := json.NewEncoder(digest).Encode(g.Save()); err != nil {
		panic(err) // only a NaN in the state could cause it
	}
	return hex.EncodeToString(digest.Sum(nil)[:8])
}
