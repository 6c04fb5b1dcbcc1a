package dialect

import (
	"maps"
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// textKeys are the keys of a field that only a line can have.
var textKeys = []string{"index", "nth", "character", "digits", "decimals", "hex", "spaces"}

// checkField reports keys of a field that contradict each other.
func (p *parser) checkField(f field, n *yamlfile.Node) {
	switch {
	case f.Nth > 0 && f.Character > 0:
		p.fail(n.At("character"), "give nth or character, not both")
	case f.Character > 0 && f.Digits == 0:
		p.fail(n.At("character"), "character needs digits beside it, the number's width")
	case f.Hex && (f.Nth > 0 || f.Decimals > 0):
		p.fail(n.At("hex"), "hex cannot go with nth or decimals")
	case f.Instead == nil:
	case f.quantity != Target:
		p.fail(n.At("instead"), "instead goes only with target")
	default:
		for _, load := range slices.Sorted(maps.Keys(*f.Instead)) {
			if (*f.Instead)[load] >= load {
				p.fail(n.At("instead"), "instead must give a lower load for %g W", load)
			}
		}
	}
}
