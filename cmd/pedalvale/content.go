package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/output/letters"
	"pedalvale/internal/output/sound"
	"pedalvale/internal/play"
)

// contentFlags replace built-in content, and win over the settings.
type contentFlags struct {
	Rules     string `placeholder:"FILE" help:"Villager rules, as YAML or as IF ... THEN ... text."`
	Buildings string `placeholder:"FILE" help:"What can be built, as YAML."`
	Story     string `placeholder:"FILE" help:"Quests, lessons and names, as YAML."`
	paramFlag
}

// setup reads the content files, and prints their warnings.
func (f contentFlags) setup(g *globals) (play.Setup, error) {
	setup, err := f.quietSetup(g)
	if err == nil {
		printWarnings(setup.Warnings())
	}
	return setup, err
}

// warnOfLetters says so if the screen cannot show a text.
func warnOfLetters(language, text string) {
	if err := letters.Check(language, text); err != nil {
		notice("warning: %v", err)
	}
}

func printWarnings(warnings []error) {
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
}

func (f contentFlags) quietSetup(g *globals) (play.Setup, error) {
	settings, err := g.settings()
	if err != nil {
		return play.Setup{}, err
	}
	files := settings.Files
	files.Rules, files.Buildings, files.Story = cmp.Or(f.Rules, files.Rules), cmp.Or(f.Buildings, files.Buildings), cmp.Or(f.Story, files.Story)
	setup := play.Setup{Settings: settings, Workers: usefulWorkers()}
	if setup.Content, err = content.Load(files); err != nil {
		return setup, err
	}
	values, err := f.values()
	if err == nil {
		setup.Content, err = setup.WithParams(values)
	}
	return setup, err
}

// displaySetup has the settings, the words and the sounds. Of other files it reads only the buildings, which sounds may name.
func (g *globals) displaySetup() (setup play.Setup, err error) {
	if setup.Settings, err = g.settings(); err == nil {
		files := setup.Settings.Files
		setup.Content, err = content.Load(config.Files{Words: files.Words, Sounds: files.Sounds, Buildings: files.Buildings})
	}
	setup.Workers = usefulWorkers()
	return setup, err
}

func usefulWorkers() int {
	const most = 8 // more gain little, and each searcher holds memory for the whole land
	return min(runtime.GOMAXPROCS(0), most)
}

// check reads every file that a ride might.
func (f contentFlags) check(g *globals) error {
	setup, err := f.setup(g)
	if err != nil {
		return err
	}
	for _, skipped := range sound.Skipped(setup.Sounds) {
		fmt.Fprintln(os.Stderr, skipped)
	}
	if bike := setup.Settings.Bike; !bike.IsAuto() && !slices.Contains(bikes.OtherKinds, strings.ToLower(bike.Kind)) {
		if _, err := g.dialects().Load(bike.Kind, bikes.OtherKinds...); err != nil {
			return err
		}
	}
	_, err = g.dialects().All()
	return err
}
