package logbook

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"pedalvale/config"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/records/export"
	"pedalvale/internal/records/store"
)

// DeleteRider is [store.Rider.Delete], and also reaches automatic exports that are not in the list of written
// files. The first release kept no such list. Its exports are known by their names, which tell the ride.
func DeleteRider(data *store.Store, rider *store.Rider, to config.Records) (untouched []string, err error) {
	if err := findUnlisted(data, rider, to.ExportFolder); err != nil {
		return nil, fmt.Errorf("the exports of %q cannot be looked for, so nothing is deleted: %w", rider.Name, err)
	}
	return rider.Delete()
}

// automaticName holds the ride's start and number. The name between them is passed over, since a rider can change it.
var automaticName = regexp.MustCompile(`^(\d{4}-\d\d-\d\d-\d{4})-.*-(\d+)\.(?:fit|tcx|csv)$`)

func findUnlisted(data *store.Store, rider *store.Rider, folder string) error {
	rides, err := rider.Rides(0)
	if err != nil {
		return err
	}
	type startAndNumber [2]string
	own := map[startAndNumber]store.Ride{}
	for _, ride := range rides {
		own[startAndNumber{ride.Started.Format(timeInName), fmt.Sprint(ride.ID)}] = ride
	}
	listed, _ := data.Written().Paths(rider.Key()) // the deletion names a list that cannot be read
	entries, _ := os.ReadDir(folder)               // there may be no such folder
	var unchanged, changed []string
	for _, entry := range entries {
		parts := automaticName.FindStringSubmatch(entry.Name())
		if parts == nil || !entry.Type().IsRegular() {
			continue
		}
		ride, isOwn := own[startAndNumber{parts[1], parts[2]}]
		path := outfile.Resolve(filepath.Join(folder, entry.Name()))
		switch {
		case !isOwn || slices.Contains(listed, path):
		case isFirstReleasesExport(data, ride, path):
			unchanged = append(unchanged, path)
		default:
			changed = append(changed, path)
		}
	}
	return data.Written().Adopt(rider.Key(), unchanged, changed)
}

// isFirstReleasesExport reports whether a file holds exactly what that release wrote for the ride.
func isFirstReleasesExport(data *store.Store, ride store.Ride, path string) bool {
	format, err := export.FormatOf(path)
	if err != nil {
		return false
	}
	out, err := asStored(data, ride)
	if err != nil {
		return false
	}
	out.TimesPausesAtEnds = true
	var expected bytes.Buffer
	if err := export.Write(&expected, format, out); err != nil {
		return false
	}
	found, err := os.ReadFile(path)
	return err == nil && bytes.Equal(found, expected.Bytes())
}
