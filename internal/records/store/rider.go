package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pedalvale/config"
)

// Rider is one person's part of the store.
type Rider struct {
	store       *Store
	id          int64
	uid         string
	participant bool
	// Name is as it was first written.
	Name string
	// Profile is nil for a rider who has no figures of their own, and follows the settings.
	// The guest's has only limits, which hold the guest to less than the settings do.
	Profile *config.Rider
}

// The riders that need no making.
const (
	Guest = "guest"
	Bot   = "autopilot"
	Kiosk = "kiosk"
)

// LongestName is in characters.
const LongestName = 60

// ErrNameTaken is for a new rider whose name another has.
var ErrNameTaken = errors.New("there is a rider of that name already")

// IsGuest reports whether a name is that of the rider that anyone may be.
func IsGuest(name string) bool { return strings.EqualFold(strings.TrimSpace(name), Guest) }

// IsGuest is [IsGuest] of the rider's name.
func (r *Rider) IsGuest() bool { return IsGuest(r.Name) }

// LastChosen returns the rider who last called [Rider.Choose], or else the guest.
func (s *Store) LastChosen() (*Rider, error) {
	name := Guest
	if err := s.db.QueryRow("SELECT name FROM riders WHERE choice_order > 0 ORDER BY choice_order DESC").Scan(&name); !errors.Is(err, sql.ErrNoRows) && err != nil {
		return nil, s.explain(err)
	}
	return s.Rider(name)
}

// LastRidden returns the name of whoever made the last counted ride, or else the last of any kind.
// It is empty if there is none. Participants are passed over.
func (s *Store) LastRidden() (name string, err error) {
	err = s.db.QueryRow(`SELECT name FROM rides JOIN riders ON riders.id = rider_id
		WHERE rider_id NOT IN (SELECT rider_id FROM participants) ORDER BY counted DESC, rides.id DESC`).Scan(&name)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return name, s.explain(err)
}

// Rider returns the rider with a name, who is made if new. Letter case, and spaces at the ends, make no difference.
func (s *Store) Rider(name string) (*Rider, error) {
	r, _, err := s.findRider(name)
	if r != nil || err != nil {
		return r, err
	}
	if s.refusal != nil {
		return s.addToStandIn(name)
	}
	if r, err = s.AddRider(name, nil); errors.Is(err, ErrNameTaken) { // by another game, just now
		return s.KnownRider(name)
	}
	return r, err
}

// KnownRider is [Store.Rider] for a rider who must exist.
func (s *Store) KnownRider(name string) (*Rider, error) {
	r, all, err := s.findRider(name)
	if r != nil || err != nil {
		return r, err
	}
	known := []string{"none"}
	for i, each := range all {
		known = append(known[:i], each.Name)
	}
	return nil, fmt.Errorf("there is no rider named %q; the riders are: %s", name, strings.Join(known, ", "))
}

func (s *Store) findRider(name string) (found *Rider, all []*Rider, err error) {
	if name, err = tidyName(name); err != nil {
		return nil, nil, err
	}
	all, err = s.Riders()
	i := slices.IndexFunc(all, func(r *Rider) bool { return strings.EqualFold(r.Name, name) })
	if i < 0 {
		return nil, all, err
	}
	return all[i], all, nil
}

func tidyName(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if name == "" || utf8.RuneCountInString(name) > LongestName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fmt.Errorf("a rider's name is one line of 1 to %d characters, not %.70q", LongestName, name)
	}
	return name, nil
}

// Riders returns all but the participants of studies, the last chosen first.
func (s *Store) Riders() ([]*Rider, error) {
	return collect(s, func(row *sql.Rows) (*Rider, error) { return s.scanRider(row) },
		"SELECT "+riderColumns+" FROM riders WHERE id NOT IN (SELECT rider_id FROM participants) ORDER BY choice_order DESC, id")
}

const riderColumns = "id, uid, name, profile"

// scanRider reads riderColumns, and then any more.
func (s *Store) scanRider(row *sql.Rows, more ...any) (*Rider, error) {
	r := &Rider{store: s}
	var profile []byte
	if err := row.Scan(append([]any{&r.id, &r.uid, &r.Name, &profile}, more...)...); err != nil || profile == nil {
		return r, err
	}
	// Figures that cannot be trusted give way to the gentle ones of a new rider.
	r.Profile = new(config.Rider)
	if json.Unmarshal(profile, r.Profile) != nil || r.Profile.Check() != nil {
		*r.Profile = config.Rider{}
	}
	return r, nil
}

// AddRider makes a rider, whose profile may be nil.
func (s *Store) AddRider(name string, profile *config.Rider) (*Rider, error) {
	r := &Rider{store: s, Profile: profile}
	text, err := profileText(profile)
	if err == nil {
		r.Name, err = s.freeName(name, 0)
	}
	if err != nil {
		return nil, err
	}
	err = s.transact(func(tx *sql.Tx) error {
		err := tx.QueryRow("INSERT INTO riders (name, profile) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id, uid",
			r.Name, text).Scan(&r.id, &r.uid)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNameTaken
		}
		return err
	})
	if err == nil {
		_ = r.noteLimits() // the next opening tries again
	}
	return r, err
}

// freeName tidies a name, and refuses one that a rider other than owner has.
func (s *Store) freeName(name string, owner int64) (string, error) {
	other, _, err := s.findRider(name)
	if err != nil {
		return "", err
	}
	if !isVisible(name) {
		return "", fmt.Errorf("a rider's name needs a character that can be seen, and %+.70q has none", name)
	}
	if other != nil && other.id != owner {
		return "", fmt.Errorf("%w: %s", ErrNameTaken, other.Name)
	}
	return tidyName(name)
}

func profileText(profile *config.Rider) (sql.NullString, error) {
	if profile == nil {
		return sql.NullString{}, nil
	}
	if err := profile.Check(); err != nil {
		return sql.NullString{}, err
	}
	text, err := json.Marshal(profile)
	return sql.NullString{String: string(text), Valid: true}, err
}

// SetProfile stores the rider's own figures.
func (r *Rider) SetProfile(profile config.Rider) error {
	text, err := profileText(&profile)
	if err == nil {
		err = r.update("profile = ?", text)
	}
	if err == nil {
		r.Profile = &profile
		_ = r.noteLimits() // the next opening tries again
	}
	return err
}

// Rename changes the rider's name, and nothing else of theirs.
func (r *Rider) Rename(name string) (err error) {
	if name, err = r.store.freeName(name, r.id); err == nil {
		err = r.update("name = ?", name)
	}
	if err == nil {
		r.Name = name
		_ = r.noteLimits() // the next opening tries again
	}
	return err
}

// Choose puts the rider first in [Store.Riders].
func (r *Rider) Choose() error {
	return r.update("choice_order = (SELECT max(choice_order) + 1 FROM riders)")
}

func (r *Rider) update(assignment string, values ...any) error {
	return r.store.exec("UPDATE riders SET "+assignment+" WHERE id = ?", append(values, r.id)...)
}

// Is reports whether two values stand for one rider.
func (r *Rider) Is(other *Rider) bool { return r.id == other.id }

// CalledName is what others in the game may call the rider. It is empty for the riders that need no making, and for a study's participant.
func (r *Rider) CalledName() string {
	if r.participant || r.IsGuest() || r.Name == Bot || r.Name == Kiosk {
		return ""
	}
	return r.Name
}
