package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"pedalvale/internal/sim"
)

// Seeds returns those of the rider's valleys, the last played first.
func (r *Rider) Seeds() ([]uint64, error) {
	return collect(r.store, func(row *sql.Rows) (uint64, error) {
		var seed int64
		err := row.Scan(&seed)
		return uint64(seed), err
	}, "SELECT seed FROM valleys WHERE rider_id = ? ORDER BY play_order DESC, id", r.id)
}

// Village returns what is stored of one of the rider's valleys, or nil if nothing is.
func (r *Rider) Village(seed uint64) (*Village, error) {
	v := new(Village)
	err := r.store.db.QueryRow("SELECT land, village FROM valleys JOIN lands ON valley_id = id WHERE rider_id = ? AND seed = ?",
		r.id, int64(seed)).Scan(&v.Land, (*[]byte)(&v.State))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return v, r.store.explain(err)
}

// KeepVillage stores one of the rider's valleys that has changed outside any ride of theirs, as it does under guests.
func (r *Rider) KeepVillage(seed uint64, saved *sim.Saved) error {
	state, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	return r.store.exec("UPDATE valleys SET village = ? WHERE rider_id = ? AND seed = ?", string(state), r.id, int64(seed))
}

// ReadLast reads what a ride will need first, to meet any damage in it before the ride has begun. A nil seed is the last played.
func (r *Rider) ReadLast(seed *uint64) error {
	seeds, err := r.Seeds()
	if err == nil && len(seeds) > 0 {
		_, err = r.Village(*cmp.Or(seed, &seeds[0]))
	}
	if err == nil {
		_, err = r.Rides(1)
	}
	return err
}

// Valley is one rider's valley, held for one ride so that no other game can save over it.
type Valley struct {
	// rider is a copy, since saving goes on in the background while the menu may change the original.
	rider Rider
	seed  uint64
	locks [2]lock
	// founding is the valley as the ride found it, and isNew means that the disk has not yet taken it.
	founding *Village
	isNew    bool

	rideID      int64
	rideUID     string
	notesSaved  int
	passesSaved int
	peaks       peaks
	// elsewhere is the file that has what the database would not take, if there is one.
	elsewhere string
}

// Hold takes a valley, stored or not, until [Valley.Release] or the end of the process.
func (r *Rider) Hold(seed uint64) (v *Valley, err error) {
	v = &Valley{rider: *r, seed: seed, rideUID: rand.Text()}
	v.locks[0], err = takeLock(r.store.dir, fmt.Sprint(r.id), shared)
	if err == nil {
		v.locks[1], err = takeLock(r.store.dir, fmt.Sprintf("%d-%d", r.id, seed), exclusive)
	}
	if errors.Is(err, errTaken) {
		err = fmt.Errorf("another game has valley %d of %q open; close it, or choose another --rider or --seed", seed, r.Name)
	}
	if err == nil {
		v.founding, err = r.Village(seed)
	}
	if err != nil {
		v.Release()
		return nil, err
	}
	r.store.keepReserve()
	return v, nil
}

// Release lets other games open the valley.
func (v *Valley) Release() {
	for _, l := range v.locks {
		l.release()
	}
}

// NearlyFull reports whether the disk has room for little more than this ride.
func (v *Valley) NearlyFull() bool { return v.rider.store.onReserve.Load() }

// Found stores a new valley, which counts as played only once it is saved. It fails if one is stored already.
// A disk that will not take it is no failure here: each save tries again, and reports that.
func (v *Valley) Found(village *Village) error {
	v.founding = village
	v.isNew = true
	if err := v.storeIfNew(); !errors.Is(err, ErrUnwritable) {
		return err
	}
	return nil
}

func (v *Valley) storeIfNew() error {
	if !v.isNew {
		return nil
	}
	err := v.rider.store.transact(func(tx *sql.Tx) error {
		if _, err := tx.Exec("INSERT INTO valleys (rider_id, seed, village) VALUES (?, ?, ?)",
			v.rider.id, int64(v.seed), string(v.founding.State)); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO lands VALUES (last_insert_rowid(), ?)", v.founding.Land)
		return err
	})
	v.isNew = err != nil
	return err
}

// Progress is what a ride has to add to the store.
type Progress struct {
	Ride Ride
	// Samples and Notes are those since the last save that succeeded.
	Samples []Sample
	Notes   []Note
	// Passes are all of the ride's so far.
	Passes []Pass
	// Village may be nil.
	Village *sim.Saved
}

// Save stores all of the progress or none of it, and returns the ride's ID. Calls must not overlap.
func (v *Valley) Save(p Progress) (id int64, err error) {
	var state []byte
	if err = v.storeIfNew(); err == nil && p.Village != nil {
		state, err = json.Marshal(p.Village)
	}
	if err != nil {
		return v.rideID, err
	}
	v.peaks.add(p.Samples)
	err = v.rider.store.transact(func(tx *sql.Tx) (err error) {
		if id, err = v.saveRide(tx, p.Ride); err != nil {
			return err
		}
		if err := saveNotes(tx, id, p.Notes); err != nil {
			return err
		}
		if err := v.savePasses(tx, id, p.Passes); err != nil {
			return err
		}
		if err := saveSamples(tx, id, p.Samples); err != nil {
			return err
		}
		if state == nil && p.Ride.Ended { // as a guest's ride does, in another's valley
			return v.saveBests(tx, id, p.Ride)
		}
		if state == nil {
			return nil
		}
		if _, err := tx.Exec("UPDATE valleys SET village = ?, play_order = (SELECT max(play_order) + 1 FROM valleys) WHERE rider_id = ? AND seed = ?",
			string(state), v.rider.id, int64(v.seed)); err != nil {
			return err
		}
		return v.saveBests(tx, id, p.Ride)
	})
	if err == nil {
		v.rideID = id
		v.notesSaved += len(p.Notes)
		v.passesSaved = max(v.passesSaved, len(p.Passes))
		v.discardElsewhere()
	}
	return v.rideID, err
}
