package session

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// Pictures says where a ride's screenshots go. An empty path takes none.
type Pictures struct {
	// AtEnd is a file for the last moment of the ride.
	AtEnd string
	// Series is a folder for a picture of each state, and one at every Interval.
	Series   string
	Interval time.Duration
	// Album is the folder for the screenshot button.
	Album string
	// Taking may be nil. It is told of each picture, on the game's goroutine, before that is drawn.
	Taking func(path string)
}

func (p Pictures) inSeries(elapsed time.Duration, state play.State) string {
	return filepath.Join(p.Series, fmt.Sprintf("%05.0fs-%v.png", elapsed.Seconds(), state))
}

var seriesName = regexp.MustCompile(`^\d{5,}s-[a-z_]+\.png$`)

// SeriesPaths returns the series' first picture, and every file in its folder that a later one might replace.
func (p Pictures) SeriesPaths() []string {
	if p.Series == "" {
		return nil
	}
	paths := []string{p.inSeries(0, play.Start)}
	entries, _ := os.ReadDir(p.Series) // the folder may be yet to make
	for _, entry := range entries {
		if seriesName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(p.Series, entry.Name()))
		}
	}
	return paths
}

// camera passes snapshots to the display, if there is one, and asks for the pictures.
type camera struct {
	Pictures
	display  Display
	state    play.State
	since    int64 // the tick on which the state began
	pictured [play.Summary + 1]bool
	last     time.Duration
}

func (c *camera) capture(s *play.View, path string) {
	if c.display == nil || path == "" {
		return
	}
	if c.Taking != nil {
		c.Taking(path)
	}
	c.display.Capture(s, path)
}

func (c *camera) watch(s *play.View) {
	if c.display == nil {
		return
	}
	c.display.Show(s)
	if s.State != c.state {
		c.state, c.since = s.State, s.Tick
	}
	// A state is pictured once its camera has had a moment to arrive. The summary may last only a tick.
	const settling = gametime.TicksPerSecond * 2 / 3
	fresh := !c.pictured[s.State] && (s.Tick-c.since >= settling || s.State == play.Summary)
	if c.Series != "" && (fresh || s.Ride.Elapsed-c.last >= c.Interval) {
		c.pictured[s.State], c.last = c.pictured[s.State] || fresh, s.Ride.Elapsed
		c.capture(s, c.inSeries(s.Ride.Elapsed, s.State))
	}
}

func (c *camera) snap(s *play.View) {
	c.capture(s, filepath.Join(c.Album, fmt.Sprintf("%s-%d.png", time.Now().Format("2006-01-02-150405"), s.Tick)))
}

func (c *camera) atEnd(s *play.View) { c.capture(s, c.AtEnd) }
