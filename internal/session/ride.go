package session

import (
	"cmp"
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session/script"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// ride is the loop for one valley.
type ride struct {
	*Session
	game     *sim.Game
	seat     *play.Seat
	rig      *Rig
	now      *play.View
	camera   camera
	recorder *recorder
	// overCeiling is the last minimum load that was found to be above the rider's ceiling.
	overCeiling hw.Watts
	// problem is the bike's, and has been for problemTicks.
	problem      string
	problemTicks int
}

func newRide(s *Session, g *sim.Game, valley *store.Valley) *ride {
	s.Anchor, s.tick, s.ending, s.notes = time.Now(), 0, false, nil
	if s.Plan.Kind() != coach.None {
		s.orders.Plan = new(s.Plan)
	}
	seat := play.NewSeat(s.Setup, g, g.Owner())
	return &ride{
		Session: s, game: g, seat: seat, rig: NewRig(s.Bike, &s.Setup.Settings), now: seat.View(),
		camera: camera{display: s.Display, Pictures: s.Pictures}, recorder: startRecorder(s, valley),
	}
}

func (r *ride) run(ctx context.Context) (Outcome, error) {
	defer r.recorder.saver.stop()
	r.play(ctx)
	r.camera.atEnd(r.now)
	if r.now.State == play.Start {
		return Outcome{Last: r.now, Hash: r.game.Hash(), Bike: r.Bike.Name()}, nil
	}
	if r.now.State != play.Summary { // every ride ends in one state, whatever ended it
		figures := r.now.Ride
		if r.rig.Tape != nil {
			r.rig.Tape.Closing()
		}
		r.now = r.rig.Step(r.seat, hw.Controls{Pressed: hw.Presses(0).With(hw.Quit)}, 0)
		r.now.Ride = figures
		r.camera.watch(r.now)
	}
	id, err := r.recorder.finish(r.now, r.game.SaveBetweenRides())
	return Outcome{Last: r.now, RideID: id, Hash: r.game.Hash(), Bike: r.recorder.soFar(r.now).Bike}, err
}

func (r *ride) over() bool {
	return r.ending || r.now.Request.Leaves() || r.nextRider != nil || r.For > 0 && r.now.Ride.Elapsed >= r.For || r.EndsWithPlan && r.now.Coach.Done
}

func (r *ride) play(ctx context.Context) {
	defer r.rig.Release()
	var clock pacer
	for ctx.Err() == nil && !r.over() {
		if r.RealTime {
			clock.wait()
		}
		moment := r.gather()
		for _, path := range moment.Screenshots {
			r.camera.capture(r.now, path)
		}
		if moment.Quit {
			return
		}
		before := r.now
		played := r.step(moment)
		r.camera.watch(r.now)
		if played.Pressed.Has(hw.Screenshot) {
			r.camera.snap(r.now)
		}
		r.noteMinimum()
		r.noteProblem()
		r.noteEasing(before)
		r.notePlan(before)
		if r.log != nil && r.now.Ride.Elapsed/time.Second != before.Ride.Elapsed/time.Second {
			r.log.Write(ctx, telemetry(r.now, r.kept(r.now.Me().Reading), r.rig.Load))
		}
		r.recorder.note(before, r.now, r.rig.Load, r.game.SaveBetweenRides)
	}
}

// step returns the controls that reached the game.
func (r *ride) step(m script.Moment) hw.Controls {
	for _, host := range r.Hosts {
		m.Controls = host.Take(m.Controls)
	}
	if r.Pages != nil {
		m.Controls = r.Pages.Take(m.Controls)
	}
	watch := r.Watch
	if r.Inspector != nil {
		watch = cmp.Or(r.Inspector.Take(m.Controls.Pressed, r.now), watch)
	}
	r.seat.Watch(watch)
	rulesFault := r.takeRules()
	r.rig.Orders, r.orders = r.orders, play.Changes{}
	r.rig.Bot, r.rig.Terms, r.tick = r.Driver() != person, r.terms(), r.now.Tick+1
	r.now = r.rig.Step(r.seat, m.Controls, m.Pedal)
	r.riding = r.now.State != play.Start
	r.now.Warning = cmp.Or(r.warnings.next(), r.recorder.warning(), rulesFault) // the first passes, and the others stay
	if v := r.recorder.verdict.Load(); v != nil && r.now.State == play.Summary {
		r.now.Ride.Bests, r.now.Menu.Note = v.bests, v.week
	}
	if r.Pages != nil {
		r.now.Menu = r.Pages.Over(r.now)
	}
	for _, host := range r.Hosts {
		host.Seen(r.now, r.rig.Load)
	}
	return m.Controls
}

// gather merges the hands, the script and the pilot into one tick's controls.
func (r *ride) gather() (m script.Moment) {
	if r.Script != nil {
		// With nothing else to end it, a ride that no one watches ends with its script.
		ended := r.Script.Ended() && r.Unwatched && (r.For == 0 || r.now.State == play.Summary)
		m = r.Script.Play(gametime.At(r.now.Tick))
		m.Quit = m.Quit || ended
	}
	if r.Pilot != nil {
		m.Controls = merge(m.Controls, r.Pilot(r.now))
	}
	if r.Hands != nil {
		m.Controls = merge(r.Hands(), m.Controls)
	}
	if r.Steer != nil && r.Setup.Settings.Controls.AutoSteer {
		m.Controls = r.Steer(r.now, m.Controls)
	}
	if r.Bike.Name() == simbike.Name && r.Driver() != person { // no one's legs or hands are involved
		m.Controls.Lost = false
	}
	return m
}

func merge(first, second hw.Controls) hw.Controls {
	return hw.Controls{
		Steer: cmp.Or(first.Steer, second.Steer), Pitch: cmp.Or(first.Pitch, second.Pitch),
		Forward: cmp.Or(first.Forward, second.Forward), Brake: cmp.Or(first.Brake, second.Brake),
		Pressed: first.Pressed | second.Pressed, Sideways: first.Sideways, Lost: first.Lost || second.Lost,
	}
}

// notePlan offers a calibration as a first ride sets off, and keeps the level that one finds. It ends a plan that
// a change of bike or figures has made unfit: a level found on the built-in bike would raise the ceiling on a real one.
func (r *ride) notePlan(before *play.View) {
	if before.State == play.Start && r.riding {
		r.offerCalibration()
	}
	if plan := r.now.Coach.Plan; r.now.Coach.Active() && r.orders.Plan == nil {
		if err := r.unfit(plan); err != nil {
			r.Plan, r.orders.Plan = coach.Plan{}, new(coach.Plan)
			r.Notice("you ride freely from here, since %v", err)
			r.Warn(r.Setup.Words.Say("warning.plan_ended"))
		}
	}
	if level := r.now.Coach.Level; level > 0 && before.Coach.Level == 0 {
		profile := r.Profile()
		profile.Level = level
		profile.Floor = min(profile.Floor, profile.MostLoad())
		if err := r.SetProfile(profile); err != nil {
			r.Notice("your level of %g W could not be stored: %v", level, err)
		}
	}
}

// noteMinimum keeps up with the bike, whose range may be known only once it connects.
func (r *ride) noteMinimum() {
	if least, ceiling := r.Bike.Status().Range.Min, r.Setup.Settings.Limits().Ceiling; least > ceiling && least != r.overCeiling {
		r.overCeiling = least
		r.Notice("this bike cannot go below %g W, which is above your ceiling of %g W", least, ceiling)
	}
}

// noteProblem says what a ride is waiting for, where no screen does.
func (r *ride) noteProblem() {
	const lasting = 3 * gametime.TicksPerSecond // longer than a connection takes
	if problem := r.Bike.Status().Problem; problem != r.problem {
		r.problem, r.problemTicks = problem, 0
	}
	if r.problemTicks++; r.problemTicks == lasting && r.problem != "" && r.Unwatched {
		r.Notice("paused: %s", r.problem)
	}
}

// noteEasing says why the load is held off, where no screen does. A kiosk's log has nothing of its visitors' pulses.
func (r *ride) noteEasing(before *play.View) {
	if why := r.now.Eased; why.Holds && why != before.Eased && r.Unwatched && !r.ForgetsPulse && r.Bike.Name() != simbike.Name {
		r.Notice("the load is off: %s", why.Words)
	}
}
