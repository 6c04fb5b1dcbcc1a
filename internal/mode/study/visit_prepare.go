package study

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"pedalvale/hw/simbike"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
)

// Visit readies a participant's, which goes on from where it was if it has begun.
func (r Roster) Visit(a *Attendance, number int, build string) (*Visit, error) {
	soFar, name := a.Visits[number-1], a.Conditions[number-1]
	v := &Visit{Study: r.Study, Condition: r.Condition(name)}
	v.clock.phases, v.padForms = r.phasesWithForms(a, number)
	if v.Condition == nil {
		return nil, fmt.Errorf("%s was planned to ride %q, which %s no longer has; put it back", a.Code, name, r.Path)
	}
	if !v.clock.resume(soFar.reached) {
		return nil, fmt.Errorf("%s was interrupted in the phase %q, which %s no longer has; put it back", a.Code, soFar.reached.Phase, r.Path)
	}
	answered, err := r.answeredIn(soFar)
	if err != nil {
		return nil, err
	}
	v.prompter = prompter{prompts: r.Prompts, answered: answered, botsChance: v.botsChance}
	v.began = r.beginningOf(a, number, build)
	v.Replay = filepath.Join(r.folder(a.Code), v.began.Replay)
	v.Valley, v.Salvaged = r.valleyFor(a, v.Condition, number)
	return v, os.MkdirAll(filepath.Dir(v.Replay), 0o700)
}

// beginningOf has what is known of a visit's next part before it has a session.
func (r Roster) beginningOf(a *Attendance, visit int, build string) beginning {
	soFar, condition := a.Visits[visit-1], r.Condition(a.Conditions[visit-1])
	b := beginning{
		Format: notesFormat, Visit: visit, Part: 1, Condition: condition.Name, From: soFar.Done(), Build: build, Logic: sim.Logic, StudySeed: r.Seed,
		Files: r.FilesOf(condition), Edition: editionOf(r.Study), InForce: map[string]terms{},
	}
	for i := range r.Conditions {
		b.InForce[r.Conditions[i].Name] = inForceTerms(r.Study, &r.Conditions[i], b.Edition)
	}
	if n := len(soFar.parts); n > 0 {
		b.Part = soFar.parts[n-1].Part + 1
	}
	stem := fmt.Sprintf("visit-%d-part-%d", visit, b.Part)
	if a.Rehearsal {
		stem = "rehearsal-" + stem
	}
	b.Replay = r.unusedReplay(a.Code, stem)
	return b
}

// answeredIn returns the questions that a visit's earlier parts have closed.
func (r Roster) answeredIn(soFar VisitSoFar) (map[asking]bool, error) {
	answered := map[asking]bool{}
	for _, earlier := range soFar.parts {
		given, err := notesOf[answer](r.Data, earlier, answers)
		if err != nil {
			return nil, err
		}
		for _, each := range given {
			answered[asking{each.Phase, each.Prompt, each.Due}] = true
		}
	}
	return answered, nil
}

// The phases in which questionnaires are answered with the pad. No phase of a file can have these names.
const formsBefore, formsAfter = "(questionnaires before)", "(questionnaires after)"

// phasesWithForms adds a rest for the pad's questionnaires at either end, if the visit has any there.
func (r Roster) phasesWithForms(a *Attendance, visit int) ([]design.Phase, map[string]*padForms) {
	forms := map[string]*padForms{}
	rest := func(name string, o Occasion) []design.Phase {
		if !slices.ContainsFunc(r.sheetsFor(a, o), func(s *sheet) bool { return s.questionnaire.IsForPad() }) {
			return nil
		}
		forms[name] = r.padFormsFor(a, o)
		return []design.Phase{{Name: name, Rest: true}}
	}
	before := rest(formsBefore, Occasion{Before, visit})
	after := rest(formsAfter, Occasion{After, visit})
	return slices.Concat(before, r.PhasesOf(visit), after), forms
}

// unusedReplay spares that of a visit which a restore has taken back.
func (r Roster) unusedReplay(code, stem string) string {
	for name, n := stem+".rec", 2; ; name, n = fmt.Sprintf("%s-%d.rec", stem, n), n+1 {
		if _, err := os.Lstat(filepath.Join(r.folder(code), name)); err != nil {
			return name
		}
	}
}

// Length is this visit's, without its questionnaires.
func (v *Visit) Length() time.Duration { return design.LengthOf(v.clock.phases) }

// StartsFrom notes the digest of the condition's starting village.
func (v *Visit) StartsFrom(digest string) { v.began.Files[startingVillageFile] = digest }

// Prepare changes the options of a participant's session to the visit's, before its devices are opened.
func (v *Visit) Prepare(o *session.Options) {
	o.Modes = append(o.Modes, v)
	o.LiveRules = v.LiveRules
	o.Seed = &v.Valley
	o.Setup.Settings.Rider = v.RiderFor(*o.Rider.Profile, v.Condition)
	o.Rider.Profile = nil
}

// Join notes what the visit begins with, and sets the first phase's load.
func (v *Visit) Join(s session.Access) error {
	v.session = s
	v.notes.journal = s.Journal
	v.prompter.journal = s.Journal
	// A rehearsal has no heart, and no one to protect.
	if s.Driver() == session.Person || s.Bike.Name() != simbike.Name {
		v.stopLimit = stopLimit{pulse: v.Stop.Limit(s.Riders.Figures()), lostAfter: v.Stop.LostAfter}
	}
	v.began.Rider = s.Riders.Figures()
	v.began.Equipment = equipmentOf(s)
	v.began.Limits = unplannedLimits(s.Riders.Settings(), v.Planned(v.Condition))
	v.tellOfCeiling()
	return v.setLoad()
}

func equipmentOf(s session.Access) terms {
	t := settingTerms(s.Riders.Settings()).take(equipmentSettings...)
	t["window"] = strconv.FormatBool(!s.Unwatched)
	t["bike's top level"] = strconv.Itoa(s.Bike.TopLevel())
	return t
}
