package villagers

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/rules"
	"pedalvale/world"
)

// Rules is a rule file, checked against the villagers' [Vocabulary].
type Rules = rules.Set[*Mind]

const (
	symbolMove = iota
	symbolChop
	firstJobSymbol
)

type (
	builtin = rules.Builtin[*Mind]
	args    = []rules.Arg
)

// Vocabulary returns all that rules can say about a villager or an animal, in a valley with these goods and jobs.
func Vocabulary(c *world.Catalogue) rules.Vocabulary[*Mind] {
	symbols := []rules.Symbol{
		symbolMove: {Name: "move", Help: "While on, the villager walks to the goal, unless the rule that fires has them do something else."},
		symbolChop: {Name: "chop", Help: "While on and at_tree, the villager chops, and after the chop time holds logs. Clear it before the next."},
	}
	for _, job := range c.Jobs {
		symbols = append(symbols, rules.Symbol{Name: "job_" + job.ID, Help: "The villager's job is " + job.ID + ".", ReadOnly: true, Job: true, JobWords: wordsOf(job.ID)})
	}
	additions := slices.Concat(sensingTheRider, answering, escorting, remembering, idling, occasions)
	for i := range additions {
		additions[i].IsAddition = true
	}
	common := []string{"hour", "night", "forests", "alarm", "festival", "population", "stock", "room", "since_heard"}
	for _, b := range sensingTheRider {
		common = append(common, b.Name)
	}
	general := slices.Concat(going(c), doing, carrying(c), feeling, sensing, additions)
	for i := range general {
		general[i].Overridable = true
		general[i].IsCommon = slices.Contains(common, general[i].Name)
		general[i].Range = cmp.Or(general[i].Range, ranges[general[i].Name])
	}
	return rules.Vocabulary[*Mind]{Symbols: symbols, Builtins: append(general, woodcutting...), Tools: world.Tools()}
}

// wordsOf returns the names that show a rule to be meant for a job.
func wordsOf(job string) []string {
	switch job {
	case world.JobIdle:
		return nil
	case world.JobChop:
		return []string{"go_to_tree", "at_tree"}
	case world.JobHaul:
		return []string{"job_haul"} // anyone may find_load, if only for a meal
	case world.JobBuild:
		return []string{"can_build"}
	}
	return []string{"has_workshop", "can_work"}
}

var (
	share, amount = rules.Range{Max: 1}, rules.Range{Max: math.Inf(1)}
	ranges        = map[string]rules.Range{
		"energy": share, "satiety": share, "cheer": share, "hour": {Max: 24},
		"productivity": amount, "distance": amount, "timer": amount, "stock": amount, "room": amount, "forests": amount,
	}
)

func predicate(name, help string, holds func(*Mind) bool) builtin {
	return builtin{Name: name, Help: help, Predicate: func(m *Mind, _ args) bool { return holds(m) }}
}

func number(name, help string, value func(*Mind) float64) builtin {
	return builtin{Name: name, Help: help, Number: func(m *Mind, _ args) float64 { return value(m) }}
}

func action(name, help string, do func(*Mind)) builtin {
	return builtin{Name: name, Help: help, Action: func(m *Mind, _ args) { do(m) }}
}

// activity lasts until the rules next run.
func activity(name, help string, a Activity) builtin {
	return action(name, help, func(m *Mind) { m.plans.Doing = a })
}

