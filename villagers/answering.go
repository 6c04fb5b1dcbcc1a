package villagers

import "pedalvale/rules"

// How near the rider must be, in metres.
const (
	earshot   = 45.0
	armsReach = 6.0
)

// shoutBlanks are those that the rider's seat fills in.
var shoutBlanks = []string{"rider", "climb"}

var answering = []builtin{
	{Name: "shout", Params: []rules.Param{{Name: "words", Text: true, Blanks: shoutBlanks}},
		Help:   "Calls out to a rider within 45 m, who hears it unless someone else has just been heard. {rider} and {climb} are filled in.",
		Action: func(m *Mind, a args) { m.address(earshot, Intent{Kind: Shout, Words: a[0].Text}) }},
	action("give_gift", "Hands some energy to a rider within 6 m, unless they have had a gift in the last three minutes.",
		func(m *Mind) { m.address(armsReach, Intent{Kind: Give}) }),
}

func (m *Mind) address(within float64, i Intent) {
	if r := m.rider(); m.v.At.Within(within, r.At) {
		i.Target = r.ID
		m.intend(i)
	}
}
