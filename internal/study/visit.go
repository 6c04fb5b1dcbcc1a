package study

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"os"
	"path/filepath"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
)

// Visit leads a participant through the phases of one visit. It is an [app.Host].
type Visit struct {
	*Study
	Condition *Condition
	// Replay is the path for its recording, and Valley the number that its village is stored under.
	Replay string
	Valley uint64
	// Outcome is empty until the visit has ended.
	Outcome string

	session *app.Session
	began   beginning
	// phase indexes Phases, and ticks counts the play in it. The clock starts as the pedals first turn.
	phase    int
	ticks    int64
	running  bool
	skipping bool
	prompter prompter
	notes    noter

	pulseLimit hw.BPM
	pulseAt    int64 // the last tick with a pulse, or 0
	thanksLeft int
	bikeKnown  bool
}

// Visit readies a participant's, which goes on from where it was if it has begun.
func (r Roster) Visit(a *Attendance, number int, build string) (*Visit, error) {
	soFar, name := a.Visits[number-1], a.Conditions[number-1]
	v := &Visit{Study: r.Study, Condition: r.Condition(name), prompter: prompter{answered: map[asking]bool{}}}
	if v.Condition == nil {
		return nil, fmt.Errorf("%s was planned to ride %q, which %s no longer has; put it back", a.Code, name, r.path)
	}
	v.began = beginning{
		Format: notesFormat, Visit: number, Part: len(soFar.parts) + 1, Condition: name, From: soFar.Done(), Build: build, Logic: game.Logic, StudySeed: r.Seed,
		Files: maps.Clone(r.hashes),
	}
	for path, data := range v.Condition.Content.Bundle.Files {
		v.began.Files[path] = digest(data)
	}
	v.began.Replay = r.unusedReplay(a.Code, fmt.Sprintf("visit-%d-part-%d", number, v.began.Part))
	v.Replay, v.Valley = filepath.Join(r.folder(a.Code), v.began.Replay), v.Condition.valley(number)
	if soFar.reached.Phase != "" {
		if v.phase = r.phaseIndex(soFar.reached.Phase); v.phase < 0 {
			return nil, fmt.Errorf("%s was interrupted in the phase %q, which %s no longer has; put it back", a.Code, soFar.reached.Phase, r.path)
		}
		v.ticks = int64(math.Round(soFar.reached.InPhase * game.TicksPerSecond))
	}
	for _, earlier := range soFar.parts {
		given, err := r.Data.Notes(earlier.ride.ID, answers)
		for i := range given {
			each, unread := decoded[answer](&given[i], nil)
			v.prompter.answered[asking{each.Phase, each.Prompt, each.Due}], err = true, errors.Join(err, unread)
		}
		if err != nil {
			return nil, err
		}
	}
	return v, os.MkdirAll(filepath.Dir(v.Replay), 0o700)
}

// unusedReplay spares that of a visit which a restore has taken back.
func (r Roster) unusedReplay(code, stem string) string {
	for name, n := stem+".rec", 2; ; name, n = fmt.Sprintf("%s-%d.rec", stem, n), n+1 {
		if _, err := os.Lstat(filepath.Join(r.folder(code), name)); err != nil {
			return name
		}
	}
}

func (c *Condition) valley(visit int) uint64 {
	if c.Village.Reset != nil && !*c.Village.Reset {
		visit = 0
	}
	key := fnv.New64a()
	fmt.Fprintln(key, c.Name, visit)
	return app.MapSeed(key.Sum64())
}

// AddFile notes that the visit rests on something more, by its name and digest.
func (v *Visit) AddFile(name, hash string) { v.began.Files[name] = hash }

// Host has the visit take over a session of the participant's.
func (v *Visit) Host(s *app.Session) {
	v.session, v.notes.session, s.Hosts, s.LiveRules = s, s, append(s.Hosts, v), v.LiveRules
	s.Setup.Settings.Rider, s.Rider.Profile = v.RiderFor(*s.Rider.Profile, v.Condition), nil
	s.Begin = func() error {
		// A rehearsal has no heart, and no one to protect.
		if s.Driver() == "person" || s.Bike.Name() != simbike.Name {
			v.pulseLimit = v.Stop.limit(s.Figures())
		}
		v.began.Rider = s.Figures()
		v.tellOfCeiling()
		return v.setLoad()
	}
}

// tellOfCeiling names the loads that this participant will not get in full. The file alone cannot show them, as a low level lowers the ceiling.
func (v *Visit) tellOfCeiling() {
	rider := v.began.Rider
	for i := v.phase; i < len(v.Phases); i++ {
		p := &v.Phases[i]
		if peak, ceiling := v.Condition.loadIn(p).peak(p, rider), math.Round(float64(rider.MostLoad())); float64(peak) > ceiling {
			v.session.Notice("%s asks for %g W, which is cut to this participant's ceiling of %g W", p.Name, peak, ceiling)
		}
	}
}

// checkBike tells of one that takes no commands, which is known only once it has connected.
func (v *Visit) checkBike() {
	status := v.session.Bike.Status()
	if v.bikeKnown = status.Live; !status.Live || status.Drive != hw.ByHand {
		return
	}
	for i := v.phase; i < len(v.Phases); i++ {
		if p := &v.Phases[i]; v.Condition.loadIn(p).given() > 0 {
			v.session.Notice("%v, so %s does not get the one that the study gives it", app.ErrLoadIsByHand, p.Name)
		}
	}
}

