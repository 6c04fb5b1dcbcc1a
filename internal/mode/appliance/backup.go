package appliance

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"time"

	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/records/store"
)

// backUp writes one file that can set up a new appliance. Music is too large to go in each, so it lies in a folder beside them.
func (a *Appliance) backUp(ctx context.Context, to mounted, data *store.Store) (outcome, error) {
	settings, err := packSettings(ctx, a.inUse.files)
	if err != nil {
		return outcome{}, err
	}
	if err := os.MkdirAll(to.path(ownOnStick), 0o700); err != nil {
		return outcome{}, err
	}
	made, err := data.BackUpWith(to.path(ownOnStick), time.Now(), settings)
	if err != nil {
		return outcome{}, err
	}
	done := told(to.say("stick.backed_up", "file", path.Join(ownOnStick, filepath.Base(made.Path))))
	done.remarks = made.Remarks
	tracks, _ := find(ctx, a.inData(musicFolder), clip.Endings...) // there may be no such folder
	for i, name := range tracks {
		to.tell(to.say("stick.copying", "n", i+1, "all", len(tracks)))
		if err = ctx.Err(); err == nil {
			_, err = addFile(filepath.Join(a.inData(musicFolder), name), to.path(path.Join(musicOnStick, name)), 0)
		}
		if err != nil {
			done.said = append(done.said, to.say("stick.music_left_out"))
			return done, err
		}
	}
	return done, nil
}

// undoUpgrade is for an update that was given up. If that had upgraded the database, it restores
// the newest backup that this release can read, which is the one that the upgrade made first.
func (a *Appliance) undoUpgrade() {
	data, err := store.OpenExisting(a.DataDir)
	if err == nil {
		_ = data.Close() // the game's own opening reports any fault
	}
	if !errors.Is(err, store.ErrNewer) {
		return
	}
	backup, found := store.LastBackup(a.DataDir)
	if !found {
		return // the screen says why the game cannot start
	}
	restored, err := store.Restore(a.DataDir, backup.Path, time.Now())
	if err != nil {
		a.Log.Error("the failed update's upgrade of the database cannot be undone", "error", err)
		return
	}
	a.Log.Warn("the failed update's upgrade of the database is undone", "restored", backup.Path, "upgraded", restored.Previous, "differences", restored.Differences())
}

// HasToRestore reports whether the game was ended for [Appliance.Restore].
func (a *Appliance) HasToRestore() bool { return a.toRestore != nil }

// Restore restores the backup that the operator has chosen. Nothing may have the data folder open, and no bike may be either, since
// its limits are among the files. The next start of the game tells how it went.
func (a *Appliance) Restore(ctx context.Context) {
	backup := *a.toRestore
	a.toRestore = nil
	book := a.inUse.Content.Words
	done, err := a.withStick(ctx, backup.stick, book, func(string) {}, func(ctx context.Context, from mounted) (outcome, error) {
		return a.restore(ctx, from, backup.name)
	})
	a.logTask("restore", done, err)
	a.reopen = func(m *Menu) { m.Push(m.outcomePage(m.Say("stick.restore"), done, err)) }
}

func (a *Appliance) restore(ctx context.Context, from mounted, name string) (outcome, error) {
	restored, err := store.Restore(a.DataDir, from.path(name), time.Now())
	if err != nil {
		return outcome{}, err
	}
	done := told(from.say("stick.restored", "file", name))
	passedOver, err := a.unpackSettings(restored.Enclosed)
	if passedOver {
		done.said = append(done.said, from.say("stick.own_settings"))
	}
	done.remarks = restored.Differences()
	music := path.Join(path.Dir(name), path.Base(musicOnStick))
	if _, absent := os.Stat(from.path(music)); err != nil || absent != nil || !backedUpMusic.MatchString(music+"/") {
		return done, err
	}
	loaded, err := a.loadMusic(ctx, from, music)
	done.said = append(done.said, loaded.said...)
	done.refused = loaded.refused
	return done, err
}
