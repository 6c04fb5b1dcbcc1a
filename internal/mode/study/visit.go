package study

import (
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// Visit leads a participant through the phases of one visit. It is a [session.Mode].
type Visit struct {
	*design.Study
	Condition *design.Condition
	// Replay is the path for its recording, and Valley the number that its village is stored under.
	Replay string
	Valley uint64
	// Salvaged may be nil. It is the participant's own village as it stood before a rehearsal went on with it.
	Salvaged *store.Village
	// Outcome is empty until the visit has ended.
	Outcome string

	session session.Access
	began   beginning
	// constraints are those of the next tick.
	constraints play.Constraints

	clock     phaseClock
	strap     strap
	stopLimit stopLimit
	prompter  prompter
	notes     noter
	// padForms are by the name of the rest that is added for them, which lasts until they are done.
	padForms map[string]*padForms

	pedalled   time.Duration // as of the last tick
	skipping   bool
	thanksLeft int
	bikeKnown  bool
	// enrolPartner is nil unless this participant hosts a partner who has yet to come.
	enrolPartner func() error
}

func (v *Visit) botsChance(question string) float64 {
	return v.ChanceFor(v.session.Rider.Name, fmt.Sprint(v.began.Visit, question))
}

// NextPhase cuts the present one short, with its questions. It is for the game's goroutine.
func (v *Visit) NextPhase() { v.skipping = v.Outcome == "" }

// pressesAtRest are all that reach the game in a rest. Its pause menu is open then, but is not shown.
var pressesAtRest = hw.Presses(0).With(hw.Quit).With(hw.EaseOff)

// Before keeps back the buttons that answer a prompt, and those that have no place in a study.
func (v *Visit) Before(c hw.Controls) session.Request {
	c.Pressed &^= hw.Presses(0).With(hw.Screenshot).With(hw.Inspect)
	if v.Outcome == "" {
		v.checkStored(v.forms().take(c.Pressed, v.session.Pilot != nil))
	}
	c = v.prompter.take(c, v.session.Pilot != nil)
	if v.clock.holdsGamePaused() {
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
	pulse := v.strap.listen(v.session.Journal)
	if v.clock.phase().Rest && reading == (hw.Reading{}) {
		reading.Pulse = pulse
	}
	phase := v.clock.phase()
	wasAtRest := v.clock.holdsGamePaused()
	v.clock.beginTick()
	if v.Outcome == "" {
		v.guard(s, reading.Pulse)
	}
	if v.Outcome == "" {
		v.advance(s)
	}
	v.notes.noteArrivals(phase.Name, v.clock.moved)
	v.notes.note(s, reading, load, v.clock.moment(), phase.Rest && v.clock.moved)
	// A phase's last tick is noted as its own, before the next begins.
	if v.Outcome == "" {
		v.endPhaseIfOver()
	}
	if v.Outcome != "" {
		v.thanksLeft--
		return session.Overlay{Host: v.thanks(s.Words), Ends: v.thanksLeft <= 0}
	}
	isPaused := s.State == play.Paused && !wasAtRest
	v.notes.noteChanges(s, isPaused)
	v.prompter.paused = isPaused
	return session.Overlay{Host: v.screen(s)}
}

func (v *Visit) open(s *play.View) {
	v.began.Anchor = v.session.Journal.Anchor()
	v.began.Clock = "simulated"
	v.began.ValleySeed = s.Seed
	if v.session.RealTime {
		v.began.Clock = "monotonic"
	}
	v.session.Journal.Note(beginnings, v.began)
	v.session.Journal.Mark("phase", v.clock.phase().Name)
	if v.stopLimit.pulse == 0 && v.Stop.Limit(v.began.Rider) > 0 {
		v.session.Journal.Mark("rehearsal", "the stop limits are off, as a bot rides the built-in bike")
	}
}

// guard keeps the stop limits, and tells the experimenter why a visit waits.
func (v *Visit) guard(s *play.View, pulse hw.Measure[hw.BPM]) {
	if s.State == play.Summary {
		v.end(Interrupted, 0)
		return
	}
	if v.forms() != nil {
		return // the load is off, and the strap may be too
	}
	say, wait := v.session.Setup.Words.Say, play.Cause{}
	switch v.stopLimit.judge(pulse, gametime.At(s.Tick), v.clock.hasRidden) {
	case limitReached:
		v.session.Journal.Mark("stop_limit", fmt.Sprintf("a pulse of %g reached the limit of %g", pulse.Value, v.stopLimit.pulse))
		v.prompter.close(nil)
		v.end(Stopped, 15*time.Second)
		return
	case pulseMissing:
		wait = play.Because(say("study.no_pulse"))
	case pulseStillHigh:
		wait = play.Because(say("study.pulse_high"))
	case pulseSafe:
	}
	if v.clock.phase().Rest {
		wait = play.Because(say("study.rest"))
	}
	v.constraints.Wait = wait
	if news := v.stopLimit.news(gametime.At(s.Tick)); news != "" {
		v.session.Alerts.Notice("%s", news)
	}
}

func (v *Visit) advance(s *play.View) {
	p := v.clock.phase()
	// The game takes a tick to obey a wait, so that tick's pedalling starts nothing.
	pedalling := s.Ride.Pedalling > v.pedalled && !v.constraints.Wait.Holds
	v.pedalled = s.Ride.Pedalling
	if !v.clock.running && pedalling {
		v.clock.start()
		// A resumed workout's own clock has run on for a while without the pedals.
		if v.clock.ticks > 0 && v.setLoad() != nil {
			v.end(Interrupted, 0)
			return
		}
	}
	switch {
	case v.forms() != nil:
		v.checkStored(v.forms().step(v.botsChance))
	case s.Constraints.Held.Holds:
	case p.Rest && v.stopLimit.verdict != pulseMissing, v.clock.running && s.State != play.Paused:
		v.clock.tick()
		v.prompter.step(p, v.clock.inPhase())
	}
}

func (v *Visit) endPhaseIfOver() {
	p := v.clock.phase()
	if v.skipping {
		v.prompter.close(nil)
		v.session.Journal.Mark(phaseSkipped, p.Name)
	}
	isOver := v.clock.inPhase() >= p.For && v.prompter.hasAsked(p) && v.forms().areDone()
	if isOver || v.skipping {
		v.skipping = false
		v.beginNextPhase()
	}
}

// forms is nil in a phase of the file's own.
func (v *Visit) forms() *padForms { return v.padForms[v.clock.phase().Name] }

func (v *Visit) beginNextPhase() {
	if len(v.clock.phasesLeft()) == 1 {
		v.end(Complete, 4*time.Second)
		return
	}
	v.clock.nextPhase()
	v.session.Journal.Mark("phase", v.clock.phase().Name)
	if v.setLoad() != nil { // Fits has tried it, so this cannot be
		v.end(Interrupted, 0)
	}
}

// end drops the load at once, and ends the ride when the last card has been read.
func (v *Visit) end(outcome string, reading time.Duration) {
	v.Outcome = outcome
	v.thanksLeft = int(reading.Seconds() * gametime.TicksPerSecond)
	v.prompter.open = nil
	v.constraints.Wait = play.Because(v.session.Setup.Words.Say("study.over"))
	v.session.Journal.Note(endings, ending{outcome})
	v.session.Journal.Mark("ended", outcome)
}
