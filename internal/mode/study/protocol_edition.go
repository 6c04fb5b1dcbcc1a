package study

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/play/menus"
)

// edition is what one version of the study file says. It has no one's code, so a withdrawal need not reach it.
type edition struct {
	Digest string `json:"sha256"`
	// Study has the terms that hold for all conditions and that change no measure by themselves: the plan and the stop limits.
	Study      terms              `json:"study"`
	Conditions map[string]terms   `json:"conditions"`
	Prompts    map[string]wording `json:"prompts"`
	// Unread has, for each condition, the last names of the workouts and villages that only others read.
	Unread map[string][]string `json:"unread,omitempty"`
}

// edition needs only the study file to have been read.
func (s *Study) edition() *edition {
	e := &edition{Digest: s.hashes[s.path], Conditions: map[string]terms{}, Prompts: map[string]wording{}, Unread: map[string][]string{}}
	var names []string
	for i := range s.Conditions {
		c := &s.Conditions[i]
		names = append(names, c.Name)
		e.Conditions[c.Name] = s.conditionTerms(c)
		e.Unread[c.Name] = s.unreadBy(c)
	}
	e.Study = terms{
		"seed": fmt.Sprint(s.Seed), "design": s.Design, "repeats": strconv.Itoa(s.Repeats), "conditions": strings.Join(names, ", "),
		"stop.pulse_bpm": fmt.Sprint(s.Stop.Pulse), "stop.pulse_share": fmt.Sprint(s.Stop.Share), "stop.pulse_lost_after": s.Stop.LostAfter.String(),
	}
	e.Study["schedule"] = s.Schedule.String()
	e.Study["allocation"] = s.Allocation.String()
	e.Study["questionnaires"] = strings.Join(s.questionnaireOrder, ", ")
	for name, q := range s.Questionnaires {
		e.Study["questionnaire "+name] = q.describe()
	}
	for name, p := range s.Prompts {
		e.Prompts[name] = p.wording()
		e.Study["prompt "+name] = p.wording().String()
		e.Study["timeout of "+name] = p.Timeout.String()
	}
	return e
}

func (s *Study) unreadBy(c *Condition) (names []string) {
	own := []string{filepath.Base(c.Village.File)}
	for i := range s.Phases {
		own = append(own, filepath.Base(c.loadIn(&s.Phases[i]).Workout))
	}
	for _, other := range s.Conditions {
		for _, path := range []string{other.Workout, other.Village.File} {
			if name := filepath.Base(path); path != "" && !slices.Contains(own, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (s *Study) conditionTerms(c *Condition) terms {
	planned := settingTerms(s.planned(c))
	planned.take(equipmentSettings...)
	limits := planned.take(riderLimits...)
	t := joined(planned.without(usualSettings()), limits)

	var phases []string
	for i := range s.Phases {
		p := &s.Phases[i]
		phases = append(phases, p.Name)
		t["phase "+p.Name] = describePhase(p, c)
	}
	t[phasesTerm] = strings.Join(phases, ", ")

	var params []string
	for _, name := range sortedKeys(c.Params) {
		params = append(params, fmt.Sprint(name, " ", c.Params[name]))
	}
	t["params"] = strings.Join(params, ", ")

	var shown []string
	for bit, name := range menus.FigureNames {
		if c.hidden&(1<<bit) == 0 {
			shown = append(shown, name)
		}
	}
	t["figures"] = cmp.Or(strings.Join(shown, ", "), "none")
	t["live_rules"] = strconv.FormatBool(s.LiveRules)
	t["village"] = c.Village.describe()
	return t
}

func describePhase(p *Phase, c *Condition) string {
	words := []string{p.For.String(), c.loadIn(p).describe()}
	if !c.hasGameIn(p) {
		words = append(words, "no game")
	}
	if p.Rest {
		words = []string{p.For.String(), fmt.Sprintf("rest %q", p.Text)}
	}
	words[0] += inVisits(p.Visits)
	for _, q := range p.questions {
		words = append(words, fmt.Sprintf("%s at %v%s", q.prompt, q.at, inVisits(q.visits)))
	}
	return strings.Join(words, ", ")
}

func inVisits(set VisitSet) string {
	if len(set) == 0 {
		return ""
	}
	return fmt.Sprintf(" (visits %v)", set)
}

func (l Load) describe() string {
	switch {
	case l.Watts > 0:
		return fmt.Sprintf("%g W", l.Watts)
	case l.LevelShare > 0:
		return fmt.Sprintf("%g of the level", l.LevelShare)
	case l.Workout != "":
		return "workout " + filepath.Base(l.Workout)
	case l.HoldPulse != "":
		return "pulse held at " + l.HoldPulse
	}
	return "gears and hills"
}

func (v Village) describe() string {
	var words []string
	if v.Seed != nil {
		words = append(words, fmt.Sprint("seed ", *v.Seed))
	}
	if path := cmp.Or(v.Map, v.File); path != "" {
		words = append(words, filepath.Base(path))
	}
	if v.Reset != nil {
		words = append(words, fmt.Sprint("reset ", *v.Reset))
	}
	return strings.Join(words, ", ")
}

// planned returns the settings that the study file alone gives a condition, which may be nil.
func (s *Study) planned(c *Condition) config.Settings {
	settings := config.Defaults()
	nodes := []*yamlfile.Node{s.Settings}
	if c != nil {
		nodes = append(nodes, c.Settings)
	}
	for _, n := range nodes {
		if n != nil {
			settings, _ = settings.Amended(n, filepath.Dir(s.path)) // Prepare reports any fault, and an export goes on despite one
		}
	}
	return settings
}

// usualSettings are the defaults. Callers must not change them.
var usualSettings = sync.OnceValue(func() terms { return settingTerms(config.Defaults()) })

// editionBeside looks among the YAML files in the study's folder for a version with one of some digests. It returns nil if there is none.
func (s *Study) editionBeside(digests []string) *edition {
	folder := filepath.Dir(s.path)
	entries, _ := os.ReadDir(folder) // without them, the version is only unknown
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(entry.Name())) {
			continue
		}
		earlier, err := Read(filepath.Join(folder, entry.Name()))
		if err == nil && slices.Contains(digests, earlier.hashes[earlier.path]) {
			return earlier.edition()
		}
	}
	return nil
}
