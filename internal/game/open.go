package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/rider"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Open continues a village from its land as first made and the JSON of a
// [Saved]. Misfits are sentences on what the present content files no longer fit.
func Open(setup Setup, land *terrain.Land, state []byte) (g *Game, misfits []string, err error) {
	saved, err := parseSaved(state, land)
	if err != nil {
		return nil, nil, err
	}
	w, misfits, err := world.Restore(land, setup.Catalogue, saved.World)
	if err != nil {
		return nil, nil, fmt.Errorf("the village is damaged: %w", err)
	}
	v := newVillage(setup, saved.Seed, w)
	v.tick, v.lastPerson, v.forests, v.spirit = saved.Tick, saved.LastPerson, saved.Forests, saved.Spirit
	v.wayfinder.guidedFrom = saved.GuidedFrom
	maps.Copy(v.delivered, saved.Delivered)
	v.folk.restore(saved.People, saved.Routes)
	if v.gatherGoats(); len(saved.Goats) == len(v.goats.people) {
		v.goats.restore(saved.Goats, saved.GoatRoutes)
	}
	v.rehouse()
	g = &Game{setup: setup, village: v, progress: saved.Progress}
	for _, r := range saved.Riders {
		if r.Shift(0, &setup.Settings); setup.Shared { // there may be fewer gears now, or another rider
			r.Gear = rider.New(r.At, r.Heading, &setup.Settings).Gear
		}
		g.riders = append(g.riders, seat{Rider: r})
	}
	misfits = append(misfits, g.fitQuests()...)
	if setup.Story.Curio(g.Lying.ID) == nil {
		g.Lying = lyingCurio{}
	}
	g.begin(saved.Chart)
	return g, misfits, nil
}

func (f *flock) restore(people []villagers.Saved, routes []*pendingRoute) {
	f.people, f.routes.pending = nil, routes
	for _, p := range people {
		if p.Symbols = f.scene.Rules.SymbolsNamed(p.SymbolNames); f.scene.World.Catalogue().JobIndex(p.Job) < 0 {
			p.Assign(villagers.NoPost)
		}
		f.people = append(f.people, p.Villager)
	}
}

// fitQuests joins the open quests to the story. One whose task has changed is offered afresh.
func (g *Game) fitQuests() (misfits []string) {
	open := g.Quests
	g.Quests = nil
	for _, q := range open {
		if q.told = g.setup.Story.Quest(q.ID); q.told == nil {
			misfits = append(misfits, fmt.Sprintf("the story has no quest %q, so it is dropped until it does", q.ID))
			continue
		}
		q.task = g.taskOf(q.told)
		laidOut := [...]bool{gatherTask: q.Owed != nil, collectTask: len(q.Things) > 0, raceTask: q.Left > 0, climbTask: q.At != geom.Vec2{},
			heistTask: g.Heist.Carried || len(g.Heist.Lying) > 0}
		if !q.Taken || !laidOut[q.task] || q.task != collectTask && len(q.Things) > 0 {
			q = quest{ID: q.ID, Giver: q.Giver, Lost: q.Lost, At: q.At, told: q.told, task: q.task}
		}
		g.Quests = append(g.Quests, q)
	}
	if !slices.ContainsFunc(g.Quests, func(q quest) bool { return q.Taken && q.task == heistTask }) {
		g.Heist = heist{}
	}
	for i := range g.village.folk.people {
		p := &g.village.folk.people[i]
		p.Asking = p.Asking && slices.ContainsFunc(g.Quests, func(q quest) bool { return !q.Taken && q.Giver == p.ID })
	}
	return misfits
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
