package machine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	utc = "UTC"
	// zoneFile sets TZ. The service reads it at each start, since /etc/localtime is on the read-only system.
	zoneFile = choicesDir + "/time-zone"
)

// TimeZones reads the table that has a place in every country, and none of the old spellings.
func (l Linux) TimeZones(context.Context) ([]string, error) {
	table, err := os.ReadFile(filepath.Join(l.Root, "usr/share/zoneinfo/zone.tab"))
	if err != nil {
		return nil, err
	}
	var zones []string
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) >= 3 && !strings.HasPrefix(line, "#") {
			zones = append(zones, fields[2])
		}
	}
	slices.Sort(zones)
	return append(zones, utc), nil
}

// TimeZone implements [Clock].
func (l Linux) TimeZone(context.Context) (string, error) {
	line, err := os.ReadFile(filepath.Join(l.Root, zoneFile))
	if errors.Is(err, fs.ErrNotExist) {
		return utc, nil
	}
	return strings.TrimPrefix(strings.TrimSpace(string(line)), "TZ="), err
}

// SetTimeZone implements [Clock].
func (l Linux) SetTimeZone(ctx context.Context, zone string) error {
	zones, err := l.TimeZones(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(zones, zone) {
		return fmt.Errorf("there is no time zone %q", zone)
	}
	return replaceFile(filepath.Join(l.Root, zoneFile), "TZ="+zone+"\n")
}

// SetClock implements [Clock].
func (Linux) SetClock(ctx context.Context, now time.Time) error {
	const relative, interactive = false, false
	timedated, err := dial("org.freedesktop.timedate1")
	if err != nil {
		return err
	}
	defer timedated.Close()
	return timedated.call(ctx, "/org/freedesktop/timedate1", "org.freedesktop.timedate1.SetTime", now.UnixMicro(), relative, interactive).Err
}
