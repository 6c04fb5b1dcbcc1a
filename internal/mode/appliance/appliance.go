// Package appliance is what a computer that runs only the game needs in place of a shell: setting up with the pad,
// and looking after it with a USB stick. Package launch runs it as a kiosk, or for a home.
package appliance

import (
	"context"
	"log/slog"
	"path/filepath"
	"time"

	"pedalvale/internal/base/prefs"
	"pedalvale/internal/device/machine"
	"pedalvale/internal/mode/kiosk"
)

// Use is what an appliance is for.
type Use string

// An appliance is Undecided until it has been set up.
const (
	Undecided Use = ""
	Home      Use = "home"
	Kiosk     Use = "kiosk"
)

// Appliance lasts as long as the program, through every start of the game.
type Appliance struct {
	Machine machine.Machine
	DataDir string
	// SettingsFile is the one that a laptop can edit. Overrides are the command line's.
	SettingsFile string
	Overrides    []string
	// Build names the program, for a report.
	Build string
	Log   *slog.Logger

	chosen choices
	inUse  Start
	// draft is the use that has been chosen in a set-up that is not finished.
	draft Use
	// These are left by one start for the next: a backup to restore first, and the page to open then.
	toRestore *onStick
	reopen    func(*Menu)
	// dealtWith are the files of unsaved rides that the operator has backed up, or given up.
	dealtWith []string
}

// choices are what has been chosen on the screen. They lie in the data folder, so a backup carries them.
type choices struct {
	Use         Use    `yaml:"use,omitempty" oneof:"home kiosk"`
	TimeZone    string `yaml:"time_zone,omitempty"`
	SoundOutput string `yaml:"sound_output,omitempty"`
	// Rules and Language are paths from the data folder.
	Rules    string `yaml:"rules,omitempty"`
	Language string `yaml:"language,omitempty"`
	// KnowsCode means that the operator has been shown a kiosk's code or has chosen it, so that the screen must not show it.
	KnowsCode bool `yaml:"knows_code,omitempty"`
}

func (a *Appliance) choicesFile() prefs.File[choices] {
	return prefs.File[choices]{Path: a.inData("appliance.yaml"), About: "How this appliance was set up. Delete this file to set it up again."}
}

// readChoices takes an appliance whose choices are damaged for a kiosk if it has been one, or its visitors would get the set-up.
func (a *Appliance) readChoices() (choices, error) {
	chosen, err := a.choicesFile().Read()
	if err == nil {
		return chosen, nil
	}
	if code, _ := kiosk.OwnCode(a.DataDir); code != nil {
		return choices{Use: Kiosk, KnowsCode: true}, err
	}
	return choices{}, err
}

// choose changes the choices only if they can be stored.
func (a *Appliance) choose(change func(*choices)) error {
	changed := a.chosen
	change(&changed)
	if err := a.choicesFile().Write(changed); err != nil {
		return err
	}
	a.chosen = changed
	return nil
}

func (a *Appliance) inData(name string) string {
	return filepath.Join(a.DataDir, filepath.FromSlash(name))
}

// applyChoices gives the computer the time zone and the sound output, which it lacks if they came in a backup.
// It sets [time.Local], so nothing else may be running.
func (a *Appliance) applyChoices(ctx context.Context) {
	if err := a.applyTimeZone(ctx); err != nil {
		a.Log.Warn("the time zone is not set", "error", err)
	}
	if err := a.applySoundOutput(ctx); err != nil {
		a.Log.Warn("the sound output is not set", "error", err)
	}
}

func (a *Appliance) applyTimeZone(ctx context.Context) error {
	name := a.chosen.TimeZone
	if name == "" || name == time.Local.String() {
		return nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return err
	}
	time.Local = zone
	if current, err := a.Machine.TimeZone(ctx); err == nil && current == name {
		return nil
	}
	return a.Machine.SetTimeZone(ctx, name)
}

func (a *Appliance) applySoundOutput(ctx context.Context) error {
	if a.chosen.SoundOutput == "" {
		return nil
	}
	outputs, err := a.Machine.SoundOutputs(ctx)
	for _, output := range outputs {
		if output.ID == a.chosen.SoundOutput && !output.Chosen {
			return a.Machine.ChooseSoundOutput(ctx, output)
		}
	}
	return err
}
