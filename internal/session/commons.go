package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// ServeCommons hosts the rider's newest valley with no one in its owner's seat, until ctx ends. The village is
// opened for the first guest who comes, and stored as the last one leaves. Only those in it then change it.
func ServeCommons(ctx context.Context, o Options, door together.Door) {
	o.Setup.Together = true
	for ctx.Err() == nil {
		first := door()
		if first == nil {
			time.Sleep(gametime.At(1))
			continue
		}
		if err := serveUntilEmpty(ctx, &o, first, door); err != nil {
			first.Close(together.HostLeft)
			o.Alerts.Notice("the shared village: %v", err)
		}
	}
}

func serveUntilEmpty(ctx context.Context, o *Options, first together.Link, door together.Door) error {
	seeds, err := o.Rider.Seeds()
	if err != nil {
		return err
	}
	seed := slices.Max(append(seeds, FirstSeed))
	village, err := o.Rider.Village(seed)
	if village == nil || err != nil {
		return errors.Join(errors.New("it cannot be read, or is yet to be founded"), err)
	}
	g, _, err := village.Open(o.Setup.Sim()) // its misfits are told as the kiosk shows it
	if err != nil {
		return err
	}
	withFirst := func() (next together.Link) {
		if first == nil {
			return door()
		}
		next, first = first, nil
		return next
	}
	host := together.NewHost(o.Setup, g, village.Land, withFirst, together.Terms{})
	defer host.Close()
	host.LeaveToGuests()

	saves, failures := make(chan *sim.Saved, 1), make(chan error)
	go func() {
		var err error
		for saved := range saves {
			err = o.Rider.KeepVillage(seed, saved)
		}
		failures <- err
	}()
	var clock pacer
	for host.Step(); host.Guests() > 0 && ctx.Err() == nil; host.Step() {
		if gametime.At(g.Tick())%villageEvery == 0 && len(saves) == 0 {
			saves <- g.SaveBetweenRides()
		}
		clock.wait()
	}
	saves <- g.SaveBetweenRides()
	close(saves)
	return <-failures
}
