package study

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Visit leads a participant through the phases of one visit. It is a [session.Mode].
type Visit struct {
	*Study
	Condition *Condition
	// Phases are this visit's own.
	Phases []Phase
	// Replay is the path for its recording, and Valley the number that its village is stored under.
	Replay string
	Valley uint64
	// Salvaged may be nil. It is the participant's own village as it stood before a rehearsal went on with it.
	Salvaged *store.Village
	// Outcome is empty until the visit has ended.
	Outcome string

	session session.Access
	// constraints are those of the next tick.
	constraints play.Constraints
	began       beginning
	// phase indexes Phases, and ticks counts the play in it. The clock starts as the pedals turn, at first and after a rest.
	phase   int
	ticks   int64
	running bool
	// hasRidden means that the pedals have started it in this part, and clockRan that it moved in the last tick.
	hasRidden, clockRan bool
	// leavingRest counts down the ticks that the game takes to close the pause of a rest.
	leavingRest int
	strap       strap
	pedalled    time.Duration // as of the last tick
	skipping    bool
	prompter    prompter
	notes       noter

	stopLimit  stopLimit
	thanksLeft int
	bikeKnown  bool
	// enrolPartner is nil unless this participant hosts a partner who has yet to come.
	enrolPartner func() error
}

// Visit readies a participant's, which goes on from where it was if it has begun.
func (r Roster) Visit(a *Attendance, number int, build string) (*Visit, error) {
	soFar, name := a.Visits[number-1], a.Conditions[number-1]
	v := &Visit{Study: r.Study, Condition: r.Condition(name), prompter: prompter{answered: map[asking]bool{}}}
	if v.Condition == nil {
		return nil, fmt.Errorf("%s was planned to ride %q, which %s no longer has; put it back", a.Code, name, r.path)
	}
	v.Phases = r.phasesWithForms(a, number)
	v.began = beginning{
		Format: notesFormat, Visit: number, Part: 1, Condition: name, From: soFar.Done(), Build: build, Logic: sim.Logic, StudySeed: r.Seed,
		Files: r.filesOf(v.Condition), Edition: r.edition(), InForce: map[string]terms{},
	}
	for i := range r.Conditions {
		v.began.InForce[r.Conditions[i].Name] = r.inForceTerms(&r.Conditions[i], v.began.Edition)
	}
	if soFar.reached.Phase != "" {
		v.phase = indexOfPhase(v.Phases, soFar.reached.Phase)
		v.ticks = int64(math.Round(soFar.reached.InPhase * gametime.TicksPerSecond))
	}
	if v.phase < 0 {
		return nil, fmt.Errorf("%s was interrupted in the phase %q, which %s no longer has; put it back", a.Code, soFar.reached.Phase, r.path)
	}
	for _, earlier := range soFar.parts {
		v.began.Part = earlier.Part + 1
		given, err := r.answersOf(earlier)
		if err != nil {
			return nil, err
		}
		for _, each := range given {
			v.prompter.answered[asking{each.Phase, each.Prompt, each.Due}] = true
		}
	}
	stem := fmt.Sprintf("visit-%d-part-%d", number, v.began.Part)
	if a.Rehearsal {
		stem = "rehearsal-" + stem
	}
	v.began.Replay = r.unusedReplay(a.Code, stem)
	v.Replay = filepath.Join(r.folder(a.Code), v.began.Replay)
	v.Valley, v.Salvaged = r.valleyFor(a, v.Condition, number)
	return v, os.MkdirAll(filepath.Dir(v.Replay), 0o700)
}

// The phases in which questionnaires are answered with the pad. No phase of a file can have these names.
const formsBefore, formsAfter = "(questionnaires before)", "(questionnaires after)"

