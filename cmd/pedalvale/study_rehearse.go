package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/records/report"
)

type studyRehearseCommand struct {
	studyArgument
	Out          string `required:"" placeholder:"DIR" help:"A new or empty folder for its export, or that of an earlier rehearsal."`
	Participants int    `default:"8" placeholder:"N" help:"How many to make up, at most the study's number (default: 8)."`
	Shorten      int    `default:"10" placeholder:"N" help:"Divide the length of every phase by this (default: 10)."`
	JSON         bool   `help:"Print what was done as JSON."`
}

func (c *studyRehearseCommand) Run(ctx context.Context, g *globals) error {
	if c.Participants < 1 || c.Shorten < 1 {
		return usage.Error("--participants and --shorten are whole numbers from 1")
	}
	s, err := c.prepare(g)
	if err != nil {
		return err
	}
	s.Shorten(c.Shorten)
	page := filepath.Join(c.Out, "report.html")
	if err := report.StudyExport.Claim(page); err != nil {
		return err
	}
	said := map[string]bool{}
	var saying sync.Mutex
	noticeOnce := func(format string, args ...any) {
		saying.Lock()
		defer saying.Unlock()
		if text := fmt.Sprintf(format, args...); !said[text] {
			said[text] = true
			notice("%s", text)
		}
	}
	launcher := &launch.Launcher{Build: buildName(), Notice: noticeOnce, Progress: showProgress, Autopilot: true}
	asked := launch.Rehearsal{Study: s, Participants: min(c.Participants, s.Size), Out: c.Out, Workers: runtime.GOMAXPROCS(0), Land: chooseLand}
	if err := launcher.Rehearse(ctx, asked); err != nil {
		return err
	}
	return printResult(c.JSON, studyExport{asked.Participants, page})
}
