package villagers

import "pedalvale/world"

// CartWidth is that of a handcart with room to steer it, in metres.
const CartWidth = 2.4

// cartLoads is how many armfuls go on a handcart.
const cartLoads = 3

// mayUseACart is true of haulers and builders, once the town's rank has brought handcarts.
func (v *Villager) mayUseACart(w *world.World) bool {
	return (v.Job == world.JobHaul || v.Job == world.JobBuild) && w.Has(world.Handcarts)
}

// HasCart reports whether the villager is wheeling a load, and so needs a way that is [CartWidth] wide.
func (v *Villager) HasCart(w *world.World) bool {
	return v.Carrying != "" && v.plans.Errand.Purpose != forMeal && v.mayUseACart(w)
}
