package app

import (
	"cmp"
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/game"
	"pedalvale/internal/script"
	"pedalvale/internal/store"
)

// saveEvery is the most of a village that a crash can lose.
const saveEvery = 30 * time.Second

// ride is the loop for one valley.
type ride struct {
	*Session
	game   *game.Game
	rig    *Rig
	now    *game.Snapshot
	valley *store.Valley
	camera camera
	record store.Ride
}

func newRide(s *Session, g *game.Game, valley *store.Valley) *ride {
	return &ride{
		Session: s, game: g, rig: NewRig(s.Bike, &s.Setup.Settings), now: g.Snapshot(), valley: valley,
		camera: camera{display: s.Display, Pictures: s.Pictures},
		record: store.Ride{Started: time.Now(), Bike: s.BikeName, Driver: s.driver()},
	}
}

func (r *ride) run(ctx context.Context) (Outcome, error) {
	r.play(ctx)
	r.camera.atEnd(r.now)
	if r.now.State == game.Start {
		return Outcome{Last: r.now, Hash: r.game.Hash()}, nil
	}
	if r.now.State != game.Summary { // every ride ends in one state, whatever ended it
		figures := r.now.Ride
		r.now = r.rig.Step(r.game, hw.Controls{Pressed: hw.Presses(0).With(hw.Quit)}, 0)
		r.now.Ride = figures
		r.camera.watch(r.now)
	}
	r.record.Ride, r.record.Ended = r.now.Ride, true
	id, err := r.valley.Save(r.game.Save(), r.record)
	return Outcome{Last: r.now, RideID: id, Hash: r.game.Hash()}, err
}

func (r *ride) play(ctx context.Context) {
	saver := startSaver(r.valley, r.Notice)
	defer saver.stop()
	defer r.rig.Release() // first, as the disk may be slow
	var clock pacer
	for ctx.Err() == nil && r.now.Request == game.NoRequest && (r.For == 0 || r.now.Ride.Elapsed < r.For) {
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
		r.now = r.rig.Step(r.game, moment.Controls, moment.Pedal)
		r.camera.watch(r.now)
		if moment.Controls.Pressed.Has(hw.Screenshot) {
			r.camera.snap(r.now)
		}
		r.keepRecords(ctx, before, saver)
	}
}

// gather merges the hands, the script and the pilot into one tick's controls.
func (r *ride) gather() (m script.Moment) {
	if r.Script != nil {
		// With nothing else to end it, a ride that no one watches ends with its script.
		ended := r.Script.Ended() && r.Unwatched && (r.For == 0 || r.now.State == game.Summary)
		m = r.Script.Play(game.TimeAt(r.now.Tick))
		m.Quit = m.Quit || ended
	}
	if r.Pilot != nil {
		m.Controls = merge(m.Controls, r.Pilot(r.now))
	}
	if r.Hands != nil {
		m.Controls = merge(r.Hands(), m.Controls)
	}
	if r.rig.sim != nil && r.driver() != "person" { // no one's legs or hands are involved
		m.Controls.Lost = false
	}
	return m
}

func merge(first, second hw.Controls) hw.Controls {
	return hw.Controls{
		Steer: cmp.Or(first.Steer, second.Steer), Pitch: cmp.Or(first.Pitch, second.Pitch),
		Forward: cmp.Or(first.Forward, second.Forward), Brake: cmp.Or(first.Brake, second.Brake),
		Pressed: first.Pressed | second.Pressed, Lost: first.Lost || second.Lost,
	}
}

func (r *ride) keepRecords(ctx context.Context, before *game.Snapshot, saver *saver) {
	was, is := before.Ride.Elapsed, r.now.Ride.Elapsed
	if r.log != nil && is/time.Second != was/time.Second {
		r.log.write(ctx, telemetry(r.now, r.rig.Load))
	}
	if r.now.State == game.Start {
		r.record.Started = time.Now()
	}
	begins := was == 0 && is > 0
	// A rider may switch off at the summary, so reaching it saves too.
	ends := r.now.State == game.Summary && before.State != game.Summary
	if begins || ends || is/saveEvery != was/saveEvery {
		r.record.Ride, r.record.Ended = r.now.Ride, ends
		saver.offer(r.game.Save(), r.record)
	}
}
