package play

import (
	"cmp"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/world"
)

// SuggestedName returns the nth name that is offered for the town of a valley. It goes by the first until the rider chooses.
func SuggestedName(book *words.Book, seed uint64, nth int) string {
	pick := func(key string, step int) string {
		parts := strings.Fields(book.Say(key))
		if len(parts) == 0 {
			return ""
		}
		first := int(geom.Chance(seed, step, 0) * float64(len(parts)))
		return parts[(first+nth)%len(parts)]
	}
	return cmp.Or(pick("town.name_starts", 1)+pick("town.name_ends", 2), book.Say("signs.village"))
}

func (w *wording) townName() string { return cmp.Or(w.game.TownName(), w.suggestedName) }

// TownReach returns the metres from the square within which the town's buildings and their gardens lie. It ends at the first wide gap, which leaves out the hamlets.
func (v *View) TownReach() float64 {
	const least, garden, widestGap = 55.0, 12.0, 18.0
	reach := least
	for reached := 0.0; reached < reach; {
		reached = reach
		for i := range v.Structures {
			if built := &v.Structures[i]; built.Kind.Form == world.Building && built.At.Within(reach+widestGap, v.Town.Square) {
				reach = max(reach, built.At.Dist(v.Town.Square)+garden)
			}
		}
	}
	return reach
}