func going(c *world.Catalogue) []builtin {
	where := []rules.Param{{Name: "place", Text: true, OneOf: placesIn(c)}}
	return []builtin{
		{Name: "go_to", Params: where, Help: "Makes the place the goal. Repeating it keeps the same goal and route.",
			Action: func(m *Mind, a args) {
				if isAKind(a[0].Choice) {
					m.goToKind(a[0].Text)
				} else {
					m.goTo(place(a[0].Text))
				}
			}},
		{Name: "at", Params: where, Help: "The villager is at the place. For a site, drop-off, kind of building or place that is picked by chance, it must be the goal.",
			Predicate: func(m *Mind, a args) bool {
				if isAKind(a[0].Choice) {
					return m.isBoundFor(a[0].Text) && m.arrived()
				}
				return m.at(place(a[0].Text))
			}},
		{Name: "distance", Params: where, Help: "Metres to the place in a straight line, or 0 if there is no such place.",
			Number: func(m *Mind, a args) float64 {
				if isAKind(a[0].Choice) {
					return m.distanceToKind(a[0].Text)
				}
				return m.distance(place(a[0].Text))
			}},
		action("go_home", "Makes home the goal.", func(m *Mind) { m.goTo(placeHome) }),
		predicate("no_way", "The last search found no way to the goal. Another is made every 8 s.", func(m *Mind) bool { return m.plans.NoWay > 0 }),
		activity("run", "Moves at a run.", Running),
	}
}

var doing = []builtin{
	activity("work", "Works at the goal: chops its tree, raises its site, or makes its workshop's goods.", Working),
	activity("wait", "Stands still.", Standing),
	activity("wave", "Stands and waves to the rider.", Waving),
	activity("sit", "Sits, and regains energy quickly.", Sitting),
	activity("sleep", "Sleeps, indoors if at home, and regains energy quickly.", Sleeping),
	activity("eat", "Eats the meal in hand, which fills satiety, or else plain fare, which fills it to 0.6. Rules that never eat have villagers who never hunger.", Eating),
	predicate("has_workshop", "The villager's job is in a workshop.", func(m *Mind) bool { return m.workshop() != nil }),
	predicate("can_work", "That workshop is open, and has the goods and the room for a batch.", (*Mind).canWork),
	predicate("workshop_full", "That workshop has no room for another batch.", func(m *Mind) bool {
		return m.workshop() != nil && m.workshop().Full()
	}),
	predicate("can_build", "Some site has materials that have not been built in yet.", func(m *Mind) bool { return m.siteToBuild() != nil }),
	number("timer", "Seconds since reset_timer, or since the job began.", func(m *Mind) float64 { return m.plans.Timer }),
	action("reset_timer", "Sets timer to 0.", func(m *Mind) { m.plans.Timer = 0 }),
	{Name: "chance", Params: []rules.Param{{Name: "share", Range: share}},
		Help: "True in this share of steps, from 0 to 1. There is one seeded draw for each villager and step.",
		Predicate: func(m *Mind, a args) bool {
			return geom.Chance(m.scene.Seed^0xc4a2ce, m.v.ID, int(m.scene.Tick)) < a[0].Number
		}},
	{Name: "say", Params: []rules.Param{{Name: "words", Text: true, Blanks: blanks}},
		Help:   "Sets what the villager answers when the rider stops to talk. {load}, {goal}, {workshop} and {lack} are filled in.",
		Action: func(m *Mind, a args) { m.v.Says = a[0].Text }},
}

func carrying(c *world.Catalogue) []builtin {
	good := []rules.Param{{Name: "good", Text: true, OneOf: c.Goods}}
	return []builtin{
		{Name: "find_load", Params: []rules.Param{{Name: "for", Text: true, OneOf: purposeNames}},
			Help:   "Asks for goods to fetch: for a site, for the villager's workshop (or any, with none), for a store, or as a meal. The first kind that can be had is promised.",
			Action: func(m *Mind, a args) { m.seek(purpose(a[0].Choice + 1)) }},
		predicate("has_load", "Goods are promised to the villager, and wait at the place \"load\".", (*Mind).hasLoad),
		action("take", "Picks up the promised goods, if the villager is at them.", (*Mind).take),
		action("forget_load", "Gives up the promised goods.", (*Mind).forgetLoad),
		predicate("carrying", "The villager holds goods.", func(m *Mind) bool { return m.v.Carrying != "" }),
		predicate("has_meal", "What the villager holds is their own meal.", (*Mind).hasFood),
		predicate("wanted", "A site, workshop or store has room for what the villager holds.", func(m *Mind) bool { return m.wanting() != nil }),
		predicate("can_drop", "The villager is at the drop-off, and it has room.", func(m *Mind) bool { return m.dropHere() != nil }),
		action("drop", "Puts in the drop-off as much as it has room for.", (*Mind).drop),
		action("put_down", "Leaves what is held on the ground, where it can be fetched.", (*Mind).putDown),
		{Name: "stock", Params: good, Help: "How much of a good the village has.",
			Number: func(m *Mind, a args) float64 {
				have, _ := m.scene.World.Stock(a[0].Text)
				return float64(have)
			}},
		{Name: "room", Params: good, Help: "How much more of a good the village's stores and workshops can hold.",
			Number: func(m *Mind, a args) float64 {
				have, room := m.scene.World.Stock(a[0].Text)
				return float64(max(0, room-have))
			}},
	}
}

