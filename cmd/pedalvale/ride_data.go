package main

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

// errDeclined ends the program quietly: the person was asked something, and quit.
var errDeclined = errors.New("declined")

// riderFinder chooses who rides. It may be called again, with another store.
type riderFinder func(*store.Store) (*store.Rider, error)

// openData gives a session its store and its rider, and recovers from a damaged database. If the disk takes no writes, the rider
// rides from a stand-in, with their own limits and village, and the ride is kept elsewhere.
func openData(ctx context.Context, s *session.Session, dir string, find riderFinder) error {
	s.AfterRide = func(ride store.Ride) { afterRide(s, ride) }
	err := openRider(s, dir, store.Open, find)
	if errors.Is(err, store.ErrDamaged) {
		if err := recoverData(ctx, s, dir, err); err != nil {
			return err
		}
		err = openRider(s, dir, store.Open, find)
	}
	if errors.Is(err, store.ErrUnwritable) && !s.Setup.Shared { // a kiosk says so on its screen, and tries again
		return openRider(s, dir, func(dir string) (*store.Store, error) { return store.StandIn(dir, err) }, find)
	}
	return err
}

func openRider(s *session.Session, dir string, open func(dir string) (*store.Store, error), find riderFinder) error {
	data, err := open(dir)
	if err != nil {
		return err
	}
	s.Rider, err = find(data)
	if err == nil {
		err = s.Rider.ReadLast(s.Seed)
	}
	if err != nil {
		data.Close()
		return err
	}
	s.Data = data
	return nil
}

// recoverData sets a damaged database aside. If there is a backup, the person chooses whether to use it.
func recoverData(ctx context.Context, s *session.Session, dir string, damage error) error {
	movedTo, err := store.SetAside(dir, time.Now())
	if err != nil {
		return errors.Join(damage, err)
	}
	lost := "the database has been set aside, or is missing"
	if movedTo != "" {
		lost = "the database was damaged, and has been set aside as " + movedTo
	}
	say := s.Setup.Words.Say
	backup, found := store.LastBackup(dir)
	made := backup.Made.Format("2006-01-02 15:04")
	switch {
	case !found:
		notice("%s; there is no backup, so a new one is begun", lost)
		s.Warn(say("damage.no_backup"))
	case s.Setup.Shared: // no one is there to ask
		if err := restoreForRide(s, dir, backup.Path); err != nil {
			return fmt.Errorf("%s, and %w", lost, err)
		}
		notice("%s; the backup of %s is restored", lost, made)
		return nil
	case !s.Setup.Menu:
		return fmt.Errorf("%s; `pedalvale restore` brings back the backup of %s, and `pedalvale restore --fresh` starts with none", lost, made)
	default:
		notice("%s", lost)
		const restore, afresh = 0, 1
		chosen, err := s.Ask(ctx, menus.Content{Sign: menus.Warning, Title: say("damage.title"), Note: say("damage.note"), Lines: []menus.Line{
			restore: {Label: say("damage.restore"), Value: made, Sign: menus.Reset},
			afresh:  {Label: say("damage.afresh"), Sign: menus.NewValley},
			{Label: say("menu.quit"), Sign: menus.Quit},
		}})
		if err != nil || chosen != restore && chosen != afresh {
			return errors.Join(err, errDeclined)
		} else if chosen == afresh {
			backup.Path = ""
		}
	}
	return restoreForRide(s, dir, backup.Path)
}

func restoreForRide(s *session.Session, dir, backup string) error {
	restored, err := store.Restore(dir, backup, time.Now())
	if err != nil {
		return err
	}
	for _, line := range describeRestored(restored.KeptLimits, restored.LeftOut, restored.Unchecked) {
		notice("%s", line)
		s.Warn(line)
	}
	return nil
}

func afterRide(s *session.Session, ride store.Ride) {
	if err := logbook.ExportToFolder(s.Data, ride, s.Setup.Settings.Records); err != nil {
		notice("ride %d is stored, but could not be exported: %v", ride.ID, err)
		s.Warn(s.Setup.Words.Say("warning.not_exported"))
	}
	backUpAfter(s, ride)
}

func backUpAfter(s *session.Session, ride store.Ride) {
	if err := s.Data.BackUpAutomatically(s.Setup.Settings.Records.Backups, time.Now()); err != nil {
		notice("ride %d is stored, but no backup could be made: %v", ride.ID, err)
		s.Warn(s.Setup.Words.Say("warning.not_backed_up"))
	}
}
