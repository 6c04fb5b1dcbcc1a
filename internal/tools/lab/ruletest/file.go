// Package ruletest runs a file of expectations about villagers' rules.
package ruletest

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
)

const mostTests = 1000

type file struct {
	Rules    string             `yaml:"rules" help:"The rule file to test, beside this one, or builtin."`
	Params   map[string]float64 `yaml:"params" help:"Other values for the rules' parameters."`
	Settings *yamlfile.Node     `yaml:"settings" help:"Changes to the settings, as in a settings file."`
	Tests    []test             `yaml:"tests,required" help:"Each has one step, a list of steps, or a run."`
}

type test struct {
	Name      string             `yaml:"name"`
	Params    map[string]float64 `yaml:"params" help:"Values for this test alone."`
	StartWith []*yamlfile.Node   `yaml:"start_with" help:"The symbols that are on before the first step."`
	Only      step               `yaml:",inline"`
	Steps     []step             `yaml:"steps" help:"Steps of one villager, who keeps their symbols and numbers."`

	Run        *run             `yaml:"run" help:"A village to simulate."`
	Expect     *yamlfile.Node   `yaml:"expect" help:"Measures of the run, each a number or at_least and at_most."`
	Fires      []*yamlfile.Node `yaml:"fires" help:"Rules that must fire in the run, by name or number."`
	NeverFires []*yamlfile.Node `yaml:"never_fires" help:"Rules that must not."`
}

type step struct {
	Facts   *yamlfile.Node   `yaml:"facts" help:"What holds in this step, such as [job_chop, at_tree, energy: 0.1]."`
	Rule    *yamlfile.Node   `yaml:"rule" help:"The rule that must fire: its name, its number, or none."`
	Actions []*yamlfile.Node `yaml:"actions" help:"Actions that must run. A bare name stands for any arguments, and [] for no action."`
	On      []*yamlfile.Node `yaml:"symbols_on" help:"Symbols that must be on after the step."`
	Off     []*yamlfile.Node `yaml:"symbols_off" help:"Symbols that must be off."`
}

func (s step) expects() bool { return s.Rule != nil || s.Actions != nil || len(s.On)+len(s.Off) > 0 }

type run struct {
	lab.Scenario `yaml:",inline"`
	RiderName    string  `yaml:"rider" help:"A made-up rider (steady, fading, intervals or stop-and-go), or a recording beside this file."`
	Seeds        int     `yaml:"seeds" min:"1" max:"1000" help:"How many seeds to run. The default is 1."`
	FirstSeed    *uint64 `yaml:"first_seed" help:"Where the seeds start. The default is 1."`
}

type bounds struct {
	Least *float64 `yaml:"at_least"`
	Most  *float64 `yaml:"at_most"`
}

// Schema describes the file to an editor.
func Schema() yamlfile.Schema {
	measures := yamlfile.Schema{"type": "object", "additionalProperties": yamlfile.Schema{"anyOf": []yamlfile.Schema{{"type": "number"}, yamlfile.SchemaOf[bounds]()}}}
	return yamlfile.SchemaOf[file]().Put("tests", yamlfile.ListOf(yamlfile.SchemaOf[test]().Put("expect", measures)))
}

// Suite is a file of tests with no faults in it.
type Suite struct {
	cases []*testCase
	// Warnings are those of the rules.
	Warnings []error
}

// Load reads tests and their rules, and reports all their faults. A rule file that is given wins over the one that they name.
func Load(path, ruleFile string, settings config.Settings) (*Suite, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var f file
	root, err := yamlfile.Decode(path, data, &f)
	if err != nil {
		return nil, err
	}
	if len(f.Tests) == 0 || len(f.Tests) > mostTests {
		return nil, root.At("tests").Errorf("there must be from 1 to %d tests, not %d", mostTests, len(f.Tests))
	}
	setup, err := f.setup(root, ruleFile, settings)
	if err != nil {
		return nil, err
	}
	shared, err := setup.WithParams(f.Params)
	if err != nil {
		return nil, root.At("params").Errorf("%v", err)
	}
	setup.Content = shared
	suite := &Suite{Warnings: shared.Warnings()}
	var faults []error
	for i, t := range f.Tests {
		node := root.Get("tests").Items[i]
		c := &testCase{Result: Result{Name: cmp.Or(t.Name, fmt.Sprint("test ", i+1)), Line: node.Pos.Line}, node: node, setup: setup}
		c.prepare(t, path)
		suite.cases, faults = append(suite.cases, c), append(faults, c.faults...)
	}
	const mostFaults = 50
	return suite, errors.Join(faults[:min(len(faults), mostFaults)]...)
}

func (f file) setup(root *yamlfile.Node, ruleFile string, settings config.Settings) (setup play.Setup, err error) {
	if f.Settings != nil {
		if settings, err = settings.Amended(f.Settings, filepath.Dir(root.Pos.File)); err != nil {
			return setup, err
		}
	}
	if ruleFile != "" {
		settings.Files.Rules = ruleFile
	} else if f.Rules != "" {
		if settings.Files.Rules, err = content.RulesBeside(root.Get("rules")); err != nil {
			return setup, err
		}
	}
	setup = play.Setup{Settings: settings, Workers: 1}
	setup.Content, err = content.Load(settings.Files)
	return setup, err
}
