// Package logbook takes stored rides out to files: on command, and after each ride.
package logbook

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/records/export"
	"pedalvale/internal/records/store"
)

// Export writes a ride in the format of the path's extension.
func Export(data *store.Store, ride store.Ride, path string) error {
	out, err := asStored(data, ride)
	if err != nil {
		return err
	}
	for i, s := range out.Samples {
		if s.PulseBPM != nil && !hw.BPM(*s.PulseBPM).Possible() {
			out.Samples[i].PulseBPM = nil
		}
	}
	return export.WriteFile(path, out)
}

// Remember notes whose ride an export holds, so that deleting them reaches it.
func Remember(data *store.Store, ride store.Ride, path string) error {
	rider, err := data.RiderOf(ride)
	if err != nil {
		return err
	}
	return data.Written().Finished(path, rider.Key())
}

func asStored(data *store.Store, ride store.Ride) (export.Ride, error) {
	samples, err := data.Samples(ride.ID)
	if err != nil {
		return export.Ride{}, err
	}
	out := export.Ride{
		Rider: ride.Rider, Start: ride.Started, Duration: ride.Duration, Moving: ride.Pedalling,
		DistanceM: ride.Distance, ClimbM: ride.Climb, Calories: ride.Calories,
	}
	if !ride.Estimated {
		out.WorkKJ = ride.Work / 1000
	}
	for _, s := range samples {
		out.Samples = append(out.Samples, export.Sample{
			Elapsed: time.Duration(s.Second) * time.Second, DistanceM: s.Distance, SpeedKMH: s.Speed * 3.6, AltitudeM: s.Height, GradePct: s.Grade * 100,
			CadenceRPM: measured(s.Cadence), PowerW: measured(s.Power), PulseBPM: measured(s.Pulse), TargetW: new(float64(s.Target)),
		})
	}
	return out, nil
}

// measured leaves out an estimate, which a file could not mark as one.
func measured[T ~float64](m hw.Measure[T]) *float64 {
	if !m.Known || m.Estimated {
		return nil
	}
	return new(float64(m.Value))
}

// ExportToFolder does what the settings ask for a ride that has ended. It also
// exports the rider's ride before, if that was cut off and so never was.
func ExportToFolder(data *store.Store, ride store.Ride, to config.Records) error {
	if to.ExportFolder == "" {
		return nil
	}
	rider, err := data.KnownRider(ride.Rider)
	if err != nil {
		return err
	}
	latest, err := rider.Rides(2)
	for _, each := range latest {
		if !each.Counted || each.ID != ride.ID && each.Ended {
			continue
		}
		if failed := exportAutomatically(data, each, to); !errors.Is(failed, export.ErrNoSamples) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

func exportAutomatically(data *store.Store, ride store.Ride, to config.Records) error {
	if err := os.MkdirAll(to.ExportFolder, 0o700); err != nil {
		return err
	}
	path := filepath.Join(to.ExportFolder, FileName(ride, to.ExportFormat))
	if err := Export(data, ride, path); err != nil {
		return err
	}
	if err := Remember(data, ride, path); err != nil {
		return fmt.Errorf("%s is written, but is not in the list of written files: %w", path, err)
	}
	return nil
}

// FileName tells a ride's export from every other, on any file system.
func FileName(ride store.Ride, format string) string {
	return fmt.Sprintf("%s-%s-%d.%s", ride.Started.Format(timeInName), safeName(ride.Rider), ride.ID, format)
}

const timeInName = "2006-01-02-1504"

// safeName can be part of a file's name on any file system, whatever the rider is called.
// It keeps marks and joiners, without which most Indian and Persian names are misspelt.
func safeName(rider string) string {
	const mostCharacters = 40
	words := strings.FieldsFunc(rider, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit, unicode.Join_Control)
	})
	return fmt.Sprintf("%.*s", mostCharacters, strings.Join(words, "_"))
}
