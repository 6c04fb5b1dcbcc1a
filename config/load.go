package config

import (
	_ "embed"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

//go:embed defaults.yaml
var defaultsFile string

// DefaultsFile returns a commented settings file that holds every default.
func DefaultsFile() string { return defaultsFile }

// Defaults returns the settings in force when no file changes them.
func Defaults() Settings {
	var s Settings
	if _, err := yamlfile.Decode("defaults.yaml", []byte(defaultsFile), &s); err != nil {
		panic(err) // the file is part of the program
	}
	return s
}

// Load returns the defaults, changed by the file at path unless that is empty,
// and then by overrides of the form section.key=value.
func Load(path string, overrides []string) (Settings, error) {
	if path == "" {
		return LoadAll(nil, overrides)
	}
	return LoadAll([]Source{{path, filepath.Dir(path)}}, overrides)
}

// Source is a settings file, whose relative paths start in Dir.
type Source struct{ Path, Dir string }

// LoadAll is [Load] for several files, each of which changes what the earlier ones say.
func LoadAll(files []Source, overrides []string) (Settings, error) {
	s := Defaults()
	var sources []*yamlfile.Node
	for i, file := range files {
		data, err := yamlfile.ReadFile(file.Path)
		if err != nil {
			return s, err
		}
		root, err := yamlfile.Decode(file.Path, data, &s)
		if err != nil {
			return s, err
		}
		if i < len(files)-1 {
			file.Dir = absolute(file.Dir) // or the next file would take its paths for its own
		}
		s.anchorPaths(file.Dir)
		sources = append(sources, root)
	}
	return s.overridden(sources, overrides)
}

// With returns the settings changed by overrides of the form section.key=value.
func (s Settings) With(overrides []string) (Settings, error) {
	s.Controls.Bindings = maps.Clone(s.Controls.Bindings)
	return s.overridden(nil, overrides)
}

// Amended returns the settings changed by part of a YAML file, whose relative paths start in dir.
func (s Settings) Amended(by *yamlfile.Node, dir string) (Settings, error) {
	s.Controls.Bindings = maps.Clone(s.Controls.Bindings)
	s.anchorPaths(absolute("."))
	if err := by.Decode(&s); err != nil {
		return s, err
	}
	s.anchorPaths(absolute(dir))
	return s, s.check([]*yamlfile.Node{by})
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

func (s Settings) overridden(sources []*yamlfile.Node, overrides []string) (Settings, error) {
	for _, override := range overrides {
		root, err := parseOverride(override)
		if err == nil {
			err = root.Decode(&s)
		}
		if err != nil {
			return s, err
		}
		sources = append(sources, root)
	}
	s.anchorPaths("") // for ~, which no shell expands after key=
	return s, s.check(sources)
}

// anchorPaths expands ~/, and makes relative paths start in dir unless that is empty.
func (s *Settings) anchorPaths(dir string) {
	paths := []*string{&s.Files.Rules, &s.Files.Buildings, &s.Files.Story, &s.Files.Goats, &s.Files.Pen, &s.Files.Words, &s.Files.Sounds, &s.Files.Training, &s.Sound.MusicFolder, &s.Records.ExportFolder, &s.Console.TokenFile, &s.Kiosk.RideCodeFile}
	if s.Bike.IsDialectFile() {
		paths = append(paths, &s.Bike.Kind)
	}
	for _, p := range paths {
		home, err := os.UserHomeDir()
		if rest, fromHome := strings.CutPrefix(*p, "~/"); fromHome && err == nil {
			*p = filepath.Join(home, rest)
		} else if *p != "" && dir != "" && !filepath.IsAbs(*p) {
			*p = filepath.Join(dir, *p)
		}
	}
}
