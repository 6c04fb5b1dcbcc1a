package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// mostEntries bounds the search of a music folder.
const mostEntries = 100_000

// Tracks finds the WAV and MP3 files in and under a folder. It may return both some tracks and an error about the rest.
func Tracks(folder string) (tracks []string, err error) {
	seen, foreign := 0, 0
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case path == ".":
			return err
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil, entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir(), strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		switch strings.ToLower(filepath.Ext(path)) {
		case ".wav", ".mp3":
			tracks = append(tracks, filepath.Join(folder, path))
		case ".ogg", ".oga", ".opus", ".flac", ".m4a", ".aac", ".wma", ".aiff":
			foreign++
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
	case foreign > 0:
		err = fmt.Errorf("the music folder %s has tracks in other formats, %d in all; convert them to WAV or MP3", folder, foreign)
	case len(tracks) == 0:
		err = fmt.Errorf("the music folder %s has no tracks; put WAV or MP3 files in it", folder)
	}
	return tracks, err
}
