package session

import (
	"cmp"
	"context"
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
)

// homeValley is the rider's own, under which a ride is stored even if it was in a host's.
type homeValley struct {
	*store.Valley
	seed uint64
	game *sim.Game
}

// ride plays one valley until something ends the ride, and stores it.
func (s *session) ride(ctx context.Context, seat *play.Seat, rig *Rig, home homeValley) (Outcome, error) {
	recorder := startRecorder(&s.options, s.riders.Current(), s.journal, home.Valley)
	defer recorder.saver.stop()
	notices := &rideNotices{options: &s.options, riders: s.riders}
	ghosts := &ghostKeeper{seat: seat, recorder: recorder, changes: &s.changes}
	heard := &overheard{journal: s.journal}
	g := home.game
	save := g.SaveBetweenRides
	if seat.Game() != g {
		recorder.isAway = true
		save = func() *sim.Saved { return nil }
	}

	s.training.resend()
	l := s.newLoop(seat, rig, slices.Concat([]Mode{&housekeeper{session: s, recorder: recorder, table: rig.table}}, s.options.Modes))
	l.ticked = func(before, now *play.View) bool {
		notices.watch(before, now)
		s.training.watch(before, now)
		heard.watch(now)
		if s.log != nil && now.Ride.Elapsed/time.Second != before.Ride.Elapsed/time.Second {
			s.log.Write(ctx, telemetry(now, s.options.kept(now.Me().Reading), rig.Load, heard.take()))
		}
		ghosts.watch(now)
		recorder.note(before, now, rig.Load, save)
		return !s.isOver(now)
	}
	l.run(ctx)
	l.camera.atEnd(l.now)

	outcome := Outcome{Last: l.now, Rider: s.riders.Current().Name, Bike: s.options.Bike.Name()}
	var err error
	if l.now.State != play.Start {
		outcome.Last = closeRide(l)
	}
	s.leaveTable(rig.table, &outcome)
	if l.now.State != play.Start {
		outcome.Bike = recorder.soFar(outcome.Last).Bike
		outcome.RideID, err = recorder.finish(outcome.Last, save())
	} else if outcome.Together != nil && outcome.Together.Riders > 1 && !recorder.isAway { // guests may have built while their host sat at the menu
		err = s.riders.Current().KeepVillage(home.seed, save())
	}
	outcome.Hash = g.Hash()
	return outcome, err
}

func (s *session) isOver(now *play.View) bool {
	o := &s.options
	timeIsUp := o.For > 0 && now.Ride.Elapsed >= o.For
	// A shaped ride opens the summary, where the clock stands and no one would choose.
	planEndsIt := o.EndsWithPlan || o.Unwatched && now.Coach.Plan.Kind() == coach.Shaped
	return now.Request.Leaves() || s.riders.next != nil || o.Party.isChanged || timeIsUp || planEndsIt && now.Coach.Done
}

// closeRide brings a ride to its summary, so that every ride ends in one state, whatever ended it.
func closeRide(l *loop) *play.View {
	if l.now.State == play.Summary {
		return l.now
	}
	if l.rig.Tape != nil {
		l.rig.Tape.Closing()
	}
	quit := play.Frame{Controls: hw.Controls{Pressed: hw.Presses(0).With(hw.Quit)}, Constraints: l.now.Constraints, Practice: l.options.Driver() != Person}
	summary := l.rig.Step(l.seat, quit, 0)
	summary.Ride = l.now.Ride
	l.camera.watch(summary)
	return summary
}

// housekeeper is the first mode of every ride. It passes on saved rules, and shows what the session has to say.
type housekeeper struct {
	Bystander
	session  *session
	recorder *recorder
	table    table
}

func (h *housekeeper) Before(c hw.Controls) Request {
	s := h.session
	if fresh := s.rules.take(); fresh != nil {
		s.journal.Mark("rules_changed", "")
		s.changes.Rules = fresh
		setup := &s.options.Setup
		setup.Rules, setup.Goats, setup.Bundle = fresh.Rules, fresh.Goats, fresh.Bundle
	}
	return Request{Controls: c, Constraints: s.partyConstraints(h.table)}
}

func (h *housekeeper) After(now *play.View, _ hw.Load) (overlay Overlay) {
	s := h.session
	s.riders.riding = now.State != play.Start
	// The first kind of warning passes, and the others stay.
	overlay.Warning = cmp.Or(s.options.Alerts.nextWarning(), h.recorder.warning(), s.rules.warning(now.Words))
	if verdict := h.recorder.verdict.Load(); verdict != nil && now.State == play.Summary {
		overlay.Bests = verdict.bests
		overlay.Menu = new(now.Menu)
		overlay.Menu.Note = verdict.week
	}
	return overlay
}
