package main

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"pedalvale/config"
	"pedalvale/internal/records/store"
)

// globals are the flags that every command takes.
type globals struct {
	Data   string   `placeholder:"DIR" help:"Folder for villages and rides (default: pedalvale in the XDG data folder)."`
	Config string   `placeholder:"FILE" help:"Settings file (default: pedalvale/settings.yaml in the XDG config folder)."`
	Set    []string `placeholder:"KEY=VALUE" sep:"none" help:"Override one setting, such as rider.ceiling_w=180."`
}

func (g *globals) dataDir() string {
	if g.Data != "" {
		return g.Data
	}
	return filepath.Join(xdg.DataHome, "pedalvale")
}

// withStore opens a database that must be there already.
func (g *globals) withStore(do func(*store.Store) error) error {
	data, err := store.OpenExisting(g.dataDir())
	if err != nil {
		return err
	}
	defer data.Close()
	return do(data)
}

// withRider finds a rider who must exist.
func (g *globals) withRider(name string, do func(*store.Store, *store.Rider) error) error {
	return g.withStore(func(data *store.Store) error {
		rider, err := data.KnownRider(name)
		if err != nil {
			return err
		}
		return do(data, rider)
	})
}

// configDir holds the settings file, and the files that replace built-in ones.
func (g *globals) configDir() string {
	if g.Config != "" {
		return filepath.Dir(g.Config)
	}
	return filepath.Join(xdg.ConfigHome, "pedalvale")
}

func (g *globals) settings() (config.Settings, error) {
	path := g.Config
	if path == "" {
		if usual := filepath.Join(g.configDir(), "settings.yaml"); exists(usual) {
			path = usual
		}
	}
	return config.Load(path, g.Set)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
