package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// Limits, which docs/reference/rules.md states. They bound the work of reading a file and of one step.
const (
	maxRules      = 2000
	maxSymbols    = 256
	maxJobs       = 40
	maxParams     = 1000
	maxSideLength = 4000 // characters in one condition, or in all of one rule's effects
	maxFacts      = 1000 // in one step of a trace
	maxFiles      = 64   // one, with all that it includes
	maxFaults     = 50
)

const (
	tooManyRules = "more than the limit of %d rules"
	tooLong      = "this side of the rule is longer than the limit of %d characters; split the rule"
)

// faults collects what is wrong with a file, so that one run reports it all.
type faults []*yamlfile.Error

func (f *faults) full() bool { return len(*f) >= maxFaults }

func (f *faults) add(at yamlfile.Pos, format string, args ...any) {
	fault := yamlfile.Error{Pos: at, Cause: fmt.Sprintf(format, args...)}
	// An alias, or the middle of a < b < c, is visited twice.
	if !f.full() && !slices.ContainsFunc(*f, func(e *yamlfile.Error) bool { return *e == fault }) {
		*f = append(*f, &fault)
	}
}

// adopt takes over the faults that yamlfile found.
func (f *faults) adopt(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			f.adopt(each)
		}
	} else if fault, ok := errors.AsType[*yamlfile.Error](err); ok {
		f.add(fault.Pos, "%s", fault.Cause)
	}
}

func (f *faults) inOrder() []error {
	slices.SortStableFunc(*f, func(a, b *yamlfile.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Col, b.Pos.Col))
	})
	var errs []error
	for _, fault := range *f {
		errs = append(errs, fault)
	}
	return errs
}

func (f *faults) err() error { return errors.Join(f.inOrder()...) }
