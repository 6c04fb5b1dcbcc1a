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
	data, err := yamlfile.ReadUpTo(nameOrPath, MaxGPXBytes)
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
	var d draft
	if err := readAnyFormat(file, data, &d); err != nil {
		return nil, err
	}
	d.Name = ShortName(cmp.Or(d.Name, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))))
	d.Description = cutTo(longestDescription, d.Description)
	d.Cues = joinLines(d.lines)
	if !slices.ContainsFunc(d.Steps, func(s Step) bool { return s.Kind == Watts }) {
		d.WrittenFor = 0
	}
	return &d.Workout, nil
}

func readAnyFormat(file string, data []byte, d *draft) error {
	const enoughToTell = 8 << 10
	start, _ := yamlfile.ToUTF8(file, data[:min(len(data), enoughToTell)]) // what is not text is of no text format
	if rootOf(string(start)) == "gpx" {
		text, err := yamlfile.ToUTF8(file, data)
		if err != nil {
			return err
		}
		return readGPX(file, text, d)
	}
	if foreign := foreignFormat(data, string(start)); foreign != "" {
		return yamlfile.Pos{File: file}.Errorf("is %s", foreign)
	}
	if len(data) > yamlfile.MaxBytes {
		return yamlfile.TooLarge(file, yamlfile.MaxBytes)
	}
	if isFIT(data) {
		return readFIT(file, data, d)
	}
	text, err := yamlfile.Text(file, data)
	if err != nil {
		return err
	}
	return readText(source{file, text}, d)
}

func readText(src source, d *draft) error {
	switch start := strings.TrimSpace(src.text); {
	case start == "":
		return src.errorAt(0, "is empty; a workout needs at least one step")
	case start[0] == '<':
		return readZwo(src, d)
	case courseSection.MatchString(src.text):
		return readCourse(src, d)
	case isOutline(src.text):
		return readOutline(src, d)
	case strings.EqualFold(filepath.Ext(src.file), ".zwo"):
		return readZwo(src, d)
	}
	return readCourse(src, d)
}
