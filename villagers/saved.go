package villagers

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Saved is a villager as JSON, with all that they are in the middle of.
type Saved struct {
	Villager
	// SymbolNames names the symbols that are on, so that other rules can take them over.
	SymbolNames []string
}

type stored struct {
	Villager
	Plans       plans    `json:"plans"`
	SymbolNames []string `json:"symbols"`
}

// Save returns the villager, who follows a set of rules, in the form to store.
func (v *Villager) Save(set *Rules) Saved { return Saved{*v, set.NamesOf(v.Symbols)} }

// MarshalJSON gives an object with the villager's own keys, and "plans" and "symbols".
func (s Saved) MarshalJSON() ([]byte, error) {
	return json.Marshal(stored{s.Villager, s.plans, s.SymbolNames})
}

// UnmarshalJSON reads what [Saved.MarshalJSON] wrote. Use [Saved.Check] before stepping the villager.
func (s *Saved) UnmarshalJSON(data []byte) error {
	var read stored
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	read.plans = read.Plans
	*s = Saved{read.Villager, read.SymbolNames}
	return nil
}

// Check says why no villager on a land could have been saved so, or returns nil.
func (s *Saved) Check(land *terrain.Land) error {
	// A goal can lie a little off the land. No play comes near the other bounds.
	const offLand, fastest, mostTurns, most, rounding = 100, 1000, 1e6, 1 << 40, 1e-6
	p := &s.plans
	astray := func(at geom.Vec2) bool {
		return !(min(at.X, at.Z) >= -offLand && max(at.X, at.Z) <= land.Extent()+offLand)
	}
	upTo := func(limit float64, values ...float64) bool {
		return slices.Min(values) >= 0 && slices.Max(values) <= limit
	}
	var fault string
	switch {
	case slices.ContainsFunc(slices.Concat([]geom.Vec2{s.At, s.Worksite, p.Goal.At, p.Goal.Sight, p.Anchor}, p.Route.Points, p.Came), astray):
		fault = "is, or is bound, off the land"
	case !(s.Velocity.Len() <= fastest && math.Abs(s.Heading) <= mostTurns):
		fault = "has an impossible velocity or heading"
	case !upTo(1+rounding, s.Energy, s.Satiety, s.Cheer):
		fault = "has an energy, satiety or cheer that is not from 0 to 1"
	case !upTo(most, float64(s.Count), float64(p.Errand.Count)) || (s.Count > 0) != (s.Carrying != ""):
		fault = "has a count that does not fit what they carry"
	case !upTo(most, p.Timer, p.Worked, p.Hindered, p.Stalled, float64(p.Leg)), !upTo(shunFor, p.NoWay, p.NoTree, p.NoLoad, p.Shunning),
		p.Doing > Cycling, !upTo(mostLead, p.Lead, p.Escort.Pace), int(slices.Max(p.Seeking[:])) > len(purposeNames), s.chopping() && (p.Tree < 0 || p.Tree >= len(land.Trees())),
		p.Goal.Place != "" && p.Goal.Place != placeAway && p.Goal.Place != placeBuilding && !slices.Contains(placeNames, string(p.Goal.Place)):
		fault = "has impossible plans"
	default:
		return nil
	}
	return fmt.Errorf("villager %d %s", s.ID, fault)
}
