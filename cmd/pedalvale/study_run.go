package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw/simbike"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
)

type studyRunCommand struct {
	studyArgument
	Participant   string  `required:"" placeholder:"CODE" help:"Who rides. A new code takes the first free slot in the plan."`
	ResumeStopped bool    `help:"Go on with a visit that a stop limit ended, and not to the next."`
	Amend         *string `placeholder:"REASON" help:"Declare that this visit differs from the earlier ones, and why. Later visits are then held to this one."`
	figureFlags
	playFlags
}

type visitResult struct {
	Participant string          `json:"participant"`
	Visit       int             `json:"visit"`
	Condition   string          `json:"condition"`
	Outcome     string          `json:"outcome"`
	Rehearsal   bool            `json:"rehearsal"`
	Ride        session.Summary `json:"ride"`
}

func (r visitResult) String() string {
	text := fmt.Sprintf("%s, visit %d (%s): %s", r.Participant, r.Visit, r.Condition, r.Outcome)
	if r.Rehearsal {
		text = "Rehearsal of " + text
	}
	switch r.Outcome {
	case study.Interrupted:
		text += "; the same command resumes it"
	case study.Stopped:
		text += " by the limit on the pulse; --resume-stopped would go on with it"
	}
	return text
}

func (c *studyRunCommand) Run(ctx context.Context, g *globals) error {
	if c.Amend != nil {
		if err := study.CheckReason(*c.Amend); err != nil {
			return usageError("--amend: " + err.Error())
		}
	}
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
	a, own, err := c.admit(roster)
	if err != nil {
		return err
	}
	release, err := a.Occupy()
	if err != nil {
		return err
	}
	result, err := c.visit(ctx, g, roster, a, own)
	release()
	if result.Outcome != "" {
		return errors.Join(err, printResult(c.JSON, result))
	}
	return errors.Join(err, roster.ForgetIfUnridden(a))
}

// rehearses reports whether a bot rides, or the built-in bike is named.
func (c *studyRunCommand) rehearses(s *study.Study) bool {
	onBuiltIn := func(each study.Condition) bool {
		return strings.EqualFold(cmp.Or(c.Bike, each.InForce.Bike.Kind), simbike.Name)
	}
	return c.byBot() || slices.ContainsFunc(s.Conditions, onBuiltIn)
}

// admit returns who rides, and their own figures with those that are given. It enrols a new code, if the study can be ridden with them.
func (c *studyRunCommand) admit(r study.Roster) (a *study.Attendance, own config.Rider, err error) {
	known, err := r.Find(c.Participant)
	if err != nil {
		return nil, own, err
	}
	rehearsal := c.rehearses(r.Study)
	isNew := known == nil || known.Rehearsal && !rehearsal
	if !isNew {
		take(&own, known.Profile)
	}
	own = c.applyTo(own)
	if err := r.Fits(own); err != nil {
		return nil, own, err
	}
	switch {
	case rehearsal:
		a, err = r.Rehearse(c.Participant)
	case isNew:
		a, err = r.Enrol(c.Participant)
	default:
		a = known
	}
	switch {
	case err != nil, rehearsal:
	case isNew:
		notice("%s is a new code, and takes slot %d of %d", a.Code, a.Slot, r.Size)
	case !slices.Equal(a.Conditions, r.Order(a.Slot)):
		notice("the file's plan has changed since %s joined, who keeps the order that they were given", a.Code)
	}
	return a, own, err
}

// holdToProtocol stores the participant's figures only once the visit may be ridden with them.
func (c *studyRunCommand) holdToProtocol(r study.Roster, v *study.Visit, a *study.Attendance, own config.Rider) error {
	var reason string
	take(&reason, c.Amend)
	news, err := r.HoldToProtocol(v, a, own, reason)
	if err != nil {
		return err
	}
	if news != "" {
		notice("%s", news)
	}
	return a.KeepFigures(own)
}

var errBuiltInRemembered = errors.New("a person's visit needs a real bike, and the built-in one is remembered; name one with --bike, or rehearse with --bike sim")

func (c *studyRunCommand) visit(ctx context.Context, g *globals, r study.Roster, a *study.Attendance, own config.Rider) (result visitResult, err error) {
	number := a.Next(c.ResumeStopped)
	if number == 0 {
		return result, fmt.Errorf("%s has no visit left; `pedalvale study status` shows them", a.Code)
	}
	v, err := r.Visit(a, number, buildName())
	if err != nil {
		return result, err
	}
	s, err := c.newSession(g, play.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content, Workers: usefulWorkers()})
	if err != nil {
		return result, err
	}
	village, digest, err := startingVillage(v.Condition, s.Setup)
	if err != nil {
		return result, err
	}
	v.StartsFrom(digest)
	if err := c.holdToProtocol(r, v, a, own); err != nil {
		return result, err
	}
	s.Data = r.Data
	s.Rider = a.Rider
	s.Seed = &v.Valley
	s.Founding = cmp.Or(v.Salvaged, village)
	s.AfterRide = func(ride store.Ride) { backUpAfter(s, ride) }
	v.Host(s)

	stage, err := c.openStage(ctx, g, s, stageNeeds{endsItself: c.Autopilot, length: r.Length(), realBike: !c.byBot(), nextPhase: v.NextPhase})
	if err != nil {
		return result, err
	}
	defer stage.close()
	if a.Rehearsal {
		notice("this is a rehearsal, which takes no one's slot or visit and is in no mean of people")
	} else if s.Bike.Name() == simbike.Name {
		return result, errBuiltInRemembered
	}
	s.Record = recorder(ctx, v.Replay, !s.RealTime)
	notice("%s, visit %d of %d: %s", a.Code, number, len(a.Visits), v.Condition.Name)
	outcome, err := stage.play(ctx, s.Run)
	if outcome.Last != nil {
		result = visitResult{a.Code, number, v.Condition.Name, cmp.Or(v.Outcome, study.Interrupted), a.Rehearsal, s.Summarise(outcome, stage.frames)}
	}
	return result, err
}

// startingVillage returns a condition's, which is known to open, and its digest.
func startingVillage(c *study.Condition, setup play.Setup) (village *store.Village, digest string, err error) {
	if village = c.Village.Stored; village != nil {
		var misfits []string
		_, misfits, err = village.Open(setup.Sim())
		for _, misfit := range misfits {
			notice("in %s, %s", c.Name, misfit)
		}
	} else if land, seed, unmade := chooseLand(c.Village.Map, c.Village.Seed, setup); unmade != nil {
		return nil, "", unmade
	} else {
		village = &store.Village{Land: land.Encode()}
		village.State, err = json.Marshal(sim.New(setup.Sim(), seed, land).SaveBetweenRides())
	}
	return village, fmt.Sprintf("%x", sha256.Sum256(slices.Concat(village.Land, village.State))), err
}
