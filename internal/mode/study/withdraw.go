package study

import (
	"errors"
	"path/filepath"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
)

// Withdraw removes a participant from the database, its backups, the replays, and every
// export that is still where it was written. It returns the files that it could not edit.
func (r Roster) Withdraw(code string) (untouched []string, err error) {
	if err := r.recallIfForgotten(code); err != nil {
		return nil, err
	}
	a, release, err := r.occupied(code)
	if err != nil {
		return nil, err
	}
	defer release()
	// The exports go first, so that a withdrawal that is cut off there can be asked for again. The store finishes its own part.
	record, err := r.Data.Study(r.Name)
	if err != nil {
		return nil, err
	}
	record.Withdrawn++
	for _, folder := range record.Exports {
		if r.withdrawFromExport(folder, a.Code, record) != nil {
			untouched = append(untouched, folder)
		}
	}
	files, err := a.Withdraw(a.countedUnder(r.Name))
	return append(untouched, files...), err
}

// recallIfForgotten enrols someone again whom a restore has taken out of the database, so that their withdrawal
// reaches the replays, exports and backups that still hold them. Their slot is past the end of the plan.
func (r Roster) recallIfForgotten(code string) error {
	known, err := r.Find(code)
	if err != nil || known != nil || design.CheckCode(code) != nil {
		return err
	}
	spelled := r.Data.TraceOf(r.Name, code)
	if spelled == "" {
		return nil
	}
	return r.Data.Enrol(r.Name, spelled, r.Size+1, r.Order(1))
}

// withdrawFromExport writes an export again without a participant, so that not even a power cut brings their replays back.
// If that would lose someone else's visit, only the replays go.
func (r Roster) withdrawFromExport(folder, code string, record store.StudyRecord) error {
	if err := r.checkExport(folder); err != nil {
		return err
	}
	replays := filepath.Join(folder, replaysFolder)
	errOwn := outfile.RemoveAll(filepath.Join(replays, code))
	errAsGuest := store.RemoveSharedReplays(replays, code)
	errTables := r.checkNothingIsLost(folder, code)
	if errTables == nil {
		errTables = r.export(folder, code, record, func(float64) {})
	}
	return errors.Join(errOwn, errAsGuest, errTables)
}