// phasesWithForms adds a rest for the pad's questionnaires at either end, if the visit has any there.
func (r Roster) phasesWithForms(a *Attendance, visit int) []Phase {
	rest := func(name string, o Occasion) []Phase {
		if !slices.ContainsFunc(r.sheetsFor(a, o), func(s *sheet) bool { return s.questionnaire.isForPad() }) {
			return nil
		}
		return []Phase{{Name: name, Rest: true, forms: r.padFormsFor(a, o)}}
	}
	return slices.Concat(rest(formsBefore, Occasion{Before, visit}), r.phasesOf(visit), rest(formsAfter, Occasion{After, visit}))
}

// Length is this visit's, without its questionnaires.
func (v *Visit) Length() time.Duration { return lengthOf(v.Phases) }

func (v *Visit) botsChance(question string) float64 {
	return v.chanceFor(v.session.Rider.Name, fmt.Sprint(v.began.Visit, question))
}

func (v *Visit) isAtRest() bool { return v.Phases[v.phase].Rest }

// unusedReplay spares that of a visit which a restore has taken back.
func (r Roster) unusedReplay(code, stem string) string {
	for name, n := stem+".rec", 2; ; name, n = fmt.Sprintf("%s-%d.rec", stem, n), n+1 {
		if _, err := os.Lstat(filepath.Join(r.folder(code), name)); err != nil {
			return name
		}
	}
}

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
	// A rehearsal has no heart, and no one to protect.
	if s.Driver() == session.Person || s.Bike.Name() != simbike.Name {
		v.stopLimit = stopLimit{pulse: v.Stop.limit(s.Riders.Figures()), lostAfter: v.Stop.LostAfter}
	}
	v.began.Rider = s.Riders.Figures()
	v.began.Equipment = equipmentOf(s)
	v.began.Limits = unplannedLimits(s.Riders.Settings(), v.planned(v.Condition))
	v.tellOfCeiling()
	return v.setLoad()
}

func equipmentOf(s session.Access) terms {
	t := settingTerms(s.Riders.Settings()).take(equipmentSettings...)
	t["window"] = strconv.FormatBool(!s.Unwatched)
	t["bike's top level"] = strconv.Itoa(s.Bike.TopLevel())
	return t
}

// tellOfCeiling names the loads that this participant will not get in full. The file alone cannot show them, as a low level lowers the ceiling.
func (v *Visit) tellOfCeiling() {
	rider := v.began.Rider
	for i := v.phase; i < len(v.Phases); i++ {
		p := &v.Phases[i]
		if peak, ceiling := v.Condition.loadIn(p).peak(p, rider), math.Round(float64(rider.MostLoad())); float64(peak) > ceiling {
			v.session.Alerts.Notice("%s asks for %g W, which is cut to this participant's ceiling of %g W", p.Name, peak, ceiling)
			v.began.Limits = append(v.began.Limits, change{"watts in " + p.Name, fmt.Sprint(peak), fmt.Sprint(ceiling)})
		}
	}
}

// checkBike tells of one that takes no commands, which is known only once it has connected.
func (v *Visit) checkBike() {
	status := v.session.Bike.Status()
	v.bikeKnown = status.Live
	if !status.Live || status.Drive != hw.ByHand {
		return
	}
	for i := v.phase; i < len(v.Phases); i++ {
		if p := &v.Phases[i]; v.Condition.loadIn(p).given() > 0 {
			v.session.Alerts.Notice("%v, so %s does not get the one that the study gives it", session.ErrLoadIsByHand, p.Name)
		}
	}
}

// NextPhase cuts the present one short, with its questions. It is for the game's goroutine.
func (v *Visit) NextPhase() { v.skipping = v.Outcome == "" }

func (v *Visit) setLoad() error {
	p := &v.Phases[v.phase]
	plan, err := v.Condition.loadIn(p).plan(p, gametime.At(v.ticks), v.session.Riders.Figures())
	v.constraints.Plain = !v.Condition.hasGameIn(p)
	if p.Rest {
		v.constraints.Wait = play.Because(v.session.Setup.Words.Say("study.rest"))
	}
	if err == nil {
		err = v.session.Training.Follow(plan)
	}
	return err
}

