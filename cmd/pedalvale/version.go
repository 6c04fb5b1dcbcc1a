package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"pedalvale/internal/session/window"
)

// release is the number of this version. The package and the manual page take theirs from it.
const release = "0.2.0"

type versionCommand struct {
	JSON bool `help:"Print it as JSON."`
}

type version struct {
	Version string `json:"version"`
	Go      string `json:"go"`
	Window  bool   `json:"window"`
}

func (c *versionCommand) Run() error {
	return printResult(c.JSON, version{Version: buildName(), Go: runtime.Version(), Window: window.Available})
}

// buildName returns the release, and the commit if Go recorded one: 0.2.0, 0.2.0+47e06b1 or 0.2.0+47e06b1.modified.
func buildName() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return release
	}
	return nameOfBuild(info.Settings)
}

func nameOfBuild(settings []debug.BuildSetting) string {
	recorded := map[string]string{}
	for _, setting := range settings {
		recorded[setting.Key] = setting.Value
	}
	commit := recorded["vcs.revision"]
	if commit == "" {
		return release
	}
	name := fmt.Sprintf("%s+%.7s", release, commit)
	if recorded["vcs.modified"] == "true" {
		name += ".modified"
	}
	return name
}

func (v version) String() string {
	if !v.Window {
		return fmt.Sprintf("pedalvale %s, %s, without window or pad", v.Version, v.Go)
	}
	return fmt.Sprintf("pedalvale %s, %s", v.Version, v.Go)
}
