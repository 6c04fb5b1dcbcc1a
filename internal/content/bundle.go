package content

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/assets"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/rules"
)

// Bundle is the bytes that some content was read from, and is enough to read it again anywhere. It is made to be JSON.
type Bundle struct {
	// These are keys of Files.
	Buildings string `json:"buildings"`
	Rules     string `json:"rules"`
	Goats     string `json:"goats"`
	Story     string `json:"story"`
	PenImage  string `json:"pen_image"`
	PenLegend string `json:"pen_legend"`
	// Params are values for the rules' parameters, which win over the files'.
	Params map[string]float64 `json:"params,omitempty"`
	// Files has those that the rules include too. It is replaced, never changed.
	Files map[string][]byte `json:"files"`
	// Includes has the key of each file that rules include, by the key of the file that names it and then by that name.
	// The paths say as much, so only a bundle that is [Bundle.WithoutFolders] needs it.
	Includes map[string]map[string]string `json:"-" cbor:"includes"`
}

// WithoutFolders returns the bundle for another computer, with a number in place of each file's folder, since that may hold a user's name.
func (b Bundle) WithoutFolders() Bundle {
	renamed := map[string]string{}
	rename := func(path string) string {
		if _, isBuiltIn := BuiltInName(path); isBuiltIn {
			return path
		}
		if renamed[path] == "" {
			renamed[path] = fmt.Sprintf("%d/%s", len(renamed)+1, strings.ToValidUTF8(filepath.Base(path), "?"))
		}
		return renamed[path]
	}
	// These come first, so that no later rules can take their numbers.
	sent := Bundle{
		Buildings: rename(b.Buildings), Story: rename(b.Story), PenImage: rename(b.PenImage), PenLegend: rename(b.PenLegend),
		Rules: rename(b.Rules), Goats: rename(b.Goats),
		Params: b.Params, Files: map[string][]byte{},
	}
	for _, path := range slices.Sorted(maps.Keys(b.Files)) {
		sent.Files[rename(path)] = b.Files[path]
	}
	for from, included := range b.Includes {
		for name, path := range included {
			sent.noteInclude(rename(from), name, rename(path))
		}
	}
	return sent
}

func (b *Bundle) noteInclude(from, name, path string) {
	if b.Includes == nil {
		b.Includes = map[string]map[string]string{}
	}
	if b.Includes[from] == nil {
		b.Includes[from] = map[string]string{}
	}
	b.Includes[from][name] = path
}

// What the built-in files are called, in messages and in a Bundle.
const (
	builtInBuildings = "(built-in buildings)"
	builtInRules     = "(built-in rules)"
	builtInGoats     = "(built-in goats)"
	builtInStory     = "(built-in story)"
	builtInPenImage  = "(built-in pen)"
	builtInPenLegend = "(built-in legend)"
)

// The name of each of those begins with builtInPrefix, and that of a part of the built-in rules with builtInPart.
const builtInPrefix, builtInPart = "(built-in ", "(built-in rules/"

// RulePart returns one of the files that the built-in rules include.
func RulePart(name string) ([]byte, error) {
	data, err := assets.RuleParts.ReadFile("rules/" + name + ".yaml")
	if err == nil {
		return data, nil
	}
	entries, _ := assets.RuleParts.ReadDir("rules") // it is part of the program
	var names []string
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return nil, fmt.Errorf("the built-in rules have no part %.40q%s", name, yamlfile.Suggest(name, names))
}

var builtInFiles = map[string][]byte{
	builtInBuildings: assets.Buildings, builtInRules: assets.Rules, builtInGoats: assets.Goats,
	builtInStory: assets.Story, builtInPenImage: assets.PenImage, builtInPenLegend: assets.PenLegend,
}

// BuiltInName returns a file name for one of a Bundle's paths, if that stands for a built-in file.
func BuiltInName(path string) (name string, isBuiltIn bool) {
	if part, isPart := strings.CutPrefix(path, builtInPart); isPart {
		return "rules/" + strings.TrimSuffix(part, ")") + ".yaml", true
	}
	name, isBuiltIn = map[string]string{
		builtInBuildings: "buildings.yaml", builtInRules: "rules.yaml", builtInGoats: "goats.yaml", builtInStory: "story.yaml",
		builtInPenImage: "pen/layout.png", builtInPenLegend: "pen/legend.yaml",
	}[path]
	return name, isBuiltIn
}

// source is where files come from.
type source func(path string) ([]byte, error)

func fromDisk(path string) ([]byte, error) {
	if data, is := builtInFiles[path]; is {
		return data, nil
	}
	if part, is := strings.CutPrefix(path, builtInPart); is {
		return RulePart(strings.TrimSuffix(part, ")"))
	}
	return yamlfile.ReadFile(path)
}

func (b Bundle) source(path string) ([]byte, error) {
	if data, has := b.Files[path]; has {
		return data, nil
	}
	return nil, yamlfile.Pos{File: path}.Errorf("is missing from the recording")
}

// noting returns a source that adds what it reads to files.
func (s source) noting(files map[string][]byte) source {
	return func(path string) ([]byte, error) {
		data, err := s(path)
		if err == nil {
			files[path] = data
		}
		return data, err
	}
}

// includer finds a file beside the one that names it. The name "builtin" is the shipped file, and "builtin/NAME" a part of the villagers'.
func (s source) includer(shipped string) rules.Includer {
	return func(from, name string) (path string, data []byte, err error) {
		name = strings.ReplaceAll(name, `\`, "/")
		if part, is := strings.CutPrefix(strings.ToLower(name), shippedName+"/"); is && filepath.Ext(part) == "" {
			path = builtInPart + part + ")"
			data, err = s(path)
			return path, data, err
		}
		path = filepath.Clean(name)
		switch {
		case strings.EqualFold(name, shippedName):
			path = shipped
		case !filepath.IsAbs(path):
			path = filepath.Join(filepath.Dir(from), path)
		}
		if data, err = s(path); err != nil {
			err = fmt.Errorf("%w; name a file beside this one, or builtin", err)
		}
		return path, data, err
	}
}

// RuleWatch notices when rule files are saved, in whatever way, by reading them. It belongs to one goroutine.
type RuleWatch struct {
	content Content
	// tried is what the last reading of the rules found, and glimpsed what the last look did. A file that cannot be read is nil.
	tried, glimpsed map[string][]byte
}

// WatchRules returns nil if no rules come from a file.
func (c Content) WatchRules() *RuleWatch {
	if c.Bundle.Rules == builtInRules && c.Bundle.Goats == builtInGoats {
		return nil
	}
	w := &RuleWatch{content: c, tried: map[string][]byte{}}
	_, _ = c.withRules(source(c.Bundle.source).noting(w.tried)) // they have been read once
	return w
}

// Look reports a change once two looks agree on it, so that half a save is never read.
// It then returns the content with its new rules, or what is wrong with them.
func (w *RuleWatch) Look() (c Content, changed bool, err error) {
	now := map[string][]byte{}
	for path := range w.tried {
		now[path], _ = fromDisk(path)
	}
	same := func(other map[string][]byte) bool {
		return maps.EqualFunc(now, other, func(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) })
	}
	settled := same(w.glimpsed)
	if w.glimpsed = now; !settled || same(w.tried) {
		return c, false, nil
	}
	w.tried = map[string][]byte{}
	c, err = w.content.withRules(func(path string) (data []byte, err error) {
		w.tried[path], err = fromDisk(path)
		return w.tried[path], err
	})
	return c, true, err
}
