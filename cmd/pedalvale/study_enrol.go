package main

import (
	"fmt"
	"strings"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/design"
)

type studyEnrolCommand struct {
	studyArgument
	Participant string    `required:"" placeholder:"CODE" help:"Their code, which is never a name."`
	Stratum     []string  `sep:"none" placeholder:"FACTOR=LEVEL" help:"Their level of a factor of the allocation. Give it once for each."`
	Start       study.Day `placeholder:"DATE" help:"The first day of their calendar, such as 2026-03-02 (default: today)."`
	JSON        bool      `help:"Print what was done as JSON."`
}

// strata refuses a factor that is given twice, since an enrolment cannot be put right.
func (c *studyEnrolCommand) strata() (map[string]string, error) {
	strata := map[string]string{}
	for _, given := range c.Stratum {
		factor, level, isPair := strings.Cut(given, "=")
		factor = strings.ToLower(strings.TrimSpace(factor))
		if _, isRepeated := strata[factor]; isRepeated || !isPair {
			return nil, usage.Error(fmt.Sprintf("--stratum %.40q: give each factor once, as FACTOR=LEVEL", given))
		}
		strata[factor] = level
	}
	return strata, nil
}

func (c *studyEnrolCommand) Run(g *globals) error {
	strata, err := c.strata()
	if err != nil {
		return err
	}
	s, err := design.Read(c.File)
	if err != nil {
		return err
	}
	return withOpenRoster(g, s, func(r study.Roster) error {
		a, err := r.Enrol(study.Newcomer{Code: c.Participant, Strata: strata, Start: c.Start})
		if err != nil {
			return err
		}
		return printResult(c.JSON, r.EnrolmentOf(a))
	})
}

type studyMarkCommand struct {
	studyArgument
	Participant string  `required:"" placeholder:"CODE" help:"Whom it is about."`
	As          *string `enum:"missed,abandoned,dropped-out" xor:"undo" placeholder:"WHAT" help:"missed or abandoned, for their next visit; or dropped-out, which keeps their data."`
	Visit       int     `placeholder:"N" help:"Refuse unless this is their next visit."`
	Reason      string  `placeholder:"TEXT" help:"Why, for the report."`
	Undo        bool    `xor:"undo" help:"Take back their last mark."`
	JSON        bool    `help:"Print what was done as JSON."`
}

type marked struct {
	Done string `json:"done"`
}

func (m marked) String() string { return m.Done + "." }

func (c *studyMarkCommand) Run(g *globals) error {
	if c.As == nil && !c.Undo {
		return usage.Error("say what to mark, with --as missed, abandoned or dropped-out; or take a mark back with --undo")
	}
	return c.withRoster(g, func(r study.Roster) (err error) {
		var said string
		if c.Undo {
			said, err = r.Unmark(c.Participant)
		} else {
			said, err = r.Mark(c.Participant, strings.ReplaceAll(*c.As, "-", "_"), c.Visit, c.Reason)
		}
		if err != nil {
			return err
		}
		return printResult(c.JSON, marked{said})
	})
}
