package soundfile

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/assets"
	"pedalvale/internal/base/yamlfile"
)

// The limits of a file, with the built-in entries counted.
const (
	MaxEntries = 500 // clips, and ambient sources
	MaxTakes   = 32
)

// heading is a file with its entries still unread, since each is laid over the built-in one of its name.
type heading struct {
	Output      `yaml:",inline"`
	Attenuation Attenuation    `yaml:"attenuation"`
	Clips       *yamlfile.Node `yaml:"clips"`
	Ambient     *yamlfile.Node `yaml:"ambient"`
}

// Schema describes a sound file to an editor.
func Schema() yamlfile.Schema {
	return yamlfile.SchemaOf[heading]().Put("clips", yamlfile.SchemaOf[map[string]Clip]()).Put("ambient", yamlfile.SchemaOf[map[string]Ambient]())
}

// Parse lays a file over the built-in one. Its clips' files are named from its own
// folder, and are not opened. Buildings are the IDs that its sources may stand at.
func Parse(name string, data []byte, buildings []string) (*File, error) {
	var builtIn heading
	if _, err := yamlfile.Decode("(built in)", assets.Sounds, &builtIn); err != nil {
		return nil, err
	}
	own := heading{Output: builtIn.Output, Attenuation: builtIn.Attenuation}
	if _, err := yamlfile.Decode(name, data, &own); err != nil {
		return nil, err
	}
	r := reader{
		File: File{Output: own.Output, Clips: map[string]*Clip{}}, ambient: map[string]*Ambient{},
		usual: own.Attenuation, folder: filepath.Dir(name),
	}
	// The built-in file may name buildings that a lab has done away with.
	if err := errors.Join(eachEntry(builtIn.Clips, r.readClip), eachEntry(builtIn.Ambient, r.readAmbient)); err != nil {
		return nil, err
	}
	r.isOwn, r.buildings = true, buildings
	builtInClips := r.clipNames()
	if err := eachEntry(own.Clips, r.readClip); err != nil {
		return nil, err
	}
	if err := eachEntry(own.Ambient, r.readAmbient); err != nil {
		return nil, err
	}
	if own.Clips != nil {
		for _, key := range own.Clips.Keys {
			plays := func(a *Ambient) bool { return a.Clip == key.Text }
			if !slices.Contains(builtInClips, key.Text) && !slices.ContainsFunc(r.Ambient, plays) {
				advice := cmp.Or(yamlfile.Suggest(key.Text, builtInClips), "; name it as the clip of a source under ambient")
				r.Warnings = append(r.Warnings, key.Pos.Errorf("warning: nothing plays the clip %.40q%s", key.Text, advice))
			}
		}
	}
	return &r.File, nil
}

func eachEntry(entries *yamlfile.Node, read func(key, entry *yamlfile.Node) error) error {
	switch {
	case entries == nil || entries.Kind == yamlfile.Null:
		return nil
	case entries.Kind != yamlfile.Map:
		return entries.Pos.Errorf("this must be entries by name, such as axe: {gain: 0.5}, not %v", entries.Kind)
	}
	for i, key := range entries.Keys {
		if entry := entries.Items[i]; entry.Kind != yamlfile.Map {
			return entry.Pos.Errorf("%.40s must have keys and values, such as {file: mine.wav} for a clip or {clip: wind} for a source", key.Text)
		} else if err := read(key, entry); err != nil {
			return err
		}
	}
	return nil
}

type reader struct {
	File
	ambient   map[string]*Ambient
	usual     Attenuation
	folder    string
	isOwn     bool
	buildings []string
}

func (r *reader) clipNames() []string { return slices.Sorted(maps.Keys(r.Clips)) }

