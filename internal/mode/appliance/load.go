package appliance

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/output/letters"
	"pedalvale/internal/output/sound/clip"
	"pedalvale/internal/records/store"
)

// What is loaded from a stick lies in these folders of the data folder.
const (
	rulesFolder     = store.RulesFolder
	languagesFolder = store.LanguagesFolder
	workoutsFolder  = store.WorkoutsFolder
	musicFolder     = "music"
)

// spareForRides is the room that loading must leave on the appliance's disk.
const spareForRides = 300 << 20

var (
	rulesEndings    = []string{".yaml", ".yml", ".txt", ".rules"}
	languageEndings = []string{".yaml", ".yml"}
	workoutEndings  = append([]string{".txt"}, workout.Extensions...)
)

// loadRules copies a rule file, and all that it includes, to a folder of their own. So the rules in force are never half replaced.
func (a *Appliance) loadRules(from mounted, name string) (outcome, error) {
	files := a.inUse.Settings.Files
	files.Rules = from.path(name)
	onStick, err := content.Load(files)
	if err != nil {
		return outcome{}, err
	}
	parts := partsUnder(from.dir, onStick.Bundle)
	digest := sha256.New()
	for _, part := range slices.Sorted(maps.Keys(parts)) {
		fmt.Fprintf(digest, "%q %q\n", part, parts[part])
	}
	folder := path.Join(rulesFolder, hex.EncodeToString(digest.Sum(nil)[:8]))
	for part, text := range parts {
		if err := writeFile(a.inData(path.Join(folder, part)), bytes.NewReader(text)); err != nil {
			return outcome{}, err
		}
	}
	files.Rules = a.inData(path.Join(folder, name))
	copied, err := content.Load(files)
	if err != nil || len(partsUnder(a.inData(folder), copied.Bundle)) != len(parts) {
		return outcome{}, fmt.Errorf("%s includes a file by its whole path; name each from the folder that the rule file is in", name)
	}
	done := told(from.say("stick.rules_loaded", "file", name))
	for _, warning := range onStick.Warnings() {
		done.remarks = append(done.remarks, from.shortened(warning).Error())
	}
	done.then = func() error { return a.choose(func(c *choices) { c.Rules = path.Join(folder, name) }) }
	done.restarts = true
	return done, nil
}

// partsUnder returns the files of a bundle that are under a folder, by their paths from it.
func partsUnder(dir string, bundle content.Bundle) map[string][]byte {
	parts := map[string][]byte{}
	for file, text := range bundle.Files {
		if part, isUnder := strings.CutPrefix(file, filepath.Clean(dir)+string(filepath.Separator)); isUnder {
			parts[filepath.ToSlash(part)] = text
		}
	}
	return parts
}

// clearOldRules removes all but those in force. It does nothing while none are, in case the choice could not be read.
func (a *Appliance) clearOldRules() {
	folders, _ := os.ReadDir(a.inData(rulesFolder)) // there may be no such folder
	for _, folder := range folders {
		name := path.Join(rulesFolder, folder.Name())
		if a.chosen.Rules == "" || strings.HasPrefix(a.chosen.Rules, name+"/") {
			continue
		}
		if err := outfile.RemoveAll(a.inData(name)); err != nil {
			a.Log.Warn("old rules are left", "error", err)
		}
	}
}

// loadLanguage refuses one that the screen cannot show, since no one could then read the menu to undo it.
func (a *Appliance) loadLanguage(from mounted, name string) (outcome, error) {
	book, err := content.Parse(from.path(name), nil, words.Parse)
	if err != nil {
		return outcome{}, err
	}
	if letters.Check(book.Language(), book.Text()) != nil {
		return outcome{}, fmt.Errorf("%s needs letters that this appliance cannot show", name)
	}
	copied, err := addFile(from.path(name), a.inData(path.Join(languagesFolder, path.Base(name))), 0)
	if err != nil {
		return outcome{}, err
	}
	done := told(book.Say("stick.language_loaded", "file", name))
	done.then = func() error {
		return a.choose(func(c *choices) { c.Language = path.Join(languagesFolder, filepath.Base(copied)) })
	}
	done.restarts = true
	return done, nil
}

// loadWorkouts takes each one in and under a folder that can be ridden.
func (a *Appliance) loadWorkouts(ctx context.Context, from mounted, folder string) (outcome, error) {
	loaded, refused, err := addEach(ctx, from, folder, workoutEndings, func(name string) error {
		file := from.path(path.Join(folder, name))
		if _, err := workout.Load(file); err != nil {
			return err
		}
		_, err := addFile(file, a.inData(path.Join(workoutsFolder, path.Base(name))), spareForRides)
		return err
	})
	// A text file that is no workout is taken for someone's notes, unless nothing else was there to load.
	if loaded > 0 {
		refused = slices.DeleteFunc(refused, func(r refusal) bool { return strings.EqualFold(path.Ext(r.name), ".txt") })
	}
	return outcome{said: []string{from.say("stick.workouts_loaded", "n", loaded)}, refused: refused}, err
}

// loadMusic takes each track in and under a folder that can be played.
func (a *Appliance) loadMusic(ctx context.Context, from mounted, folder string) (outcome, error) {
	loaded, refused, err := addEach(ctx, from, folder, slices.Concat(clip.Endings, clip.ForeignEndings), func(name string) error {
		file := from.path(path.Join(folder, name))
		if err := checkTrack(file); err != nil {
			return err
		}
		_, err := addFile(file, a.inData(path.Join(musicFolder, placeOfTrack(path.Join(folder, name)))), spareForRides)
		return err
	})
	return outcome{said: []string{from.say("stick.music_loaded", "n", loaded)}, refused: refused, restarts: loaded > 0}, err
}

// backedUpMusic matches the folders above a track that a backup wrote. A stick's names may come back in any letter case.
var backedUpMusic = regexp.MustCompile(`(?i)^(.*/)?` + musicOnStick + `/`)

// placeOfTrack keeps its path on the stick, or the one that it had before a backup, so that loading it again adds nothing twice.
func placeOfTrack(name string) string { return backedUpMusic.ReplaceAllString(name, "") }

func checkTrack(file string) error {
	if slices.Contains(clip.ForeignEndings, strings.ToLower(filepath.Ext(file))) {
		return fmt.Errorf("%s cannot be played; convert it to %s", file, clip.Formats)
	}
	track, err := clip.Open(file)
	if err != nil {
		return err
	}
	defer track.Close()
	if _, err := track.Read(make([]int16, 4096)); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// addEach calls add for each file in and under a folder that has one of some endings. It goes on past a bad file, but not a full disk.
func addEach(ctx context.Context, from mounted, folder string, endings []string, add func(name string) error) (added int, refused []refusal, err error) {
	names, err := find(ctx, from.path(folder), endings...)
	if err != nil {
		return 0, nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return isExported(path.Join(folder, name)) })
	for i, name := range names {
		if ctx.Err() != nil {
			return added, refused, ctx.Err()
		}
		from.tell(from.say("stick.copying", "n", i+1, "all", len(names)))
		switch err := add(name); {
		case errors.Is(err, errNoRoom):
			return added, refused, err
		case err != nil:
			refused = append(refused, refusal{name, from.shortened(err)})
		default:
			added++
		}
	}
	return added, refused, nil
}
