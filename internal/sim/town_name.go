package sim

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestTownName is in letters.
const LongestTownName = 24

// isAName reports whether a town or a rider can be called so. It is true of the empty name too, which each has at first.
func isAName(name string) bool {
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= LongestTownName && !strings.ContainsFunc(name, unicode.IsControl)
}

// nameTown is for the owner alone. A shared village belongs to all its visitors, so none may name it.
func (g *Game) nameTown(p *Player, name string) {
	if p.ID == owner && !g.setup.Shared && isAName(name) {
		g.townName = name
	}
}

// TownName returns the name that the owner gave, or "".
func (g *Game) TownName() string { return g.townName }
