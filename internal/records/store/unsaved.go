package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"pedalvale/config"
	"pedalvale/internal/base/system"
	"pedalvale/internal/sim"
)

const (
	unsavedName   = "unsaved"
	unsavedFormat = 1
	// mostUnsavedInAFolder, in bytes, keeps a kiosk whose disk has died from filling its memory.
	mostUnsavedInAFolder = 128 << 20
)

// unsavedRide is a file with all of a ride that the database would not take. The next opening of the data folder takes it in.
type unsavedRide struct {
	Format int
	// UID is the ride's.
	UID           string
	RiderUID      string
	RiderName     string
	Profile       *config.Rider
	IsParticipant bool
	Seed          uint64
	// Founding is the valley as the ride found it.
	Founding *Village
	// NotesSaved is how many of the ride's notes come before those in Progress.
	NotesSaved int
	Progress   Progress
}

// unsavedFolders are the places for a data folder's unsaved rides, the best first.
func unsavedFolders(home string) []string {
	if resolved, err := filepath.EvalSymlinks(home); err == nil {
		home = resolved
	}
	digest := sha256.Sum256([]byte(home))
	name := fmt.Sprintf("pedalvale-%s-%d-%x", unsavedName, os.Geteuid(), digest[:8])
	folders := []string{filepath.Join(home, unsavedName), filepath.Join(xdg.StateHome, name)}
	for _, place := range scratchPlaces() {
		folders = append(folders, filepath.Join(place, name))
	}
	return slices.Compact(folders)
}

// isOurs guards against a folder that someone else has put in a place that all users share.
func isOurs(folder string) bool {
	info, err := os.Lstat(folder)
	if err != nil || !info.IsDir() {
		return false
	}
	isInDataFolder := filepath.Base(folder) == unsavedName
	owner, isOwned := system.OwnerOf(info)
	return isInDataFolder || !isOwned || owner.User == os.Geteuid()
}

// UnsavedRides returns the files of the rides that are waiting for a data folder to take them in.
func UnsavedRides(dir string) []string { return slices.DeleteFunc(unsavedFiles(dir), isDraft) }

func unsavedFiles(dir string) (paths []string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil
	}
	for _, folder := range unsavedFolders(dir) {
		if isOurs(folder) {
			paths = append(paths, filesIn(folder, "")...)
		}
	}
	return paths
}

// SaveElsewhere keeps progress that [Valley.Save] could not store, in the first other place that takes it, and returns the file.
// Each call replaces what the last one kept, and a Save that succeeds removes it. Calls must not overlap each other, or Save.
func (v *Valley) SaveElsewhere(p Progress) (path string, err error) {
	r := v.rider
	if r.store.home == "" {
		return "", errors.New("this store has no folder")
	}
	content, err := json.Marshal(unsavedRide{
		Format: unsavedFormat, UID: v.rideUID, RiderUID: r.uid, RiderName: r.Name, Profile: r.Profile, IsParticipant: r.participant,
		Seed: v.seed, Founding: v.founding, NotesSaved: v.notesSaved, Progress: p,
	})
	if err != nil {
		return "", err
	}
	// The start comes first in the name, so that rides are taken in in order. The rider is there for a deletion to go by.
	name := fmt.Sprintf("%s-%s-%s.json", p.Ride.Started.UTC().Format("20060102-150405.000"), filepath.Base(r.uid), v.rideUID)
	for _, folder := range unsavedFolders(r.store.home) {
		path = filepath.Join(folder, name)
		err = makeFolder(folder)
		if err == nil && !isOurs(folder) {
			err = fmt.Errorf("%s is another user's", folder)
		}
		if err == nil && path != v.elsewhere && sizeOfFolder(folder) > mostUnsavedInAFolder {
			err = fmt.Errorf("%s holds all that it may", folder)
		}
		if err == nil {
			err = placeBytes(path, content)
		}
		if err == nil {
			if path != v.elsewhere {
				v.discardElsewhere()
			}
			v.elsewhere = path
			return path, nil
		}
		_ = os.Remove(folder) // if it is empty
	}
	return "", err
}

func sizeOfFolder(folder string) (size int64) {
	for _, path := range filesIn(folder, "") {
		size += sizeOf(path)
	}
	return size
}

// Perishable returns a warning to follow the name of an unsaved ride's file, if that is in a place which a restart may empty.
func Perishable(path string) string {
	place := filepath.Dir(filepath.Dir(path))
	if filepath.Base(filepath.Dir(path)) == unsavedName || place == xdg.StateHome {
		return ""
	}
	return ". A restart may empty " + place + ", so mend the disk first, or run `pedalvale backup FILE` to another disk"
}

