// Package sweep simulates a grid of variants over many seeds, on one machine or in shards, and compares them.
package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
	"pedalvale/villagers"
)

const mostVariants, mostRuns = 1000, 100_000

type file struct {
	Title        string `yaml:"title" help:"The heading of the report."`
	lab.Scenario `yaml:",inline"`
	Seeds        int              `yaml:"seeds,required" min:"1" max:"100000" help:"How many seeds each variant is run with."`
	FirstSeed    uint64           `yaml:"first_seed" help:"Where the seeds start. The default is 1."`
	Riders       []*yamlfile.Node `yaml:"rider" help:"Made-up riders (steady, fading, intervals or stop-and-go), or recordings beside this file."`
	Rules        []*yamlfile.Node `yaml:"rules" help:"Rule files beside this one, or builtin."`
	Params       *yamlfile.Node   `yaml:"params" help:"Parameters of the rules, each with a value or a list of them."`
	Settings     *yamlfile.Node   `yaml:"settings" help:"Settings, such as villagers.armful, each with a value or a list of them."`
	Measures     []*yamlfile.Node `yaml:"measures" help:"What the report plots. The default is all that is not constant."`
}

// Schema describes a sweep file to an editor.
func Schema() yamlfile.Schema {
	return yamlfile.SchemaOf[file]().Put("params", yamlfile.SchemaOf[map[string][]float64]()).Put("settings", yamlfile.SchemaOf[map[string]*yamlfile.Node]()).
		Put("rider", yamlfile.SchemaOf[[]string]()).Put("rules", yamlfile.SchemaOf[[]string]()).Put("measures", yamlfile.SchemaOf[[]string]())
}

// Plan is a sweep file with all that it names, read and checked.
type Plan struct {
	file
	path     string
	factors  []factor
	variants []variant
	measures lab.Measures
	// asked has the indexes of those that the file names.
	asked []int
	// isTuning is for one that is only the fixed part of a [Tuning].
	isTuning bool
	// fingerprint is the same for two plans only if their runs give the same results, wherever their files lie.
	fingerprint string
	// Warnings are those of the content, each once, and of the grid.
	Warnings []error
}

// factor is something that a sweep sets, and the values that it takes.
type factor struct {
	kind   factorKind
	key    *yamlfile.Node
	levels []*yamlfile.Node
}

type factorKind uint8

const (
	setting factorKind = iota
	ruleFile
	rider
	parameter
)

// isNamed reports whether its levels are names, which have no order.
func (f factor) isNamed() bool { return f.kind == ruleFile || f.kind == rider }

// name cannot be that of a measure, or of another factor.
func (f factor) name() string {
	if f.kind == parameter {
		return "params." + f.key.Text
	}
	return f.key.Text
}

// Runs returns how many simulations the whole sweep has.
func (p *Plan) Runs() int { return p.Seeds * len(p.variants) }

// run returns what a run's number stands for. A seed's runs are together, so that they can share its land.
func (p *Plan) run(number int) (v *variant, seed uint64) {
	return &p.variants[number%len(p.variants)], p.FirstSeed + uint64(number/len(p.variants))
}

// MapDigest checks a map against a setup's buildings, and returns a number that changes with what it draws.
type MapDigest func(path string, setup play.Setup) (uint64, error)

// Load reads a sweep, whose settings are laid over the given ones.
func Load(path string, settings config.Settings, ofMap MapDigest) (*Plan, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p := &Plan{file: file{FirstSeed: 1}, path: path}
	root, err := yamlfile.Decode(path, data, &p.file)
	if err != nil {
		return nil, err
	}
	return p, p.prepare(root, settings, ofMap)
}

// prepare makes the variants of a file that has been decoded.
func (p *Plan) prepare(root *yamlfile.Node, settings config.Settings, ofMap MapDigest) (err error) {
	p.Title = cmp.Or(p.Title, filepath.Base(p.path))
	if err := p.Anchor(p.path); err != nil {
		return root.At("village").Errorf("%v", err)
	}
	named := func(kind factorKind, key string) error {
		if n := root.Get(key); n != nil && n.Kind != yamlfile.Null {
			return p.addFactor(kind, &yamlfile.Node{Pos: root.At(key), Text: key}, n)
		}
		return nil
	}
	if err := errors.Join(named(ruleFile, "rules"), named(rider, "rider"), p.addFactors(parameter, "", p.Params), p.addFactors(setting, "", p.Settings)); err != nil {
		return err
	}
	count := 1
	for _, f := range p.factors {
		count *= len(f.levels)
		if count > mostVariants {
			return f.key.Pos.Errorf("the grid has more than the limit of %d variants; split the sweep", mostVariants)
		}
	}
	if count*p.Seeds > mostRuns {
		return root.At("seeds").Errorf("%d variants with %d seeds are more than the limit of %d runs", count, p.Seeds, mostRuns)
	}
	if err := p.makeVariants(count, settings); err != nil {
		return err
	}
	if err := p.variants[0].scenario.CheckShape(); err != nil {
		return root.At("shape").Errorf("%v", err)
	}
	if err := p.findMeasures(); err != nil {
		return err
	}
	p.warnOfIdleFactors()
	p.fingerprint, err = p.digest(ofMap)
	return err
}

