package main

import (
	"cmp"
	"context"
	"fmt"

	"pedalvale/config"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/session/window"
	"pedalvale/internal/tools/gallery"
)

// studioFlags are those of a command that draws the gallery's town off screen.
type studioFlags struct {
	contentFlags

	Seed    *uint64      `placeholder:"N" help:"The valley (default: 1)."`
	Rides   int          `default:"20" placeholder:"N" help:"The half-hour rides in which the autopilot builds the town (default: 20)."`
	Size    *config.Size `placeholder:"WxH" help:"The picture's size."`
	Quality *string      `enum:"low,medium,high,auto" placeholder:"Q" help:"The picture's quality: low, medium, high or auto."`
}

// studio is a town, and a screen to draw it on.
type studio struct {
	town   gallery.Town
	screen *window.Window
}

func (f *studioFlags) open(ctx context.Context, g *globals) (s studio, err error) {
	if f.Rides < 0 || f.Rides > 100 {
		return s, usage.Error("--rides must be from 0 to 100")
	}
	setup, err := f.setup(g)
	if err != nil {
		return s, err
	}
	display := &setup.Settings.Display
	display.Size, display.Quality = *cmp.Or(f.Size, &display.Size), *cmp.Or(f.Quality, &display.Quality)
	land, seed, err := makeLand(nil, f.Seed, setup)
	if err != nil {
		return s, err
	}
	// The screen comes first, so that no one waits for a town that cannot be drawn.
	if s.screen, err = window.Open(&setup.Settings, window.Pictures); err != nil {
		return s, err
	}
	show, wipe := showProgress("Building the town")
	defer wipe()
	if s.town, err = gallery.Build(ctx, setup, seed, land, f.Rides, show); err != nil {
		s.screen.Close()
	}
	return s, err
}

type galleryCommand struct {
	Out string `required:"" placeholder:"DIR" help:"The folder to write the PNGs in."`
	studioFlags
}

func (c *galleryCommand) Run(ctx context.Context, g *globals) error {
	if err := picture.Gallery.Claim(gallery.Paths(c.Out)...); err != nil {
		return err
	}
	s, err := c.open(ctx, g)
	if err != nil {
		return err
	}
	defer s.screen.Close()
	show, wipe := showProgress("Playing the scenes")
	pictures, err := gallery.Pictures(ctx, s.town, show)
	if err == nil {
		show, _ = showProgress("Drawing")
		err = gallery.Write(ctx, pictures, c.Out, s.screen.Picture, show)
	}
	if wipe(); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote %d pictures in %s\n", len(pictures), c.Out)
	return err
}
