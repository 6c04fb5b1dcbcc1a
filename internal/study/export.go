package study

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"pedalvale/internal/report"
	"pedalvale/internal/store"
)

const replaysFolder = "replays"

// Export writes all of the data to a folder, which must be new, empty, or an earlier export of this study. It tells progress the share done.
func (r Roster) Export(folder string, progress func(share float64)) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if present, _ := os.ReadDir(folder); len(present) > 0 {
		if err := r.checkExport(folder); err != nil {
			return err
		}
		if err := r.checkNothingIsLost(folder); err != nil {
			return err
		}
	}
	record, err := r.Data.Study(r.Name)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err == nil {
		err = r.Data.NoteExport(r.Name, folder)
	}
	if err != nil {
		return err
	}
	return r.export(folder, "", record, progress)
}

// checkExport refuses a folder that is not an export of this study which this version can replace.
func (r Roster) checkExport(folder string) error {
	var found struct {
		Study  string `json:"pedalvale_study"`
		Format int    `json:"pedalvale_export"`
	}
	switch data, err := os.ReadFile(filepath.Join(folder, packageName)); {
	case err != nil || json.Unmarshal(data, &found) != nil || found.Study != r.Name:
		return fmt.Errorf("%s holds other files; give a new or empty folder", folder)
	case found.Format > exportFormat:
		return fmt.Errorf("%s is an export of format %d and this version writes %d; use a newer Pedalvale, or another folder", folder, found.Format, exportFormat)
	}
	return nil
}

// checkNothingIsLost refuses an export with a visit that the data lacks, as a rehearsal's or a restored one may. It could be the only copy.
func (r Roster) checkNothingIsLost(folder string) error {
	everyone, err := r.Everyone()
	if err != nil {
		return err
	}
	held := map[string]bool{}
	for _, a := range everyone {
		for _, v := range a.Visits {
			for _, p := range v.parts {
				held[a.Code+" "+p.anchorCell()] = true
			}
		}
	}
	// A table that is missing or unreadable, as in an export that was cut off, has nothing to lose.
	data, _ := os.ReadFile(filepath.Join(folder, visitsTable.name+".csv"))
	rows, _ := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if len(rows) == 0 {
		return nil
	}
	code, anchor := slices.Index(rows[0], "participant"), slices.Index(rows[0], "anchor")
	for _, cells := range rows[1:] {
		if min(code, anchor) >= 0 && !held[cells[code]+" "+cells[anchor]] {
			return fmt.Errorf("%s has a visit of %.40s that this data folder lacks, and would lose it; check --data, or give another folder", folder, cells[code])
		}
	}
	return nil
}

// export leaves out one participant, if a code is given.
func (r Roster) export(folder, without string, record store.StudyRecord, progress func(float64)) error {
	everyone, err := r.Everyone()
	if err != nil {
		return err
	}
	everyone = slices.DeleteFunc(everyone, func(a Attendance) bool { return a.Code == without })
	var figures []participantFigures
	steps := []func() error{
		// The description goes first, so that an export that is cut off is still known as one.
		func() error { return report.WriteFile(filepath.Join(folder, packageName), r.describe(record).write) },
		func() error { return r.copyReplays(folder, everyone, without) },
		func() (err error) { figures, err = r.figuresOfAll(everyone); return err },
		func() error {
			return report.WriteFile(filepath.Join(folder, "report.html"), r.page(figures, record).Write)
		},
		participantsTable.writer(folder, func(emit emitter) error { return emitParticipants(everyone, emit) }),
		visitsTable.writer(folder, eachPart(everyone, func(p part, code string, emit emitter) error { return emitVisit(folder, p, code, emit) })),
		meansTable.writer(folder, func(emit emitter) error { return emitMeans(figures, emit) }),
		promptsTable.writer(folder, r.emitPrompts),
		filesTable.writer(folder, eachPart(everyone, emitFiles)),
	}
	for _, t := range streamTables {
		steps = append(steps, t.writer(folder, eachPart(everyone, func(p part, _ string, emit emitter) error { return r.emitNotes(p, t.stream, emit) })))
	}
	// Every step is tried, so that a withdrawal reaches all the files that it can.
	for i, step := range steps {
		progress(float64(i) / float64(len(steps)))
		err = cmp.Or(err, step())
	}
	return err
}

// copyReplays leaves those that the export has already, which may be the only ones after a restore on another computer.
func (r Roster) copyReplays(folder string, everyone []Attendance, without string) (err error) {
	if without != "" {
		err = os.RemoveAll(filepath.Join(folder, replaysFolder, without))
	}
	for _, a := range everyone {
		replays, _ := os.ReadDir(r.folder(a.Code)) // there may be none here
		for _, replay := range replays {
			err = errors.Join(err, copyFile(filepath.Join(r.folder(a.Code), replay.Name()), filepath.Join(folder, replaysFolder, a.Code, replay.Name())))
		}
	}
	return err
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(to), 0o700)); err != nil {
		return err
	}
	return report.WriteFile(to, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
