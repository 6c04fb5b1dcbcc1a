package main

import (
	"cmp"
	"context"
	"fmt"

	"pedalvale/config"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/play"
	"pedalvale/internal/session/window"
	"pedalvale/internal/tools/gallery"
	"pedalvale/terrain"
)

// studioFlags are those of a command that draws the gallery's town off screen.
type studioFlags struct {
	contentFlags

	Seed    *uint64      `placeholder:"N" help:"The valley (default: 1)."`
	Size    *config.Size `placeholder:"WxH" help:"The picture's size."`
	Quality *string      `enum:"low,medium,high,auto" placeholder:"Q" help:"The picture's quality: low, medium, high or auto."`
}

// studio is a valley, and a screen to draw it on.
type studio struct {
	setup  play.Setup
	seed   uint64
	land   *terrain.Land
	screen *window.Window
}

func (f *studioFlags) open(g *globals) (s studio, err error) {
	if s.setup, err = f.setup(g); err != nil {
		return s, err
	}
	display := &s.setup.Settings.Display
	display.Size, display.Quality = *cmp.Or(f.Size, &display.Size), *cmp.Or(f.Quality, &display.Quality)
	if s.land, s.seed, err = makeLand(nil, f.Seed, s.setup); err != nil {
		return s, err
	}
	s.screen, err = window.Open(&s.setup.Settings, window.Pictures)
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
	s, err := c.open(g)
	if err != nil {
		return err
	}
	defer s.screen.Close()
	show, wipe := showProgress("Playing the scenes")
	pictures, err := gallery.Pictures(ctx, s.setup, s.seed, s.land, show)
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
