package sim

import (
	"slices"
	"time"

	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/world"
)

// advisor knows what can be built, and what is best built next.
type advisor struct {
	*valley
	atlas *atlas
	// gained has the IDs of the blueprints that quests have given. It only grows.
	gained []string
	// blueprints are the kinds that can be built, in the catalogue's order.
	blueprints []*world.Kind
	// advised is the ID of the kind that goals ask for, or empty until that is chosen.
	advised string
}

// Blueprints returns the kinds that can be built, in the catalogue's order.
func (g *Game) Blueprints() []*world.Kind { return g.advisor.blueprints }

// listBlueprints finds the kinds for this land that the story has not locked, or has given.
func (a *advisor) listBlueprints() {
	a.blueprints = nil
	kinds := a.setup.Catalogue.Kinds
	for i := range kinds {
		k := &kinds[i]
		isKnown := !k.Given && !a.setup.Story.Locks(k.ID) || slices.Contains(a.gained, k.ID)
		if isKnown && k.Suits(a.world.Land().Landscape()) {
			a.blueprints = append(a.blueprints, k)
		}
	}
}

// unlock reports whether the blueprint is new.
func (a *advisor) unlock(k *world.Kind) bool {
	if slices.Contains(a.gained, k.ID) {
		return false
	}
	a.gained = append(a.gained, k.ID)
	a.listBlueprints()
	return true
}

// reconsider has the next advice chosen afresh.
func (a *advisor) reconsider() { a.advised = "" }

func (a *advisor) workshopFor(r world.Resource) *world.Kind {
	if i := slices.IndexFunc(a.blueprints, func(k *world.Kind) bool { return k.Near == r }); i >= 0 {
		return a.blueprints[i]
	}
	return nil
}

// advice keeps to one kind, as stocks rise and fall, until something is built or a blueprint gained.
func (a *advisor) advice() *world.Kind {
	if k := a.setup.Catalogue.Kind(a.advised); slices.Contains(a.blueprints, k) {
		if _, placeable := a.whereFor(k); placeable {
			return k
		}
	}
	k := a.choose()
	a.advised = idOf(k)
	return k
}

func idOf(k *world.Kind) string {
	if k == nil {
		return ""
	}
	return k.ID
}

// fewPeople is the population under which a village needs homes before all else.
const fewPeople = 3

// choose returns what is best built next, or nil if the builders have enough to do or nothing would help.
func (a *advisor) choose() *world.Kind {
	const peoplePerSite, smallVillage = 6, 24
	people, sites := len(a.village.Folk.People), 0
	for s := range a.world.Rising() {
		if s.Kind.Form == world.Building || s.Kind.Form == world.Addition {
			sites++
		}
	}
	if sites > people/peoplePerSite+min(1, people/3) {
		return nil
	}
	need := village.NeedOf(village.PlannedCensus(a.world))
	meetsNeed := func(k *world.Kind) int { return need.In(world.Census{}.With(k)) }
	isNewStore := func(k *world.Kind) int { return a.isNew(k) * len(k.Holds) }
	order := []func(*world.Kind) int{isNewStore, a.relieves, a.isNew, meetsNeed}
	if people < fewPeople || people < min(smallVillage, a.handsWanted()) { // the first thing is more hands
		order = []func(*world.Kind) int{meetsNeed, a.isNew}
	}
	wanted := slices.DeleteFunc(slices.Clone(a.blueprints), a.hasEnough)
	soonSupplied := slices.DeleteFunc(slices.Clone(wanted), a.takesLongToSupply)
	for _, among := range [...][]*world.Kind{soonSupplied, wanted, a.blueprints} {
		for _, worth := range order {
			if k := a.bestValue(among, worth); k != nil {
				return k
			}
		}
	}
	return nil
}

// handsWanted is how many would keep the workshops going, with one to chop, carry or build for every two in them.
func (a *advisor) handsWanted() (hands int) {
	for s := range a.world.All() {
		if s.Kind.Makes != nil {
			hands += s.Kind.Makes.Workers
		}
	}
	return hands + hands/2
}

