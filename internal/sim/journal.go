package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// journal has a page for each ride. Structures and streets are numbered as they come, so a page needs only the last numbers.
// It is made to be JSON, and its slices are replaced, never changed.
type journal struct {
	Pages []page `json:"pages,omitempty"`
	// Gone has what some page shows, and has since been taken down.
	Gone []gone `json:"gone,omitempty"`
}

// page is the town as a ride left it.
type page struct {
	LastStructure int `json:"structure"`
	LastStreet    int `json:"street"`
	Renown        int `json:"renown"`
	Villagers     int `json:"villagers"`
}

type gone struct {
	ID      int       `json:"id"`
	Kind    string    `json:"kind"`
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading"`
	// Pages counts those that there were before the ride in which it went.
	Pages int `json:"pages"`
}

// keepJournal is for each tick that the owner plays. A ride gets its page after two minutes of pedalling.
func (v *valley) keepJournal(p *Player) {
	const leastMinutes = 2
	if p.ID != owner || v.setup.Shared || !v.village.Every(1) || p.Figures.Pedalling().Minutes() < leastMinutes {
		return
	}
	now := page{Renown: v.town.Renown(), Villagers: len(v.village.Folk.People)}
	now.LastStructure, now.LastStreet = v.world.LastIDs()
	earlier := v.journal.Pages[:v.pagesBefore(p)]
	if !slices.Equal(v.journal.Pages[len(earlier):], []page{now}) {
		v.journal.Pages = slices.Concat(earlier, []page{now})
	}
	p.Figures.HasPage = true
}

// pagesBefore counts those of the rides before the owner's present one.
func (v *valley) pagesBefore(owner *Player) int {
	if owner.Figures.HasPage {
		return max(0, len(v.journal.Pages)-1)
	}
	return len(v.journal.Pages)
}

// noteGone keeps what an earlier page shows.
func (v *valley) noteGone(removed []world.Structure) {
	pages := v.pagesBefore(v.players[owner])
	for _, s := range removed {
		if pages > 0 && s.ID <= v.journal.Pages[pages-1].LastStructure {
			v.journal.Gone = append(slices.Clip(v.journal.Gone), gone{s.ID, s.KindID, s.At, s.Heading, pages})
		}
	}
}

// Page is the town as one ride left it.
type Page struct {
	Structures        []world.Structure
	Streets           []world.Street
	Renown, Villagers int
}

// Journal returns a page for each ride in this land, oldest first.
func (g *Game) Journal() []Page {
	pages := make([]Page, len(g.journal.Pages))
	for i, kept := range g.journal.Pages {
		pages[i] = Page{
			Renown: kept.Renown, Villagers: kept.Villagers,
			Structures: slices.DeleteFunc(slices.Clone(g.world.Structures()), func(s world.Structure) bool { return s.ID > kept.LastStructure }),
			Streets:    slices.DeleteFunc(slices.Clone(g.world.Streets()), func(s world.Street) bool { return s.ID > kept.LastStreet }),
		}
		for _, s := range g.journal.Gone {
			if k := g.setup.Catalogue.Kind(s.Kind); k != nil && s.ID <= kept.LastStructure && i < s.Pages {
				pages[i].Structures = append(pages[i].Structures, world.Structure{ID: s.ID, At: s.At, Finished: true, Kind: k, Site: k.Site(s.At, s.Heading)})
			}
		}
	}
	return pages
}
