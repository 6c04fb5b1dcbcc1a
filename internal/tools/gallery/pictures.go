package gallery

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

var errStopped = errors.New("stopped before the end")

// Picture is a moment of the game, and the name of its file.
type Picture struct {
	Name string
	Of   *play.View
}

// scenes are played in this order. One that the land has no place for reports false.
var scenes = []struct {
	name    string
	hour    float64
	weather string
	play    func(*set) bool
}{
	{"forest_dawn", 6.5, "fair", (*set).inTheForest},
	{"village_noon", 12, "fair", (*set).inTheStreet},
	{"ridge", 16, "fair", (*set).onTheRidge},
	{"climb", 9.5, "fair", (*set).underTheBanner},
	{"hairpin", 17.5, "fair", (*set).intoTheHairpin},
	{"great_climb", 11, "fair", (*set).downTheGreatClimb},
	{"waterfall_rain", 14, "rain", (*set).atTheFalls},
	{"village_snow", 11, "snow", (*set).comingHome},
	{"build", 10, "fair", (*set).building},
	{"town", 15, "fair", (*set).overTheTown},
	{"map", 15, "fair", (*set).readingTheMap},
	{"village_night", 21, "fair", (*set).lateInTheStreet},
	{"heist", 17, "fair", (*set).robbingTheGoats},
}

// Pictures plays every scene. The same town gives the same moments.
func Pictures(ctx context.Context, town Town, progress func(share float64)) ([]Picture, error) {
	s, err := newSet(town)
	if err != nil {
		return nil, err
	}
	pictures := []Picture{{menuPicture, s.now}}
	s.begin()
	for i, scene := range scenes {
		if ctx.Err() != nil {
			return nil, errStopped
		}
		progress(float64(i) / float64(len(scenes)))
		s.waitFor(scene.hour, scene.weather)
		if scene.play(s) {
			pictures = append(pictures, Picture{scene.name, s.now})
		}
		s.straighten()
	}
	if s, err = newSet(town); err != nil {
		return nil, err
	}
	if crowd := s.throughACrowd(ctx); crowd != nil {
		pictures = append(pictures, Picture{crowdPicture, crowd})
	}
	caught, err := catchMoments(ctx, town)
	return append(pictures, caught...), err
}

const menuPicture = "menu"

func pathOf(dir, name string) string { return filepath.Join(dir, name+".png") }

// Paths returns every file that [Write] may make in a folder.
func Paths(dir string) []string {
	paths := []string{pathOf(dir, menuPicture), pathOf(dir, crowdPicture), pathOf(dir, summaryPicture)}
	for _, scene := range scenes {
		paths = append(paths, pathOf(dir, scene.name))
	}
	for _, moment := range moments {
		paths = append(paths, pathOf(dir, moment.name))
	}
	return paths
}

// Write gives each picture to write, with the path of its PNG in a folder.
func Write(ctx context.Context, pictures []Picture, dir string, write func(*play.View, string) error, progress func(share float64)) error {
	for i, p := range pictures {
		if ctx.Err() != nil {
			return errStopped
		}
		progress(float64(i) / float64(len(pictures)))
		if err := write(p.Of, pathOf(dir, p.Name)); err != nil {
			return err
		}
	}
	return nil
}

// straighten leaves building and the map, and levels the camera.
func (s *set) straighten() {
	if s.now.State == play.InsertBuilding || s.now.MapOpen {
		s.press(hw.Cancel)
	}
	for s.now.Pitch < 0 {
		s.step(hw.Controls{Pitch: 1})
	}
}

func (s *set) inTheStreet() bool {
	s.enterTown(42)
	return true
}

// lateInTheStreet first rides through the lesson about the night.
func (s *set) lateInTheStreet() bool {
	s.carry(s.street.Centre, s.street.Facing.Heading())
	s.hold(hw.Controls{Forward: 1}, newsTime)
	return s.inTheStreet()
}

func (s *set) comingHome() bool {
	slices.Reverse(s.highStreet)
	s.enterTown(24)
	slices.Reverse(s.highStreet)
	return true
}

func (s *set) overTheTown() bool {
	if !s.building() {
		return false
	}
	s.press(hw.Map)
	return s.now.Cursor.IsOverTown
}

func (s *set) readingTheMap() bool {
	s.enterTown(24)
	s.press(hw.Map)
	for range gametime.TicksPerSecond {
		s.followHighStreet()
	}
	return s.now.MapOpen
}

// building stops before the best plot for a home in the town, and plans one.
func (s *set) building() bool {
	const inTown, backFromTheDoor = 110, 4
	for _, k := range s.now.Blueprints {
		if k.Group != world.Homes || k.Form != world.Building {
			continue
		}
		for plot := range s.game.PlotsNear(k, s.now.Town.Square, inTown) {
			site := k.Site(plot.At, plot.Heading)
			s.carry(site.At(0, site.HalfDepth+backFromTheDoor), plot.Heading+math.Pi)
			s.waitForQuiet()
			s.plan(k)
			return s.now.State == play.InsertBuilding
		}
	}
	return false
}

func (s *set) plan(k *world.Kind) {
	s.press(hw.Build)
	for range s.now.Cursor.Kinds {
		if s.now.Cursor.Kind != k {
			s.press(hw.Next)
		}
	}
}
