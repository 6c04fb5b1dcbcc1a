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
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pedalvale/internal/records/report"
	"pedalvale/internal/records/store"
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
		if err := r.checkNothingIsLost(folder, ""); err != nil {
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

// CheckRehearsalFolder refuses one that holds anything but an earlier export of made-up participants of this study.
func (r Roster) CheckRehearsalFolder(folder string) error {
	if present, _ := os.ReadDir(folder); len(present) == 0 {
		return nil
	}
	var found dataPackage
	data, err := os.ReadFile(filepath.Join(folder, packageName))
	if cmp.Or(err, json.Unmarshal(data, &found)) != nil || !found.MadeUp {
		return fmt.Errorf("%s holds something other than a rehearsal; give a new or empty folder", folder)
	}
	return r.checkExport(folder)
}

// ExportRehearsal is [Roster.Export] for made-up participants, who take the place of any earlier ones.
func (r Roster) ExportRehearsal(folder string) error {
	if err := r.CheckRehearsalFolder(folder); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(filepath.Join(folder, replaysFolder)), os.MkdirAll(folder, 0o700)); err != nil {
		return err
	}
	return r.export(folder, "", store.StudyRecord{}, func(float64) {})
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
// The visits of one participant are meant to go, if a code is given.
func (r Roster) checkNothingIsLost(folder, without string) error {
	people, rehearsals, err := r.Attendances()
	if err != nil {
		return err
	}
	held := map[string]bool{}
	for _, a := range slices.Concat(people, rehearsals) {
		for _, p := range a.stored {
			held[p.code+" "+p.anchorCell()] = true
		}
	}
	// A table that is missing or empty, as in an export that was cut off, has nothing to lose.
	path := filepath.Join(folder, visitsTable.name+".csv")
	data, _ := os.ReadFile(path)
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	rows, err := csv.NewReader(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Contains(rows[0], "participant") || !slices.Contains(rows[0], "anchor") {
		return fmt.Errorf("%s has been changed, so it may hold a visit that would be lost; give another folder", path)
	}
	code, anchor := slices.Index(rows[0], "participant"), slices.Index(rows[0], "anchor")
	for _, cells := range rows[1:] {
		if cells[code] != without && !held[cells[code]+" "+cells[anchor]] {
			return fmt.Errorf("%s has a visit of %.40s that this data folder lacks, and would lose it; check --data, or give another folder", folder, cells[code])
		}
	}
	return nil
}

// export leaves out one participant, if a code is given.
func (r Roster) export(folder, without string, record store.StudyRecord, progress func(float64)) error {
	progress(0)
	f, err := r.findings(without, record)
	if err != nil {
		return err
	}
	steps := []func() error{
		// The description goes first, so that an export that is cut off is still known as one.
		func() error { return report.WriteFile(filepath.Join(folder, packageName), f.describe().write) },
		func() error { return r.copyReplays(folder, f, without) },
		func() error { return report.WriteFile(filepath.Join(folder, "report.html"), f.page().Write) },
		func() error { return f.bundle.write(folder, f) },
		participantsTable.writer(folder, f.emitParticipants),
		visitsTable.writer(folder, f.eachPart(func(p *part, emit emitter) error { return emitVisit(folder, p, emit) })),
		meansTable.writer(folder, f.emitMeans),
		promptsTable.writer(folder, f.emitPrompts),
		filesTable.writer(folder, f.eachPart(emitFiles)),
		amendmentsTable.writer(folder, f.emitAmendments),
		settingsTable.writer(folder, f.eachPart(emitSettings)),
		strataTable.writer(folder, f.emitStrata),
		attendanceTable.writer(folder, f.emitAttendance),
		outcomesTable.writer(folder, f.emitOutcomes),
		responsesTable.writer(folder, f.eachSheet(responseRows)),
		scoresTable.writer(folder, f.eachSheet(scoreRows)),
		itemsTable.writer(folder, f.emitItems),
	}
	for _, t := range streamTables {
		steps = append(steps, t.writer(folder, f.eachPart(func(p *part, emit emitter) error { return f.emit(p, t.stream, emit) })))
	}
	// Every step is tried, so that a withdrawal reaches all the files that it can.
	for i, step := range steps {
		progress(float64(i+1) / float64(len(steps)+1))
		err = cmp.Or(err, step())
	}
	return err
}

// copyReplays leaves those that the export has already, which may be the only ones after a restore on another computer.
// It takes out those of rehearsals that the export no longer has, if the data folder has them.
func (r Roster) copyReplays(folder string, f *findings, without string) (err error) {
	copyOf := func(code, name string) string { return filepath.Join(folder, replaysFolder, code, name) }
	if without != "" {
		err = os.RemoveAll(copyOf(without, ""))
	}
	leftOut := map[string]bool{}
	for _, a := range f.leftOut {
		for _, p := range a.stored {
			if _, absent := os.Stat(r.replayOf(p)); absent == nil && p.isRehearsal() && filepath.IsLocal(p.Replay) {
				leftOut[r.replayOf(p)] = true
				_ = os.Remove(copyOf(a.Code, p.Replay)) // there may be none
			}
		}
		_ = os.Remove(copyOf(a.Code, "")) // which stays unless it is empty
	}
	for _, a := range f.everyone {
		replays, _ := os.ReadDir(r.folder(a.Code)) // there may be none here
		for _, replay := range replays {
			if path := filepath.Join(r.folder(a.Code), replay.Name()); !leftOut[path] && !isSharedWith(replay, without) {
				err = errors.Join(err, copyFile(path, copyOf(a.Code, replay.Name())))
			}
		}
	}
	return err
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return report.WriteFile(to, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func isSharedWith(replay os.DirEntry, code string) bool {
	return code != "" && strings.HasPrefix(replay.Name(), store.SharedWith(code))
}