func (r *reader) readClip(key, entry *yamlfile.Node) error {
	c, known := r.Clips[key.Text]
	if !known {
		c = &Clip{Gain: 1, Attenuation: r.usual, Cone: Cone{360, 360, 0}}
	}
	if err := entry.Decode(c); err != nil {
		return err
	}
	if entry.Get("cone") != nil && entry.Get("cone").Get("inner_deg") == nil {
		c.Cone.Inner = min(c.Cone.Inner, c.Cone.Outer)
	}
	switch {
	case !known && len(r.Clips) == MaxEntries:
		return key.Pos.Errorf("there are more clips than the limit of %d", MaxEntries)
	case !known && r.isOwn && len(c.Files) == 0:
		return key.Pos.Errorf("%.40q is no built-in clip, so it needs a file%s", key.Text, yamlfile.Suggest(key.Text, r.clipNames()))
	case len(c.Files) > MaxTakes:
		return entry.At("file").Errorf("there are more files than the limit of %d for a clip", MaxTakes)
	case c.Cone.Inner > c.Cone.Outer:
		return entry.At("cone").Errorf("inner_deg is %g, and must not be above outer_deg, %g", c.Cone.Inner, c.Cone.Outer)
	}
	for i, file := range c.Files {
		if !filepath.IsAbs(file) {
			c.Files[i] = filepath.Join(r.folder, strings.ReplaceAll(file, `\`, "/"))
		}
	}
	r.Clips[key.Text], c.Pos, c.Far = c, entry.At("file"), max(c.Far, c.Near)
	return nil
}

func (r *reader) readAmbient(key, entry *yamlfile.Node) error {
	a := r.ambient[key.Text]
	if a == nil && entry.Get("clip") == nil {
		return key.Pos.Errorf("%.40q is no built-in source, so it needs a clip%s", key.Text, yamlfile.Suggest(key.Text, slices.Sorted(maps.Keys(r.ambient))))
	}
	if a == nil {
		a = &Ambient{Loop: true, WhenSilent: "play"}
		r.ambient[key.Text], r.Ambient = a, append(r.Ambient, a)
	}
	places := 0
	for _, place := range []string{"building", "landmark", "place"} {
		if entry.Get(place) != nil {
			places, a.Buildings, a.Landmark, a.Place = places+1, nil, "", nil
		}
	}
	if err := entry.Decode(a); err != nil {
		return err
	}
	const shortestGap = 100 * time.Millisecond
	switch {
	case len(r.Ambient) > MaxEntries:
		return key.Pos.Errorf("there are more ambient sources than the limit of %d", MaxEntries)
	case r.Clips[a.Clip] == nil:
		return entry.At("clip").Errorf("unknown clip %.40q%s", a.Clip, yamlfile.Suggest(a.Clip, r.clipNames()))
	case places > 1:
		return key.Pos.Errorf("%.40s is in two places; give one of building, landmark and place", key.Text)
	case a.Place != nil && len(a.Place) != 2:
		return entry.At("place").Errorf("place must be two numbers, [x_m, z_m]")
	case a.Every > 0 && a.Every < shortestGap:
		return entry.At("every").Errorf("every must be at least %v, or 0s for a source that plays on", shortestGap)
	case a.Every == 0 && a.Spread > 0 && entry.Get("spread_m") != nil:
		return entry.At("spread_m").Errorf("only a source with every is spread; add one such as every: 5s, or remove this")
	}
	for _, building := range a.Buildings {
		if r.isOwn && entry.Get("building") != nil && !slices.Contains(r.buildings, building) {
			return entry.At("building").Errorf("unknown building %.40q%s", building, yamlfile.Suggest(building, r.buildings))
		}
	}
	return errors.Join(a.By.check(entry.Get("by")), a.PitchBy.check(entry.Get("pitch_by")))
}

func (f Factors) check(written *yamlfile.Node) error {
	if written == nil {
		return nil
	}
	var known []string
	for _, measure := range measures {
		known = append(known, string(measure))
	}
	for i, key := range written.Keys {
		if !slices.Contains(known, key.Text) {
			return key.Pos.Errorf("unknown measure %.40q%s", key.Text, yamlfile.Suggest(key.Text, known))
		}
		if len(f[Measure(key.Text)]) != 2 {
			return written.Items[i].Pos.Errorf("%s needs two factors, for 0 and for 1, such as [0, 1]", key.Text)
		}
	}
	return nil
}
