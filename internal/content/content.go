// Package content reads the files that a lab can replace, or the built-in ones, and checks them against each other.
package content

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/training"
	"pedalvale/internal/content/words"
	"pedalvale/rules"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Content is all of them. It never changes once it is loaded.
type Content struct {
	Catalogue    *world.Catalogue
	Rules, Goats *villagers.Rules
	Story        *story.Story
	// Words, Sounds and Training are not in the Bundle, as no state depends on them.
	Words    *words.Book
	Sounds   *soundfile.File
	Training *training.File
	Bundle   Bundle

	// vocabulary lacks the jobs that the rules add to the Catalogue.
	vocabulary rules.Vocabulary[*villagers.Mind]
}

// Load reads the files that are named, and takes the built-in one for each that is not.
func Load(files config.Files) (c Content, err error) {
	named := func(path, builtIn string) string {
		if path == "" {
			return builtIn
		}
		return filepath.Clean(path)
	}
	b := Bundle{
		Buildings: named(files.Buildings, builtInBuildings), Rules: named(files.Rules, builtInRules), Goats: named(files.Goats, builtInGoats),
		Story: named(files.Story, builtInStory), PenImage: builtInPenImage, PenLegend: builtInPenLegend,
	}
	if files.Pen != "" {
		b.PenImage, b.PenLegend = filepath.Join(files.Pen, "layout.png"), filepath.Join(files.Pen, "legend.yaml")
	}
	if c, err = read(b, fromDisk); err == nil {
		c.Words, err = Parse(files.Words, nil, words.Parse)
	}
	if err == nil {
		c.Sounds, err = Parse(files.Sounds, nil, c.parseSounds)
	}
	if err == nil {
		c.Training, err = Parse(files.Training, assets.Training, training.Parse)
	}
	return c, err
}

// Unpack reads content from a bundle alone, and gives it some words.
func Unpack(b Bundle, book *words.Book) (Content, error) {
	c, err := read(b, b.source)
	c.Words = book
	return c, err
}

// WithRulesOf returns the content with the rules in another bundle of it.
func (c Content) WithRulesOf(b Bundle) (Content, error) {
	c.Bundle.Rules = b.Rules
	c.Bundle.Goats = b.Goats
	c.Bundle.Includes = b.Includes
	return c.withRules(b.source)
}

func read(b Bundle, from source) (c Content, err error) {
	b.Files = map[string][]byte{}
	c.Bundle, from = b, from.noting(b.Files)
	if c.Catalogue, err = parseFrom(from, b.Buildings, world.ParseCatalogue); err != nil {
		return c, err
	}
	if c.Catalogue.Pen, err = readPen(from, b); err != nil {
		return c, err
	}
	parseStory := story.Parse
	if b.Story == builtInStory {
		parseStory = story.ParseFitting
	}
	c.Story, err = parseFrom(from, b.Story, func(name string, data []byte) (*story.Story, error) { return parseStory(name, data, c.Catalogue) })
	if err != nil {
		return c, err
	}
	c.vocabulary = villagers.Vocabulary(c.Catalogue)
	c.vocabulary.ShippedPrefix = builtInPrefix
	if c, err = c.withRules(from); err != nil {
		return c, err
	}
	for _, job := range c.Rules.Jobs() {
		c.Catalogue.AddJob(world.Job{ID: job.ID, Title: job.Title, Tool: job.Tool}, job.Hands)
	}
	return c, nil
}

// WithParams returns the content with other values for some of the villagers' rules' parameters.
func (c Content) WithParams(values map[string]float64) (Content, error) {
	if len(values) == 0 {
		return c, nil
	}
	c.Bundle.Params = values
	return c.withRules(c.Bundle.source)
}

