package main

import (
	"context"
	"image"
	"os"
	"time"
)

const (
	asAda     = " --bike=sim --rider=Ada --seed=20 --set=valley.weather=fair"
	onScreen  = " --size=1280x720 --quality=high"
	hillRide  = " --shape=hills --length=20m"
	firstRide = "ride --headless --autopilot --for=25m --data=first-ride" + asAda
)

// openVillage puts a fresh copy of the village that the bot builds in one ride in the data folder named village.
func (s *studio) openVillage(ctx context.Context) error {
	if _, err := os.Stat(s.path("first-ride")); err != nil {
		if err := s.run(ctx, firstRide); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(s.path("village")); err != nil {
		return err
	}
	return os.CopyFS(s.path("village"), os.DirFS(s.path("first-ride")))
}

// inSecondRide has the bot ride on from its first ride, with a script that writes shot.png.
// The scripts' times are chosen by eye, so look at the pictures after a change to the game.
func (s *studio) inSecondRide(ctx context.Context, script string) (image.Image, error) {
	if err := s.openVillage(ctx); err != nil {
		return nil, err
	}
	if err := os.WriteFile(s.path("script"), []byte(script), 0o600); err != nil {
		return nil, err
	}
	return s.drawnBy(ctx, "ride --headless --script=script --data=village --autopilot"+hillRide+asAda+onScreen)
}

func (s *studio) onALane(ctx context.Context) (image.Image, error) {
	return s.inSecondRide(ctx, "88s screenshot shot.png\n89s quit")
}

// together has a villager for the second rider, since two programs would not ride alike each time.
func (s *studio) together(ctx context.Context) (image.Image, error) {
	if err := s.openVillage(ctx); err != nil {
		return nil, err
	}
	if err := os.WriteFile(s.path("script"), []byte("190s screenshot shot.png\n191s quit"), 0o600); err != nil {
		return nil, err
	}
	return s.drawnBy(ctx, "ride --headless --script=script --data=village --autopilot --partner"+asAda+onScreen)
}

func (s *studio) inspector(ctx context.Context) (image.Image, error) {
	return s.inSecondRide(ctx, "199s press inspect\n201s screenshot shot.png\n202s quit")
}

func (s *studio) summary(ctx context.Context) (image.Image, error) {
	if err := s.openVillage(ctx); err != nil {
		return nil, err
	}
	return s.drawnBy(ctx, "ride --headless --autopilot --data=village --screenshot=shot.png"+hillRide+asAda+onScreen)
}

// menu has no bot or script, since either would skip the menu. Only a signal ends it, and the screenshot is taken then.
func (s *studio) menu(ctx context.Context) (image.Image, error) {
	if err := s.openVillage(ctx); err != nil {
		return nil, err
	}
	ctx, stop := context.WithTimeout(ctx, 40*time.Second)
	defer stop()
	return s.drawnBy(ctx, "ride --data=village --screenshot=shot.png"+asAda+onScreen)
}

func (s *studio) valley(ctx context.Context) (image.Image, error) {
	return s.drawnBy(ctx, "map preview --seed=20 --out=shot.png")
}

func (s *studio) climb(ctx context.Context) (image.Image, error) {
	return s.inSecondRide(ctx, "203s screenshot shot.png\n204s quit")
}

// fromGallery takes one of the gallery's pictures, which are of the town that the bot builds in 20 rides.
func fromGallery(name string) func(*studio, context.Context) (image.Image, error) {
	return func(s *studio, ctx context.Context) (image.Image, error) {
		if _, err := os.Stat(s.path("gallery")); err != nil {
			if err := s.run(ctx, "gallery --out=gallery --seed=20 --set=valley.weather=fair"+onScreen); err != nil {
				return nil, err
			}
		}
		return s.readPNG("gallery/" + name + ".png")
	}
}

func greatClimbOf(landscape string) func(*studio, context.Context) (image.Image, error) {
	return func(s *studio, ctx context.Context) (image.Image, error) {
		if err := s.run(ctx, "gallery --rides=0 --seed=2 --out="+landscape+" --set=valley.landscape="+landscape+onScreen); err != nil {
			return nil, err
		}
		return s.readPNG(landscape + "/great_climb.png")
	}
}
