package study

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/sim"
	"pedalvale/terrain/mapfile"
)

//go:embed analysis.R
var analysisScript []byte

const bundleFolder, builtInFolder, scriptName, readmeName = "study", "built-in", "analysis.R", "README.txt"

// bundle is what an export holds besides the data, so that a colleague can run the same study.
type bundle struct {
	// files are by their paths in the export, and studyFile is one of those.
	files     map[string][]byte
	studyFile string
	// gaps say in sentences how it falls short.
	gaps []string
}

// bundleOf never fails, since data must be exported, and withdrawn, whatever has become of the study's other files.
func (f *findings) bundleOf() *bundle {
	b := &bundle{files: map[string][]byte{}}
	sources := map[string][]byte{}
	b.read(sources, f.Path)
	if prepared, err := design.Prepare(f.Path, config.Defaults(), nil); err != nil {
		b.lacks("The files that the study names are not included, because of this: %v", err)
	} else {
		b.gather(prepared, sources)
	}
	b.checkAgainstVisits(f, sources)
	b.checkPaths(sources)
	studyPath := absolute(f.Path)
	if data, isRead := sources[studyPath]; isRead {
		sources[studyPath] = f.withoutUnusedCodes(data)
	}
	root := commonFolder(append(sortedKeys(sources), studyPath))
	inBundle := func(path string) string { return filepath.Join(bundleFolder, strings.TrimPrefix(path, root)) }
	for path, data := range sources {
		b.files[inBundle(path)] = data
	}
	b.studyFile = inBundle(studyPath)
	return b
}

func (b *bundle) lacks(format string, args ...any) {
	if gap := fmt.Sprintf(format, args...); !slices.Contains(b.gaps, gap) {
		b.gaps = append(b.gaps, gap)
	}
}

func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil {
		return path // there is no working folder, so reading it fails too
	}
	return whole
}

func (b *bundle) read(sources map[string][]byte, paths ...string) {
	for _, path := range paths {
		if path == "" {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			b.lacks("%s is not included: %v.", filepath.Base(path), err)
			continue
		}
		sources[absolute(path)] = data
	}
}

func (b *bundle) gather(s *design.Study, sources map[string][]byte) {
	b.read(sources, s.OwnFiles()...)
	for _, c := range s.Conditions {
		for path, data := range c.Content.Bundle.Files {
			if name, isBuiltIn := content.BuiltInName(path); isBuiltIn {
				b.files[filepath.Join(builtInFolder, name)] = data
			} else {
				sources[absolute(path)] = data
			}
		}
		b.read(sources, c.InForce.Files.Words, c.InForce.Files.Sounds)
		for _, clip := range c.Content.Sounds.Clips {
			b.read(sources, clip.Files...)
		}
		if c.Village.Map != "" {
			b.gatherMap(c, sources)
		}
		if folder := c.InForce.Sound.MusicFolder; folder != "" {
			b.lacks("The music in %s is not included.", filepath.Base(folder))
		}
	}
}

func (b *bundle) gatherMap(c design.Condition, sources map[string][]byte) {
	var buildings []string
	for _, kind := range c.Content.Catalogue.Kinds {
		buildings = append(buildings, kind.ID)
	}
	drawn, err := mapfile.Read(c.Village.Map, buildings)
	if err != nil {
		b.lacks("The map of %s is not included, because of this: %v", c.Name, err)
		return
	}
	b.read(sources, drawn.Files()...)
}

// checkAgainstVisits names each file that is not as the last visit to its condition read it.
func (b *bundle) checkAgainstVisits(f *findings, sources map[string][]byte) {
	included := map[string]bool{}
	for _, data := range slices.Concat(slices.Collect(maps.Values(sources)), slices.Collect(maps.Values(b.files))) {
		included[design.DigestOf(data)] = true
	}
	checked := map[string]bool{}
	for _, p := range slices.Backward(f.parts) {
		if checked[p.Condition] || !p.gotUnderWay() {
			continue
		}
		checked[p.Condition] = true
		for _, path := range sortedKeys(p.Files) {
			if path != startingVillageFile && !included[p.Files[path]] {
				b.lacks("%s is not included as it was when the last visit was ridden.", filepath.Base(path))
			}
		}
	}
}

