package main

import (
	"io"
	"path/filepath"
	"time"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/content"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/session/script"
)

// playFlags are those of every command in which someone rides.
type playFlags struct {
	bikeFlags
	consoleFlags

	Script    string         `placeholder:"FILE" help:"Play timed controls from a file."`
	Autopilot bool           `help:"Let a bot play."`
	Headless  bool           `help:"No window. On the built-in bike, runs as fast as it can."`
	For       *time.Duration `placeholder:"DURATION" help:"End after this long, such as 90s or 30m."`

	pictureFlags
	Screenshots string `placeholder:"DIR" help:"Write a PNG of each state, and others along the way."`
	Log         string `placeholder:"FILE" writes:"" help:"Write a line of JSON for each second."`
	JSON        bool   `help:"Print the summary as JSON."`

	logBegun bool
}

func (f *playFlags) byBot() bool { return f.Autopilot || f.Script != "" }

// newSession reads the script, and opens nothing.
func (f *playFlags) newSession(g *globals, setup play.Setup) (s *session.Session, err error) {
	s = &session.Session{Setup: setup, Notice: notice, Steer: new(autopilot.Helm).Steer}
	if f.For != nil {
		if s.For = *f.For; s.For <= 0 {
			return nil, usageError("--for must be more than 0s")
		}
	}
	if f.Script != "" {
		if s.Script, err = content.Parse(f.Script, nil, script.Parse); err != nil {
			return nil, err
		}
	}
	if f.Log != "" {
		f.logTo(s)
	}
	if f.Autopilot {
		s.Pilot = new(autopilot.Bot).Controls
	}
	f.apply(&s.Setup.Settings.Display)

	const seriesInterval, seriesLength = 15 * time.Second, 12
	s.Pictures = session.Pictures{
		AtEnd: f.Screenshot, Series: f.Screenshots, Interval: max(seriesInterval, s.For/seriesLength),
		Album:  filepath.Join(g.dataDir(), "screenshots"),
		Taking: func(path string) { noteScreenshot(s, path) },
	}
	pictures := s.Pictures.SeriesPaths()
	if s.Script != nil {
		pictures = append(pictures, s.Script.Screenshots()...)
	}
	if err := picture.Screenshot.Claim(pictures...); err != nil {
		return nil, err
	}
	return s, nil
}

var rideLog = outfile.Kind{Name: "a ride's log", Replaces: outfile.Matching(`^\{"t_s":\d+,"state":"`), Private: true}

// logTo gives a session the file of --log. A kiosk's later rides add to it, even after the kiosk has started again.
func (f *playFlags) logTo(s *session.Session) {
	seat := watchSeat(s)
	s.OpenLog = func() (io.WriteCloser, error) {
		open := rideLog.Create
		if f.logBegun {
			open = rideLog.Continue
		}
		file, err := open(f.Log)
		if err != nil {
			return nil, err
		}
		f.logBegun = true
		if s.ForgetsPulse { // a kiosk's visitors are no one in particular
			return file, nil
		}
		return &personalFile{file: file, path: f.Log, list: s.Data.Written(), about: seat.riderKey}, nil
	}
}
