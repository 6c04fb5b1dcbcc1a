package launch

import (
	"fmt"
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/records/store"
)

// chooseRider returns how to find who rides. Where a real bike may be ridden, a new
// name is refused: a slip of typing would make a rider with none of the real one's limits.
func (l *Launcher) chooseRider(name string, hasMenu bool, manager *bikes.Manager) riderFinder {
	inUse := manager.InUse()
	isReal := !inUse.Is(bikes.BuiltIn) && (inUse.Kind != "" || manager.Pinned())
	mayBecomeReal := hasMenu && !manager.Pinned()

	return func(data *store.Store) (*store.Rider, error) {
		switch {
		case name == "" && hasMenu:
			return data.LastChosen()
		case name == "" && l.Autopilot:
			return data.Rider(store.Bot)
		case name == "" || store.IsGuest(name):
			return data.Rider(store.Guest)
		}
		riders, err := data.Riders()
		if err != nil {
			return nil, err
		}
		someoneHasLimits := slices.ContainsFunc(riders, func(r *store.Rider) bool { return r.Profile != nil })
		if !isReal && (!mayBecomeReal || !someoneHasLimits) {
			return data.Rider(name)
		}
		if known, err := data.KnownRider(name); err == nil {
			return known, nil
		}
		return nil, unknownRider(name, riders)
	}
}

func unknownRider(name string, riders []*store.Rider) error {
	var names []string
	for _, r := range riders {
		names = append(names, r.Name)
	}
	return fmt.Errorf("there is no rider named %.60q%s (to make a new one, run `pedalvale riders add NAME`)", name, yamlfile.Suggest(name, names))
}
