package villagers

import (
	"pedalvale/geom"
	"pedalvale/rules"
	"pedalvale/world"
)

// Rules is a rule file, checked against the villagers' [Vocabulary].
type Rules = rules.Set[*Mind]

const (
	symbolMove = iota
	symbolChop
	symbolSit
	symbolJobIdle
	symbolJobChop
)

// Vocabulary returns all that rules can say about a villager. If the valley's
// goods are given, rules may name no others.
func Vocabulary(goods ...string) rules.Vocabulary[*Mind] {
	type args = []rules.Arg
	where := []rules.Param{{Name: "place", Text: true, OneOf: placeNames}}
	good := []rules.Param{{Name: "good", Text: true, OneOf: goods}}
	return rules.Vocabulary[*Mind]{
		Symbols: []rules.Symbol{
			symbolMove:    {Name: "move", Help: "While on, the villager walks to the goal."},
			symbolChop:    {Name: "chop", Help: "While on and at_tree, the villager chops, and after the chop time holds a log. Clear it before the next."},
			symbolSit:     {Name: "sit", Help: "While on and move is off, the villager sits, and regains energy quickly."},
			symbolJobIdle: {Name: "job_idle", Help: "The villager has no job.", ReadOnly: true},
			symbolJobChop: {Name: "job_chop", Help: "The rider has sent the villager to a forest node.", ReadOnly: true},
		},
		Builtins: []rules.Builtin[*Mind]{
			{Name: "at", Params: where, Help: "The villager is at the place; for a stroll, at its end.",
				Predicate: func(m *Mind, a args) bool { return m.at(place(a[0].Text)) }},
			{Name: "at_tree", Help: "The villager is at the chosen tree and it stands, or has begun to chop it.",
				Predicate: func(m *Mind, _ args) bool { return m.atTree() }},
			{Name: "at_wood_drop_off", Help: "The villager is at a store that has room for a log.",
				Predicate: func(m *Mind, _ args) bool { return m.storeBeside(true) != nil }},
			{Name: "chop_timeout", Help: "The villager has chopped for the whole chop time.",
				Predicate: func(m *Mind, _ args) bool { return m.chopDone() }},
			{Name: "carrying", Help: "The villager holds a good.",
				Predicate: func(m *Mind, _ args) bool { return m.v.Carrying != "" }},
			{Name: "has_tree", Help: "The villager has chosen a tree, and it stands.",
				Predicate: func(m *Mind, _ args) bool { return m.scene.World.Stands(m.plans.Tree) }},
			{Name: "no_way", Help: "The last search found no way to the goal. Another is made every 8 s.",
				Predicate: func(m *Mind, _ args) bool { return m.plans.NoWay > 0 }},
			{Name: "chance", Params: []rules.Param{{Name: "share"}},
				Help: "True in this share of steps, from 0 to 1. There is one seeded draw for each villager and step.",
				Predicate: func(m *Mind, a args) bool {
					return geom.Chance(m.scene.Seed^0xc4a2ce, m.v.ID, int(m.scene.Tick)) < a[0].Number
				}},

			{Name: "energy", Help: "From 0 to 1. Chopping spends it, and sitting restores it.",
				Number: func(m *Mind, _ args) float64 { return m.v.Energy }},
			{Name: "timer", Help: "Seconds since reset_timer, or since the job began.",
				Number: func(m *Mind, _ args) float64 { return m.plans.Timer }},
			{Name: "stock", Params: good, Help: "How much of a good the village has.",
				Number: func(m *Mind, a args) float64 {
					have, _ := m.scene.World.Stock(a[0].Text)
					return float64(have)
				}},
			{Name: "room", Params: good, Help: "How much more of a good the village's stores can take.",
				Number: func(m *Mind, a args) float64 {
					have, room := m.scene.World.Stock(a[0].Text)
					return float64(max(0, room-have))
				}},

			{Name: "go_to", Params: where,
				Help:   "Makes the place the goal. A store is the nearest with room; a stroll is a spot near home, kept until it is reached.",
				Action: func(m *Mind, a args) { m.goTo(place(a[0].Text)) }},
			{Name: "go_to_tree", Help: "Makes a tree near the worksite the goal, and keeps it while it stands. With no worksite, uses the forest node nearest to home.",
				Action: func(m *Mind, _ args) { m.goTo(placeTree) }},
			{Name: "go_home", Help: "Makes home the goal.",
				Action: func(m *Mind, _ args) { m.goTo(placeHome) }},
			{Name: "switch_targets", Help: "Makes the tree the goal if a store was, and otherwise a store.",
				Action: func(m *Mind, _ args) { m.switchTargets() }},
			{Name: "reverse_path", Help: "Walks the last route back, if it leads to the new goal. Otherwise a route is searched as usual.",
				Action: func(m *Mind, _ args) { m.reversePath() }},
			{Name: "drop_wood", Help: "Puts the log in the store that the villager is at. If there is no room, the villager keeps it.",
				Action: func(m *Mind, _ args) {
					if m.v.Carrying == world.Wood {
						m.drop()
					}
				}},
			{Name: "reset_timer", Help: "Sets timer to 0.",
				Action: func(m *Mind, _ args) { m.plans.Timer = 0 }},
			{Name: "say", Params: []rules.Param{{Name: "words", Text: true}}, Help: "Sets what the villager answers when the rider stops to talk.",
				Action: func(m *Mind, a args) { m.v.Says = a[0].Text }},
		},
	}
}