func (v *Valley) discardElsewhere() {
	if v.elsewhere != "" {
		_ = discardUnsaved(v.elsewhere) // taking it in again would change nothing
		v.elsewhere = ""
	}
}

func discardUnsaved(path string) error {
	err := removeDurably(path)
	_ = os.Remove(filepath.Dir(path)) // if it is empty
	return err
}

// discardUnsavedOf removes the unsaved rides of riders who are erased. It returns those that will not go.
func discardUnsavedOf(dir string, erased erasures) (left []string) {
	for _, path := range unsavedFiles(dir) {
		isTheirs := slices.ContainsFunc(erased, func(e erasure) bool { return strings.Contains(filepath.Base(path), "-"+e.uid+"-") })
		if isTheirs && discardUnsaved(path) != nil {
			left = append(left, path)
		}
	}
	return left
}

// TakeInUnsaved stores the rides that are waiting. One that cannot be stored yet goes on waiting, and `doctor` names it.
func (s *Store) TakeInUnsaved() {
	if s.home == "" || s.refusal != nil {
		return
	}
	paths := UnsavedRides(s.home)
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(filepath.Base(a), filepath.Base(b)) })
	for _, path := range paths {
		err := s.takeIn(path)
		if errors.Is(err, ErrUnwritable) {
			return
		}
		if isStandIn := s.dir == ""; err == nil && !isStandIn {
			removeDrafts(filepath.Dir(path), filepath.Base(path))
			_ = discardUnsaved(path) // taking it in again would change nothing
		}
	}
}

func (s *Store) takeIn(path string) error {
	var u unsavedRide
	content, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(content, &u)
	}
	if err != nil {
		return err
	}
	if u.Format != unsavedFormat {
		return fmt.Errorf("%s has format %d", path, u.Format)
	}
	erased, err := s.erasures()
	if err != nil || erased.has(u.RiderUID) {
		return err
	}
	rider, err := s.riderOf(u)
	if err != nil {
		return err
	}
	valley, err := rider.Hold(u.Seed) // which fails if the ride is still going on
	if err != nil {
		return err
	}
	defer valley.Release()
	return valley.resume(u)
}

// riderOf finds whose a ride is. They are made if the database never had them, or has lost them.
func (s *Store) riderOf(u unsavedRide) (*Rider, error) {
	everyone, err := s.everyone()
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(everyone, func(r *Rider) bool { return r.uid == u.RiderUID })
	if i < 0 {
		i = slices.IndexFunc(everyone, func(r *Rider) bool { return strings.EqualFold(r.Name, u.RiderName) })
	}
	switch {
	case i >= 0:
		return everyone[i], nil
	case u.IsParticipant:
		return nil, fmt.Errorf("%s is not enrolled", u.RiderName)
	}
	return s.AddRider(u.RiderName, u.Profile)
}

// resume saves an unsaved ride, of which the database may have none, a part, or all.
func (v *Valley) resume(u unsavedRide) error {
	s := v.rider.store
	p := u.Progress
	var stored struct {
		duration seconds
		ended    bool
		notes    int
	}
	err := s.db.QueryRow("SELECT id, duration_s, NOT interrupted, (SELECT count(*) FROM notes WHERE ride_id = id) FROM rides WHERE uid = ?", u.UID).
		Scan(&v.rideID, &stored.duration, &stored.ended, &stored.notes)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if time.Duration(stored.duration) > p.Ride.Duration+time.Millisecond {
		return nil // the database took more of it afterwards
	}
	p.Ride.Ended = p.Ride.Ended || stored.ended
	p.Notes = p.Notes[min(max(0, stored.notes-u.NotesSaved), len(p.Notes)):]
	earlier, err := s.Samples(v.rideID)
	if err != nil {
		return err
	}
	v.peaks.add(earlier)
	v.rideUID = u.UID
	if v.founding == nil {
		if u.Founding == nil {
			return errors.New("its valley is not stored")
		}
		v.founding = u.Founding
		v.isNew = true
	}
	if p.Village != nil && isFurtherOn(v.founding.State, p.Village) {
		p.Village = nil
	}
	_, err = v.Save(p)
	return err
}

// isFurtherOn reports whether a stored village has been played for longer than another, which must then not replace it.
func isFurtherOn(stored json.RawMessage, other *sim.Saved) bool {
	var village struct{ Tick int64 }
	return json.Unmarshal(stored, &village) != nil || village.Tick > other.Tick
}
