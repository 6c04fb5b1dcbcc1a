package guardian

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
)

// Reach is how a guardian gets to the bikes.
type Reach struct {
	Socket func(path string, use serialbike.Use) serialbike.Socket
	Radio  *ble.Radio
}

// ServeProcess is the whole of the guardian process. It outlasts the end of signalled by some seconds,
// because a signal that is sent to every process of the program must not end this one before its work is done.
func ServeProcess(signalled context.Context) error {
	const lastChance = 8 * time.Second
	_ = os.WriteFile("/proc/self/comm", []byte("bike-guardian"), 0) // or it would be listed as "exe"
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	context.AfterFunc(signalled, func() { time.AfterFunc(lastChance, giveUp) })

	served := make(chan error, 1)
	go func() { served <- Serve(ctx, os.Stdin, Reach{serialbike.Device, ble.NewRadio()}) }()
	select {
	case err := <-served:
		return err
	case <-ctx.Done(): // a game that still runs starts another
		return ctx.Err()
	}
}

// Serve watches over the bikes that the orders name. When the orders end, it releases
// each bike that had no all-clear, and returns once that is done or given up.
func Serve(ctx context.Context, orders io.Reader, reach Reach) error {
	var watches errgroup.Group
	wards := map[int]chan order{}
	lines := json.NewDecoder(orders)
	for {
		var o order
		if lines.Decode(&o) != nil {
			break
		}
		if o.Charge != nil {
			w := &ward{Charge: *o.Charge, reach: reach}
			news := make(chan order)
			wards[o.Number] = news
			watches.Go(func() error { return w.watch(ctx, news) })
		}
		if news, watched := wards[o.Number]; watched {
			news <- o
		}
		if o.AllClear || o.Abandoned {
			delete(wards, o.Number)
		}
	}
	for _, news := range wards {
		close(news)
	}
	return watches.Wait()
}
