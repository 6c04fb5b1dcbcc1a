package dialect

import (
	"maps"
	"slices"
	"strings"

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
	case f.Base+f.Plus+f.Bits > 0 && !strings.HasPrefix(f.Type, "u"):
		p.fail(n.At("type"), "base, plus and bits go only with u8, u16, u24 or u32")
	case f.Bits > 0 && f.Base+f.Plus > 0:
		p.fail(n.At("bits"), "bits cannot go with base or plus")
	case f.Base+f.Plus > wholeByte:
		p.fail(n.At("plus"), "base and plus come to more than a byte holds")
	case f.Estimate && f.quantity != Power:
		p.fail(n.At("estimate"), "estimate goes only with power")
	case f.None != unset && f.quantity == Target:
		p.fail(n.At("none"), "none cannot go with target")
	case f.quantity == Stopped && (f.When == unset || f.Until == unset || f.When == f.Until):
		p.fail(n.Pos, "stopped needs a binary message and two different numbers, such as {offset: 1, when: 3, until: 2}")
	case f.quantity != Stopped && (f.When != unset || f.Until != unset):
		p.fail(n.Pos, "when and until go only with stopped")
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
