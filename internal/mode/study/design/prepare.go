package design

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/records/store"
)

// Prepare also reads every file that the study names. Of the computer's own settings it keeps the devices, the
// picture, the sound and any stricter limits, so that the file and the overrides alone say how a condition plays.
func Prepare(path string, base config.Settings, overrides []string) (*Study, error) {
	r, err := read(path)
	if err != nil {
		return nil, err
	}
	own, usual := base, config.Defaults()
	r.houseLoad = own.Load
	r.house = own.Rider
	base.Rider = config.Rider{}
	base.Files = config.Files{Words: own.Files.Words, Sounds: own.Files.Sounds}
	config.GameOf(&usual).PutIn(&base)
	base.Town.Stories = false
	base.Controls.AutoSteer = false
	base.Controls.HandsFree = false
	base.Display.HideFigures = false
	base, err = base.With(overrides)
	if err == nil && r.Settings != nil {
		base, err = base.Amended(r.Settings, filepath.Dir(path))
	}
	if err != nil {
		return nil, err
	}
	for i := range r.Phases {
		r.openWorkout(&r.Phases[i].Load, r.item("phases", i), r.Phases[i:i+1], true)
	}
	for i := range r.Conditions {
		r.prepare(&r.Conditions[i], r.item("conditions", i), base)
	}
	return r.Study, errors.Join(r.faults...)
}

func (r *reader) prepare(c *Condition, n *yamlfile.Node, base config.Settings) {
	r.adopt(n.Pos, r.loadContent(c, n, base))
	c.Village.Map = r.beside(c.Village.Map)
	if c.Village.File != "" {
		var err error
		c.Village.Stored, err = store.ReadVillage(r.beside(c.Village.File))
		if err == nil {
			err = r.hash(r.beside(c.Village.File))
		}
		r.adopt(n.At("village.file"), err)
	}
	r.openWorkout(&c.Load, n, r.Phases, false)
}

func (r *reader) loadContent(c *Condition, n *yamlfile.Node, base config.Settings) (err error) {
	c.InForce = base
	if c.Settings != nil {
		c.InForce, err = base.Amended(c.Settings, filepath.Dir(r.Path))
	}
	c.InForce.Load = r.limited(c.InForce.Load)
	if err == nil && c.Rules != "" {
		c.InForce.Files.Rules, err = content.RulesBeside(n.Get("rules"))
	}
	if err == nil {
		c.Content, err = content.Load(c.InForce.Files)
	}
	if err != nil {
		return err
	}
	if c.Content, err = c.Content.WithParams(c.Params); err != nil {
		return n.At("params").Errorf("%v", err)
	}
	return nil
}

// limited holds a condition to the computer's limits on the load, where those are stricter than the usual ones.
func (r *reader) limited(load config.Loads) config.Loads {
	usual := config.Defaults().Load
	if r.houseLoad.TorqueCap < usual.TorqueCap {
		load.TorqueCap = min(load.TorqueCap, r.houseLoad.TorqueCap)
	}
	if r.houseLoad.Rise < usual.Rise {
		load.Rise = min(load.Rise, r.houseLoad.Rise)
	}
	return load
}

// openWorkout checks that one lasts for the phases that it would set the load of.
func (r *reader) openWorkout(l *Load, n *yamlfile.Node, phases []Phase, own bool) {
	if l.Workout == "" {
		return
	}
	source := l.Workout
	isFile := !slices.Contains(workout.BuiltinNames(), source)
	if isFile {
		source = r.beside(source)
	}
	var err error
	l.workout, err = workout.Load(source)
	if err == nil && isFile {
		err = r.hash(source)
	}
	if err != nil {
		r.adopt(n.At("workout"), err)
		return
	}
	for _, p := range phases {
		if (own || p.takesConditionsLoad()) && l.workout.Duration() < p.For {
			r.fail(n.At("workout"), "this workout lasts %v, and the phase %s %v; shorten the phase", l.workout.Duration(), p.Name, p.For)
		}
	}
}

// adopt takes a fault of another file, once. One with no line of its own is put at the place that names the file.
func (r *reader) adopt(at yamlfile.Pos, err error) {
	if fault, placed := errors.AsType[*yamlfile.Error](err); err != nil && (!placed || fault.Pos.Line == 0) {
		r.fail(at, "%v", err)
	} else if err != nil && !slices.ContainsFunc(r.faults, func(known error) bool { return known.Error() == err.Error() }) {
		r.faults = append(r.faults, err)
	}
}

func (r *reader) hash(path string) error {
	data, err := os.ReadFile(path)
	r.hashes[path] = DigestOf(data)
	return err
}

// Planned returns the settings that the study file alone gives a condition, which may be nil.
func (s *Study) Planned(c *Condition) config.Settings {
	settings := config.Defaults()
	nodes := []*yamlfile.Node{s.Settings}
	if c != nil {
		nodes = append(nodes, c.Settings)
	}
	for _, n := range nodes {
		if n != nil {
			settings, _ = settings.Amended(n, filepath.Dir(s.Path)) // Prepare reports any fault, and an export goes on despite one
		}
	}
	return settings
}

// FilesOf gives the digests of the study's files and a condition's content, by path.
func (s *Study) FilesOf(c *Condition) map[string]string {
	files := maps.Clone(s.hashes)
	for path, data := range c.Content.Bundle.Files {
		files[path] = DigestOf(data)
	}
	return files
}