// NextPhase cuts the present one short, with its questions. It is for the game's goroutine.
func (v *Visit) NextPhase() { v.skipping = v.Outcome == "" }

func (v *Visit) setLoad() error {
	p := &v.Phases[v.phase]
	plan, err := v.Condition.loadIn(p).plan(p, game.TimeAt(v.ticks), v.session.Figures())
	if v.session.Terms.Plain = !v.Condition.hasGameIn(p); err == nil {
		err = v.session.Follow(plan)
	}
	return err
}

// Take keeps back the buttons that answer a prompt, and those that have no place in a study.
func (v *Visit) Take(c hw.Controls) hw.Controls {
	c.Pressed &^= hw.Presses(0).With(hw.Screenshot).With(hw.Inspect)
	return v.prompter.take(c, v)
}

// Seen moves the protocol on by a tick.
func (v *Visit) Seen(s *game.Snapshot, load hw.Load) {
	if s.Tick == 1 {
		v.open(s)
	}
	if !v.bikeKnown {
		v.checkBike()
	}
	if v.Outcome == "" {
		v.guard(s)
	}
	if v.Outcome == "" {
		v.advance(s)
	}
	if v.notes.note(s, load, v.moment()); v.Outcome == "" {
		v.notes.noteChanges(s)
	}
	s.Host.Title, s.Host.Hidden, s.Host.Question = v.Phases[v.phase].Name, v.Condition.hidden, v.prompter.showing(v)
	s.Host.Left = max(0, v.Phases[v.phase].For-game.TimeAt(v.ticks))
	switch say := v.session.Setup.Words.Say; {
	case v.Outcome != "":
		if v.thanksLeft--; v.thanksLeft <= 0 {
			v.session.End()
		}
		s.Host = menus.Host{Bare: true, Card: &menus.Card{Title: say("study.over")}}
		if v.Outcome == Stopped {
			s.Host.Card.Text = say("study.stopped")
		}
	case !v.running && s.State != game.Paused:
		s.Host.Card = &menus.Card{Title: say("study.begin"), Aside: true}
	}
}

func (v *Visit) open(s *game.Snapshot) {
	v.began.Anchor, v.began.Clock, v.began.ValleySeed = v.session.Anchor, "simulated", s.Seed
	if v.session.RealTime {
		v.began.Clock = "monotonic"
	}
	v.session.Note(beginnings, v.began)
	if v.session.Mark("phase", v.Phases[v.phase].Name); v.pulseLimit == 0 && v.Stop.limit(v.began.Rider) > 0 {
		v.session.Mark("rehearsal", "the stop limits are off, as a bot rides the built-in bike")
	}
}

// guard keeps the stop limits. Without a pulse, the visit does not begin either.
func (v *Visit) guard(s *game.Snapshot) {
	pulse, terms := s.Riders[0].Reading.Pulse, &v.session.Terms
	if pulse.Known {
		v.pulseAt = s.Tick
	}
	switch terms.Wait = ""; {
	case s.State == game.Summary:
		v.end(Interrupted, 0)
	case v.pulseLimit == 0:
	case pulse.Known && pulse.Value >= v.pulseLimit:
		v.session.Mark("stop_limit", fmt.Sprintf("a pulse of %g reached the limit of %g", pulse.Value, v.pulseLimit))
		v.prompter.close(v, nil)
		v.end(Stopped, 15*time.Second)
	case v.pulseAt == 0 || game.TimeAt(s.Tick-v.pulseAt) >= v.Stop.LostAfter:
		terms.Wait = v.session.Setup.Words.Say("study.no_pulse")
	}
}

func (v *Visit) advance(s *game.Snapshot) {
	if !v.running && s.Ride.Pedalling > 0 {
		// A resumed workout's own clock has run on for a while without the pedals.
		if v.running = true; v.ticks > 0 && v.setLoad() != nil {
			v.end(Interrupted, 0)
			return
		}
	}
	p := &v.Phases[v.phase]
	if v.running && s.State != game.Paused && s.Terms.Held == "" {
		v.ticks++
		v.prompter.step(v, p)
	}
	if v.skipping {
		v.prompter.close(v, nil)
		v.session.Mark(phaseSkipped, p.Name)
	} else if game.TimeAt(v.ticks) < p.For || !v.prompter.hasAsked(p) {
		return
	}
	if v.skipping = false; v.phase == len(v.Phases)-1 {
		v.end(Complete, 4*time.Second)
		return
	}
	v.phase, v.ticks = v.phase+1, 0
	if v.session.Mark("phase", v.Phases[v.phase].Name); v.setLoad() != nil { // Fits has tried it, so this cannot be
		v.end(Interrupted, 0)
	}
}

// end drops the load at once, and ends the ride when the last card has been read.
func (v *Visit) end(outcome string, reading time.Duration) {
	v.Outcome, v.thanksLeft, v.prompter.open = outcome, int(reading.Seconds()*game.TicksPerSecond), nil
	v.session.Terms.Wait = v.session.Setup.Words.Say("study.over")
	v.session.Note(endings, ending{outcome})
	v.session.Mark("ended", outcome)
}

func (v *Visit) moment() moment {
	into, before := min(game.TimeAt(v.ticks), v.Phases[v.phase].For), time.Duration(0)
	for _, p := range v.Phases[:v.phase] {
		before += p.For
	}
	return moment{v.Phases[v.phase].Name, hundredths(into.Seconds()), hundredths((before + into).Seconds())}
}

func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }
