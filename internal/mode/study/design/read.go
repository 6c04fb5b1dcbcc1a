package design

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/play/menus"
)

// Limits, which docs/reference/studies.md states.
const mostConditions, mostPhases, mostChoices, mostQuestions = 24, 50, 21, 500

// LongestText is in characters, for a line that someone writes.
const LongestText = 300

// reader gathers all of a file's faults.
type reader struct {
	*Study
	faults []error
	// houseLoad is from the computer's settings.
	houseLoad config.Loads
}

// Read reads only the study file, which is enough to plan, export or withdraw.
func Read(path string) (*Study, error) {
	r, err := read(path)
	if err != nil {
		return nil, err
	}
	return r.Study, nil
}

func read(path string) (*reader, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := &reader{Study: &Study{Design: Within, Repeats: 1, Stop: Stop{LostAfter: 10 * time.Second}, Path: path, hashes: map[string]string{path: DigestOf(data)}}}
	if r.root, err = yamlfile.Decode(path, data, r.Study); err != nil {
		return nil, err
	}
	r.checkHead()
	r.checkSchedule()
	r.checkAllocation()
	r.checkPairs()
	r.checkQuestionnaires()
	for _, name := range sortedKeys(r.Prompts) {
		r.checkPrompt(name, r.Prompts[name])
	}
	for i := range r.Phases {
		r.checkPhase(i)
	}
	r.checkEveryVisitHasAPhase()
	for i := range r.Conditions {
		r.checkCondition(i)
	}
	return r, errors.Join(r.faults...)
}

// DigestOf tells one version of a file from another.
func DigestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (r *reader) fail(at yamlfile.Pos, format string, args ...any) {
	const most = 25
	if len(r.faults) < most {
		r.faults = append(r.faults, at.Errorf(format, args...))
	}
}

// item allows for a single value that stands for a list of one.
func (r *reader) item(key string, i int) *yamlfile.Node { return itemOf(r.root.Get(key), i) }

func itemOf(list *yamlfile.Node, i int) *yamlfile.Node {
	if list.Kind != yamlfile.List {
		return list
	}
	return list.Items[i]
}

func (r *reader) beside(name string) string { return content.Beside(r.Path, name) }

// Names and codes become folders and cells, so they are kept plain.
var (
	nameShape = regexp.MustCompile(`^[\pL\p{Nd}][\pL\p{Nd}_ -]{0,38}$`)
	codeShape = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,19}$`)
)

// CheckCode refuses text that cannot be a participant's code.
func CheckCode(code string) error {
	if !codeShape.MatchString(code) {
		return fmt.Errorf("%.40q is not a code; use up to 20 letters, digits, - and _, such as P07, and never a name", code)
	}
	return nil
}

func (r *reader) checkName(at yamlfile.Pos, name string, repeated bool) {
	if !nameShape.MatchString(name) {
		r.fail(at, "%.40q cannot be a name; use up to 39 letters, digits, spaces, - and _", name)
	} else if repeated {
		r.fail(at, "there is a %q already; give this another name", name)
	}
}

func (r *reader) checkHead() {
	r.checkName(r.root.At("name"), r.Name, false)
	seen := map[string]bool{}
	for i, code := range r.Codes {
		if err := CheckCode(code); err != nil {
			r.fail(r.item("codes", i).Pos, "%v", err)
		} else if seen[strings.ToLower(code)] {
			r.fail(r.item("codes", i).Pos, "the code %s is listed twice", code)
		}
		seen[strings.ToLower(code)] = true
	}
	r.Size = cmp.Or(r.Size, len(r.Codes))
	switch {
	case r.Size == 0:
		r.fail(r.root.Pos, "say how many take part, as participants: 24, or list their codes")
	case len(r.Codes) > 0 && len(r.Codes) != r.Size:
		r.fail(r.root.At("participants"), "there are %d codes for %d participants; leave one of the two out", len(r.Codes), r.Size)
	}
	if n := len(r.Conditions); n == 0 || n > mostConditions {
		r.fail(r.root.At("conditions"), "a study has 1 to %d conditions, not %d", mostConditions, n)
		r.Conditions = nil
	}
	if n := len(r.Phases); n == 0 || n > mostPhases {
		r.fail(r.root.At("phases"), "a study has 1 to %d phases, not %d", mostPhases, n)
		r.Phases = nil
	}
}

func (r *reader) checkCondition(i int) {
	c, n := &r.Conditions[i], r.item("conditions", i)
	r.checkName(n.At("name"), c.Name, r.Condition(c.Name) != c)
	r.checkLoad(c.Load, n)
	switch v := c.Village; {
	case v.File != "" && (v.Map != "" || v.Seed != nil):
		r.fail(n.At("village"), "a village file has its own land; leave out seed and map")
	case c.Game != nil && !*c.Game:
	case v.File == "" && v.Map == "" && v.Seed == nil || v.Reset == nil:
		r.fail(n.At("village"), "name the starting village and say whether it resets, as village: {seed: 1, reset: true}")
	}
	if c.Figures != nil {
		c.Hidden = 1<<len(menus.FigureNames) - 1
	}
	for j, name := range c.Figures {
		if bit := slices.Index(menus.FigureNames, strings.ToLower(name)); bit >= 0 {
			c.Hidden &^= 1 << bit
		} else {
			r.fail(itemOf(n.Get("figures"), j).Pos, "there is no figure %.40q%s", name, yamlfile.Suggest(name, menus.FigureNames))
		}
	}
}

// Digest tells one version of the study file from another.
func (s *Study) Digest() string { return s.hashes[s.Path] }

// OwnFiles returns the paths of the study file, and of the workouts and villages that [Prepare] has read.
func (s *Study) OwnFiles() []string { return sortedKeys(s.hashes) }

// PlaceOfCode returns where the file has one of its Codes.
func (s *Study) PlaceOfCode(i int) yamlfile.Pos { return itemOf(s.root.Get("codes"), i).Pos }
