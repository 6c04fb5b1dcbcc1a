package main

import (
	"context"
	"errors"
	"time"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// showFault keeps an error on the screen, with the built-in settings, and reports whether to try again: as
// soon as a file that was at fault is mended, and otherwise after a while. With --for, it ends with the error.
func (c *kioskCommand) showFault(ctx context.Context, g *globals, fault error, dog *watchdog) (again bool, err error) {
	const lookEvery, tryAfter = 2 * time.Second, 30 * time.Second
	s := &session.Session{Setup: play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}}
	s.Setup.Settings.Display.Fullscreen, s.Setup.Settings.Sound.Volume = true, 0
	c.apply(&s.Setup.Settings.Display)
	window, err := openScreen(s, false, false)
	if err != nil {
		return false, errors.Join(fault, err)
	}
	defer window.Close()
	window.Unclosable = true
	dog.watch(window, true)
	filesFail := func() bool { _, _, err := c.session(g); return err != nil }
	inFile, say := filesFail(), s.Setup.Words.Say
	_, err = beside(ctx, window, func(ctx context.Context) (session.Outcome, error) {
		return session.Outcome{}, s.Announce(ctx, &menus.Card{Title: say("kiosk.fault"), Text: fault.Error(), Footer: say("kiosk.tries_again")}, func(now *play.View) bool {
			dog.feed()
			switch shown := gametime.At(now.Tick); {
			case c.For != nil && shown >= *c.For:
				if c.Screenshot != "" {
					window.Capture(now, c.Screenshot)
				}
				return false
			case shown%lookEvery == 0:
				again = inFile && !filesFail() || !inFile && shown >= tryAfter
			}
			return !again
		})
	})
	return again && err == nil, errors.Join(fault, err)
}
