// Package study runs an experiment with people from one YAML file: it plans who rides what, leads each visit, and exports the data.
//
// The file itself is package design's, and a questionnaire's wording and scoring are package form's.
// The parts here follow a study's life, and the name of a file begins with that of its part:
//
//   - no prefix: a [Roster] joins a [design.Study] to the stored data. It enrols people, keeps their calendars
//     and questionnaires, and returns an [Attendance] for each.
//   - protocol: the terms that a visit was ridden under, and the amendments between one visit and the next.
//   - visit: a [Visit] leads a participant through the phases, and writes the streams that notes.go defines.
//   - findings: those notes, read back as measures and observations.
//   - report and export: the findings as report.html, and as a folder of tables.
//
// The findings, the report and the export stand on the other parts. Of those, only a withdrawal calls on them.
package study