func (c Content) withRules(from source) (_ Content, err error) {
	c.Bundle.Files = maps.Clone(c.Bundle.Files)
	from = from.noting(c.Bundle.Files)
	known := c.Bundle.Includes
	c.Bundle.Includes = nil
	parser := func(shipped string) func(string, []byte) (*villagers.Rules, error) {
		include := func(including, name string) (path string, data []byte, err error) {
			path, isKnown := known[including][name]
			if isKnown {
				data, err = from(path)
			} else {
				path, data, err = from.includer(shipped)(including, name)
			}
			if _, isBuiltIn := BuiltInName(path); !isBuiltIn { // which means one file to villagers, and another to goats
				c.Bundle.noteInclude(including, name, path)
			}
			return path, data, err
		}
		return func(name string, data []byte) (*villagers.Rules, error) {
			return rules.ParseIncluding(name, data, c.vocabulary, include)
		}
	}
	running := c.Rules
	if c.Rules, err = parseFrom(from, c.Bundle.Rules, parser(builtInRules)); err != nil {
		return c, err
	}
	if running != nil && !slices.Equal(running.Jobs(), c.Rules.Jobs()) {
		return c, yamlfile.Pos{File: c.Bundle.Rules}.Errorf("its jobs cannot change during a ride; end the ride, and start another")
	}
	if c.Rules, err = c.Rules.WithParams(c.Bundle.Params); err != nil {
		return c, fmt.Errorf("%s: %w", c.Bundle.Rules, err)
	}
	if c.Goats, err = parseFrom(from, c.Bundle.Goats, parser(builtInGoats)); err == nil && len(c.Goats.Jobs()) > 0 {
		err = yamlfile.Pos{File: c.Bundle.Goats}.Errorf("goats have no jobs; remove the list of them")
	}
	return c, err
}

// BuiltIn returns the content that ships inside the program.
func BuiltIn() Content {
	c, err := Load(config.Files{})
	if err != nil {
		panic(err) // the files are part of the program
	}
	return c
}

// ParseRules reads a villagers' rule file for the catalogue's goods and jobs. What it includes comes from the disk.
func (c Content) ParseRules(name string, data []byte) (*villagers.Rules, error) {
	return rules.ParseIncluding(name, data, c.vocabulary, source(fromDisk).includer(builtInRules))
}

func (c Content) parseSounds(name string, data []byte) (*soundfile.File, error) {
	var buildings []string
	for _, kind := range c.Catalogue.Kinds {
		buildings = append(buildings, kind.ID)
	}
	return soundfile.Parse(name, data, buildings)
}

// Warnings returns what is allowed in the files, but probably a slip.
func (c Content) Warnings() []error {
	warnings := slices.Concat(c.Rules.Warnings(), c.Goats.Warnings())
	if len(c.Rules.Jobs()) > 0 && !c.Rules.Calls("work") {
		warnings = append(warnings, yamlfile.Pos{File: c.Bundle.Rules, Line: 1, Col: 1}.Errorf(
			`warning: no rule says work, so the goal list rests and gives no one these jobs; add "- include: builtin" to the rules`))
	}
	if c.Rules.Calls("work") && !slices.ContainsFunc(c.Catalogue.Goals, func(g world.Goal) bool { return g.Job == world.JobBuild }) {
		warnings = append(warnings, yamlfile.Pos{File: c.Bundle.Buildings}.Errorf("warning: no goal has job: build, so no one is sent to raise a site; add one under goals"))
	}
	if c.Words != nil {
		warnings = append(warnings, c.Words.Warnings(c.Catalogue.Goods)...)
	}
	if c.Sounds != nil {
		warnings = append(warnings, c.Sounds.Warnings...)
	}
	return warnings
}

// Parse parses the file at path, or the built-in one if path is empty.
func Parse[T any](path string, builtIn []byte, parse func(name string, data []byte) (*T, error)) (*T, error) {
	from := source(yamlfile.ReadFile)
	if path == "" {
		from = func(string) ([]byte, error) { return builtIn, nil }
	}
	return parseFrom(from, cmp.Or(path, "(built in)"), parse)
}

func parseFrom[T any](from source, path string, parse func(name string, data []byte) (*T, error)) (*T, error) {
	data, err := from(path)
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}
