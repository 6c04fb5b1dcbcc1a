package village

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Saved is a village apart from its land. It shares nothing that the game will change.
//
// Routes in flight were asked of an older grid, so their results are kept.
type Saved struct {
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
	Shortages  []Shortage         `json:"shortages,omitempty"`
	Lack       map[string]float64 `json:"lack,omitempty"`
}

// Save returns the village as it stands.
func (v *Village) Save() Saved {
	v.wayfinder.review(v.Tick)
	return Saved{
		Seed:       v.Seed,
		Tick:       v.Tick,
		World:      v.World.Save(),
		People:     v.Folk.save(),
		LastPerson: v.lastPerson,
		Routes:     v.Folk.routes.finished(),
		Goats:      v.Goats.save(),
		GoatRoutes: v.Goats.routes.finished(),
		GuidedFrom: v.wayfinder.guidedFrom,
		Forests:    slices.Clone(v.Forests),
		Spirit:     v.spirit,
		Delivered:  maps.Clone(v.Delivered),
		Shortages:  v.Shortages,
		Lack:       v.lack,
	}
}

// Restore continues a village in the world that its save describes.
func Restore(setup Setup, w *world.World, saved *Saved) *Village {
	v := newVillage(setup, saved.Seed, w)
	v.Tick = saved.Tick
	v.lastPerson = saved.LastPerson
	v.Forests = saved.Forests
	v.spirit = saved.Spirit
	v.lack = saved.Lack
	v.Shortages = slices.DeleteFunc(saved.Shortages, func(s Shortage) bool { return !slices.Contains(w.Catalogue().Goods, s.Good) })
	v.wayfinder.guidedFrom = saved.GuidedFrom
	maps.Copy(v.Delivered, saved.Delivered)
	v.Folk.restore(saved.People, saved.Routes)
	v.GatherGoats()
	if len(saved.Goats) == len(v.Goats.People) {
		v.Goats.restore(saved.Goats, saved.GoatRoutes)
	}
	v.Rehouse()
	v.tellTheTime()
	return v
}

// Running is the part of a village that lasts only until it is stored, and so is not in [Saved].
type Running struct {
	Unattended bool   `json:"unattended,omitempty"`
	Settled    bool   `json:"settled,omitempty"`
	Duties     []Duty `json:"duties,omitempty"`
}

// Running returns what [Village.Resume] needs.
func (v *Village) Running() Running {
	return Running{Unattended: v.unattended, Settled: v.settled, Duties: v.Duties}
}

// Resume has a restored village run on as the one that was saved would have.
func (v *Village) Resume(r Running) {
	v.unattended = r.Unattended
	v.settled = r.Settled
	v.Duties = r.Duties
}

func (f *Flock) save() (saved []villagers.Saved) {
	for _, p := range f.People {
		saved = append(saved, p.Save(f.scene.Rules))
	}
	return saved
}

func (f *Flock) restore(people []villagers.Saved, routes []*pendingRoute) {
	f.People = nil
	f.routes.pending = routes
	for _, p := range people {
		p.Symbols = f.scene.Rules.SymbolsNamed(p.SymbolNames)
		if f.scene.World.Catalogue().JobIndex(p.Job) < 0 {
			p.Assign(villagers.NoPost)
		}
		f.People = append(f.People, p.Villager)
	}
}

// LastTick is nine years of riding, beyond which a time would overflow.
const LastTick = 1 << 33

// IsOn reports whether a point lies on a land.
func IsOn(land *terrain.Land, p geom.Vec2) bool {
	return min(p.X, p.Z) >= 0 && max(p.X, p.Z) <= land.Extent()
}

// Check finds what a step would trip over.
func (s *Saved) Check(land *terrain.Land) error {
	const rounding = 1e-6
	switch {
	case s.Tick < 0 || s.Tick > LastTick:
		return errors.New("it has no format, clock or rider")
	case math.Abs(s.Spirit-0.5) > 0.5+rounding:
		return errors.New("its spirit is not from 0 to 1")
	case slices.ContainsFunc(s.Forests, func(f villagers.Forest) bool { return !IsOn(land, f.At) }):
		return errors.New("a forest is off the land")
	}
	for _, flock := range [...][]villagers.Saved{s.People, s.Goats} {
		if err := s.checkFlock(flock, land); err != nil {
			return err
		}
	}
	// A goal can lie a little off the land.
	middle := geom.Vec2{X: 0.5, Z: 0.5}.Scale(land.Extent())
	astray := func(p geom.Vec2) bool { return !p.Within(land.Extent(), middle) }
	for _, r := range slices.Concat(s.Routes, s.GoatRoutes) {
		if r == nil || len(r.Route.Points) == 0 || slices.ContainsFunc(r.Route.Points, astray) {
			return errors.New("a route is empty, or off the land")
		}
	}
	return nil
}

func (s *Saved) checkFlock(flock []villagers.Saved, land *terrain.Land) error {
	lastID := 0
	for _, p := range flock {
		if p.ID <= lastID || p.ID > max(s.LastPerson, len(flock)) {
			return fmt.Errorf("villager %d is out of order, or past last_villager", p.ID)
		}
		if err := p.Check(land); err != nil {
			return err
		}
		lastID = p.ID
	}
	return nil
}

// Digest passes mix all that moves and counts in the village.
func (v *Village) Digest(mix func(float64)) {
	mix(float64(v.Tick))
	mix(v.spirit)
	for _, f := range v.Flocks() {
		for i := range f.People {
			mix(float64(f.People[i].Digest()))
		}
	}
	for _, good := range v.World.Catalogue().Goods {
		have, room := v.World.Stock(good)
		mix(float64(have))
		mix(float64(room))
		mix(float64(v.World.Sought(good)))
	}
	for _, prop := range v.World.Props() {
		mix(prop.At.X)
		mix(prop.At.Z)
	}
}