// alternatives returns the advice, and then other kinds that would each help in another way.
func (a *advisor) alternatives(canAfford func(*world.Kind) bool) []*world.Kind {
	kinds := []*world.Kind{a.advice()}
	meets := func(need village.Need) func(*world.Kind) int {
		return func(k *world.Kind) int { return need.In(world.Census{}.With(k)) }
	}
	for _, worth := range [...]func(*world.Kind) int{a.relieves, a.isNew, meets(village.Housing), meets(village.Cheer), meets(village.Commerce)} {
		isUnfit := func(k *world.Kind) bool {
			return slices.Contains(kinds, k) || !canAfford(k) || a.hasEnough(k) || a.takesLongToSupply(k)
		}
		if k := a.bestValue(slices.DeleteFunc(slices.Clone(a.blueprints), isUnfit), worth); k != nil {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

func (a *advisor) hasEnough(k *world.Kind) bool { return k.Enough > 0 && a.world.Count(k) >= k.Enough }

// isNew is 1 for a useful kind of which the village has none.
func (a *advisor) isNew(k *world.Kind) int {
	if gives := (world.Census{}).With(k); a.world.Count(k) == 0 && (gives != world.Census{} || len(k.Holds) > 0) {
		return 1
	}
	return 0
}

// relieves is 1 for a workshop that would make what the village is short of, if those that it has cannot keep up.
func (a *advisor) relieves(k *world.Kind) int {
	const peoplePerWorkshop = 20
	standing := a.world.Count(k)
	if k.Makes == nil || standing == 0 || standing > len(a.village.Folk.People)/peoplePerWorkshop {
		return 0
	}
	for _, short := range a.village.Shortages {
		if short.Why == village.Outrun && k.Gives(short.Good) {
			return 1
		}
	}
	return 0
}

// bestValue returns the kind that gives most for its price, of those that could be supplied and placed.
func (a *advisor) bestValue(among []*world.Kind, gives func(*world.Kind) int) (best *world.Kind) {
	// Each that stands counts against another of its kind, so that the village is varied.
	const energyPerGood, sameness = 5, 0.2
	least := 0.0
	for _, k := range among {
		worth := gives(k)
		if worth == 0 || k.Form != world.Building && k.Form != world.Addition {
			continue
		}
		price := (a.world.Price(k) + float64(energyPerGood*a.setup.Catalogue.Bulk(k.Cost))) / float64(worth)
		price *= 1 + float64(sameness*float64(a.world.Count(k)))
		if best != nil && price >= least || !a.canSupply(k) {
			continue
		}
		if _, placeable := a.whereFor(k); placeable {
			best, least = k, price
		}
	}
	return best
}

func (a *advisor) canSupply(k *world.Kind) bool {
	return village.CanMakeAll(a.world, k.Cost) && (k.Makes == nil || village.CanMakeAll(a.world, k.Makes.From))
}

// takesLongToSupply keeps a small village with many blueprints from sites that would hold its builders for rides on end.
func (a *advisor) takesLongToSupply(k *world.Kind) bool {
	const soon = 15 * time.Minute
	kinds := a.setup.Catalogue.Kinds
	for good, cost := range k.Cost {
		coming, _ := a.world.Stock(good)
		for i := range kinds {
			if shop := &kinds[i]; shop.Gives(good) {
				coming += a.world.Count(shop) * shop.Makes.Workers * shop.Makes.Into[good] * int(soon/shop.Makes.Time)
			}
		}
		if good != world.Wood && coming < a.world.Sought(good)+cost {
			return true
		}
	}
	return false
}

// whereFor returns the spot near which a kind is best built. One that is not Found has to be ridden to first.
func (a *advisor) whereFor(k *world.Kind) (where Spot, placeable bool) {
	switch {
	case k.Form == world.Addition:
		for s := range a.world.All() {
			if slices.Contains(k.On, s.KindID) && a.world.HostFor(k, s.At) == s {
				return Spot{At: s.At, Found: true}, true
			}
		}
		return where, false
	case k.Near == "":
		return Spot{At: a.village.Green(), Found: true}, true
	}
	// Two workshops fit at each place, and the list has the nearest first.
	crowded := a.world.Count(k) / 2
	for _, s := range a.atlas.spots {
		if s.Resource != k.Near && (k.Near != world.Water || s.Landmark != terrain.Shore) {
			continue
		}
		if crowded == 0 {
			return s, true
		}
		crowded--
	}
	return where, false
}
