// Command pictures draws the manual's pictures from the real program. `make pictures` runs it.
//
// Usage, at the top of the source tree: pictures PROGRAM DIR [NAME...]
package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
)

// drawings make each picture, by the name of its file.
var drawings = map[string]func(*studio, context.Context) (image.Image, error){
	"ride.jpg":          fromGallery("homecoming"),
	"plans.jpg":         fromGallery("plans"),
	"hauling.jpg":       fromGallery("hauling"),
	"opening.jpg":       fromGallery("opening"),
	"tale.jpg":          fromGallery("tale"),
	"festival.jpg":      fromGallery("festival"),
	"coast.jpg":         greatClimbOf("coast"),
	"highlands.jpg":     greatClimbOf("highlands"),
	"town.jpg":          fromGallery("town"),
	"crowd.jpg":         fromGallery("crowd"),
	"tuning-report.png": (*studio).tuningReport,
	"together.jpg":      (*studio).together,
	"climb.jpg":         (*studio).climb,
	"hud.jpg":           (*studio).hud,
	"building.jpg":      fromGallery("build"),
	"map.jpg":           fromGallery("map"),
	"inspector.jpg":     (*studio).inspector,
	"summary.jpg":       (*studio).summary,
	"menu.jpg":          (*studio).menu,
	"kiosk.jpg":         (*studio).kiosk,
	"visitors.jpg":      (*studio).visitors,
	"valley.png":        (*studio).valley,
	"pad.png":           (*studio).pad,
	"console.png":       (*studio).console,
	"participants.png":  (*studio).participants,
	"questionnaire.png": (*studio).questionnaire,
	"sweep-report.png":  (*studio).sweepReport,
	"study-report.png":  (*studio).studyReport,
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 2 {
		return errors.New("usage: pictures PROGRAM DIR [NAME...]")
	}
	program, dir, names := args[0], args[1], args[2:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(drawings))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	s, err := openStudio(program)
	if err != nil {
		return err
	}
	defer s.close()

	for _, name := range names {
		if err := s.write(ctx, filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (s *studio) write(ctx context.Context, path string) error {
	draw := drawings[filepath.Base(path)]
	if draw == nil {
		return errors.New("there is no such picture")
	}
	picture, err := draw(s, ctx)
	if err != nil {
		return err
	}
	file, err := encodeSmall(picture, filepath.Ext(path))
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d KB\n", path, len(file)/1000)
	return os.WriteFile(path, file, 0o644)
}