// Before keeps back the buttons that answer a prompt, and those that have no place in a study.
func (v *Visit) Before(c hw.Controls) session.Request {
	c.Pressed &^= hw.Presses(0).With(hw.Screenshot).With(hw.Inspect)
	if v.Outcome == "" {
		v.checkStored(v.Phases[v.phase].forms.take(c.Pressed, v.session.Pilot != nil))
	}
	c = v.prompter.take(c, v)
	if v.isAtRest() || v.leavingRest > 0 {
		c.Pressed &= pressesAtRest
	}
	return session.Request{Controls: c, Constraints: v.constraints}
}

// checkStored ends a visit whose questionnaire cannot be stored, so that no one answers in vain.
func (v *Visit) checkStored(err error) {
	if err != nil {
		v.session.Alerts.Notice("an answer could not be stored, so the visit stops here: %v", err)
		v.end(Interrupted, 0)
	}
}

// After moves the protocol on by a tick.
func (v *Visit) After(s *play.View, load hw.Load) session.Overlay {
	if s.Tick == 1 {
		v.open(s)
	}
	if v.enrolPartner != nil && len(s.Group.Names) > 0 {
		v.meetPartner()
	}
	if !v.bikeKnown {
		v.checkBike()
	}
	reading := s.Me().Reading
	if pulse := v.strap.listen(v.session.Journal); v.isAtRest() && reading == (hw.Reading{}) {
		reading.Pulse = pulse
	}
	phase, wasAtRest := &v.Phases[v.phase], v.isAtRest() || v.leavingRest > 0
	v.leavingRest = max(0, v.leavingRest-1)
	v.clockRan = false
	if v.Outcome == "" {
		v.guard(s, reading.Pulse)
	}
	if v.Outcome == "" {
		v.advance(s)
	}
	v.notes.noteArrivals(phase.Name, v.clockRan)
	v.notes.note(s, reading, load, v.moment(), phase.Rest && v.clockRan)
	// A phase's last tick is noted as its own, before the next begins.
	if v.Outcome == "" {
		v.endPhaseIfOver()
	}
	if v.Outcome != "" {
		v.thanksLeft--
		return session.Overlay{Host: v.thanks(s.Words), Ends: v.thanksLeft <= 0}
	}
	v.notes.noteChanges(s, s.State == play.Paused && !wasAtRest)
	return session.Overlay{Host: v.screen(s)}
}

func (v *Visit) screen(s *play.View) *menus.Host {
	phase := &v.Phases[v.phase]
	host := menus.Host{Title: phase.Name, Hidden: v.Condition.hidden, Left: max(0, phase.For-gametime.At(v.ticks))}
	host.Question = cmp.Or(v.prompter.showing(v), phase.forms.showing())
	switch {
	case phase.forms != nil:
		host.Bare = true
	case phase.Rest:
		return v.restScreen(s, host)
	case v.leavingRest > 0:
		host.Bare = true
	case !v.running && s.State != play.Paused:
		host.Card = &menus.Card{Title: s.Words.Say("study.begin"), Aside: true}
	}
	return &host
}

func (v *Visit) thanks(book *words.Book) *menus.Host {
	card := &menus.Card{Title: book.Say("study.over")}
	if v.Outcome == Stopped {
		card.Text = book.Say("study.stopped")
	}
	return &menus.Host{Bare: true, Card: card}
}

func (v *Visit) open(s *play.View) {
	v.began.Anchor, v.began.Clock, v.began.ValleySeed = v.session.Journal.Anchor(), "simulated", s.Seed
	if v.session.RealTime {
		v.began.Clock = "monotonic"
	}
	v.session.Journal.Note(beginnings, v.began)
	v.session.Journal.Mark("phase", v.Phases[v.phase].Name)
	if v.stopLimit.pulse == 0 && v.Stop.limit(v.began.Rider) > 0 {
		v.session.Journal.Mark("rehearsal", "the stop limits are off, as a bot rides the built-in bike")
	}
}

