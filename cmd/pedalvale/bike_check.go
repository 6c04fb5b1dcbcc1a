package main

import (
	"context"
	"errors"
	"fmt"

	"pedalvale/tunturi"
)

type bikeCheckCommand struct {
	Bike string `required:"" placeholder:"BIKE" help:"A dialect FILE.yaml, or its name: tunturi is the tunturi.yaml in the config folder."`
	Port string `required:"" placeholder:"PORT" help:"The bike's serial port, or its Bluetooth address."`
	JSON bool   `help:"Print the outcome as JSON."`
}

func (c *bikeCheckCommand) Run(ctx context.Context, g *globals) error {
	d, err := loadDialect(g, c.Bike)
	switch {
	case err != nil:
		return err
	case d.Placeholder:
		return fmt.Errorf("the %s dialect is a placeholder that no real bike speaks; make your bike's with bike sniff and bike learn (see docs/guides/tunturi.md)", d.Name)
	case d.ReadOnly():
		return errors.New("this dialect only reads the bike, so it has no load to check and can be ridden as it is")
	}
	file := g.dialects().FileOf(c.Bike)
	bike, err := openGuarded(d, c.Port)
	if err != nil {
		return err
	}
	if err := tunturi.CheckLoads(ctx, bike, d, atTerminal()); err != nil {
		return fmt.Errorf("not confirmed: %w", err)
	}
	if d.Unconfirmed {
		if err := tunturi.Confirm(file, d); err != nil {
			return err
		}
	}
	return printResult(c.JSON, checked{c.Bike, c.Port, true})
}

type checked struct {
	Bike      string `json:"bike"`
	Port      string `json:"port"`
	Confirmed bool   `json:"confirmed"`
}

func (c checked) String() string {
	return fmt.Sprintf("Both loads agree, and the bike is back at its minimum. To ride:\n  pedalvale ride --bike %s --port %s", asWord(c.Bike), asWord(c.Port))
}
