package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"pedalvale/examples"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/report"
	"pedalvale/internal/records/store"
	"pedalvale/terrain/mapfile"
)

type studyCommand struct {
	Init     studyInitCommand     `cmd:"" help:"Write an example study to a new folder, to edit."`
	Check    studyCheckCommand    `cmd:"" help:"Report the errors and warnings in a study, and in the files that it names."`
	Plan     studyPlanCommand     `cmd:"" help:"Show each participant's order of conditions."`
	Rehearse studyRehearseCommand `cmd:"" help:"Have made-up participants go through the whole study on a simulated calendar, and export it."`
	Enrol    studyEnrolCommand    `cmd:"" help:"Give a new participant a slot, their conditions and a calendar."`
	Run      studyRunCommand      `cmd:"" help:"Run a participant's next visit, or resume one that was interrupted."`
	Status   studyStatusCommand   `cmd:"" help:"Show who has done what, and who is due or late."`
	Mark     studyMarkCommand     `cmd:"" help:"Mark a visit as missed or abandoned, or a participant as dropped out."`
	Console  studyConsoleCommand  `cmd:"" help:"Serve the list of participants and their questionnaires, with no ride."`
	Export   studyExportCommand   `cmd:"" help:"Write tidy CSV with its description, the replays, a report, the study's files and an R script to a folder."`
	Withdraw studyWithdrawCommand `cmd:"" help:"Remove a participant from the data, its backups and its exports."`
}

type studyArgument struct {
	File string `arg:"" optional:"" default:"study.yaml" help:"The study file (default: study.yaml)."`
}

// prepare reads all that a visit might, and prints the warnings.
func (a studyArgument) prepare(g *globals) (*design.Study, error) {
	base, err := g.settings()
	if err != nil {
		return nil, err
	}
	s, err := design.Prepare(a.File, base, g.Set)
	if err != nil {
		return nil, err
	}
	for _, warning := range s.Warnings() {
		fmt.Fprintf(os.Stderr, "%s: warning: %s\n", a.File, warning)
	}
	return s, reserveMaps(s)
}

// reserveMaps guards those of every condition, though a visit rides only one. A faulty map is reported where it is needed.
func reserveMaps(s *design.Study) error {
	reserved := map[string]bool{}
	for _, c := range s.Conditions {
		path := c.Village.Map
		if path == "" || reserved[path] {
			continue
		}
		drawn, err := mapfile.Read(path, buildingIDs(c.Content.Catalogue))
		if err != nil {
			continue
		}
		if err := reserveMap(path, drawn); err != nil {
			return err
		}
		reserved[path] = true
	}
	return nil
}

// withRoster gives a study with no data yet an empty store, and makes no file.
func (a studyArgument) withRoster(g *globals, do func(study.Roster) error) error {
	s, err := design.Read(a.File)
	if err != nil {
		return err
	}
	data, err := store.OpenExisting(g.dataDir())
	if errors.Is(err, store.ErrNothingStored) {
		data, err = store.InMemory()
	}
	if err != nil {
		return err
	}
	defer data.Close()
	return do(study.Roster{Study: s, Data: data, Dir: g.dataDir(), Build: buildName()})
}

// withOpenRoster makes the store if there is none, for a command that adds to it.
func withOpenRoster(g *globals, s *design.Study, do func(study.Roster) error) error {
	data, err := store.Open(g.dataDir())
	if err != nil {
		return err
	}
	defer data.Close()
	return do(study.Roster{Study: s, Data: data, Dir: g.dataDir(), Build: buildName()})
}

type studyInitCommand struct {
	Dir     string `arg:"" optional:"" default:"study" help:"Where to write it (default: study)."`
	Example string `enum:"crossover,six-weeks" default:"crossover" help:"crossover: three conditions on three days. six-weeks: two groups, with a calendar and questionnaires."`
}

// newStudy never replaces a file, since any study may have been edited.
var newStudy = outfile.Kind{Name: "a new study", MakesFolders: true}

func (c *studyInitCommand) Run() error {
	example, err := exampleStudy(c.Example, c.Dir)
	if err != nil {
		return err
	}
	studyFile := filepath.Join(c.Dir, "study.yaml")
	if exists(studyFile) {
		return fmt.Errorf("%s has a study already, which is left as it is; give another folder", c.Dir)
	}
	paths := slices.Sorted(maps.Keys(example))
	if err := newStudy.Claim(paths...); err != nil {
		return err
	}
	for _, path := range paths {
		if err := newStudy.WriteBytes(path, example[path]); err != nil {
			return err
		}
	}
	_, err = fmt.Printf("Wrote %s. Edit it, then run: pedalvale study check %[1]s\n", studyFile)
	return err
}

// exampleStudy returns the content of each of the example's files, by its path under dir.
func exampleStudy(name, dir string) (map[string][]byte, error) {
	example, err := fs.Sub(examples.Studies, map[string]string{"crossover": "study", "six-weeks": "six-weeks"}[name])
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	err = fs.WalkDir(example, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[filepath.Join(dir, name)], err = fs.ReadFile(example, name)
		}
		return err
	})
	return files, err
}

type studyCheckCommand struct {
	studyArgument
	JSON bool `help:"Print the study's size as JSON."`
}

type studyCheck struct {
	File         string  `json:"file"`
	Participants int     `json:"participants"`
	Conditions   int     `json:"conditions"`
	Visits       int     `json:"visits_each"`
	Seconds      float64 `json:"visit_s"`
	// Shortest is left out if every visit lasts as long.
	Shortest   float64 `json:"shortest_visit_s,omitempty"`
	FreeChoice bool    `json:"free_choice,omitempty"`
}

func (c studyCheck) String() string {
	visits, length := report.Count(c.Visits, "visit"), clock(c.Seconds)
	if c.FreeChoice {
		visits = "up to " + visits
	}
	if c.Shortest > 0 {
		length = clock(c.Shortest) + " to " + length
	}
	return fmt.Sprintf("%s: %s and %s; each rides %s of %s", c.File, report.Count(c.Participants, "participant"), report.Count(c.Conditions, "condition"), visits, length)
}

func (c *studyCheckCommand) Run(g *globals) error {
	s, err := c.prepare(g)
	if err != nil {
		return err
	}
	for i := range s.Conditions {
		condition := &s.Conditions[i]
		printWarnings(condition.Content.Warnings())
		if _, _, err := launch.StartingVillage(condition, play.Setup{Settings: condition.InForce, Content: condition.Content}, chooseLand, notice); err != nil {
			return fmt.Errorf("the village of %s: %w", condition.Name, err)
		}
	}
	shortest, longest := s.Lengths()
	result := studyCheck{
		File: c.File, Participants: s.Size, Conditions: len(s.Conditions), Visits: s.VisitsEach(), Seconds: longest.Seconds(),
		FreeChoice: s.Schedule != nil && s.Schedule.FreeChoice,
	}
	if shortest < longest {
		result.Shortest = shortest.Seconds()
	}
	return printResult(c.JSON, result)
}
