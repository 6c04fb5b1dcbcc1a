package lab

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"pedalvale/internal/play"
	"pedalvale/terrain"
)

// Tallied runs a scenario with one seed, for a report that every [Measure] can read.
func (f Founder) Tallied(ctx context.Context, s Scenario, setup play.Setup, seed uint64) (Report, error) {
	simulation, err := f.Prepare(s, setup, &seed)
	if err != nil {
		return Report{}, err
	}
	simulation.Tally = true
	return simulation.Run(ctx)
}

// ForMany returns a founder for many runs, on any goroutines. It gives each notice once, and
// keeps the last few lands, since making one can take longer than a run on it. Seeds must not be nil.
func (f Founder) ForMany(lands int) Founder {
	type landKey struct {
		mapPath, buildings, landscape string
		seed                          uint64
		size                          int
	}
	type keptLand struct {
		landKey
		once   sync.Once
		land   *terrain.Land
		valley uint64
		err    error
	}
	var (
		lock sync.Mutex
		kept []*keptLand
		told sync.Map
	)
	find := func(key landKey) *keptLand {
		lock.Lock()
		defer lock.Unlock()
		if i := slices.IndexFunc(kept, func(k *keptLand) bool { return k.landKey == key }); i >= 0 {
			return kept[i]
		}
		if len(kept) == lands {
			kept = slices.Delete(kept, 0, 1)
		}
		kept = append(kept, &keptLand{landKey: key})
		return kept[len(kept)-1]
	}
	return Founder{
		Land: func(mapPath string, seed *uint64, setup play.Setup) (*terrain.Land, uint64, error) {
			k := find(landKey{mapPath, setup.Bundle.Buildings, setup.Settings.Valley.Landscape, *seed, setup.Settings.Valley.Size})
			k.once.Do(func() { k.land, k.valley, k.err = f.Land(mapPath, seed, setup) })
			return k.land, k.valley, k.err
		},
		Notice: func(format string, args ...any) {
			if _, before := told.LoadOrStore(fmt.Sprintf(format, args...), true); !before {
				f.Notice(format, args...)
			}
		},
	}
}
