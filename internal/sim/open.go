package sim

import (
	"encoding/json"
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Open continues a game from its land as first made and the JSON of a [Saved]. If that was saved between
// rides, the owner begins a new one. Misfits are sentences, for a terminal, on what the content files no longer fit.
func Open(setup Setup, land *terrain.Land, state []byte) (g *Game, misfits []string, err error) {
	saved, err := parseSaved(state, land)
	if err != nil {
		return nil, nil, err
	}
	w, misfits, err := world.Restore(land, setup.Catalogue, saved.World)
	if err != nil {
		return nil, nil, fmt.Errorf("the village is damaged: %w", err)
	}
	w.LayLanes()
	if owed := &saved.Progress.Masonry.RoadsOwed; *owed > 0 && saved.Rides == nil {
		*owed--
		if err := w.ExtendLanes(land); err != nil {
			return nil, nil, fmt.Errorf("the village is damaged: %w", err)
		}
	}
	g = assemble(setup, village.Restore(setup.forVillage(), w, &saved.Saved))
	misfits = append(misfits, g.restoreProgress(&saved.Progress)...)
	if saved.Rides == nil {
		g.catchUp(saved)
		g.seatOwner(saved)
		g.begin(saved.Chart)
		return g, misfits, nil
	}
	if err := g.resume(saved); err != nil {
		return nil, nil, fmt.Errorf("the village is damaged: %w", err)
	}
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

func (g *Game) restoreProgress(p *progress) (misfits []string) {
	g.earned = p.Earned
	g.townName = p.TownName
	g.firsts = p.Firsts
	g.emigration.kin = p.Kin
	g.journal = p.Journal
	g.outfitter.gaveAt = p.GaveAt
	g.masons.masonry = p.Masonry
	g.storyteller.tale = p.Tale
	g.festivities.feast = p.Feast
	g.openings.waiting = p.Unopened
	g.advisor.gained = p.Blueprints
	g.advisor.advised = p.Advised
	g.atlas.found = p.Found
	g.atlas.sown = p.Sown
	g.curios.found = p.Curios
	g.curios.laidAt = p.CurioLaidAt
	if g.setup.Story.Curio(p.Lying.ID) != nil {
		g.curios.lying = p.Lying
	}
	return g.quests.restore(p)
}

// catchUp does what has been done in the village between two rides.
func (g *Game) catchUp(saved *Saved) {
	const firstFormatWithStreets = 2
	if saved.Format < firstFormatWithStreets {
		g.town.ThreadStreets()
	}
	g.storyteller.beginRide()
	g.festivities.beginRide()
	g.carter.bringIn(saved.Progress.Cart, saved.Progress.IsCartForWork)
	g.world.Promote(g.town.Renown())
}

func (g *Game) seatOwner(saved *Saved) {
	settings, avatar := &g.setup.Settings, saved.Riders[owner]
	avatar.Shift(0, settings) // there may be fewer gears now
	if g.setup.Shared {       // the last visitor's gear is not this one's
		avatar.Gear = rider.New(avatar.At, avatar.Heading, settings).Gear
	}
	kept := &saved.Progress
	p := g.seat(avatar, settings.Rider)
	p.Record = Record{Worn: kept.Worn, Learned: kept.Learned, Outing: kept.Outing, Races: kept.Races, Rematch: kept.Rematch}
	g.quests.callOffRaces()
}

// resume goes on with the rides that were under way, and chooses nothing afresh.
func (g *Game) resume(saved *Saved) error {
	g.tick = saved.Rides.Tick
	g.village.Resume(saved.Rides.Village)
	for _, p := range saved.Rides.Players {
		p.settings = g.setup.Settings
		p.setProfile(p.Profile)
		p.Changes = slices.DeleteFunc(p.Changes, func(c change) bool { return !c.findKinds(g.setup.Catalogue) })
		g.players = append(g.players, &p)
	}
	g.atlas.survey(saved.Chart)
	g.advisor.listBlueprints()
	for _, p := range g.players {
		if err := g.checkRide(p); err != nil {
			return err
		}
		p.Journey.unroll(g.world.Lanes())
	}
	g.group = saved.Rides.Group
	return g.checkGroup()
}

// findKinds joins what was removed to a catalogue, and reports whether that still has every kind.
func (c change) findKinds(catalogue *world.Catalogue) bool {
	for i := range c.Removed {
		c.Removed[i].Kind = catalogue.Kind(c.Removed[i].KindID)
		if c.Removed[i].Kind == nil {
			return false
		}
	}
	return true
}

// restore joins the open quests to the story. One whose task has changed is offered afresh.
func (b *questBook) restore(p *progress) (misfits []string) {
	b.done = p.Done
	b.encores = p.Encores
	b.nextEncore = p.NextEncore
	b.favours = p.Favours
	for _, q := range p.Quests {
		q.Told = b.setup.Story.Quest(q.ID)
		if q.Told == nil {
			misfits = append(misfits, fmt.Sprintf("the story has no quest %q, so it is dropped until it does", q.ID))
			continue
		}
		q.Task = taskOf(q.Told, b.world)
		if !q.Taken || !q.isLaidOut(&p.Heist) {
			q = Quest{ID: q.ID, Giver: q.Giver, Taker: q.Taker, Beaten: q.Beaten, SettlesAt: q.SettlesAt, At: q.At, Told: q.Told, Task: q.Task}
		}
		if q.Taken && q.Task == HeistTask {
			b.heist.heistState = p.Heist
		}
		b.open = append(b.open, q)
	}
	people := b.village.Folk.People
	for i := range people {
		hasRequest := slices.ContainsFunc(b.open, func(q Quest) bool { return q.isOnOffer() && q.Giver == people[i].ID })
		people[i].Asking = people[i].Asking && hasRequest
	}
	return misfits
}

// isLaidOut reports whether a quest has what its task needs, and nothing of another's.
func (q *Quest) isLaidOut(h *heistState) bool {
	if len(q.Things) > 0 {
		return q.Task == CollectTask
	}
	switch q.Task {
	case GatherTask:
		return q.Owed != nil
	case RaceTask, ClimbTask:
		return q.At != geom.Vec2{}
	case HeistTask:
		return h.Carried || len(h.Lying) > 0
	}
	return false
}