// guard keeps the stop limits, and tells the experimenter why a visit waits.
func (v *Visit) guard(s *play.View, pulse hw.Measure[hw.BPM]) {
	if s.State == play.Summary {
		v.end(Interrupted, 0)
		return
	}
	if v.Phases[v.phase].forms != nil {
		return // the load is off, and the strap may be too
	}
	say, wait := v.session.Setup.Words.Say, play.Cause{}
	switch v.stopLimit.judge(pulse, gametime.At(s.Tick), v.hasRidden) {
	case limitReached:
		v.session.Journal.Mark("stop_limit", fmt.Sprintf("a pulse of %g reached the limit of %g", pulse.Value, v.stopLimit.pulse))
		v.prompter.close(v, nil)
		v.end(Stopped, 15*time.Second)
		return
	case pulseMissing:
		wait = play.Because(say("study.no_pulse"))
	case pulseStillHigh:
		wait = play.Because(say("study.pulse_high"))
	case pulseSafe:
	}
	if v.isAtRest() {
		wait = play.Because(say("study.rest"))
	}
	v.constraints.Wait = wait
	if news := v.stopLimit.news(gametime.At(s.Tick)); news != "" {
		v.session.Alerts.Notice("%s", news)
	}
}

func (v *Visit) advance(s *play.View) {
	p := &v.Phases[v.phase]
	// The game takes a tick to obey a wait, so that tick's pedalling starts nothing.
	pedalling := s.Ride.Pedalling > v.pedalled && !v.constraints.Wait.Holds
	v.pedalled = s.Ride.Pedalling
	if !v.running && pedalling {
		v.running = true
		v.hasRidden = true
		// A resumed workout's own clock has run on for a while without the pedals.
		if v.ticks > 0 && v.setLoad() != nil {
			v.end(Interrupted, 0)
			return
		}
	}
	switch {
	case p.forms != nil:
		v.checkStored(p.forms.step(v))
	case s.Constraints.Held.Holds:
	case p.Rest && v.stopLimit.verdict != pulseMissing, v.running && s.State != play.Paused:
		v.ticks++
		v.clockRan = true
		v.prompter.step(v, p)
	}
}

func (v *Visit) endPhaseIfOver() {
	p := &v.Phases[v.phase]
	if v.skipping {
		v.prompter.close(v, nil)
		v.session.Journal.Mark(phaseSkipped, p.Name)
	}
	isOver := gametime.At(v.ticks) >= p.For && v.prompter.hasAsked(p) && p.forms.areDone()
	if isOver || v.skipping {
		v.skipping = false
		v.beginNextPhase()
	}
}

func (v *Visit) beginNextPhase() {
	if v.phase == len(v.Phases)-1 {
		v.end(Complete, 4*time.Second)
		return
	}
	if v.isAtRest() {
		v.leavingRest = 2
	}
	v.phase++
	v.ticks = 0
	v.running = v.running && !v.isAtRest()
	v.session.Journal.Mark("phase", v.Phases[v.phase].Name)
	if v.setLoad() != nil { // Fits has tried it, so this cannot be
		v.end(Interrupted, 0)
	}
}

// end drops the load at once, and ends the ride when the last card has been read.
func (v *Visit) end(outcome string, reading time.Duration) {
	v.Outcome, v.thanksLeft, v.prompter.open = outcome, int(reading.Seconds()*gametime.TicksPerSecond), nil
	v.constraints.Wait = play.Because(v.session.Setup.Words.Say("study.over"))
	v.session.Journal.Note(endings, ending{outcome})
	v.session.Journal.Mark("ended", outcome)
}

func (v *Visit) moment() moment {
	into, before := min(gametime.At(v.ticks), v.Phases[v.phase].For), lengthOf(v.Phases[:v.phase])
	return moment{v.Phases[v.phase].Name, hundredths(into.Seconds()), hundredths((before + into).Seconds())}
}

func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }
