package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"pedalvale/assets"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/content"
	"pedalvale/villagers"
)

type rulesCommand struct {
	Check    rulesCheckCommand    `cmd:"" help:"Report the errors and warnings in a rule file."`
	Trace    rulesTraceCommand    `cmd:"" help:"Run a rule file against a list of facts, with no world."`
	Test     rulesTestCommand     `cmd:"" help:"Run a YAML file of expectations, for single steps and whole runs."`
	Convert  rulesConvertCommand  `cmd:"" help:"Turn IF ... THEN ... text into YAML that behaves the same."`
	Builtins rulesBuiltinsCommand `cmd:"" help:"List the words that rules can use."`
	Init     rulesInitCommand     `cmd:"" help:"Write a copy of the built-in rules, to edit."`
}

// ruleFileArgument is the file that a command works on.
type ruleFileArgument struct {
	File string `arg:"" help:"Rules, as YAML or as IF ... THEN ... text."`
}

// load reads the rules as a ride would, with the goods of the buildings file in use, and prints their warnings.
func (a ruleFileArgument) load(g *globals, params paramFlag) (*villagers.Rules, error) {
	setup, err := contentFlags{Rules: a.File, paramFlag: params}.setup(g)
	return setup.Rules, err
}

type rulesInitCommand struct {
	File string `arg:"" optional:"" default:"rules.yaml" help:"Where to write them (default: rules.yaml). It must not exist."`
	Part string `placeholder:"NAME" help:"Write only a file that they include: greetings, coaching, company, crowds, leisure, occasions or people."`
}

func (c *rulesInitCommand) Run() error {
	if c.Part != "" {
		return c.writePart()
	}
	if err := writeNewRules(c.File, assets.Rules); err != nil {
		return err
	}
	_, err := fmt.Printf("Wrote %s. Edit it, then run: pedalvale ride --rules %[1]s\n", c.File)
	return err
}

func (c *rulesInitCommand) writePart() error {
	part, err := content.RulePart(c.Part)
	if err != nil {
		return usage.Error(err.Error())
	}
	if err := writeNewRules(c.File, part); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %s. In your copy of the built-in rules, include it in place of builtin/%s\n", c.File, c.Part)
	return err
}

type rulesConvertCommand struct {
	ruleFileArgument
	Out string `placeholder:"FILE" help:"Where to write the YAML (default: standard output). It must not exist."`
}

func (c *rulesConvertCommand) Run(g *globals) error {
	set, err := c.load(g, paramFlag{})
	if err != nil {
		return err
	}
	converted, wasText := set.ToYAML()
	switch {
	case !wasText:
		return fmt.Errorf("%s is in the YAML form already", c.File)
	case c.Out == "":
		return printFile(converted)
	}
	return writeNewRules(c.Out, converted)
}

// newRules never replace a file, since any rules may have been edited.
var newRules = outfile.Kind{Name: "a new rule file"}

func writeNewRules(path string, text []byte) error {
	if err := newRules.WriteBytes(path, text); err != nil {
		return fmt.Errorf("cannot write the rules: %w", err)
	}
	return nil
}

// paramFlag changes the villagers' rules without changing their file.
type paramFlag struct {
	Param []string `placeholder:"NAME=NUMBER" sep:"none" help:"Give a parameter of the rules another value, such as tired=0.4."`
}

func (f paramFlag) values() (map[string]float64, error) {
	values := map[string]float64{}
	for _, given := range f.Param {
		name, number, _ := strings.Cut(given, "=")
		value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return nil, usage.Error(fmt.Sprintf("--param %s: write a name and one number with a decimal point, such as tired=0.4", given))
		}
		values[strings.TrimSpace(name)] = value
	}
	return values, nil
}
