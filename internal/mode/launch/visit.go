package launch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw/simbike"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/console"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// Visit is what `pedalvale study run` asks for, besides its [Launcher].
type Visit struct {
	Study       *design.Study
	Participant string
	// ResumeStopped goes on with a visit that a stop limit ended. Amendment is the reason why this visit differs, or empty.
	ResumeStopped bool
	Amendment     string
	// Anyway rides a visit that is not due, or whose questionnaires are unanswered.
	Anyway bool
	// Figures returns the participant's own, with those that are given for today.
	Figures func(own config.Rider) config.Rider
	// Bike is the kind that the command line names, or empty.
	Bike    string
	Workers int
	Land    LandChooser
}

// LandChooser returns the land of a map folder, which may be empty, and a seed, which may be nil; and the seed of its valley.
type LandChooser func(mapPath string, seed *uint64, setup play.Setup) (*terrain.Land, uint64, error)

// visitRun is one visit on its way.
type visitRun struct {
	*Launcher
	Visit
}

// VisitResult is what `study run --json` prints. Its Outcome is empty if nothing was ridden. A blind study gives no Condition and no Ride.
type VisitResult struct {
	Participant string          `json:"participant"`
	Visit       int             `json:"visit"`
	Condition   string          `json:"condition,omitempty"`
	Outcome     string          `json:"outcome"`
	Rehearsal   bool            `json:"rehearsal"`
	Ride        session.Summary `json:"ride,omitzero"`
}

