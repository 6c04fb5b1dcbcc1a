package study

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/mode/study/design"
)

// terms are the things that shape a visit, each under a name such as "load.base_w". One that is left out is not known.
// Names and values are a stored format: a visit is held to those of the visits before it.
type terms map[string]string

const (
	studyFileTerm       = "study file"
	phasesTerm          = "phases"
	filesTerm           = "files"
	logicTerm           = "game logic"
	startingVillageFile = "(starting village)"
)

// change is a term that differs from what it was, or from what the study file asks for.
type change struct {
	Term string `json:"term"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

func (c change) String() string {
	return fmt.Sprintf("%s was %s, and is now %s", c.Term, cmp.Or(c.Was, "unset"), cmp.Or(c.Now, "unset"))
}

// changesTo compares the terms that both know.
func (t terms) changesTo(now terms) (changes []change) {
	// The file's digest only stands in for what it said, so that a comment or a longer list of codes is no change.
	bothSpelledOut := t[phasesTerm] != "" && now[phasesTerm] != ""
	for _, name := range sortedKeys(t) {
		value, known := now[name]
		if known && value != t[name] && (name != studyFileTerm || !bothSpelledOut) {
			changes = append(changes, change{name, t[name], value})
		}
	}
	return changes
}

// joined returns all of some terms. The later win.
func joined(all ...terms) terms {
	whole := terms{}
	for _, t := range all {
		maps.Copy(whole, t)
	}
	return whole
}

// take removes those that are named, and returns them.
func (t terms) take(names ...string) terms {
	taken := terms{}
	for _, name := range names {
		if value, known := t[name]; known {
			taken[name] = value
			delete(t, name)
		}
	}
	return taken
}

// without returns those that differ from the usual.
func (t terms) without(usual terms) terms {
	rest := maps.Clone(t)
	maps.DeleteFunc(rest, func(name, value string) bool { return usual[name] == value })
	return rest
}

var (
	// equipmentSettings go with the computer and its devices. They are stored and shown, and may differ between visits.
	equipmentSettings = []string{"bike.power", "display.size", "display.quality", "display.fullscreen", "controls.dead_zone"}
	// riderLimits may differ between visits too, since no one should need an amendment to be kept safe.
	riderLimits = []string{"rider.ceiling_w", "rider.pulse_limit_bpm", "rider.top_level"}
	// idleSettings find the devices or keep the records, and a participant meets none of them. Files go by their contents.
	idleSettings = []string{"bike.kind", "bike.port", "bike.sensors", "bike.search", "controls.bindings", "kiosk", "console", "records", "files", "sound.music_folder"}
	// recordedSections are those that a replay holds, beside the rider's.
	recordedSections = []string{"load", "motion", "energy", "valley", "villagers"}
)

// settingTerms names each setting as --set does. Any that is not known to be idle is taken to shape a visit.
func settingTerms(s config.Settings) terms {
	text, err := yaml.Marshal(s)
	if err != nil {
		panic(err) // settings are plain values
	}
	root, err := yamlfile.Parse("the settings", text)
	if err != nil {
		panic(err)
	}
	t := terms{}
	t.addNode("", root)
	return t
}

func (t terms) addNode(name string, n *yamlfile.Node) {
	switch {
	case slices.Contains(idleSettings, name):
	case n.Kind == yamlfile.Map:
		for i, key := range n.Keys {
			t.addNode(strings.TrimPrefix(name+"."+key.Text, "."), n.Items[i])
		}
	case n.Kind == yamlfile.List:
		for i, item := range n.Items {
			t.addNode(name+"."+strconv.Itoa(i+1), item)
		}
	default:
		t[name] = n.Text
	}
}

// shapingSettings gives those in force that a visit is held to. A limit that is stricter than the planned one counts as the planned one.
func shapingSettings(inForce, planned config.Settings) terms {
	inForce.Load.TorqueCap = max(inForce.Load.TorqueCap, planned.Load.TorqueCap)
	inForce.Load.Rise = max(inForce.Load.Rise, planned.Load.Rise)
	t := settingTerms(inForce)
	t.take(equipmentSettings...)
	t.take(riderLimits...)
	return t
}

// fileTerms is given digests by path. It names those that a condition reads by their last names, since a study can be run from any folder.
func (e *edition) fileTerms(condition string, files map[string]string) terms {
	byName := map[string][]string{}
	for path, digest := range files {
		if name := lastName(path); digest != e.Digest && !slices.Contains(e.Unread[condition], name) {
			byName[name] = append(byName[name], short(digest))
		}
	}
	t := terms{}
	for name, digests := range byName {
		slices.Sort(digests)
		t["file "+name] = strings.Join(digests, " ")
	}
	delete(byName, startingVillageFile)                                     // which is known only of the condition that is ridden
	isPart := func(name string) bool { return strings.Contains(name, "/") } // of the built-in rules, which a listed file includes
	t[filesTerm] = strings.Join(slices.DeleteFunc(sortedKeys(byName), isPart), ", ")
	return t
}

// lastName keeps the whole of a built-in file's, which is no path.
func lastName(path string) string {
	if _, isBuiltIn := content.BuiltInName(path); isBuiltIn {
		return path
	}
	return filepath.Base(path)
}

// short is enough of a digest to tell versions of a file apart.
func short(digest string) string { return fmt.Sprintf("%.12s", digest) }

// mediaTerms tell what is read and heard: the words and the sounds by their files' contents, and the music by its files' names.
func mediaTerms(s config.Settings) terms {
	t := terms{"files.words": "", "files.sounds": "", "sound.music_folder": ""}
	for name, path := range map[string]string{"files.words": s.Files.Words, "files.sounds": s.Files.Sounds} {
		if path != "" {
			data, _ := yamlfile.ReadFile(path) // the content has just been loaded from it
			t[name] = short(design.DigestOf(data))
		}
	}
	if s.Sound.MusicFolder != "" {
		entries, _ := os.ReadDir(s.Sound.MusicFolder) // one that cannot be read plays nothing, as an empty one does
		var names []byte
		for _, entry := range entries {
			names = fmt.Appendln(names, entry.Name())
		}
		t["sound.music_folder"] = short(design.DigestOf(names))
	}
	return t
}

// inForceTerms gives all that a condition is ridden with, beside what its file spells out.
func inForceTerms(s *design.Study, c *design.Condition, e *edition) terms {
	return joined(shapingSettings(c.InForce, s.Planned(c)), mediaTerms(c.InForce), e.fileTerms(c.Name, s.FilesOf(c)))
}
