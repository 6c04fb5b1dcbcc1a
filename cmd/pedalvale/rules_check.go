package main

import (
	"errors"
	"fmt"
	"strings"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/records/report"
)

type rulesCheckCommand struct {
	ruleFileArgument
	paramFlag
	JSON bool `help:"Also list the errors and warnings as JSON."`
}

// ruleCheck is what `rules check --json` prints.
type ruleCheck struct {
	File     string    `json:"file"`
	OK       bool      `json:"ok"`
	Rules    *int      `json:"rules,omitempty"`
	Errors   []finding `json:"errors"`
	Warnings []finding `json:"warnings"`
}

type finding struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

func (c *rulesCheckCommand) Run(g *globals) error {
	set, faults := c.load(g, c.paramFlag)
	if faults != nil && !c.JSON {
		return faults
	}
	result := ruleCheck{File: c.File, OK: faults == nil, Errors: findings(faults), Warnings: []finding{}}
	if result.OK {
		result.Rules, result.Warnings = new(set.Len()), findings(errors.Join(set.Warnings()...))
	}
	return errors.Join(faults, printResult(c.JSON, result))
}

func findings(err error) []finding {
	all := []finding{}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			all = append(all, findings(each)...)
		}
	} else if fault, placed := errors.AsType[*yamlfile.Error](err); placed {
		all = append(all, finding{fault.Pos.File, fault.Pos.Line, fault.Pos.Col, strings.TrimPrefix(fault.Cause, "warning: ")})
	} else if err != nil {
		all = append(all, finding{Message: err.Error()})
	}
	return all
}

func (c ruleCheck) String() string {
	return fmt.Sprintf("%s: %s, %s", c.File, report.Count(*c.Rules, "rule"), report.Count(len(c.Warnings), "warning"))
}
