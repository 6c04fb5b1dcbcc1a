package hud

import (
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/world"
)

// groupEmblems have the colours of the roofs on the maps.
var groupEmblems = map[world.Group]emblem{
	world.Homes:     {canvas.House, palette.Tile},
	world.Stores:    {canvas.Crate, palette.Log},
	world.Workshops: {canvas.Cog, palette.Coal},
	world.Fields:    {canvas.Ear, palette.Straw.Shade(0.85)},
	world.Shops:     {canvas.Coin, palette.Teal},
	world.Amenities: {canvas.Star, palette.Orange},
	world.Ways:      {canvas.Signpost, palette.Bark},
	play.Tools:      {canvas.Hammer, palette.Slate},
}

// groupOf returns the run of kinds that holds the chosen one and shares its group.
func groupOf(chosen *world.Kind, kinds []*world.Kind) []*world.Kind {
	first := slices.Index(kinds, chosen)
	if first < 0 {
		return nil
	}
	end := first
	for first > 0 && kinds[first-1].Group == chosen.Group {
		first--
	}
	for end < len(kinds) && kinds[end].Group == chosen.Group {
		end++
	}
	return kinds[first:end]
}

const groupsHeight = 38 + hintRow + 4

// groups has a tab for each that the rider knows, over the chosen one's name and the buttons that change it.
func (h *HUD) groups(room rect) {
	cursor, tabs := &h.now.Cursor, room.CutTop(38)
	each := tabs.W / float64(len(groupEmblems))
	for i, k := range cursor.Kinds {
		if i > 0 && k.Group == cursor.Kinds[i-1].Group || tabs.W < each/2 {
			continue
		}
		tab, sign := tabs.CutLeft(each), groupEmblems[k.Group]
		if k.Group == cursor.Kind.Group {
			h.Round(tab.Inset(0, 1), 10, sign.colour)
			sign.colour = palette.White
		}
		h.Icon(sign.icon, tab.Centre(), 25, 0, sign.colour)
	}
	row, keys := room.CutTop(hintRow), hint{first: hw.PitchUp, second: hw.PitchDown}
	if h.hintWidth(keys) > 0.6*row.W { // one is enough, since it goes round
		keys.first = hw.PitchDown
	}
	if width := h.hintWidth(keys); width < 0.7*row.W {
		h.hint(row.CutRight(width), keys)
	}
	h.Text(row, bodyText, canvas.Left, palette.FadedInk, h.capital(h.name("groups", string(cursor.Kind.Group))))
}
