package launch

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// riderFinder chooses who rides. It may be called again, with another store.
type riderFinder func(*store.Store) (*store.Rider, error)

// openData gives a session its store and its rider, and recovers from a damaged database. If the disk takes no writes, the rider
// rides from a stand-in, with their own limits and village, and the ride is kept elsewhere.
func openData(ctx context.Context, o *session.Options, dir string, find riderFinder) error {
	err := openRider(o, dir, store.Open, find)
	if errors.Is(err, store.ErrDamaged) {
		if err := recoverData(ctx, o, dir, err); err != nil {
			return err
		}
		err = openRider(o, dir, store.Open, find)
	}
	if errors.Is(err, store.ErrUnwritable) && !o.Setup.Shared { // a kiosk says so on its screen, and tries again
		return openRider(o, dir, func(dir string) (*store.Store, error) { return store.StandIn(dir, err) }, find)
	}
	return err
}

func openRider(o *session.Options, dir string, open func(dir string) (*store.Store, error), find riderFinder) error {
	data, err := open(dir)
	if err != nil {
		return err
	}
	o.Rider, err = find(data)
	if err == nil {
		err = o.Rider.ReadLast(o.Seed)
	}
	if err != nil {
		data.Close()
		return err
	}
	o.Data = data
	return nil
}

// recoverData sets a damaged database aside. If there is a backup, the person chooses whether to use it.
func recoverData(ctx context.Context, o *session.Options, dir string, damage error) error {
	movedTo, err := store.SetAside(dir, time.Now())
	if err != nil {
		return errors.Join(damage, err)
	}
	lost := "the database has been set aside, or is missing"
	if movedTo != "" {
		lost = "the database was damaged, and has been set aside as " + movedTo
	}
	say := o.Setup.Words.Say
	backup, found := store.LastBackup(dir)
	made := backup.Made.Format("2006-01-02 15:04")
	switch {
	case !found:
		o.Alerts.Notice("%s; there is no backup, so a new one is begun", lost)
		o.Alerts.Warn(say("damage.no_backup"))
	case o.Setup.Shared: // no one is there to ask
		if err := restoreForRide(o, dir, backup.Path); err != nil {
			return fmt.Errorf("%s, and %w", lost, err)
		}
		o.Alerts.Notice("%s; the backup of %s is restored", lost, made)
		return nil
	case !o.Setup.Menu:
		return fmt.Errorf("%s; `pedalvale restore` brings back the backup of %s, and `pedalvale restore --fresh` starts with none", lost, made)
	default:
		o.Alerts.Notice("%s", lost)
		const restore, afresh = 0, 1
		chosen, err := session.Ask(ctx, o.Setup, o.Devices, menus.Content{Sign: menus.Warning, Title: say("damage.title"), Note: say("damage.note"), Lines: []menus.Line{
			restore: {Label: say("damage.restore"), Value: made, Sign: menus.Reset},
			afresh:  {Label: say("damage.afresh"), Sign: menus.NewValley},
			{Label: say("menu.quit"), Sign: menus.Quit},
		}})
		if err != nil || chosen != restore && chosen != afresh {
			return errors.Join(err, ErrDeclined)
		} else if chosen == afresh {
			backup.Path = ""
		}
	}
	return restoreForRide(o, dir, backup.Path)
}

func restoreForRide(o *session.Options, dir, backup string) error {
	restored, err := store.Restore(dir, backup, time.Now())
	if err != nil {
		return err
	}
	for _, line := range restored.Differences() {
		o.Alerts.Notice("%s", line)
		o.Alerts.Warn(line)
	}
	return nil
}

func exportAndBackUp(o *session.Options, ride store.Ride) {
	if err := logbook.ExportToFolder(o.Data, ride, o.Setup.Settings.Records); err != nil {
		o.Alerts.Notice("ride %d is stored, but could not be exported: %v", ride.ID, err)
		o.Alerts.Warn(o.Setup.Words.Say("warning.not_exported"))
	}
	backUpAfter(o, ride)
}

func backUpAfter(o *session.Options, ride store.Ride) {
	if err := o.Data.BackUpAutomatically(o.Setup.Settings.Records.Backups, time.Now()); err != nil {
		o.Alerts.Notice("ride %d is stored, but no backup could be made: %v", ride.ID, err)
		o.Alerts.Warn(o.Setup.Words.Say("warning.not_backed_up"))
	}
}
