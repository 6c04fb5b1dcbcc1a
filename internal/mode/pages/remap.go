package pages

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/base/prefs"
	"pedalvale/internal/content/words"
)

// Remap is the settings' bindings, with those made on the screen. For a kind of
// device that has been remapped there, the screen's replace all of the settings'.
type Remap struct {
	file     prefs.File[remapped]
	settings hw.Bindings
	chosen   hw.Bindings
}

type remapped struct {
	Bindings hw.Bindings `yaml:"bindings"`
}

// LoadRemap reads a data folder's bindings. With an error, it gives a Remap that has none.
func LoadRemap(dataDir string, settings hw.Bindings) (*Remap, error) {
	r := &Remap{settings: settings, file: prefs.File[remapped]{
		Path: filepath.Join(dataDir, "buttons.yaml"), About: "The buttons chosen in the menu. Delete this file to put them back.",
	}}
	stored, err := r.file.Read()
	r.chosen = stored.Bindings
	if err == nil {
		if err = r.check(); err != nil {
			r.chosen = nil
		}
	}
	return r, err
}

// check is for a file that has been edited.
func (r *Remap) check() error {
	for control, inputs := range r.chosen {
		for _, input := range inputs {
			if other, _ := controlOf(r.chosen, input); other != control {
				return fmt.Errorf("%s: %v would work both %v and %v", r.file.Path, input, other, control)
			}
			if len(on(r.chosen[hw.EaseOff], input.Device)) == 0 && len(on(r.settings[hw.EaseOff], input.Device)) > 0 {
				return fmt.Errorf("%s: ease_off has no %s input", r.file.Path, input.Device)
			}
		}
	}
	return nil
}

// Kinds lists the kinds of device that have been remapped.
func (r *Remap) Kinds() (kinds []string) {
	for _, input := range slices.Concat(slices.Collect(maps.Values(r.chosen))...) {
		kinds = append(kinds, input.Device)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Bindings returns those in force, as a new map.
func (r *Remap) Bindings() hw.Bindings {
	all := only(r.settings, func(kind string) bool { return !slices.Contains(r.Kinds(), kind) })
	for control, inputs := range r.chosen {
		all[control] = append(all[control], inputs...)
	}
	return all
}

// vital controls are never left without an input: with them a rider can stop, and can come back here to mend the rest.
var vital = []hw.Control{hw.EaseOff, hw.Action, hw.Pause, hw.Brake}

// bind gives a control one input on a device. A control that had it takes the other's in exchange.
func (r *Remap) bind(control hw.Control, input hw.Binding, device hw.InputDevice, book *words.Book) (said string, notRemembered error) {
	own := only(r.Bindings(), func(kind string) bool { return kind == input.Device })
	other, taken := controlOf(own, input)
	if taken && other == control {
		return "", nil
	}
	if taken {
		own[other] = slices.DeleteFunc(own[other], func(b hw.Binding) bool { return b == input })
		name, otherName := controlName(book, control), controlName(book, other)
		spare := slices.IndexFunc(own[control], device.Has)
		switch {
		case slices.ContainsFunc(own[other], device.Has):
		case spare >= 0:
			own[other] = []hw.Binding{own[control][spare]}
			said = book.Say("buttons.exchanged", "control", name, "other", otherName)
		case slices.Contains(vital, other):
			return book.Say("buttons.vital", "control", otherName), nil
		default:
			said = book.Say("buttons.left_without", "control", otherName)
		}
	}
	own[control] = []hw.Binding{input}
	return said, r.replace(input.Device, own)
}

func (r *Remap) reset(kind string) error { return r.replace(kind, nil) }

func (r *Remap) replace(kind string, own hw.Bindings) error {
	r.chosen = only(r.chosen, func(other string) bool { return other != kind })
	for control, inputs := range own {
		if len(inputs) > 0 {
			r.chosen[control] = append(r.chosen[control], inputs...)
		}
	}
	return r.file.Write(remapped{r.chosen})
}

// only copies the bindings of some kinds of device.
func only(bindings hw.Bindings, wanted func(kind string) bool) hw.Bindings {
	kept := hw.Bindings{}
	for control, inputs := range bindings {
		for _, input := range inputs {
			if wanted(input.Device) {
				kept[control] = append(kept[control], input)
			}
		}
	}
	return kept
}

func on(inputs []hw.Binding, kind string) []hw.Binding {
	return slices.DeleteFunc(slices.Clone(inputs), func(b hw.Binding) bool { return b.Device != kind })
}

func controlOf(bindings hw.Bindings, input hw.Binding) (hw.Control, bool) {
	for _, control := range slices.Sorted(maps.Keys(bindings)) {
		if slices.Contains(bindings[control], input) {
			return control, true
		}
	}
	return 0, false
}
