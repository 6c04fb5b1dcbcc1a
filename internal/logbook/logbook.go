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
	"pedalvale/internal/export"
	"pedalvale/internal/store"
)

// Export writes a ride in the format of the path's extension.
func Export(data *store.Store, ride store.Ride, path string) error {
	samples, err := data.Samples(ride.ID)
	if err != nil {
		return err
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
	return export.WriteFile(path, out)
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
		failed := os.MkdirAll(to.ExportFolder, 0o700)
		if failed == nil {
			failed = Export(data, each, filepath.Join(to.ExportFolder, fileStem(each)+"."+to.ExportFormat))
		}
		if !errors.Is(failed, export.ErrNoSamples) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// fileStem is safe on any file system, whatever the rider is called.
func fileStem(ride store.Ride) string {
	const mostLetters = 40
	name := strings.FieldsFunc(ride.Rider, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%s-%.*s-%d", ride.Started.Format("2006-01-02-1504"), mostLetters, strings.Join(name, "_"), ride.ID)
}
