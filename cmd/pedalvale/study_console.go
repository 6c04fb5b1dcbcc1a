package main

import (
	"context"

	"pedalvale/internal/mode/console"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/session"
)

type studyConsoleCommand struct {
	studyArgument
	Address consoleAddress `default:"7879" placeholder:"ADDRESS" help:"Where to listen (default: 127.0.0.1:7879). For a tablet, give 0.0.0.0:7879 and a token."`
}

func (c *studyConsoleCommand) Run(ctx context.Context, g *globals) error {
	s, err := c.prepare(g)
	if err != nil {
		return err
	}
	settings, err := g.settings()
	if err != nil {
		return err
	}
	access, err := consoleFlags{c.Address}.access(settings.Console)
	if err != nil {
		return err
	}
	return withOpenRoster(g, s, func(r study.Roster) error {
		url, stop, err := console.NewDesk(r, &session.Alerts{Notice: notice}).Serve(access)
		if err != nil {
			return err
		}
		defer stop()
		notice("the study's console is at %s; Ctrl-C ends it", url)
		<-ctx.Done()
		return nil
	})
}
