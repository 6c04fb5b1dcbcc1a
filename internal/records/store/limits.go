package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw"
)

// Each rider's limits are repeated in a file of their own in this folder, so that a restore knows them even when the database is lost.
const limitsName = "limits"

// notedLimits is what such a file holds.
type notedLimits struct {
	Name   string       `json:"name"`
	Limits config.Rider `json:"limits"`
}

// LimitsOf returns only those of a rider's figures that bound the load.
func LimitsOf(r config.Rider) config.Rider {
	return config.Rider{Level: r.Level, Floor: r.Floor, Ceiling: r.Ceiling, PulseLimit: r.PulseLimit, TopLevel: r.TopLevel}
}

// Stricter returns r with each limit made as strict as other's, if it is not already.
func Stricter(r, other config.Rider) config.Rider {
	mostLoad := min(r.MostLoad(), other.MostLoad())
	if other.Scale() < r.Scale() { // the level sets the torque cap, as well as a ceiling that is not set
		r.Level = other.Level
	}
	r.Ceiling = lowerSet(r.Ceiling, other.Ceiling)
	if r.MostLoad() > mostLoad {
		r.Ceiling = mostLoad
	}
	r.Floor = min(r.Floor, other.Floor, r.MostLoad())
	r.PulseLimit = lowerSet(r.PulseLimit, other.PulseLimit)
	r.TopLevel = lowerSet(r.TopLevel, other.TopLevel)
	return r
}

// lowerSet takes 0 for no limit.
func lowerSet[T cmp.Ordered](a, b T) T { return min(cmp.Or(a, b), cmp.Or(b, a)) }

func limitsPath(dir string, r *Rider) string {
	if r.IsGuest() {
		return filepath.Join(dir, limitsName, Guest) // every database has a guest of its own, and they are all one
	}
	return filepath.Join(dir, limitsName, filepath.Base(r.uid))
}

// noteLimits brings a rider's file up to date.
func (r *Rider) noteLimits() error {
	dir := r.store.dir
	if dir == "" || r.Profile == nil {
		return nil
	}
	text, err := json.Marshal(notedLimits{r.Name, LimitsOf(*r.Profile)})
	if err != nil {
		return err
	}
	path := limitsPath(dir, r)
	if present, _ := os.ReadFile(path); bytes.Equal(present, text) { // one that cannot be read is written again
		return nil
	}
	return explainWrite(path, dir, placeBytes(path, text))
}

func (s *Store) noteAllLimits() error {
	everyone, err := s.everyone()
	for _, r := range everyone {
		err = cmp.Or(err, r.noteLimits())
	}
	return err
}

// everyone is [Store.Riders] with the participants too.
func (s *Store) everyone() ([]*Rider, error) { return s.ridersAndParticipants("true") }

// forgetLimits removes the files of riders who are erased, and any drafts of them.
func forgetLimits(dir string, erased erasures) (err error) {
	if dir == "" {
		return nil
	}
	for _, path := range filesIn(filepath.Join(dir, limitsName), "") {
		if erased.has(filepath.Base(path)) || isDraft(path) {
			err = errors.Join(err, removeDurably(path))
		}
	}
	return err
}

// readNotedLimits returns them by their files' paths. It passes over a file that has been spoiled.
func readNotedLimits(dir string) map[string]notedLimits {
	all := map[string]notedLimits{}
	for _, path := range filesIn(filepath.Join(dir, limitsName), "") {
		var noted notedLimits
		text, err := os.ReadFile(path)
		if err == nil && !isDraft(path) && json.Unmarshal(text, &noted) == nil && noted.Limits.Check() == nil {
			all[path] = noted
		}
	}
	return all
}

// keepStricterLimits holds the riders of a backup's copy to the limits that a data folder has for them. It says what that changed.
func (s *Store) keepStricterLimits(dir string) (kept []string, err error) {
	noted := readNotedLimits(dir)
	if _, guestHasLimits := noted[filepath.Join(dir, limitsName, Guest)]; guestHasLimits {
		if _, err := s.Rider(Guest); err != nil {
			return nil, err
		}
	}
	everyone, err := s.everyone()
	if err != nil {
		return nil, err
	}
	for _, r := range everyone {
		before := r.ownFigures()
		for _, limits := range notedFor(r, dir, noted) {
			if err := r.SetProfile(r.heldTo(limits)); err != nil {
				return nil, err
			}
		}
		kept = append(kept, describeKept(r.Name, before, r.ownFigures())...)
	}
	return kept, nil
}

// notedFor returns the limits noted for a rider, and for any namesake, who may be the same person made again after a loss.
func notedFor(r *Rider, dir string, noted map[string]notedLimits) (all []config.Rider) {
	for _, path := range slices.Sorted(maps.Keys(noted)) {
		if path == limitsPath(dir, r) || strings.EqualFold(noted[path].Name, r.Name) {
			all = append(all, noted[path].Limits)
		}
	}
	return all
}

// heldTo returns the rider's figures, within some limits.
func (r *Rider) heldTo(limits config.Rider) config.Rider {
	own := r.ownFigures()
	if !r.IsGuest() {
		return Stricter(own, limits)
	}
	// The guest's figures only ever tighten the settings', so 0 is no limit in each.
	return config.Rider{
		Level:      lowerSet(own.Level, limits.Level),
		Ceiling:    lowerSet(own.Ceiling, limits.Ceiling),
		PulseLimit: lowerSet(own.PulseLimit, limits.PulseLimit),
		TopLevel:   lowerSet(own.TopLevel, limits.TopLevel),
	}
}

// ownFigures are those of a new rider if there are none.
func (r *Rider) ownFigures() config.Rider { return *cmp.Or(r.Profile, new(config.Rider)) }

func describeKept(name string, backup, kept config.Rider) (lines []string) {
	say := func(value float64, unit string) string {
		if value == 0 {
			return "none"
		}
		return fmt.Sprintf("%g%s", value, unit)
	}
	ceiling := func(r config.Rider) hw.Watts {
		if IsGuest(name) {
			return r.Ceiling
		}
		return r.MostLoad()
	}
	for _, limit := range []struct {
		name, unit   string
		backup, kept float64
	}{
		{"ceiling", " W", float64(ceiling(backup)), float64(ceiling(kept))},
		{"level", " W", float64(backup.Level), float64(kept.Level)},
		{"floor", " W", float64(backup.Floor), float64(kept.Floor)},
		{"pulse limit", " bpm", float64(backup.PulseLimit), float64(kept.PulseLimit)},
		{"top level", "", float64(backup.TopLevel), float64(kept.TopLevel)},
	} {
		if limit.kept != limit.backup {
			lines = append(lines, fmt.Sprintf("%s: %s %s, where the backup has %s", name, limit.name, say(limit.kept, limit.unit), say(limit.backup, limit.unit)))
		}
	}
	return lines
}
