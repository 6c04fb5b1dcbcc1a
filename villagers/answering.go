package villagers

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/rules"
)

// How near the rider must be, in metres.
const (
	earshot   = 45.0
	armsReach = 6.0
)

// shoutBlanks are those that the rider's seat fills in.
var shoutBlanks = []string{"rider", "climb"}

// Answers are the actions that can reach the rider.
var Answers = []string{"shout", "cheer_on", "give_gift"}

var answering = []builtin{
	{Name: "shout", Params: []rules.Param{{Name: "words", Text: true, Blanks: shoutBlanks}}, IsAside: true,
		Help:   "Calls out to a rider within 45 m, who hears it unless someone else has just been heard. Of several in one rule, one is heard. {rider} and {climb} are filled in.",
		Action: func(m *Mind, a args) { m.address(earshot, Intent{Kind: Shout, Words: a[0].Text}) }},
	action("cheer_on", "Faces the rider, and jumps, claps or waves a flag. A rider within 45 m is cheered, which counts once in 6 s however many join in.", func(m *Mind) {
		m.plans.Doing = Cheering
		m.address(earshot, Intent{Kind: Cheer})
	}),
	{Name: "give_gift", IsAside: true, Help: "Hands some energy to a rider within 6 m, unless they have had a gift in the last three minutes.",
		Action: func(m *Mind, _ args) { m.address(armsReach, Intent{Kind: Give}) }},
	{Name: "since_heard", Params: []rules.Param{{Name: "rule", Names: rules.RuleName}}, Range: amount, Initial: never,
		Help:   "Seconds since a shout, cheer or gift of the rule with this name reached the rider, from anyone. If none has on this ride, it is longer than any number.",
		Number: func(m *Mind, a args) float64 { return m.scene.secondsSince(m.rider().Heard, a[0].Text) }},
	{Name: "keenness", Range: share, Help: "From 0 to 1. It differs between villagers and never changes, so it picks the same few each time.",
		Number: func(m *Mind, _ args) float64 { return geom.Chance(0x6ee4, m.v.ID, 0) }},
	{Name: "population", Range: amount, Help: "How many villagers there are.",
		Number: func(m *Mind, _ args) float64 { return float64(len(m.scene.People)) }},
}

func (m *Mind) address(within float64, i Intent) {
	if r := m.rider(); m.v.At.Within(within, r.At) {
		i.Target = r.ID
		m.intend(i)
	}
}

// vary gives each of a rule's shouts the same chance to be the first, since the rider hears the first that is not stale.
func (m *Mind) vary(intents []Intent) {
	first := slices.IndexFunc(intents, func(i Intent) bool { return i.Kind == Shout })
	seen := 0.0
	for i := range intents {
		if intents[i].Kind != Shout {
			continue
		}
		seen++
		if geom.Chance(m.scene.Seed+uint64(m.scene.Tick), m.v.ID, i) < 1/seen {
			intents[first], intents[i] = intents[i], intents[first]
		}
	}
}
