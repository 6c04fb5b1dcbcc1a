package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// ErrUnopenable is for a stored village that is damaged, or from a newer version.
var ErrUnopenable = errors.New("is left as it is")

// Valley says which one is ridden first, and how it is founded if it is not stored. Any part may be left out.
type Valley struct {
	// Seed chooses it. Nil is the one last played.
	Seed *uint64
	// Founding is the village that stands in it.
	Founding *store.Village
	// Map is the land of the valley that Seed names.
	Map *terrain.Land
}

// FirstSeed is the valley of a rider who has none, and asks for none.
const FirstSeed = 1

// firstMapSeed begins the numbers of valleys from maps. All have 15 digits, which JSON's readers keep exactly.
const firstMapSeed = 100_000_000_000_000

// MapSeed returns the number under which the valley of a map with this digest is stored.
func MapSeed(digest uint64) uint64 { return firstMapSeed + digest%(9*firstMapSeed) }

// firstOf chooses among a rider's stored valleys, which come with the last played first.
func (v *Valley) firstOf(stored []uint64) uint64 {
	switch {
	case v.Seed != nil:
		return *v.Seed
	case len(stored) > 0:
		return stored[0]
	}
	return FirstSeed
}

// unusedSeed returns the next one that has no valley, and is not a map's.
func unusedSeed(after uint64, stored []uint64) uint64 {
	seed := after
	if seed >= firstMapSeed {
		seed = FirstSeed
	}
	for slices.Contains(stored, seed) {
		seed++
	}
	return seed
}

// loader opens one valley that a rider holds.
type loader struct {
	options *Options
	setup   play.Setup
	rider   *store.Rider
	valley  *store.Valley
	seed    uint64
	// arriving is nil unless the rider has come from another of their lands.
	arriving *arrival
}

// arrival is the sort of land that a rider is bound for, and what they bring.
type arrival struct {
	landscape terrain.Landscape
	luggage   sim.Luggage
}

// load returns the game, and what it was opened from.
func (l loader) load() (*sim.Game, *store.Village, error) {
	l.show(0.1, "loading.finding")
	village, err := l.rider.Village(l.seed)
	var g *sim.Game
	switch {
	case err != nil:
	case village != nil && l.arriving != nil:
		g, village, err = l.returnTo(village)
	case village != nil:
	case l.options.Founding != nil && l.arriving == nil:
		village = l.options.Founding
		err = l.valley.Found(village)
	default:
		g, village, err = l.found()
	}
	if err != nil {
		return nil, nil, err
	}
	if g == nil || l.options.Record != nil { // a recording has to start from the stored form, as its replay will
		g, err = l.open(village)
	}
	return g, village, err
}

func (l loader) open(village *store.Village) (*sim.Game, error) {
	l.show(0.5, "loading.waking")
	g, misfits, err := village.Open(l.setup.Sim())
	if err != nil {
		return nil, fmt.Errorf("valley %d of %q %w: %w", l.seed, l.rider.Name, ErrUnopenable, err)
	}
	for _, misfit := range misfits {
		l.options.Alerts.Notice("%s", misfit)
		l.options.Alerts.Warn(words.Capital(misfit))
	}
	return g, nil
}

// returnTo adds the rider's luggage to a stored village. The store has it from their first save there.
func (l loader) returnTo(stored *store.Village) (*sim.Game, *store.Village, error) {
	g, err := l.open(stored)
	if err != nil {
		return nil, nil, err
	}
	g.Unpack(l.arriving.luggage)
	state, err := json.Marshal(g.SaveBetweenRides())
	return g, &store.Village{State: state, Land: stored.Land}, err
}

func (l loader) found() (*sim.Game, *store.Village, error) {
	l.show(0.25, "loading.raising")
	land, err := l.newLand()
	if err != nil {
		return nil, nil, err
	}
	l.show(0.75, "loading.founding")
	g := sim.New(l.setup.Sim(), l.seed, land)
	if l.arriving != nil {
		g.Unpack(l.arriving.luggage)
	}
	state, err := json.Marshal(g.SaveBetweenRides())
	if err != nil {
		return nil, nil, err
	}
	village := &store.Village{State: state, Land: land.Encode()}
	return g, village, l.valley.Found(village)
}

func (l loader) newLand() (*terrain.Land, error) {
	if l.options.Map != nil && l.seed == *l.options.Seed {
		return l.options.Map, nil
	}
	wanted := l.setup.Settings.Valley
	if l.arriving != nil {
		return terrain.Generate(l.arriving.landscape, l.seed, wanted.Size)
	}
	return terrain.Generate(terrain.Landscape(wanted.Landscape), l.seed, wanted.Size)
}

func (l loader) show(share float64, key string) {
	if l.options.Display != nil {
		l.options.Display.Loading(share, l.setup.Words.Say(key))
	}
}
