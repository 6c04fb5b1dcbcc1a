package story

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

const mostEntries = 1000

// Parse reads a story file for a catalogue, and reports all its faults with their places.
func Parse(name string, data []byte, c *world.Catalogue) (*Story, error) {
	return parse(name, data, c, false)
}

// ParseFitting is Parse for the built-in story, whose quests are left out where a catalogue lacks their goods or reward.
func ParseFitting(name string, data []byte, c *world.Catalogue) (*Story, error) {
	return parse(name, data, c, true)
}

func parse(name string, data []byte, c *world.Catalogue, fitting bool) (*Story, error) {
	s := &Story{EncoreEvery: 1000, CurioEvery: 500, ChapterGap: 1200, CartEvery: 550}
	root, err := yamlfile.Decode(name, data, s)
	if err != nil {
		return nil, err
	}
	if max(len(s.Quests), len(s.Encores), len(s.Curios), len(s.Lessons), len(s.People), len(s.Works), len(s.Shop.Gifts), len(s.Festivals), len(s.Names.Villagers), len(s.Names.Families)) > mostEntries {
		return nil, root.Pos.Errorf("the limit is %d each of quests, encores, curios, lessons, people, works, gifts, festivals and names", mostEntries)
	}
	p := parser{root: root, catalogue: c, fitting: fitting, ids: map[string]bool{}}
	s.Quests, s.Encores = p.quests(s.Quests, "quests"), p.quests(s.Encores, "encores")
	if len(p.faults) == 0 {
		s.Quests, s.Encores = p.finishable(s.Quests, "quests"), p.finishable(s.Encores, "encores")
	}
	s.People = p.people(s.People)
	s.Works = p.works(s.Works)
	p.shop(&s.Shop)
	if fitting && c.Kind(s.Museum) == nil {
		s.Museum = ""
	}
	if s.Museum != "" {
		p.building("museum", s.Museum)
	}
	p.settlers(s.Settlers)
	p.festivals(s.Festivals)
	p.lessons(s.Lessons)
	p.curios(s.Curios)
	p.placeNames("names.", s.Names.Places)
	p.placeNames("names.coast.", s.Names.Coast)
	p.placeNames("names.highlands.", s.Names.Highlands)
	if len(p.faults) > 0 {
		return nil, errors.Join(p.faults...)
	}
	return s, nil
}

type parser struct {
	root      *yamlfile.Node
	catalogue *world.Catalogue
	fitting   bool
	ids       map[string]bool
	faults    []error
}

func (p *parser) fail(path, format string, args ...any) {
	p.faults = append(p.faults, p.root.At(path).Errorf(format, args...))
}

func knownKeys[K ~string](p *parser, path string, lists map[K][]string, kinds []K) {
	var known []string
	for _, kind := range kinds {
		known = append(known, string(kind))
	}
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		if !slices.Contains(kinds, key) {
			p.fail(path+string(key), "there is no such kind as %.40q%s", key, yamlfile.Suggest(string(key), known))
		}
	}
}

func (p *parser) quests(written []Quest, list string) (kept []Quest) {
	for i, q := range written {
		path, before := fmt.Sprintf("%s.%d", list, i), len(p.faults)
		if p.fit(&q, path); p.fitting && len(p.faults) > before {
			p.faults = p.faults[:before]
			continue
		}
		q.ID = cmp.Or(q.ID, q.Reward)
		switch {
		case !p.quest(&q, path):
		case q.ID == "":
			p.fail(path, "a quest with no reward needs an id")
		case p.ids[q.ID]:
			p.fail(path, "another quest has the id or the reward %.40q; give this one an id of its own", q.ID)
		case list == "encores" && (q.Reward != "" || q.After > 0 || q.Land != ""):
			p.fail(path, "an encore comes round again, so it has no reward, after or land; let it pay energy")
		case slices.ContainsFunc(kept, func(before Quest) bool { return before.Land == q.Land && q.After < before.After }):
			p.fail(path+".after", "after is less than that of the quest before; keep them in the order in which they are offered")
		}
		p.ids[q.ID], kept = true, append(kept, q)
	}
	return kept
}

