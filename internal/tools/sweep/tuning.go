package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
)

const mostSpans = 12

type tuningFile struct {
	Title        string `yaml:"title" help:"The heading of the report."`
	lab.Scenario `yaml:",inline"`
	Rider        *yamlfile.Node `yaml:"rider" help:"A made-up rider (steady, fading, intervals or stop-and-go), or a recording beside this file."`
	Rules        *yamlfile.Node `yaml:"rules" help:"The rule file to tune, beside this one, or builtin."`
	Params       *yamlfile.Node `yaml:"params,required" help:"Parameters of the rules, each with a range to search, such as {from: 5, to: 60}, or a fixed value."`
	Settings     *yamlfile.Node `yaml:"settings" help:"Settings, such as villagers.armful, each with a value."`
	Measure      string         `yaml:"measure,required" help:"What is to be tuned, such as delivered_wood or cheers_per_min."`
	Goal         *yamlfile.Node `yaml:"goal,required" help:"most, least, or a number to come as near to as can be."`
	Tries        int            `yaml:"tries" min:"2" max:"10000" help:"The most sets of values to try. The default is 20 for each range."`
	Seeds        int            `yaml:"seeds" min:"1" max:"1000" help:"How many seeds each is run with. The default is 3."`
	FirstSeed    uint64         `yaml:"first_seed" help:"Where the seeds start. The default is 1."`
	ConfirmSeeds int            `yaml:"confirm_seeds" min:"2" max:"1000" help:"How many other seeds the answer is checked on. The default is 8."`
}

// TuningSchema describes a tuning file to an editor.
func TuningSchema() yamlfile.Schema {
	number, text := yamlfile.Schema{"type": "number"}, yamlfile.Schema{"type": "string"}
	either := func(options ...yamlfile.Schema) yamlfile.Schema { return yamlfile.Schema{"anyOf": options} }
	return yamlfile.SchemaOf[tuningFile]().Put("rider", maps.Clone(text)).Put("rules", maps.Clone(text)).Put("settings", yamlfile.SchemaOf[map[string]*yamlfile.Node]()).
		Put("goal", either(number, yamlfile.Schema{"enum": []string{"most", "least"}})).
		Put("params", yamlfile.Schema{"type": "object", "additionalProperties": either(number, yamlfile.SchemaOf[span]())})
}

// span is the values that a parameter may take.
type span struct {
	From float64 `yaml:"from,required"`
	To   float64 `yaml:"to,required"`
	Step float64 `yaml:"step" help:"Try only values that are whole steps above from. The default is a round number, under a hundredth of the range."`
}

func (s span) holds(value float64) bool { return s.From <= value && value <= s.To }

func (s span) shareOf(value float64) float64 { return (value - s.From) / (s.To - s.From) }

func (s span) valueAt(share float64) float64 {
	const digits = 12 // which drops the error of adding tenths
	whole := (s.To - s.From) / s.Step
	steps := geom.Clamp(math.Round(share*whole), 0, math.Floor(whole+1e-9))
	value, _ := strconv.ParseFloat(strconv.FormatFloat(s.From+float64(steps*s.Step), 'g', digits, 64), 64)
	return value
}

// goal is the most of a measure, the least, or else a target.
type goal struct {
	isMost, isLeast bool
	target          float64
}

func (g goal) hasTarget() bool { return !g.isMost && !g.isLeast }

func (g goal) costOf(value float64) float64 {
	switch {
	case g.isMost:
		return -value
	case g.isLeast:
		return value
	}
	return math.Abs(value - g.target)
}

// Tuning is a tuning file with all that it names, read and checked.
type Tuning struct {
	// plan has one variant, with the fixed parameters.
	plan *Plan
	// names are those of the spans, and own their values in the rules.
	names []string
	spans []span
	own   []float64

	measure             int
	goal                goal
	tries, confirmSeeds int
}

// Warnings are those of the content.
func (t *Tuning) Warnings() []error { return t.plan.Warnings }

