package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/world"
)

// Staffing is a village as its goal list sees it.
type Staffing struct {
	World   *world.World
	People  []Villager
	Forests []Forest
	// Wanted is what quests wait for.
	Wanted world.Goods
	Pace   Pace
	Tick   int64
}

// Reassign shares the hands out by the catalogue's goals, and moves those who
// can be spared. It returns how many each goal was given.
func (s *Staffing) Reassign() (given []int) {
	openings := s.openings()
	lacking := s.lacking()
	byJob := map[string]int{} // the sum of the quotas
	left := len(s.People) - s.World.Catalogue().AtLeisure(len(s.People))
	for _, goal := range s.World.Catalogue().Goals {
		n := s.serve(goal, openings, lacking, byJob, left)
		given, left = append(given, n), left-n
	}
	for i := range openings {
		for o := &openings[i]; o.staffed < o.quota; {
			hand := s.spareHand(openings, o.at)
			if hand == nil {
				break
			}
			if from := openingFor(openings, hand.Post); from != nil {
				from.staffed--
			}
			s.Send(hand, o.Post, o.at)
			o.staffed++
		}
	}
	s.release(openings)
	return given
}

// release frees those whose work is held up. Those at a post that is over its quota follow, until enough have the day off.
func (s *Staffing) release(openings []opening) {
	daysOff := s.World.Catalogue().AtLeisure(len(s.People))
	for i := range s.People {
		if s.People[i].Job == world.JobIdle {
			daysOff--
		}
	}
	for i := range s.People {
		v := &s.People[i]
		switch o := openingFor(openings, v.Post); {
		case v.Job == world.JobIdle:
		case o == nil:
			v.Assign(NoPost)
		case (o.wants == 0 || daysOff > 0 && o.staffed > o.quota) && s.free(v, o):
			v.Assign(NoPost)
			o.staffed--
			daysOff--
		}
	}
}

// serve raises the quotas of a goal's openings one at a time in turn, those already staffed first, and returns by how many.
func (s *Staffing) serve(goal world.Goal, openings []opening, lacking map[string]bool, byJob map[string]int, left int) (given int) {
	for _, keeping := range [...]bool{true, false} {
		for before := -1; before < given; {
			before = given
			for i := range openings {
				o := &openings[i]
				room := o.quota < o.wants && (!keeping || o.quota < o.staffed)
				if given < left && room && byJob[o.Job] < goal.Hands && s.holds(goal, o, lacking) {
					o.quota++
					byJob[o.Job]++
					given++
				}
			}
		}
	}
	return given
}

func (s *Staffing) holds(goal world.Goal, o *opening, lacking map[string]bool) bool {
	if o.makes == nil || goal.Job != "" && goal.Job != o.Job {
		return goal.Job == o.Job
	}
	below := goal.Below
	if o.staffed > 0 { // once begun, it is seen well through
		below += below / 2
	}
	for good := range o.makes {
		if (!goal.Lacking || lacking[good]) && (below == 0 || spare(s.World, good) < below) {
			return true
		}
	}
	return false
}

// free is false for someone with goods in hand or promised, or who has not had time to be of use at their post.
func (s *Staffing) free(v *Villager, o *opening) bool {
	return v.Carrying == "" && v.plans.Errand.Count == 0 && !v.chopping() && (s.Tick >= v.HeldUntil || o.wants == 0)
}

// spareHand returns the nearest idle villager, or else the nearest at a post that is over its quota, or nil.
func (s *Staffing) spareHand(openings []opening, near geom.Vec2) (best *Villager) {
	const idleFirst = 150.0 // metres
	least := math.Inf(1)
	for i := range s.People {
		v := &s.People[i]
		if v.HasARole() {
			continue
		}
		cost := v.At.Dist(near)
		if o := openingFor(openings, v.Post); o != nil {
			cost += idleFirst
			if o.staffed <= o.quota || !s.free(v, o) {
				continue
			}
		}
		if cost < least {
			best, least = v, cost
		}
	}
	return best
}

// Send gives a villager a post, and keeps them there long enough to walk to it and do some work.
func (s *Staffing) Send(v *Villager, p Post, at geom.Vec2) {
	const stint, detours = 25.0, 1.3
	v.Assign(p)
	v.HeldUntil = s.Tick + int64(float64(s.Pace.TicksPerSecond)*(stint+float64(detours*v.At.Dist(at)/s.Pace.Walk)))
}
