package launch

import (
	"cmp"
	"context"
	"errors"
	"os"

	"pedalvale/config"
	"pedalvale/internal/session"
	"pedalvale/internal/session/window"
)

// Screen says how a game is to be shown.
type Screen struct {
	Headless bool
	// Size and Quality win over the settings, unless they are nil.
	Size    *config.Size
	Quality *string
	// Screenshot is the path for a picture of the last moment, or empty.
	Screenshot string
}

func (s Screen) apply(d *config.Display) {
	d.Size = *cmp.Or(s.Size, &d.Size)
	d.Quality = *cmp.Or(s.Quality, &d.Quality)
}

// open gives a session as much of a window as it needs, which may be nil.
func (s Screen) open(o *session.Options, takesSeries bool) (*window.Window, error) {
	notice := o.Alerts.Notice
	mode := window.OnScreen
	scriptPictures := o.Script != nil && o.Script.TakesPictures()
	o.Unwatched = s.Headless || !window.HasDisplay()
	switch {
	case s.Headless && (takesSeries || s.Screenshot != "" || scriptPictures && window.Available):
		mode = window.Pictures
	case s.Headless:
		if scriptPictures {
			notice("this build draws no pictures, so the script's screenshots are skipped")
		}
		return nil, nil
	case !o.Unwatched || !window.Available:
	case os.Getenv("SDL_VIDEODRIVER") != "":
		mode = window.Offscreen
	case o.Setup.Menu:
		return nil, errors.New("there is no display; run this on a desktop, or add --autopilot, --script or --headless to ride without one")
	default:
		notice("there is no display, so the ride is drawn off screen")
		mode = window.Offscreen
	}
	if mode == window.OnScreen && window.KeyboardIsLocked("/") {
		notice("on a text console this user may not read the keyboard, so only Ctrl-C works; %s", window.JoinInputGroup)
	}
	opened, err := window.Open(&o.Setup.Settings, mode)
	if err != nil {
		return nil, err
	}
	o.Display = opened
	opened.WarnOfLetters(notice)
	if mode != window.Pictures {
		o.Hands = opened.Input.Controls
		opened.Sound.Start(o.Setup.Sounds, notice)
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
