package workout

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/assets"
	"pedalvale/internal/base/yamlfile"
)

// Load returns the built-in workout of that name, or else reads the file at that path.
func Load(nameOrPath string) (*Workout, error) {
	if names := BuiltinNames(); !strings.ContainsAny(nameOrPath, "./") {
		if name := strings.ToLower(nameOrPath); slices.Contains(names, name) {
			data, err := assets.Workouts.ReadFile("workouts/" + name + ".zwo")
			if err != nil {
				return nil, err
			}
			return Parse(name+".zwo", data)
		}
		if _, err := os.Stat(nameOrPath); errors.Is(err, fs.ErrNotExist) {
			return nil, yamlfile.Pos{File: nameOrPath}.Errorf("is neither a file nor a built-in workout%s", yamlfile.Suggest(nameOrPath, names))
		}
	}
	data, err := yamlfile.ReadFile(nameOrPath)
	if err != nil {
		return nil, err
	}
	return Parse(nameOrPath, data)
}

// BuiltinNames returns the names that [Load] knows, sorted.
func BuiltinNames() []string {
	files, _ := fs.Glob(assets.Workouts, "workouts/*.zwo") // the pattern is well formed
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".zwo")
	}
	return files
}

// Parse reads a file's content, which tells its format. Every error is a [*yamlfile.Error].
func Parse(file string, data []byte) (*Workout, error) {
	text, err := yamlfile.Text(file, data)
	if err != nil {
		return nil, err
	}
	var d draft
	src := source{file, text}
	switch start := strings.TrimSpace(text); {
	case start == "":
		err = src.errorAt(0, "is empty; a workout needs at least one step")
	case start[0] == '<' || strings.EqualFold(filepath.Ext(file), ".zwo") && !courseSection.MatchString(text):
		err = readZwo(src, &d)
	default:
		err = readCourse(src, &d)
	}
	if err != nil {
		return nil, err
	}
	d.Name = ShortName(cmp.Or(d.Name, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))))
	d.Description = cutTo(longestDescription, d.Description)
	slices.SortStableFunc(d.Cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	return &d.Workout, nil
}
