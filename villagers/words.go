package villagers

import (
	"cmp"
	"strings"

	"pedalvale/world"
)

// Names says what things are called in a villager's words. Good may be given "", and Structure nil, for one not yet chosen.
type Names struct {
	Good      func(id string) string
	Structure func(*world.Structure) string
}

// blanks are those that [Villager.Words] fills in.
var blanks = []string{"load", "lack", "goal", "workshop"}

// Words returns what the villager would say now, with the blanks of [Villager.Says] filled in.
func (v *Villager) Words(w *world.World, names Names) string {
	if !strings.Contains(v.Says, "{") {
		return v.Says
	}
	return strings.NewReplacer(
		"{load}", names.Good(cmp.Or(v.Carrying, v.plans.Errand.Good)), "{lack}", names.Good(v.lack(w)),
		"{goal}", names.Structure(w.Structure(v.plans.Goal.structure())), "{workshop}", names.Structure(w.Structure(v.Workshop)),
	).Replace(v.Says)
}

// lack is what the villager's workshop is out of, or else what the sites wait for.
func (v *Villager) lack(w *world.World) string {
	goods := w.Catalogue().Goods
	if s := w.Structure(v.Workshop); s != nil {
		return s.Lacks(goods)
	}
	lack := ""
	for _, good := range goods {
		if spare(w, good) < 0 {
			return good
		} else if lack == "" && w.Sought(good) > 0 {
			lack = good
		}
	}
	return lack
}
