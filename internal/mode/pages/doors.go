package pages

import (
	"slices"

	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// behind returns the page that a line of the game's menus opens. Riders change only between rides.
func (p *Pages) behind(door menus.Sign) menus.Page {
	switch {
	case door == menus.Rider && p.now.State == play.Start:
		return p.riders()
	case door == menus.Rider:
		return p.profile
	case door == menus.Training:
		return p.training
	case door == menus.History:
		return p.history()
	case door == menus.Town:
		return p.townName()
	case door == menus.Together:
		return p.together
	case door == menus.Appliance:
		return p.Appliance
	case door == menus.Settings:
		return p.settings
	}
	return p.home
}

// labelled returns the game's own lines, with who rides, to what plan and in what town.
func (p *Pages) labelled(items []menus.Item) []menus.Item {
	items = slices.Clone(items)
	for i := range items {
		switch line := &items[i]; line.Sign {
		case menus.Rider:
			line.Value = p.nameOf(p.session.Riders.Current())
		case menus.Town:
			line.Value = p.now.TownName
		case menus.Training:
			line.Value = p.planInBrief()
		}
	}
	return items
}