func (r VisitResult) String() string {
	text := fmt.Sprintf("%s, visit %d", r.Participant, r.Visit)
	if r.Condition != "" {
		text += " (" + r.Condition + ")"
	}
	text += ": " + r.Outcome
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

// Visit admits a participant, and leads them through their next one.
func (l *Launcher) Visit(ctx context.Context, asked Visit) (VisitResult, error) {
	c := visitRun{l, asked}
	data, err := store.Open(l.DataDir)
	if err != nil {
		return VisitResult{}, err
	}
	defer data.Close()
	roster := study.Roster{Study: asked.Study, Data: data, Dir: l.DataDir}
	a, own, err := c.admit(roster)
	if err != nil {
		return VisitResult{}, err
	}
	release, err := a.Occupy()
	if err != nil {
		return VisitResult{}, err
	}
	result, err := c.visit(ctx, roster, a, own)
	release()
	if result.Outcome == "" {
		err = errors.Join(err, roster.ForgetIfUnridden(a))
	}
	return result, err
}

// rehearses reports whether a bot rides, or the built-in bike is named.
func (c visitRun) rehearses(s *design.Study) bool {
	onBuiltIn := func(each design.Condition) bool {
		return strings.EqualFold(cmp.Or(c.Bike, each.InForce.Bike.Kind), simbike.Name)
	}
	return c.byBot() || slices.ContainsFunc(s.Conditions, onBuiltIn)
}

// admit returns who rides, and their own figures with those that are given. It enrols a new code, if the study can be ridden with them.
func (c visitRun) admit(r study.Roster) (a *study.Attendance, own config.Rider, err error) {
	known, err := r.Find(c.Participant)
	if err != nil {
		return nil, own, err
	}
	rehearsal := c.rehearses(r.Study)
	isNew := known == nil || known.Rehearsal && !rehearsal
	if !isNew && known.Profile != nil {
		own = *known.Profile
	}
	own = c.Figures(own)
	if err := cmp.Or(r.Fits(own), c.checkBlindness(r.Study, rehearsal)); err != nil {
		return nil, own, err
	}
	switch {
	case rehearsal:
		a, err = r.Rehearse(c.Participant)
	case isNew:
		a, err = r.EnrolAtFirstVisit(c.Participant)
	default:
		a = known
	}
	switch {
	case err != nil, rehearsal:
	case isNew:
		c.Notice("%s is a new code, and takes slot %d of %d once they ride", a.Code, a.Slot, r.Size)
	case r.Allocation == nil && !slices.Equal(a.Conditions, r.Order(a.Slot)):
		c.Notice("the file's plan has changed since %s joined, who keeps the order that they were given", a.Code)
	}
	return a, own, err
}

func (c visitRun) checkBlindness(s *design.Study, rehearsal bool) error {
	if s.IsBlind() && !rehearsal && c.Log+c.Screenshots+c.Screen.Screenshot != "" {
		return usage.Error("a log or a screenshot would show the condition, which this study hides; the export will have the visit's data and its replay")
	}
	return nil
}

// nextVisit holds a person, but no rehearsal, to the calendar.
func (c visitRun) nextVisit(r study.Roster, a *study.Attendance) (int, error) {
	number := a.Next(c.ResumeStopped)
	switch {
	case r.StandingOf(a).State == study.DroppedOut:
		return 0, fmt.Errorf("%s has dropped out; `pedalvale study mark --participant %[1]s --undo` brings them back", a.Code)
	case number == 0:
		return 0, fmt.Errorf("%s has no visit left; `pedalvale study status` shows them", a.Code)
	}
	if err := r.Objection(a, number); err != nil && !a.Rehearsal && !c.Anyway {
		return 0, fmt.Errorf("%w; --anyway rides all the same", err)
	}
	return number, nil
}

// noticeQuestionnaires tells of those that a visit has opened.
func (c visitRun) noticeQuestionnaires(r study.Roster, code string) {
	a, err := r.Find(code)
	if err != nil || a == nil || a.Rehearsal {
		return // the status shows them too
	}
	for _, o := range r.OpenOccasions(a) {
		if o.Moment != study.Before {
			c.Notice("%s has questionnaires to answer %v; `pedalvale study console` serves them", a.Code, o)
		}
	}
}

// holdToProtocol stores the participant's figures only once the visit may be ridden with them.
func (c visitRun) holdToProtocol(r study.Roster, v *study.Visit, a *study.Attendance, own config.Rider) error {
	news, err := r.HoldToProtocol(v, a, own, c.Amendment)
	if err != nil {
		return err
	}
	if news != "" {
		c.Notice("%s", news)
	}
	return a.KeepFigures(own)
}

var errBuiltInRemembered = errors.New("a person's visit needs a real bike, and the built-in one is remembered; name one with --bike, or rehearse with --bike sim")

func (c visitRun) visit(ctx context.Context, r study.Roster, a *study.Attendance, own config.Rider) (result VisitResult, err error) {
	number, err := c.nextVisit(r, a)
	if err != nil {
		return result, err
	}
	v, err := r.Visit(a, number, c.Build)
	if err != nil {
		return result, err
	}
	if err := c.checkCompany(r, v, a); err != nil {
		return result, err
	}
	s, err := c.options(play.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content, Workers: c.Workers})
	if err != nil {
		return result, err
	}
	blind, noticeMisfit := r.HidesConditionOf(a), c.Notice
	if blind {
		noticeMisfit = func(string, ...any) {} // `study check` gives those of every condition
	}
	village, digest, err := StartingVillage(v.Condition, s.Setup, c.Land, noticeMisfit)
	if err != nil {
		return result, err
	}
	v.StartsFrom(digest)
	if err := c.holdToProtocol(r, v, a, own); err != nil {
		return result, err
	}
	s.Data = r.Data
	s.Rider = a.Rider
	s.Founding = cmp.Or(v.Salvaged, village)
	s.AfterRide = func(ride store.Ride) { backUpAfter(s, ride) }
	s.Assist = func() sim.Assist { return session.AssistOf(s.Setup.Settings.Controls) }
	v.Prepare(s)

	stage, err := c.openStage(ctx, s, stageNeeds{
		endsItself: c.Autopilot, length: v.Length(), realBike: !c.byBot(), nextPhase: v.NextPhase, desk: console.NewDesk(r, s.Alerts), blind: blind,
	})
	if err != nil {
		return result, err
	}
	defer stage.close()
	if a.Rehearsal {
		c.Notice("this is a rehearsal, which takes no one's slot or visit and is in no mean of people")
	} else if s.Bike.Name() == simbike.Name {
		return result, errBuiltInRemembered
	}
	s.Party, err = c.pairUp(r, v, a, s)
	if err != nil {
		return result, err
	}
	defer s.Party.End()
	s.Modes = append(s.Modes, stage.modes...)
	c.addPersonalFiles(ctx, s, "")
	// The recording lies in the participant's own folder, so it needs no remembering.
	s.Record = c.recorder(ctx, s, v.Replay, func(file io.WriteCloser) io.WriteCloser { return file })
	condition := v.Condition.Name
	if blind {
		condition = ""
	}
	c.Notice("%s, visit %d of %d: %s", a.Code, number, len(a.Visits), cmp.Or(condition, "the condition is hidden"))
	outcome, err := stage.play(ctx, func(ctx context.Context) (session.Outcome, error) { return session.Run(ctx, *s) })
	if outcome.Last != nil {
		result = VisitResult{Participant: a.Code, Visit: number, Condition: condition, Outcome: cmp.Or(v.Outcome, study.Interrupted), Rehearsal: a.Rehearsal}
		c.noticeQuestionnaires(r, a.Code)
	}
	if outcome.Last != nil && !blind {
		result.Ride = outcome.Summary(stage.frames)
	}
	return result, err
}

// StartingVillage returns a condition's, which is known to open, and its digest.
func StartingVillage(
	condition *design.Condition, setup play.Setup, chooseLand LandChooser, notice func(string, ...any),
) (village *store.Village, digest string, err error) {
	village = condition.Village.Stored
	if village != nil {
		var misfits []string
		_, misfits, err = village.Open(setup.Sim())
		for _, misfit := range misfits {
			notice("in %s, %s", condition.Name, misfit)
		}
	} else if land, seed, unmade := chooseLand(condition.Village.Map, condition.Village.Seed, setup); unmade != nil {
		return nil, "", unmade
	} else {
		village = &store.Village{Land: land.Encode()}
		village.State, err = json.Marshal(sim.New(setup.Sim(), seed, land).SaveBetweenRides())
	}
	return village, fmt.Sprintf("%x", sha256.Sum256(slices.Concat(village.Land, village.State))), err
}
