package study

import "fmt"

// Withdraw removes a participant from the database, its backups, the replays, and every
// export that is still where it was written. It returns the files that it could not edit.
func (r Roster) Withdraw(code string) (untouched []string, err error) {
	a, err := r.Find(code)
	if err != nil {
		return nil, err
	} else if a == nil {
		return nil, fmt.Errorf("%s has no participant %.40q; `pedalvale study status` lists them", r.Name, code)
	}
	release, err := a.Occupy()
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
		if r.checkExport(folder) != nil || r.export(folder, a.Code, record, func(float64) {}) != nil {
			untouched = append(untouched, folder)
		}
	}
	files, err := a.Withdraw(r.Name)
	return append(untouched, files...), err
}
