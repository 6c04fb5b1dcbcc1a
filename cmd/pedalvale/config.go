package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.yaml.in/yaml/v4"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/output/sound"
)

type configCommand struct {
	Show      configShowCommand      `cmd:"" help:"Print the settings in force."`
	Check     configCheckCommand     `cmd:"" help:"Check the settings, and the files that they name."`
	Defaults  configDefaultsCommand  `cmd:"" help:"Print a commented settings file that holds every default."`
	Buildings configBuildingsCommand `cmd:"" help:"Print the built-in buildings file, to edit."`
	Story     configStoryCommand     `cmd:"" help:"Print the built-in story file, to edit."`
	Goats     configGoatsCommand     `cmd:"" help:"Print the goats' built-in rules, to edit."`
	Sounds    configSoundsCommand    `cmd:"" help:"Print the built-in sound file, to edit."`
	Training  configTrainingCommand  `cmd:"" help:"Print the built-in training plans, to edit."`
	Words     configWordsCommand     `cmd:"" help:"Print the built-in words, to translate."`
}

type configShowCommand struct {
	JSON bool `help:"Print them as JSON."`
}

func (c *configShowCommand) Run(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	text, err := yaml.Marshal(settings)
	if err != nil {
		return err
	}
	if !c.JSON {
		_, err = os.Stdout.Write(text)
		return err
	}
	var tree map[string]any // so that JSON has the file's keys and spellings
	if err := yaml.Unmarshal(text, &tree); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(tree)
}

type configCheckCommand struct{ contentFlags }

func (c *configCheckCommand) Run(g *globals) error {
	err := c.check(g)
	if err == nil {
		err = checkPlaces(g)
	}
	if misuse, ok := errors.AsType[usage.Error](err); ok { // the fault is in a setting, and not in how this was called
		return errors.New(misuse.Error())
	} else if err != nil {
		return err
	}
	if setup, err := g.displaySetup(); err == nil { // it has just been read
		warnOfLetters(setup.Words.Language(), setup.Words.Text())
	}
	_, err = fmt.Println("The settings, and the files that they name, have no errors that would stop a ride.")
	return err
}

// checkPlaces looks at the music and export folders, and at the console's address and token. It serves nothing.
func checkPlaces(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	if folder := settings.Sound.MusicFolder; folder != "" {
		if _, err := sound.Tracks(folder); err != nil {
			return fmt.Errorf("sound.music_folder: %w", err)
		}
	}
	if folder := settings.Records.ExportFolder; folder != "" {
		// One that is absent is made by the first export.
		if _, err := os.ReadDir(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("records.export_folder: %w", err)
		}
	}
	_, err = consoleFlags{}.access(settings.Console)
	return err
}

type configDefaultsCommand struct{}

func (configDefaultsCommand) Run() error {
	_, err := fmt.Print(config.DefaultsFile())
	return err
}

type (
	configBuildingsCommand struct{}
	configStoryCommand     struct{}
	configGoatsCommand     struct{}
	configSoundsCommand    struct{}
	configTrainingCommand  struct{}
	configWordsCommand     struct{}
)

func (configBuildingsCommand) Run() error { return printFile(assets.Buildings) }
func (configStoryCommand) Run() error     { return printFile(assets.Story) }
func (configGoatsCommand) Run() error     { return printFile(assets.Goats) }
func (configSoundsCommand) Run() error    { return printFile(assets.Sounds) }
func (configTrainingCommand) Run() error  { return printFile(assets.Training) }
func (configWordsCommand) Run() error     { return printFile(assets.Words) }

func printFile(data []byte) error {
	_, err := os.Stdout.Write(data)
	return err
}