// warnOfIdleFactors tells of a setting that is varied and that no run reads, whose differences of 0 would pass for a finding.
func (p *Plan) warnOfIdleFactors() {
	for _, f := range p.factors {
		key := strings.ToLower(f.key.Text)
		section, _, _ := strings.Cut(key, ".")
		warn := func(village string) {
			p.Warnings = append(p.Warnings, f.key.Pos.Errorf("warning: %s has no bearing on %s", f.key.Text, village))
		}
		switch {
		case f.kind != setting || len(f.levels) == 1:
		case section == "rider" && p.variants[0].scenario.Rider != nil && p.variants[0].scenario.Rider.IsRecorded():
			warn("a recorded rider, who has their own figures")
		case slices.Contains([]string{"rider", "load", "motion", "town"}, section):
			if !p.variants[0].scenario.IsRidden() {
				warn("a village that no one rides; add autopilot: true")
			}
		case (key == "valley.size" || key == "valley.landscape") && p.Village != "":
			warn("a stored village, which has its own land")
		case !slices.Contains([]string{"energy", "valley", "villagers", "files"}, section), slices.Contains([]string{"valley.weather", "files.words", "files.sounds", "files.training"}, key):
			warn("a simulated village")
		}
	}
}

// addFactors takes a setting's key with dots, or nested as in a settings file.
func (p *Plan) addFactors(kind factorKind, prefix string, n *yamlfile.Node) error {
	if n == nil || n.Kind == yamlfile.Null {
		return nil
	} else if n.Kind != yamlfile.Map {
		return n.Pos.Errorf("this must be names with their values, such as `tired: [0.1, 0.2]`, not %v", n.Kind)
	}
	var faults []error
	for i, key := range n.Keys {
		if values := n.Items[i]; values.Kind == yamlfile.Map && kind == setting {
			faults = append(faults, p.addFactors(kind, prefix+key.Text+".", values))
		} else {
			faults = append(faults, p.addFactor(kind, &yamlfile.Node{Pos: key.Pos, Text: prefix + key.Text}, values))
		}
	}
	return errors.Join(faults...)
}

func (p *Plan) addFactor(kind factorKind, key, values *yamlfile.Node) error {
	f := factor{kind, key, []*yamlfile.Node{values}}
	if values.Kind == yamlfile.List {
		f.levels = values.Items
	}
	if len(f.levels) == 0 || len(f.levels) > mostVariants {
		return key.Pos.Errorf("%.60s must have from 1 to %d values", key.Text, mostVariants)
	}
	if p.isTuning && len(f.levels) > 1 {
		return key.Pos.Errorf("%.60s takes one value here; a list is for `sweep run`", key.Text)
	}
	for i, level := range f.levels {
		if level.Kind != yamlfile.Scalar {
			return level.Pos.Errorf("%.60s takes a value or a list of values, not %v", key.Text, level.Kind)
		}
		if slices.ContainsFunc(f.levels[:i], func(other *yamlfile.Node) bool { return other.Text == level.Text }) {
			return level.Pos.Errorf("%.40s is listed twice; keep one, and write decimals with a point", level.Text)
		}
	}
	if slices.ContainsFunc(p.factors, func(other factor) bool {
		return strings.EqualFold(other.name(), f.name()) || other.kind == ruleFile && f.name() == "files.rules"
	}) {
		return key.Pos.Errorf("%.60s is given twice; keep one", key.Text)
	}
	p.factors = append(p.factors, f)
	return nil
}

func (p *Plan) findMeasures() error {
	var goods []string
	var sets []*villagers.Rules
	seen := map[string]bool{}
	for _, v := range p.variants {
		if !seen[v.setup.Bundle.Rules] {
			seen[v.setup.Bundle.Rules] = true
			sets = append(sets, v.setup.Rules)
		}
		for _, good := range v.setup.Catalogue.Goods {
			if !slices.Contains(goods, good) {
				goods = append(goods, good)
			}
		}
	}
	p.measures = lab.MeasuresOf(goods, sets...)
	var faults []error
	for _, n := range p.Measures {
		i, err := p.measures.Find(n.Text)
		if err != nil {
			faults = append(faults, n.Pos.Errorf("%v", err))
		}
		p.asked = append(p.asked, i)
	}
	return errors.Join(faults...)
}

// tabled returns the indexes of the measures that the tables have.
func (p *Plan) tabled() (measures []int) {
	for i, m := range p.measures {
		if !m.IsOfARule || slices.Contains(p.asked, i) {
			measures = append(measures, i)
		}
	}
	return measures
}

// label names a variant by those of some factors' levels that tell it from others.
func (p *Plan) label(v *variant, but int) string {
	var parts []string
	for i, f := range p.factors {
		if len(f.levels) > 1 && i != but {
			parts = append(parts, fmt.Sprint(f.key.Text, " ", f.levels[v.levels[i]].Text))
		}
	}
	return strings.Join(parts, ", ")
}
