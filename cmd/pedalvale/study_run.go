package main

import (
	"context"
	"errors"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/mode/study"
)

type studyRunCommand struct {
	studyArgument
	Participant   string  `required:"" placeholder:"CODE" help:"Who rides. A new code takes the first free slot, unless the study needs people enrolled first."`
	ResumeStopped bool    `help:"Go on with a visit that a stop limit ended, and not to the next."`
	Amend         *string `placeholder:"REASON" help:"Declare that this visit differs from the earlier ones, and why. Later visits are then held to this one."`
	Anyway        bool    `help:"Ride though the visit is not due yet, or a questionnaire before it is unanswered."`
	figureFlags
	playFlags
	companyFlags
	pulseFlag
}

func (c *studyRunCommand) Run(ctx context.Context, g *globals) error {
	visit := launch.Visit{
		Participant: c.Participant, ResumeStopped: c.ResumeStopped, Anyway: c.Anyway, Figures: c.applyTo, Bike: c.Bike, Workers: usefulWorkers(), Land: chooseLand,
	}
	if c.Amend != nil {
		visit.Amendment = *c.Amend
		if err := study.CheckReason(visit.Amendment); err != nil {
			return usage.Error("--amend: " + err.Error())
		}
	}
	launcher, err := c.launcher(g)
	if err != nil {
		return err
	}
	launcher.Company, err = c.company()
	if err != nil {
		return err
	}
	launcher.Company.SharesPulse = c.SharePulse
	visit.Study, err = c.prepare(g)
	if err != nil {
		return err
	}
	result, err := launcher.Visit(ctx, visit)
	if result.Outcome == "" {
		return err
	}
	return errors.Join(err, printResult(c.JSON, result))
}
