package appliance

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"time"

	"go.yaml.in/yaml/v4"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/system"
	"pedalvale/internal/records/export"
	"pedalvale/internal/records/footfall"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

// timeInName keeps a later export from replacing an earlier one.
const timeInName = "20060102-150405"

// exportRides writes each ride on a real bike that the stick does not have yet.
func (a *Appliance) exportRides(ctx context.Context, to mounted, data *store.Store) (outcome, error) {
	rides, err := data.Rides(0)
	if err == nil {
		err = os.MkdirAll(to.path(ridesOnStick), 0o700)
	}
	written, present := 0, 0
	for i := 0; i < len(rides) && err == nil; i++ {
		to.tell(to.say("stick.copying", "n", i+1, "all", len(rides)))
		file := to.path(path.Join(ridesOnStick, logbook.FileName(rides[i], a.inUse.Settings.Records.ExportFormat)))
		_, absent := os.Stat(file)
		switch {
		case ctx.Err() != nil:
			err = ctx.Err()
		case !rides[i].Counted:
		case absent == nil:
			present++
		default:
			err = logbook.Export(data, rides[i], file)
			if err == nil {
				written++
			} else if errors.Is(err, export.ErrNoSamples) {
				err = nil
			}
		}
	}
	done := told(to.say("stick.exported", "n", written, "folder", ridesOnStick))
	if present > 0 {
		done.said = append(done.said, to.say("stick.exported_before", "n", present))
	}
	return done, err
}

func exportVisitors(_ context.Context, to mounted, data *store.Store) (outcome, error) {
	visitors, err := data.Rider(store.Kiosk)
	if err != nil {
		return outcome{}, err
	}
	hours, err := visitors.Footfall()
	if err != nil {
		return outcome{}, err
	}
	name := path.Join(ownOnStick, "visitors-"+time.Now().Format(timeInName)+".csv")
	kind := footfall.File
	kind.MakesFolders = true
	if err := kind.Write(to.path(name), footfall.Hours(hours).WriteCSV); err != nil {
		return outcome{}, err
	}
	return told(to.say("stick.saved", "file", name)), nil
}

var (
	reportFile = outfile.Kind{Name: "a report for support", MakesFolders: true}
	// consoleToken is in the address that the log gives for the console.
	consoleToken = regexp.MustCompile(`token=[\w-]+`)
)

// saveReport writes what someone far away needs to find a fault. Devices describes the bike and the pad. It holds no ride, no code and nothing of a rider's body.
func (a *Appliance) saveReport(ctx context.Context, to mounted, devices string) (outcome, error) {
	settings := a.inUse.Settings
	settings.Kiosk.Code = nil
	settings.Rider.Weight = 0
	settings.Rider.Age = 0
	settings.Rider.RestingPulse = 0
	settingsText, err := yaml.Marshal(settings)
	if err != nil {
		return outcome{}, err
	}
	var report bytes.Buffer
	section := func(title string, text any) { fmt.Fprintf(&report, "== %s ==\n%v\n\n", title, text) }
	section("Pedalvale", fmt.Sprintf("%s\nsystem: %+v\nuse: %s\ntime: %s", a.Build, a.inUse.system, a.inUse.Use, time.Now().Format(time.RFC3339)))
	section("Devices", devices)
	section("Data", a.describeData())
	section("Files that are not used", a.inUse.passedOver)
	section("Choices", fmt.Sprintf("%+v", a.chosen))
	section("Settings", string(settingsText))
	report.WriteString("== Log ==\n")
	if err := a.Machine.WriteJournal(ctx, &report); err != nil {
		fmt.Fprintln(&report, "The log cannot be read:", err)
	}
	name := path.Join(reportsOnStick, "report-"+time.Now().Format(timeInName)+".txt")
	err = reportFile.Write(to.path(name), func(w io.Writer) error {
		_, err := w.Write(consoleToken.ReplaceAll(report.Bytes(), []byte("token=…")))
		return err
	})
	if err != nil {
		return outcome{}, err
	}
	return told(to.say("stick.saved", "file", name)), nil
}

func (a *Appliance) describeData() string {
	text := "free space: unknown"
	if free, known := system.FreeSpace(a.DataDir); known {
		text = fmt.Sprintf("free space: %d MiB", free>>20)
	}
	if last, found := store.LastBackup(a.DataDir); found {
		text += "\nlast whole backup: " + last.Made.Format(time.RFC3339)
	}
	return text
}