// LoadTuning reads one, whose settings are laid over the given ones.
func LoadTuning(path string, settings config.Settings, ofMap MapDigest) (*Tuning, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f := tuningFile{Seeds: 3, FirstSeed: 1, ConfirmSeeds: 8}
	root, err := yamlfile.Decode(path, data, &f)
	if err != nil {
		return nil, err
	}
	t := &Tuning{confirmSeeds: f.ConfirmSeeds}
	fixed, ranged, err := t.readSpans(f.Params)
	if err := errors.Join(err, t.readGoal(f.Goal)); err != nil {
		return nil, err
	}
	t.tries = cmp.Or(f.Tries, 20*len(t.spans))
	t.plan = &Plan{path: path, isTuning: true, file: file{Title: f.Title, Scenario: f.Scenario, Seeds: f.Seeds, FirstSeed: f.FirstSeed, Params: fixed, Settings: f.Settings}}
	if err := t.plan.prepare(root, settings, ofMap); err != nil {
		return nil, err
	}
	if t.measure, err = t.plan.measures.Find(f.Measure); err != nil {
		return nil, root.At("measure").Errorf("%v", err)
	}
	return t, t.findOwnValues(ranged)
}

func (t *Tuning) readGoal(n *yamlfile.Node) error {
	t.goal = goal{isMost: strings.EqualFold(n.Text, "most"), isLeast: strings.EqualFold(n.Text, "least")}
	if t.goal.hasTarget() && n.Decode(&t.goal.target) != nil {
		return n.Pos.Errorf("the goal is most, least, or a number such as 2.5")
	}
	return nil
}

// readSpans returns the parameters that have one value, and the keys of the others.
func (t *Tuning) readSpans(params *yamlfile.Node) (fixed *yamlfile.Node, ranged []*yamlfile.Node, err error) {
	const example = "`tired: {from: 0.1, to: 0.6}`"
	fixed = &yamlfile.Node{Pos: params.Pos, Kind: yamlfile.Map}
	for i, key := range params.Keys {
		n := params.Items[i]
		if n.Kind == yamlfile.Scalar {
			fixed.Keys, fixed.Items = append(fixed.Keys, key), append(fixed.Items, n)
			continue
		}
		if n.Kind != yamlfile.Map {
			return nil, nil, key.Pos.Errorf("%.60s takes one value, or a range as in %s; a list is for `sweep run`", key.Text, example)
		}
		var s span
		if err := n.Decode(&s); err != nil {
			return nil, nil, err
		}
		const widest, narrowest = 1e12, 1e-9
		if width := s.To - s.From; !(width >= narrowest && width <= widest && s.Step >= 0 && s.Step <= width) {
			return nil, nil, key.Pos.Errorf("%.60s needs a from that is less than its to, and a step that fits between them", key.Text)
		}
		s.Step = cmp.Or(s.Step, math.Pow10(int(math.Floor(math.Log10((s.To-s.From)/100)))))
		t.names, t.spans, ranged = append(t.names, key.Text), append(t.spans, s), append(ranged, key)
	}
	if len(t.spans) == 0 || len(t.spans) > mostSpans {
		err = params.Pos.Errorf("from 1 to %d parameters must have a range, as in %s", mostSpans, example)
	}
	return fixed, ranged, err
}

// findOwnValues also makes sure that the rules can take both ends of each span.
func (t *Tuning) findOwnValues(keys []*yamlfile.Node) error {
	base := t.plan.variants[0].setup
	for i, key := range keys {
		for _, end := range []float64{t.spans[i].From, t.spans[i].To} {
			if _, err := base.Rules.WithParams(map[string]float64{key.Text: end}); err != nil {
				return key.Pos.Errorf("with %.60s at %v: %v", key.Text, end, err)
			}
		}
		t.own = append(t.own, base.Rules.Param(key.Text))
	}
	if _, err := t.setupWith(t.own); err != nil {
		return keys[0].Pos.Errorf("%v", err)
	}
	return nil
}

// paramsWith returns the fixed parameters, and a value for each span.
func (t *Tuning) paramsWith(values []float64) map[string]float64 {
	params := map[string]float64{}
	maps.Copy(params, t.plan.variants[0].setup.Bundle.Params)
	for i, name := range t.names {
		params[name] = values[i]
	}
	return params
}

func (t *Tuning) setupWith(values []float64) (setup play.Setup, err error) {
	setup = t.plan.variants[0].setup
	setup.Content, err = setup.WithParams(t.paramsWith(values))
	return setup, err
}

// first returns the rules' own values, each moved into its span if it lies outside.
func (t *Tuning) first() []float64 {
	values := slices.Clone(t.own)
	for i, s := range t.spans {
		values[i] = s.valueAt(s.shareOf(values[i]))
	}
	return values
}

func (t *Tuning) describeGoal() string {
	name := t.plan.measures[t.measure].Name
	switch {
	case t.goal.isMost:
		return "the most " + name
	case t.goal.isLeast:
		return "the least " + name
	}
	return fmt.Sprint(name, " of ", t.goal.target)
}