// checkPaths names each file that another names by a path which holds only on this computer.
func (b *bundle) checkPaths(sources map[string][]byte) {
	home, _ := os.UserHomeDir() // without one, no path starts there
	for _, naming := range sortedKeys(sources) {
		if extension := strings.ToLower(filepath.Ext(naming)); extension != ".yaml" && extension != ".yml" {
			continue
		}
		text, _ := yamlfile.Text(naming, sources[naming]) // it has been read as text once
		for _, path := range sortedKeys(sources) {
			if strings.Contains(text, path) || home != "" && strings.Contains(text, "~"+strings.TrimPrefix(path, home)) {
				b.lacks("%s names %s by its full path, which must be changed to that of the included copy.", filepath.Base(naming), filepath.Base(path))
			}
		}
	}
}

// withoutUnusedCodes renames the listed codes that are in none of the tables, since one may be that of someone who has withdrawn.
func (f *findings) withoutUnusedCodes(studyFile []byte) []byte {
	isUsed := func(code string) bool {
		return slices.ContainsFunc(f.everyone, func(p participantFigures) bool { return strings.EqualFold(p.Code, code) })
	}
	text, err := yamlfile.Text(f.Path, studyFile)
	if err != nil || !slices.ContainsFunc(f.Codes, func(code string) bool { return !isUsed(code) }) {
		return studyFile
	}
	lines := strings.Split(text, "\n")
	for i, code := range slices.Backward(f.Codes) { // so that no change moves a code that is still to come
		at := f.PlaceOfCode(i)
		if isUsed(code) || at.Line < 1 || at.Line > len(lines) {
			continue
		}
		line := []rune(lines[at.Line-1])
		column := min(at.Col-1, len(line))
		lines[at.Line-1] = string(line[:column]) + strings.Replace(string(line[column:]), code, fmt.Sprint("unused-", i+1), 1)
	}
	return []byte(strings.Join(lines, "\n"))
}

// commonFolder is the deepest that holds all of some files, so that the paths between them stay as they are.
func commonFolder(paths []string) string {
	folder := filepath.Dir(paths[0])
	for _, path := range paths {
		for folder != filepath.Dir(folder) && !strings.HasPrefix(path, folder+string(filepath.Separator)) {
			folder = filepath.Dir(folder)
		}
	}
	return folder
}

// bundledFile replaces whatever is there, since a picture or a village is no text.
var bundledFile = outfile.Kind{Name: "a copy of a study's file", Replaces: func(io.Reader) bool { return true }, Private: true, MakesFolders: true}

// write keeps the text of a script that is there already, which its owner may have made their own.
func (b *bundle) write(folder string, f *findings) (err error) {
	files := maps.Clone(b.files)
	files[readmeName] = []byte(b.readme(f))
	files[scriptName] = analysisScript
	if own, err := os.ReadFile(filepath.Join(folder, scriptName)); err == nil {
		files[scriptName] = own
	}
	for _, name := range sortedKeys(files) {
		path := filepath.Join(folder, name)
		outfile.RemoveDrafts(path)
		// A study that is run from its own bundle has nothing to copy.
		if absolute(f.Path) != path {
			err = cmp.Or(err, bundledFile.WriteBytes(path, files[name]))
		}
	}
	return err
}

func (b *bundle) readme(f *findings) string {
	var text strings.Builder
	fmt.Fprintf(&text, `%s

This is an export of the study %q, written by Pedalvale %s with game logic %d.

  report.html       The results. Open it in a browser.
  *.csv             The data. datapackage.json describes every column.
  analysis.R        Fits a mixed model to each measure. It needs R and lme4:  Rscript analysis.R
  %s/            The study file, and the rules and other files that it names.
  %s/         Copies, to read, of the program's own rules and content that the study uses.
  replays/          A recording of each visit, with the files exactly as that visit read them.

To run the same study, copy %[5]s/ somewhere else, and use a Pedalvale with the same game logic:

  pedalvale study check %[7]s

Settings that were given with --set are in settings.csv. The visits were ridden with:

`, f.title(), f.Name, cmp.Or(f.roster.Build, "(unknown)"), sim.Logic, bundleFolder, builtInFolder, filepath.ToSlash(b.studyFile))
	for _, used := range f.logicTable()[1:] {
		fmt.Fprintf(&text, "  Game logic %s, in Pedalvale %s\n", used[0], used[1])
	}
	for _, gap := range b.gaps {
		fmt.Fprintf(&text, "\nNote: %s\n", gap)
	}
	return text.String()
}
