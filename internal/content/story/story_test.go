package story_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/internal/content/story"
	"pedalvale/world"
)

func catalogue(t *testing.T, text []byte) *world.Catalogue {
	c, err := world.ParseCatalogue("buildings", text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFaultsInAStoryAreLocated(t *testing.T) {
	c := catalogue(t, assets.Buildings)
	for text, want := range map[string]string{
		"quests: [{ask: a, reward: wel, climb: 1}]":                                          `s:1:27: the buildings file has no "wel"; did you mean "well"?`,
		"quests: [{ask: a, reward: well}]":                                                   "s:1:10: a quest needs exactly one of",
		"quests: [{ask: a, reward: well, climb: 1, heist: x}]":                               "s:1:10: a quest needs exactly one of",
		"quests: [{ask: a, thanks: 'At {Place}', id: x, climb: 1}]":                          `s:1:27: "{Place}" is not filled in; the only blank is {place}`,
		"quests: [{ask: 'To {place}', id: x, gather: {wood: 1}}]":                            "s:1:16: a quest to gather has no place",
		"quests: [{ask: 'To {place', id: x, climb: 1}]":                                      `s:1:16: "{" is not filled in`,
		"quests: [{ask: a, id: x, climb: 1, prize: chair}]":                                  "s:1:43: only a heist has a prize",
		"quests: [{ask: a, climb: 1}]":                                                       "s:1:10: a quest with no reward needs an id",
		"quests: [{ask: a, reward: mill, gather: {flour: 1}}]":                               "s:1:49: nothing that can be built before this quest is done makes flour",
		"quests: [{ask: a, id: x, gather: {flower: 1}}]":                                     `did you mean "flour"?`,
		"quests: [{ask: a, id: x, race: {at: beach}}]":                                       "s:1:37: at cannot be",
		"quests: [&q {ask: a, id: x, climb: 1}, *q]":                                         `another quest has the id or the reward "x"`,
		"curios: [{id: a, name: A, at: ruin}, {id: a, name: B, at: ore}]":                    `s:1:43: each curio needs an id of its own`,
		"encores: [{ask: a, reward: well, climb: 1}]":                                        "s:1:11: an encore comes round again",
		"lessons: [{id: a, when: riding, text: b, press: [ease_of]}]":                        `s:1:50: unknown control "ease_of"`,
		"names: {zones: {meadows: [a]}}":                                                     `s:1:26: there is no such kind as "meadows"; did you mean "meadow"?`,
		"quests: [{ask: a, id: x, climb: 1, after: 9}, {ask: a, id: y, climb: 1, after: 8}]": "s:1:80: after is less",
	} {
		if _, err := story.Parse("s", []byte(text), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestTheBuiltInStoryFitsItselfToAnotherBuildingsFile(t *testing.T) {
	whole, err := story.Parse("story", assets.Story, catalogue(t, assets.Buildings))
	if err != nil || len(whole.Quests) != 43 {
		t.Fatal(err)
	}
	small := catalogue(t, []byte("goods: [wood]\nstructures: [{id: hut, width: 4, depth: 4, holds: {wood: 9}}, {id: well, width: 2, depth: 2}]"))
	fitted, err := story.ParseFitting("story", assets.Story, small)
	if err != nil || len(fitted.Quests) != 1 || !fitted.Locks("well") || fitted.Locks("hut") || len(fitted.Encores) != len(whole.Encores)-1 {
		t.Errorf("%+v, %v", fitted, err)
	}
}

func TestNoTwoShareAName(t *testing.T) {
	firsts := map[string]bool{}
	for seed := range uint64(40) {
		names := map[string]bool{}
		for n := range 100 {
			names[story.Pick(strings.Fields("a b c d e f g h"), seed, n, "")] = true
		}
		if firsts[story.Pick(strings.Fields("a b c d e f g h"), seed, 0, "")] = true; len(names) != 100 {
			t.Errorf("seed %d: %d names", seed, len(names))
		}
	}
	if len(firsts) < 6 || story.Pick(nil, 1, 1, "Villager") != "Villager 2" {
		t.Errorf("the first names were %v", firsts)
	}
}

func TestNoTwoVillagersShareANameAndATownHasNoNumberedOnes(t *testing.T) {
	names, seen := story.Names{Villagers: []string{"A", "B", "C"}, Families: []string{"X", "Y"}}, map[string]bool{}
	for n := range 40 {
		name := names.Villager(7, n)
		if seen[name] || strings.ContainsAny(name, "0123456789") != (n >= 3+3*2) {
			t.Errorf("villager %d is %q", n, name)
		}
		seen[name] = true
	}
}

func TestAQuestForGoodsThatStayLockedAwayIsRefused(t *testing.T) {
	const (
		boards = "{ask: a, id: %s, gather: {boards: 1}}\n- "
		unlock = "{ask: a, reward: saw_mill, climb: 1}"
	)
	waiting := func(ids ...string) (text string) {
		for _, id := range ids {
			text += fmt.Sprintf(boards, id)
		}
		return text
	}
	c := catalogue(t, assets.Buildings)
	for name, each := range map[string]struct{ quests, want string }{
		"its reward is earlier in the chain":  {"{ask: a, reward: mill, gather: {bread: 1}}", "s:2:42: nothing that can be built before this quest is done makes bread"},
		"its reward makes a workshop's cost":  {"{ask: a, reward: quarry, gather: {flour: 1}}", "s:2:44: nothing that can be built"},
		"two wait for each other":             {"{ask: a, reward: quarry, gather: {boards: 1}}\n- {ask: a, reward: saw_mill, gather: {stone: 1}}", "s:2:45: nothing that can be built"},
		"no room is left for the key to them": {waiting("x", "y", "z") + unlock, "s:2:36: nothing that can be built"},
		"a later one is open beside them":     {waiting("x", "y") + unlock, ""},
	} {
		text := []byte("quests:\n- " + each.quests)
		if _, err := story.Parse("s", text, c); (err == nil) != (each.want == "") || err != nil && !strings.Contains(err.Error(), each.want) {
			t.Errorf("%s:\n got %v\nwant %s", name, err, each.want)
		}
		written := strings.Count(each.quests, "ask:")
		if fitted, err := story.ParseFitting("s", text, c); err != nil || (len(fitted.Quests) == written-1) == (each.want == "") {
			t.Errorf("%s: fitted to %+v, %v", name, fitted, err)
		}
	}
}

func TestFaultsInPeopleAndFestivalsAreLocated(t *testing.T) {
	c := catalogue(t, assets.Buildings)
	person := func(chapter string) string {
		return "people: [{id: a, name: A, home: cabin, chapters: [{title: T, " + chapter + "}]}]"
	}
	for text, want := range map[string]string{
		person("lines: ['Hello {ridr}']"):                         `s:1:70: "{ridr}" is not filled in; did you mean "{rider}"?`,
		person("lines: [" + strings.Repeat("a", 91) + "]"):        "this line has 91 characters",
		person("lines: [a], builds: postbx"):                      `did you mean "postbox"?`,
		person("lines: [a], builds: porch"):                       "not a building that can stand anywhere",
		person("lines: [a], recalls: {done: b}"):                  "no earlier chapter has a task",
		person("lines: [a], task: {ask: b, heist: c}"):            "has no id, after, reward or heist",
		person("lines: [a], task: {ask: b}"):                      "needs exactly one of",
		strings.Replace(person("lines: [a]"), "cabin", "well", 1): "no one can live in it",
		"people: [{id: a, name: A, home: cabin, chapters: []}]":   "chapters",
		"festivals: [{id: a, name: A, months: [13]}]":             "s:1:39:",
		"festivals: [{id: a, name: A, colours: [mauve]}]":         "s:1:40:",
		"festivals: [{id: a, name: A}, {id: a, name: B}]":         "an id of its own",
	} {
		if _, err := story.Parse("s", []byte(text), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestTheBuiltInStoryHasEightPeopleAndAFestivalForEachMonth(t *testing.T) {
	s, err := story.Parse("story", assets.Story, catalogue(t, assets.Buildings))
	if err != nil || len(s.People) != 8 {
		t.Fatal(err)
	}
	for month := time.January; month <= time.December; month++ {
		if len(s.FestivalsIn(month)) != 1 {
			t.Errorf("%v has %d", month, len(s.FestivalsIn(month)))
		}
	}
}
