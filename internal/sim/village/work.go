package village

import (
	"math"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Duty is a line of the village's goal list.
type Duty struct {
	Name  string `json:"name"`
	Hands int    `json:"hands"`
}

func (v *Village) staffing(wanted world.Goods) *villagers.Staffing {
	return &villagers.Staffing{World: v.World, People: v.Folk.People, Forests: v.Forests, Wanted: wanted, Pace: v.Folk.scene.Pace, Tick: v.Tick}
}

func (v *Village) reassign(wanted world.Goods) {
	v.Duties = nil
	for i, hands := range v.staffing(wanted).Reassign() {
		if hands > 0 {
			v.Duties = append(v.Duties, Duty{v.World.Catalogue().Goals[i].Name, hands})
		}
	}
}

// OpenForest makes room for more woodcutters at a node.
func (v *Village) OpenForest(node geom.Vec2, hands int) {
	for i := range v.Forests {
		if v.Forests[i].At == node {
			v.Forests[i].Hands += hands
			return
		}
	}
	v.Forests = append(v.Forests, villagers.Forest{At: node, Hands: hands})
}

// SendToChop gives a villager work at a forest's node.
func (v *Village) SendToChop(hand *villagers.Villager, node geom.Vec2) {
	v.staffing(nil).Send(hand, villagers.Post{Job: world.JobChop, Worksite: node}, node)
}

// HandFor returns the idle villager nearest to a node, or else the nearest who works somewhere else, or nil.
func (v *Village) HandFor(node geom.Vec2) (best *villagers.Villager) {
	const afterEveryIdleHand = 1e6 // metres
	least := math.Inf(1)
	for i := range v.Folk.People {
		p := &v.Folk.People[i]
		cost := p.At.Dist(node)
		if p.Job != world.JobIdle {
			cost += afterEveryIdleHand
		}
		if p.Worksite != node && !p.HasARole() && cost < least {
			best, least = p, cost
		}
	}
	return best
}

// HandsAt counts the villagers who have a job, which may be [world.JobIdle].
func (v *Village) HandsAt(job string) (n int) {
	for i := range v.Folk.People {
		if v.Folk.People[i].Job == job {
			n++
		}
	}
	return n
}

// spareHands counts the idle villagers, less those who have the day off.
func (v *Village) spareHands() int {
	return max(0, v.HandsAt(world.JobIdle)-v.World.Catalogue().AtLeisure(len(v.Folk.People)))
}

// IsShortOfWoodcutters is true when wood is low, every place in the forests is taken, and hands are idle.
func (v *Village) IsShortOfWoodcutters() bool {
	places := -v.HandsAt(world.JobChop)
	for _, f := range v.Forests {
		places += f.Hands
	}
	have, room := v.World.Stock(world.Wood)
	return v.HandsAt(world.JobIdle) > 0 && places <= 0 && 2*(have-v.World.Sought(world.Wood)) < room
}
