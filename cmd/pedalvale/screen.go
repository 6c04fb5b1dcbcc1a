package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"pedalvale/config"
	"pedalvale/internal/session"
	"pedalvale/internal/session/window"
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

func newInspector(open bool) *session.Inspector {
	if open {
		return session.OpenInspector()
	}
	return new(session.Inspector)
}

// openScreen gives the session as much of a screen as it needs, which may be nil.
func openScreen(s *session.Session, headless, flagPictures bool) (*window.Window, error) {
	mode := window.OnScreen
	scriptPictures := s.Script != nil && s.Script.TakesPictures()
	s.Unwatched = headless || !window.HasDisplay()
	switch {
	case headless && (flagPictures || scriptPictures && window.Available):
		mode = window.Pictures
	case headless:
		if scriptPictures {
			notice("this build draws no pictures, so the script's screenshots are skipped")
		}
		return nil, nil
	case !s.Unwatched || !window.Available:
	case os.Getenv("SDL_VIDEODRIVER") != "":
		mode = window.Offscreen
	case s.Setup.Menu:
		return nil, errors.New("there is no display; run this on a desktop, or add --autopilot, --script or --headless to ride without one")
	default:
		notice("there is no display, so the ride is drawn off screen")
		mode = window.Offscreen
	}
	opened, err := window.Open(&s.Setup.Settings, mode)
	if err != nil {
		return nil, err
	}
	s.Display = opened
	if mode != window.Pictures {
		s.Hands = opened.Input.Controls
		opened.Sound.Start(s.Setup.Sounds, notice)
	}
	return opened, nil
}

// beside runs a game beside the window, which needs the main thread and may be nil.
func beside(ctx context.Context, window *window.Window, run func(context.Context) (session.Outcome, error)) (outcome session.Outcome, err error) {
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
