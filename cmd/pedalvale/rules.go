package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pedalvale/assets"
	"pedalvale/villagers"
)

type rulesCommand struct {
	Check    rulesCheckCommand    `cmd:"" help:"Report the errors and warnings in a rule file."`
	Trace    rulesTraceCommand    `cmd:"" help:"Run a rule file against a list of facts, with no world."`
	Builtins rulesBuiltinsCommand `cmd:"" help:"List the words that rules can use."`
	Init     rulesInitCommand     `cmd:"" help:"Write a copy of the built-in rules, to edit."`
}

// ruleFileArgument is the file that a command works on.
type ruleFileArgument struct {
	File string `arg:"" help:"Rules, as YAML or as IF ... THEN ... text."`
}

// load reads the rules as a ride would, with the goods of the buildings file in use, and prints their warnings.
func (a ruleFileArgument) load(g *globals) (*villagers.Rules, error) {
	setup, err := contentFlags{Rules: a.File}.setup(g)
	return setup.Rules, err
}

type rulesCheckCommand struct{ ruleFileArgument }

func (c *rulesCheckCommand) Run(g *globals) error {
	set, err := c.load(g)
	if err != nil {
		return err
	}
	count := func(n int, thing string) string {
		if n != 1 {
			thing += "s"
		}
		return fmt.Sprint(n, " ", thing)
	}
	_, err = fmt.Printf("%s: %s, %s\n", c.File, count(set.Len(), "rule"), count(len(set.Warnings()), "warning"))
	return err
}

type rulesInitCommand struct {
	File string `arg:"" optional:"" default:"rules.yaml" help:"Where to write them (default: rules.yaml). It must not exist."`
}

func (c *rulesInitCommand) Run() error {
	file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and is left as it is; give another name", c.File)
	} else if err != nil {
		return fmt.Errorf("cannot write the rules: %w", err)
	}
	_, err = file.Write(assets.Rules)
	if err = errors.Join(err, file.Close()); err != nil {
		// Half a file might pass for the whole, and would be in the way of a second try.
		return errors.Join(fmt.Errorf("cannot write the rules: %w", err), os.Remove(c.File))
	}
	_, err = fmt.Printf("Wrote %s. Edit it, then run: pedalvale ride --rules %[1]s\n", c.File)
	return err
}