var feeling = []builtin{
	number("energy", "From 0 to 1. Work spends it; sitting and sleep restore it.", func(m *Mind) float64 { return m.v.Energy }),
	number("satiety", "From 0 to 1. It falls to 0 in about 12 waking minutes.", func(m *Mind) float64 { return m.v.Satiety }),
	number("cheer", "From 0 to 1. It follows the village's, which pedalling and fine structures raise.", func(m *Mind) float64 { return m.v.Cheer }),
	number("productivity", "From cheer and satiety. It scales walking and work, and at 0 the villager sits down.", func(m *Mind) float64 { return m.v.Productivity() }),
	predicate("has_request", "The villager has a quest to offer.", func(m *Mind) bool { return m.v.Asking }),
}

var who = rules.Param{Name: "who", Text: true, OneOf: []string{string(placeRider)}}

var sensing = []builtin{
	number("hour", "The time of day, from 0 to 24.", func(m *Mind) float64 { return m.scene.Hour }),
	predicate("night", "It is between 21 and 6 o'clock.", func(m *Mind) bool { return m.scene.Night }),
	number("forests", "How many forest nodes the rider has sent woodcutters to.", func(m *Mind) float64 { return float64(m.scene.Forests) }),
	{Name: "sees", Params: []rules.Param{who, {Name: "metres", Range: amount}}, Help: "The rider is this near, is not cloaked, and nothing solid is in between.",
		Predicate: func(m *Mind, a args) bool { return m.sees(a[1].Number) }},
	{Name: "follow", Params: []rules.Param{who}, Help: "Makes the rider the goal, wherever they go.", Action: func(m *Mind, _ args) { m.follow() }},
	{Name: "flee", Params: []rules.Param{who}, Help: "Makes a spot away from the rider the goal.", Action: func(m *Mind, _ args) { m.flee() }},
	predicate("alarm", "The rider has the goats' prize, and is not cloaked.", func(m *Mind) bool { return m.scene.Alarm && !m.scene.RiderHidden }),
}

// woodcutting has the words of the original's published rules.
var woodcutting = []builtin{
	action("go_to_tree", "Makes a tree near the worksite the goal, and keeps it while it stands. With no worksite, uses the forest node nearest to home.", (*Mind).goToTree),
	predicate("has_tree", "The villager has chosen a tree, and it stands.", func(m *Mind) bool { return m.scene.World.Stands(m.plans.Tree) }),
	predicate("at_tree", "The villager is at the chosen tree and it stands, or has begun to chop it.", (*Mind).atTree),
	predicate("chop_timeout", "The symbol chop has been on for the whole chop time.", (*Mind).chopDone),
	predicate("at_wood_drop_off", "As can_drop, for logs.", func(m *Mind) bool { return m.good() == world.Wood && m.dropHere() != nil }),
	action("drop_wood", "As drop, for logs.", func(m *Mind) {
		if m.v.Carrying == world.Wood {
			m.drop()
		}
	}),
	action("switch_targets", "Makes the tree the goal if a drop-off was, and otherwise a drop-off.", (*Mind).switchTargets),
	action("reverse_path", "Walks the last route back, if it leads to the new goal. Otherwise a route is searched as usual.", (*Mind).reversePath),
}