// quest reports whether it has one whole task.
func (p *parser) quest(q *Quest, path string) bool {
	p.blanks(q, path+".ask", q.Ask)
	p.blanks(q, path+".thanks", q.Thanks)
	tasks := 0
	for _, set := range []bool{len(q.Gather) > 0, q.Collect != nil, q.Race != nil, q.Climb > 0, q.Heist != ""} {
		if set {
			tasks++
		}
	}
	switch {
	case tasks != 1:
		p.fail(path, "a quest needs exactly one of gather, collect, race, climb and heist")
	case q.Prize != "" && q.Heist == "":
		p.fail(path+".prize", "only a heist has a prize; for a blueprint, write reward")
	default:
		return true
	}
	return false
}

// PlaceBlank stands for the name of a quest's place in what its giver says.
const PlaceBlank = "{place}"

// inBraces also finds a brace that has no partner.
var inBraces = regexp.MustCompile(`\{[^{}\n]*\}|[{}]`)

func (p *parser) blanks(q *Quest, path, text string) {
	for _, blank := range inBraces.FindAllString(text, -1) {
		if blank != PlaceBlank {
			p.fail(path, "%.40q is not filled in; the only blank is %s", blank, PlaceBlank)
			return
		} else if len(q.Gather) > 0 {
			p.fail(path, "a quest to gather has no place for %s to name", PlaceBlank)
			return
		}
	}
}

// fit finds what a quest names that the catalogue lacks.
func (p *parser) fit(q *Quest, path string) {
	if q.Reward != "" {
		p.kind(path+".reward", q.Reward)
	}
	p.goods(path+".gather", q.Gather)
}

func (p *parser) goods(path string, goods world.Goods) {
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		if !slices.Contains(p.catalogue.Goods, good) {
			p.fail(path+"."+good, "the buildings file has no good %.40q%s", good, yamlfile.Suggest(good, p.catalogue.Goods))
		}
	}
}

// kind returns nil if the catalogue has none with an ID.
func (p *parser) kind(path, id string) *world.Kind {
	k := p.catalogue.Kind(id)
	if k == nil {
		var ids []string
		for _, each := range p.catalogue.Kinds {
			ids = append(ids, each.ID)
		}
		p.fail(path, "the buildings file has no %.40q%s", id, yamlfile.Suggest(id, ids))
	}
	return k
}

// building is kind, for one that must be able to stand on any plot.
func (p *parser) building(path, id string) *world.Kind {
	k := p.kind(path, id)
	if k != nil && (k.Form != world.Building || k.Near != "") {
		p.fail(path, "%.40q is not a building that can stand anywhere", id)
	}
	return k
}

// finishable finds a quest that would wait for ever for its goods. A story that is being fitted loses each such quest.
func (p *parser) finishable(quests []Quest, list string) []Quest {
	for {
		i, good := firstStuck(p.catalogue, quests)
		if i < 0 {
			return quests
		}
		if !p.fitting {
			p.fail(fmt.Sprintf("%s.%d.gather.%s", list, i, good), "nothing that can be built before this quest is done makes %s", good)
			return quests
		}
		quests = slices.Delete(quests, i, i+1)
	}
}

func (p *parser) curios(curios []Curio) {
	for i := range curios {
		c := &curios[i]
		if c.Look = cmp.Or(c.Look, "gem"); c.ID == "" || slices.ContainsFunc(curios[:i], func(other Curio) bool { return other.ID == c.ID }) {
			p.fail(fmt.Sprint("curios.", i, ".id"), "each curio needs an id of its own, and %.40q is not one", c.ID)
		}
	}
}

func (p *parser) lessons(lessons []Lesson) {
	const usualTime, mostButtons = 10 * time.Second, 2
	for i := range lessons {
		l, path := &lessons[i], fmt.Sprint("lessons.", i)
		l.For = cmp.Or(l.For, usualTime)
		if slices.ContainsFunc(lessons[:i], func(other Lesson) bool { return other.ID == l.ID }) {
			p.fail(path+".id", "another lesson has the id %.40q", l.ID)
		}
		if len(l.Press) > mostButtons {
			p.fail(path+".press", "a lesson shows at most %d buttons", mostButtons)
		}
	}
}

func (p *parser) placeNames(path string, names PlaceNames) {
	knownKeys(p, path+"landmarks.", names.Landmarks, terrain.LandmarkKinds())
	knownKeys(p, path+"zones.", names.Zones, terrain.ZoneKinds())
	knownKeys(p, path+"segments.", names.Segments, []lanes.SegmentKind{lanes.Climb, lanes.Sprint})
}
