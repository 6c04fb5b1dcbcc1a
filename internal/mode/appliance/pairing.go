package appliance

import (
	"context"
	"slices"
	"sync"
	"time"

	"pedalvale/internal/device/machine"
)

// pairing pairs a wireless pad by itself, for someone who has no other way to work the menus.
type pairing struct {
	stop    context.CancelFunc
	running sync.WaitGroup
}

// keepOn starts or stops it. With firstOnly, it pairs nothing if a pad has been paired before.
func (p *pairing) keepOn(isWanted bool, a *Appliance, firstOnly bool) {
	switch {
	case isWanted && p.stop == nil:
		var ctx context.Context
		ctx, p.stop = context.WithCancel(context.Background())
		p.running.Go(func() { a.pairAPad(ctx, firstOnly) })
	case !isWanted && p.stop != nil:
		p.stop()
		p.stop = nil
	}
}

func (p *pairing) end() {
	p.keepOn(false, nil, false)
	p.running.Wait()
}

// pairAPad takes the first pad that asks to be paired. Someone has had to hold its pairing button for that.
func (a *Appliance) pairAPad(ctx context.Context, firstOnly bool) {
	const listen, rest = 5 * time.Second, time.Second
	var logged string
	for ctx.Err() == nil {
		pads, err := a.Machine.FindPads(ctx, listen)
		if firstOnly && slices.ContainsFunc(pads, func(pad machine.Pad) bool { return pad.Paired }) {
			return
		}
		if i := slices.IndexFunc(pads, func(pad machine.Pad) bool { return !pad.Paired }); i >= 0 && err == nil {
			// The pad may show up, and so end ctx, before it is trusted.
			err = a.Machine.PairPad(context.WithoutCancel(ctx), pads[i])
			if err == nil {
				a.Log.Info("a pad is paired", "pad", pads[i].Name)
				return
			}
		}
		if err != nil && ctx.Err() == nil && err.Error() != logged {
			logged = err.Error()
			a.Log.Warn("no pad can be paired", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
	}
}
