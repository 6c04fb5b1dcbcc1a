package game

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"pedalvale/geom"
	"pedalvale/internal/rider"
	"pedalvale/terrain"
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
	Format     int             `json:"format"`
	Seed       uint64          `json:"seed"`
	Tick       int64           `json:"tick"`
	World      world.Saved     `json:"world"`
	People     []savedVillager `json:"villagers"`
	LastPerson int             `json:"last_villager"`
	Routes     []*pendingRoute `json:"routes,omitempty"`
	Delivered  world.Goods     `json:"delivered"`
	Riders     []rider.Rider   `json:"riders"`
	Sight      geom.Vec2       `json:"sight"`
}

type savedVillager struct {
	villagers.Villager
	SymbolNames []string `json:"symbols"`
}

// Save returns the village as it stands.
func (g *Game) Save() *Saved {
	v := g.village
	saved := &Saved{
		Format: savedFormat, Seed: v.seed, Tick: v.tick, World: v.world.Save(), LastPerson: v.lastPerson,
		Routes: v.routes.finished(), Delivered: maps.Clone(v.delivered), Sight: g.sight,
	}
	for _, p := range v.people {
		saved.People = append(saved.People, savedVillager{p, g.setup.Rules.Names(p.Symbols)})
	}
	for _, s := range g.riders {
		saved.Riders = append(saved.Riders, s.Rider)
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

// Open continues a village from its land as first made and the JSON of a
// [Saved]. Misfits are sentences on what the present content files no longer fit.
func Open(setup Setup, land *terrain.Land, state []byte) (g *Game, misfits []string, err error) {
	saved, err := parseSaved(state, land)
	if err != nil {
		return nil, nil, err
	}
	w, misfits := world.Restore(land, setup.Catalogue, saved.World)
	v := newVillage(setup, saved.Seed, w)
	v.tick, v.lastPerson, v.routes.pending = saved.Tick, saved.LastPerson, saved.Routes
	maps.Copy(v.delivered, saved.Delivered)
	for _, p := range saved.People {
		p.Symbols = setup.Rules.Lookup(p.SymbolNames)
		v.people = append(v.people, p.Villager)
	}
	v.rehouse()
	g = &Game{setup: setup, village: v, sight: saved.Sight}
	for _, r := range saved.Riders {
		r.Shift(0, &setup.Settings) // there may be fewer gears now
		g.riders = append(g.riders, seat{Rider: r})
	}
	g.begin()
	return g, misfits, nil
}

func parseSaved(state []byte, land *terrain.Land) (*Saved, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(state, &version); err == nil && version.Format > savedFormat {
		return nil, fmt.Errorf("the village has format %d and this version reads up to %d; use a newer Pedalvale", version.Format, savedFormat)
	}
	saved := new(Saved)
	err := json.Unmarshal(state, saved)
	if err == nil {
		err = saved.check(land)
	}
	if err != nil {
		return nil, fmt.Errorf("the village is damaged: %w", err)
	}
	return saved, nil
}

// check finds what a step would trip over.
func (s *Saved) check(land *terrain.Land) error {
	onLand := func(p geom.Vec2) bool { return min(p.X, p.Z) >= 0 && max(p.X, p.Z) <= land.Extent() }
	if s.Format < 1 || len(s.Riders) == 0 || s.Tick < 0 {
		return errors.New("it has no format, clock or rider")
	}
	for _, r := range s.Riders {
		if !onLand(r.At) {
			return errors.New("a rider is off the land")
		}
	}
	lastID := 0
	for _, p := range s.People {
		hasTree := p.Plans.Tree >= 0 && p.Plans.Tree < len(land.Trees())
		if p.ID <= lastID || p.ID > s.LastPerson || !onLand(p.At) || p.Plans.Leg < 0 || p.Chopping() && !hasTree {
			return fmt.Errorf("villager %d is not whole", p.ID)
		}
		lastID = p.ID
	}
	for _, r := range s.Routes {
		if r == nil || len(r.Route.Points) == 0 {
			return errors.New("a route is empty")
		}
	}
	return nil
}
