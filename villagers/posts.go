package villagers

import (
	"pedalvale/geom"
	"pedalvale/world"
)

// Forest is a node that the rider has opened, and how many may work there.
type Forest struct {
	At    geom.Vec2 `json:"at"`
	Hands int       `json:"hands"`
}

// opening is a post, and how many hands it has use for now.
type opening struct {
	Post
	at    geom.Vec2
	makes world.Goods
	// wants is 0 while its work is held up. quota is its share by the goal list.
	wants, quota, staffed int
}

// openings lists every post but idleness, the builders' first.
func (s *Staffing) openings() []opening {
	w := s.World
	green := w.Land().Places().Start
	all := []opening{{Post: Post{Job: world.JobBuild}, at: green}, {Post: Post{Job: world.JobHaul}, at: green}}
	for _, f := range s.Forests {
		all = append(all, opening{Post: Post{Job: world.JobChop, Worksite: f.At}, at: f.At, makes: world.Goods{world.Wood: 1}, wants: f.Hands})
	}
	for shop := range w.Workshops() {
		recipe := shop.Kind.Makes
		all = append(all, opening{Post: Post{Job: recipe.Job, Workshop: shop.ID}, at: shop.At, makes: recipe.Into, wants: recipe.Workers})
	}
	making := len(all)
	for _, post := range w.Catalogue().StandingGoals {
		all = append(all, opening{Post: Post{Job: post.Job}, at: green, wants: post.Hands})
	}
	for i := range s.People {
		if o := openingFor(all, s.People[i].Post); o != nil {
			o.staffed++
		}
	}
	builders, haulers := &all[0], &all[1]
	builders.wants = s.buildersWanted(builders)
	haulers.wants = s.haulersWanted()
	for i := range all[2:making] {
		if o := &all[2+i]; s.heldUp(o) {
			o.wants = 0
		}
	}
	return all
}

func openingFor(openings []opening, p Post) *opening {
	for i := range openings {
		if o := &openings[i]; o.Workshop == p.Workshop && o.Post == p {
			return o
		}
	}
	return nil
}

// heldUp is slower to start work than to stop it, so that no one walks far for one batch.
func (s *Staffing) heldUp(o *opening) bool {
	w := s.World
	worthStarting := func(have, room int) bool { return have < room && (o.staffed > 0 || 4*have <= 3*room) }
	shop := w.Structure(o.Workshop)
	if shop == nil {
		_, room := w.Stock(world.Wood)
		return !worthStarting(spare(w, world.Wood), room) && spare(w, world.Wood) >= 0
	}
	for good := range o.makes {
		if !worthStarting(shop.Stock[good], shop.Kind.Holds[good]) {
			return true
		}
	}
	for good, n := range shop.Kind.Makes.From {
		if shop.Stock[good]+max(0, spare(w, good)) < n {
			return true
		}
	}
	return shop.Closed || shop.Full()
}

// buildersWanted counts one for each site with work, and more for the goods that are there to be carried.
func (s *Staffing) buildersWanted(o *opening) (hands int) {
	w := s.World
	for site := range w.Rising() {
		fetchable := world.Goods{}
		for good := range site.Kind.Cost {
			have, _ := w.Stock(good)
			fetchable[good] = min(have, site.Room(good))
		}
		if loads := w.Catalogue().Bulk(fetchable); loads > 0 || site.Buildable() {
			if hands == 0 {
				o.at = site.At
			}
			hands += 1 + loads/(2*s.Pace.Armful)
		}
	}
	return hands
}

// haulersWanted counts the piles and the half-full workshops whose goods a store has room for.
func (s *Staffing) haulersWanted() (hands int) {
	w := s.World
	count := func(from *world.Structure) bool {
		for good, n := range from.Stock {
			hasRoom := func(to *world.Structure) bool { return to.Room(good) >= min(n, s.Pace.Armful) }
			if from.Offers(good) > from.Kind.Holds[good]/2 && !from.Kind.Stores(good) && w.NearestHolder(good, from.At, hasRoom) != nil {
				hands++
				break
			}
		}
		return true
	}
	w.Piles()(count)
	w.Workshops()(count)
	return hands
}

// lacking returns the goods that sites or quests wait for, and those that they are made from and that have run out.
func (s *Staffing) lacking() map[string]bool {
	w, lacking := s.World, map[string]bool{}
	for _, good := range w.Catalogue().Goods {
		if spare(w, good) < s.Wanted[good] {
			lacking[good] = true
		}
	}
	for known := 0; known < len(lacking); {
		known = len(lacking)
		for shop := range w.Workshops() {
			for made := range shop.Kind.Makes.Into {
				for good, n := range shop.Kind.Makes.From {
					if lacking[made] && spare(w, good) < n {
						lacking[good] = true
					}
				}
			}
		}
	}
	return lacking
}
