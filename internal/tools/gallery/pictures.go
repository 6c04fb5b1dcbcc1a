package gallery

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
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
	{"waterfall_rain", 14, "rain", (*set).atTheFalls},
	{"village_snow", 11, "snow", (*set).comingHome},
	{"build", 10, "fair", (*set).building},
	{"village_night", 21, "fair", (*set).lateInTheStreet},
	{"heist", 17, "fair", (*set).robbingTheGoats},
	{"summary", 19.5, "fair", (*set).finishing},
}

// Pictures plays every scene. The same setup and land give the same moments.
func Pictures(ctx context.Context, setup play.Setup, seed uint64, land *terrain.Land, progress func(share float64)) ([]Picture, error) {
	s, err := newSet(setup, seed, land)
	if err != nil {
		return nil, err
	}
	pictures := []Picture{{menuPicture, s.now}}
	const warming = 0.25 // of the work
	if err := s.warmUp(ctx, func(share float64) { progress(warming * share) }); err != nil {
		return nil, err
	}
	for i, scene := range scenes {
		if ctx.Err() != nil {
			return nil, errStopped
		}
		progress(geom.Lerp(warming, 1, float64(i)/float64(len(scenes))))
		s.waitFor(scene.hour, scene.weather)
		if scene.play(s) {
			pictures = append(pictures, Picture{scene.name, s.now})
		}
		s.straighten()
	}
	if s, err = newSet(setup, seed, land); err != nil {
		return nil, err
	}
	if crowd := s.throughACrowd(ctx); crowd != nil {
		pictures = append(pictures, Picture{crowdPicture, crowd})
	}
	return pictures, nil
}

const menuPicture = "menu"

func pathOf(dir, name string) string { return filepath.Join(dir, name+".png") }

// Paths returns every file that [Write] may make in a folder.
func Paths(dir string) []string {
	paths := []string{pathOf(dir, menuPicture), pathOf(dir, crowdPicture)}
	for _, scene := range scenes {
		paths = append(paths, pathOf(dir, scene.name))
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

// straighten leaves building, and levels the camera.
func (s *set) straighten() {
	if s.now.State == play.InsertBuilding {
		s.press(hw.Cancel)
	}
	for s.now.Pitch < 0 && s.now.State != play.Summary {
		s.step(hw.Controls{Pitch: 1})
	}
}

func (s *set) inTheStreet() bool {
	s.arrive(s.street.At(0, -58), s.street.Facing.Heading())
	return true
}

// lateInTheStreet first rides through the lesson about the night.
func (s *set) lateInTheStreet() bool {
	s.carry(s.street.Centre, s.street.Facing.Heading())
	s.hold(hw.Controls{Forward: 1}, newsTime)
	return s.inTheStreet()
}

func (s *set) comingHome() bool {
	s.arrive(s.street.At(0, 36), s.street.Facing.Heading()+math.Pi)
	return true
}

// building places a home at the edge of town, watches it rise, and looks for a place for the next.
func (s *set) building() bool {
	const patience, cadence = 90 * gametime.TicksPerSecond, 80
	s.arrive(s.street.At(34, 18), s.street.Facing.Right().Heading())
	s.findPlace()
	s.press(hw.Action)
	halfBuilt := func(b world.Structure) bool { return !b.Finished && b.Progress() > 0.55 }
	s.findPlace()
	for end := s.now.Tick + patience; s.now.Tick < end && !slices.ContainsFunc(s.now.Structures, halfBuilt); {
		s.stepAt(hw.Controls{}, cadence)
	}
	return s.now.State == play.InsertBuilding
}

func (s *set) findPlace() {
	if s.now.State != play.InsertBuilding {
		s.press(hw.Build)
	}
	for range s.now.Cursor.Kinds {
		if k := s.now.Cursor.Kind; k.Housing == 0 || k.Form != world.Building || s.now.Cursor.Price > s.now.Me().Energy {
			s.press(hw.Next)
		}
	}
	// The cursor goes round in a widening spiral.
	for turned := 0.0; turned < 60 && !s.now.Cursor.Fits(); turned += 0.3 / (1 + turned/2) {
		way := geom.Dir(turned)
		s.step(hw.Controls{Steer: way.X, Forward: max(0, way.Z), Brake: max(0, -way.Z)})
	}
}

func (s *set) finishing() bool {
	s.inTheStreet()
	s.press(hw.Quit)
	return true
}
