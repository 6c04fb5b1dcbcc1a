package logbook_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/muktihari/fit/decoder"
	"github.com/muktihari/fit/profile/basetype"
	"github.com/muktihari/fit/profile/filedef"

	"pedalvale/hw"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEstimatedWattsAndTheirWorkStayOutOfAnExport(t *testing.T) {
	data := must(store.Open(t.TempDir()))
	defer data.Close()
	rider := must(data.Rider("Ada"))
	for seed, estimated := range []bool{false, true} {
		valley := must(rider.Hold(uint64(seed)))
		must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte("land")}))
		must(valley.Save(store.Progress{
			Ride:    store.Ride{Started: time.Unix(1.8e9, 0), Duration: time.Second, Estimated: estimated, Figures: store.Figures{Work: 100}},
			Samples: []store.Sample{{Second: 1, Power: hw.Measure[hw.Watts]{Value: 100, Known: true, Estimated: estimated}}},
		}))
		valley.Release()
		path := filepath.Join(t.TempDir(), "ride.fit")
		must(0, logbook.Export(data, must(rider.Rides(1))[0], path))
		got := filedef.NewActivity(must(decoder.New(bytes.NewReader(must(os.ReadFile(path)))).Decode()).Messages...)
		work, watts := got.Sessions[0].TotalWork, got.Records[0].Power
		if estimated && (work != basetype.Uint32Invalid || watts != basetype.Uint16Invalid) || !estimated && (work != 100 || watts != 100) {
			t.Errorf("estimated %v: %d J and %d W", estimated, work, watts)
		}
	}
}
