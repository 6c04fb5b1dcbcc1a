package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/output/sound/clip"
)

// mostEntries bounds the search of a music folder.
const mostEntries = 100_000

// Tracks finds the sound files in and under a folder. It may return both some tracks and an error about the rest.
func Tracks(folder string) (tracks []string, err error) {
	seen := 0
	var foreign []string
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case path == ".":
			return err
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil, entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir(), strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		switch ending := strings.ToLower(filepath.Ext(path)); {
		case slices.Contains(clip.Endings, ending):
			tracks = append(tracks, filepath.Join(folder, path))
		case slices.Contains(clip.ForeignEndings, ending):
			foreign = append(foreign, path)
		}
		return nil
	})
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	switch {
	case err != nil:
		err = fmt.Errorf("the music folder %s cannot be read: %w; correct sound.music_folder", folder, err)
	case seen > mostEntries:
		err = fmt.Errorf("the music folder %s is searched only up to the limit of %d entries; name a smaller one", folder, mostEntries)
	case len(foreign) > 0:
		err = fmt.Errorf("the music folder %s has tracks in other formats, %d in all, such as %q; convert them to %s", folder, len(foreign), foreign[0], clip.Formats)
	case len(tracks) == 0:
		err = fmt.Errorf("the music folder %s has no tracks; put %s files in it", folder, clip.Formats)
	}
	return tracks, err
}
