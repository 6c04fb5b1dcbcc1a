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
	"pedalvale/internal/mode/study/design"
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

// editionOf needs only the study file to have been read.
func editionOf(s *design.Study) *edition {
	e := &edition{Digest: s.Digest(), Conditions: map[string]terms{}, Prompts: map[string]wording{}, Unread: map[string][]string{}}
	var names []string
	for i := range s.Conditions {
		c := &s.Conditions[i]
		names = append(names, c.Name)
		e.Conditions[c.Name] = conditionTerms(s, c)
		e.Unread[c.Name] = unreadBy(s, c)
	}
	e.Study = terms{
		"seed": fmt.Sprint(s.Seed), "design": s.Design, "repeats": strconv.Itoa(s.Repeats), "conditions": strings.Join(names, ", "),
		"stop.pulse_bpm": fmt.Sprint(s.Stop.Pulse), "stop.pulse_share": fmt.Sprint(s.Stop.Share), "stop.pulse_lost_after": s.Stop.LostAfter.String(),
	}
	e.Study["schedule"] = s.Schedule.String()
	e.Study["allocation"] = s.Allocation.String()
	e.Study["questionnaires"] = strings.Join(s.QuestionnaireOrder, ", ")
	for name, q := range s.Questionnaires {
		e.Study["questionnaire "+name] = describeQuestionnaire(q)
	}
	for name, p := range s.Prompts {
		e.Prompts[name] = wordingOf(p)
		e.Study["prompt "+name] = wordingOf(p).String()
		e.Study["timeout of "+name] = p.Timeout.String()
	}
	return e
}

func unreadBy(s *design.Study, c *design.Condition) (names []string) {
	own := []string{filepath.Base(c.Village.File)}
	for i := range s.Phases {
		own = append(own, filepath.Base(c.LoadIn(&s.Phases[i]).Workout))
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

func conditionTerms(s *design.Study, c *design.Condition) terms {
	planned := settingTerms(s.Planned(c))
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
		if c.Hidden&(1<<bit) == 0 {
			shown = append(shown, name)
		}
	}
	t["figures"] = cmp.Or(strings.Join(shown, ", "), "none")
	t["live_rules"] = strconv.FormatBool(s.LiveRules)
	t["village"] = describeVillage(c.Village)
	return t
}

func describePhase(p *design.Phase, c *design.Condition) string {
	words := []string{p.For.String(), describeLoad(c.LoadIn(p))}
	if !c.HasGameIn(p) {
		words = append(words, "no game")
	}
	if p.Rest {
		words = []string{p.For.String(), fmt.Sprintf("rest %q", p.Text)}
	}
	words[0] += inVisits(p.Visits)
	for _, q := range p.Questions {
		words = append(words, fmt.Sprintf("%s at %v%s", q.Prompt, q.At, inVisits(q.Visits)))
	}
	return strings.Join(words, ", ")
}

func inVisits(set design.VisitSet) string {
	if len(set) == 0 {
		return ""
	}
	return fmt.Sprintf(" (visits %v)", set)
}

func describeLoad(l design.Load) string {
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

func describeVillage(v design.Village) string {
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

// usualSettings are the defaults. Callers must not change them.
var usualSettings = sync.OnceValue(func() terms { return settingTerms(config.Defaults()) })

// editionBeside looks among the YAML files in the study's folder for a version with one of some digests. It returns nil if there is none.
func editionBeside(s *design.Study, digests []string) *edition {
	folder := filepath.Dir(s.Path)
	entries, _ := os.ReadDir(folder) // without them, the version is only unknown
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(entry.Name())) {
			continue
		}
		earlier, err := design.Read(filepath.Join(folder, entry.Name()))
		if err == nil && slices.Contains(digests, earlier.Digest()) {
			return editionOf(earlier)
		}
	}
	return nil
}

// describeQuestionnaire leaves out the scoring, which can be put right at any time.
func describeQuestionnaire(q *design.Questionnaire) string {
	words := []string{"wording " + short(design.DigestOf([]byte(q.Form.Identity()))), "on the " + cmp.Or(q.AnswerWith, "tablet")}
	if len(q.Before) > 0 {
		words = append(words, "before visits "+q.Before.String())
	}
	if len(q.After) > 0 {
		words = append(words, "after visits "+q.After.String())
	}
	if q.AtExit {
		words = append(words, "at exit")
	}
	return strings.Join(words, "; ")
}
