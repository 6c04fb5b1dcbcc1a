package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"pedalvale/config"
	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/store"
	"pedalvale/internal/study"
)

type studyRunCommand struct {
	studyArgument
	Participant   string `required:"" placeholder:"CODE" help:"Who rides. A new code takes the first free slot in the plan."`
	ResumeStopped bool   `help:"Go on with a visit that a stop limit ended, and not to the next."`
	figureFlags
	playFlags
}

type visitResult struct {
	Participant string      `json:"participant"`
	Visit       int         `json:"visit"`
	Condition   string      `json:"condition"`
	Outcome     string      `json:"outcome"`
	Ride        app.Summary `json:"ride"`
}

func (r visitResult) String() string {
	text := fmt.Sprintf("%s, visit %d (%s): %s", r.Participant, r.Visit, r.Condition, r.Outcome)
	switch r.Outcome {
	case study.Interrupted:
		text += "; the same command resumes it"
	case study.Stopped:
		text += " by the limit on the pulse; --resume-stopped would go on with it"
	}
	return text
}

func (c *studyRunCommand) Run(ctx context.Context, g *globals) error {
	s, err := c.prepare(g)
	if err != nil {
		return err
	}
	data, err := store.Open(g.dataDir())
	if err != nil {
		return err
	}
	defer data.Close()
	roster := study.Roster{Study: s, Data: data, Dir: g.dataDir()}
	a, err := c.admit(roster)
	if err != nil {
		return err
	}
	release, err := a.Occupy()
	if err != nil {
		return err
	}
	result, err := c.visit(ctx, g, roster, a)
	release()
	if result.Outcome != "" {
		return errors.Join(err, printResult(c.JSON, result))
	}
	return errors.Join(err, roster.ForgetIfUnridden(a))
}

// admit enrols a new code, and stores the figures that are given, if the study can be ridden with them.
func (c *studyRunCommand) admit(r study.Roster) (*study.Attendance, error) {
	a, err := r.Find(c.Participant)
	if err != nil {
		return nil, err
	}
	var own config.Rider
	if a != nil {
		take(&own, a.Profile)
	}
	own = c.applyTo(own)
	if err = r.Fits(own); err == nil && a == nil {
		if a, err = r.Enrol(c.Participant); err == nil {
			notice("%s is a new code, and takes slot %d of %d", a.Code, a.Slot, r.Size)
		}
	}
	if err != nil {
		return nil, err
	}
	if !slices.Equal(a.Conditions, r.Order(a.Slot)) {
		notice("the file's plan has changed since %s joined, who keeps the order that they were given", a.Code)
	}
	return a, a.SetProfile(own)
}

func (c *studyRunCommand) visit(ctx context.Context, g *globals, r study.Roster, a *study.Attendance) (result visitResult, err error) {
	number := a.Next(c.ResumeStopped)
	if number == 0 {
		return result, fmt.Errorf("%s has no visit left; `pedalvale study status` shows them", a.Code)
	}
	v, err := r.Visit(a, number, buildName())
	if err != nil {
		return result, err
	}
	s, err := c.newSession(g, game.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content, Workers: usefulWorkers()})
	if err != nil {
		return result, err
	}
	village, digest, err := startingVillage(v.Condition, s.Setup)
	if err != nil {
		return result, err
	}
	v.AddFile("(starting village)", digest)
	s.Data, s.Rider, s.Seed, s.Founding = r.Data, a.Rider, &v.Valley, village
	s.AfterRide = func(ride store.Ride) { backUpAfter(s, ride) }
	v.Host(s)

	stage, err := c.openStage(ctx, g, s, stageNeeds{endsItself: c.Autopilot, length: r.Length(), realBike: !c.byBot(), nextPhase: v.NextPhase})
	if err != nil {
		return result, err
	}
	defer stage.close()
	s.Record = recorder(ctx, v.Replay, !s.RealTime)
	notice("%s, visit %d of %d: %s", a.Code, number, len(a.Visits), v.Condition.Name)
	outcome, err := stage.play(ctx, s.Run)
	if outcome.Last != nil {
		result = visitResult{a.Code, number, v.Condition.Name, cmp.Or(v.Outcome, study.Interrupted), s.Summarise(outcome, stage.frames)}
	}
	return result, err
}

// startingVillage returns a condition's, which is known to open, and its digest.
func startingVillage(c *study.Condition, setup game.Setup) (village *store.Village, digest string, err error) {
	if village = c.Village.Stored; village != nil {
		var misfits []string
		_, misfits, err = village.Open(setup)
		for _, misfit := range misfits {
			notice("in %s, %s", c.Name, misfit)
		}
	} else if land, seed, unmade := chooseLand(c.Village.Map, c.Village.Seed, setup); unmade != nil {
		return nil, "", unmade
	} else {
		village = &store.Village{Land: land.Encode()}
		village.State, err = json.Marshal(game.New(setup, seed, land).Save())
	}
	return village, fmt.Sprintf("%x", sha256.Sum256(slices.Concat(village.Land, village.State))), err
}
