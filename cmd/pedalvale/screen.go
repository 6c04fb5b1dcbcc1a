package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"pedalvale/config"
	"pedalvale/internal/app"
	"pedalvale/internal/screen"
)

// pictureFlags win over the settings.
type pictureFlags struct {
	Size       *config.Size `placeholder:"WxH" help:"The picture's size."`
	Quality    *string      `enum:"low,medium,high,auto" placeholder:"Q" help:"The picture's quality: low, medium, high or auto."`
	Screenshot string       `placeholder:"FILE" writes:"" help:"Write a PNG of the ride's last moment."`
}

func (f pictureFlags) apply(d *config.Display) {
	d.Size, d.Quality = *cmp.Or(f.Size, &d.Size), *cmp.Or(f.Quality, &d.Quality)
}

func newInspector(open bool) *app.Inspector {
	if open {
		return app.OpenInspector()
	}
	return new(app.Inspector)
}

// openScreen gives the session as much of a screen as it needs, which may be nil.
func openScreen(s *app.Session, headless, flagPictures bool) (*screen.Screen, error) {
	mode := screen.Window
	scriptPictures := s.Script != nil && s.Script.TakesPictures()
	s.Unwatched = headless || !screen.HasDisplay()
	switch {
	case headless && (flagPictures || scriptPictures && screen.Available):
		mode = screen.Pictures
	case headless:
		if scriptPictures {
			notice("this build draws no pictures, so the script's screenshots are skipped")
		}
		return nil, nil
	case !s.Unwatched || !screen.Available:
	case os.Getenv("SDL_VIDEODRIVER") != "":
		mode = screen.Offscreen
	case s.Setup.Menu:
		return nil, errors.New("there is no display; run this on a desktop, or add --autopilot, --script or --headless to ride without one")
	default:
		notice("there is no display, so the ride is drawn off screen")
		mode = screen.Offscreen
	}
	window, err := screen.Open(&s.Setup.Settings, mode)
	if err != nil {
		return nil, err
	}
	if s.Display = window; mode != screen.Pictures {
		s.Hands = window.Input.Controls
		window.Sound.Start(s.Setup.Sounds, notice)
	}
	return window, nil
}

// beside runs a game beside the window, which needs the main thread and may be nil.
func beside(ctx context.Context, window *screen.Screen, run func(context.Context) (app.Outcome, error)) (outcome app.Outcome, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	done := make(chan struct{})
	go func() {
		outcome, err = run(ctx)
		close(done) // not deferred: after a panic, the program must not seem to end well
	}()
	var pictureErr error
	if window != nil {
		pictureErr = window.Serve(done, stop)
	}
	<-done
	return outcome, errors.Join(err, pictureErr)
}
