package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Shop gives a rider things of their own, in order.
type Shop struct {
	// Building is the ID of the structure that must stand.
	Building string `yaml:"building,required"`
	// Every is the most energy that is earned between two gifts. A ride that has had nothing new brings the next sooner.
	Every float64 `yaml:"every,required" min:"1" max:"1000000"`
	Gifts []Gift  `yaml:"gifts,required"`
}

// Gift is a bike, a jersey, a bell or a cart.
type Gift struct {
	// ID is how a stored village knows that it has been given.
	ID   string `yaml:"id,required"`
	Name string `yaml:"name,required"`
	Note string `yaml:"note"`
	Slot Slot   `yaml:"is,required" oneof:"bike jersey bell cart"`
	// Style picks its shape, from those of its slot.
	Style  string `yaml:"style,required"`
	Colour Colour `yaml:"colour" oneof:"red orange gold green teal blue violet pink white brown black"`
	Trim   Colour `yaml:"trim" oneof:"red orange gold green teal blue violet pink white brown black"`
}

// Slot is a sort of gift. A rider uses one of each at a time.
type Slot string

// The slots.
const (
	Bike   Slot = "bike"
	Jersey Slot = "jersey"
	Bell   Slot = "bell"
	Cart   Slot = "cart"
)

// Slots has them all.
var Slots = []Slot{Bike, Jersey, Bell, Cart}

// Styles has those of each slot.
var Styles = map[Slot][]string{
	Bike:   {"tourer", "racer", "butcher", "flag", "stabilisers", "sidecar", "sail"},
	Jersey: {"hoops", "dots", "sash", "stripes", "scarf", "cape", "wings"},
	Bell:   {"brass", "cowbell", "horn", "chimes", "ship"},
	Cart:   {"hooped", "awning", "boat", "bath"},
}

// Gift returns the one with an ID, or nil.
func (s *Story) Gift(id string) *Gift {
	for i := range s.Shop.Gifts {
		if s.Shop.Gifts[i].ID == id {
			return &s.Shop.Gifts[i]
		}
	}
	return nil
}

// shop leaves a story that is being fitted with none, if the catalogue lacks its building.
func (p *parser) shop(shop *Shop) {
	if p.fitting && p.catalogue.Kind(shop.Building) == nil || shop.Building == "" && len(shop.Gifts) == 0 {
		*shop = Shop{}
		return
	}
	p.kind("shop.building", shop.Building)
	for i := range shop.Gifts {
		g, path := &shop.Gifts[i], fmt.Sprint("shop.gifts.", i)
		if g.ID == "" || slices.ContainsFunc(shop.Gifts[:i], func(other Gift) bool { return other.ID == g.ID }) {
			p.fail(path+".id", "each gift needs an id of its own, and %.40q is not one", g.ID)
		}
		if !slices.Contains(Styles[g.Slot], g.Style) {
			p.fail(path+".style", "a %s has no style %.40q; its styles are %s", g.Slot, g.Style, strings.Join(Styles[g.Slot], ", "))
		}
		g.Colour = cmp.Or(g.Colour, "red")
		g.Trim = cmp.Or(g.Trim, "white")
	}
}
