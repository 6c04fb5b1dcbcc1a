package appliance

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/system"
)

// mostListed bounds a page of files.
const mostListed = 200

// find returns the files in and under a folder that have one of some endings, as paths from it. It leaves out what is hidden,
// such as the files that a Mac puts beside each other file, and what the appliance has exported.
func find(ctx context.Context, dir string, endings ...string) (names []string, err error) {
	const mostEntries = 50_000
	seen := 0
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, unreadable error) error {
		seen++
		switch {
		case name == "." || ctx.Err() != nil:
			return errors.Join(unreadable, ctx.Err())
		case seen > mostEntries:
			return fmt.Errorf("it has more than the limit of %d files and folders; use a stick with fewer", mostEntries)
		case unreadable != nil, entry.IsDir() && isUnwanted(name):
			return fs.SkipDir
		case entry.Type().IsRegular() && !isUnwanted(name) && slices.Contains(endings, strings.ToLower(path.Ext(name))):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// systemNames are those of the files and folders that Windows, macOS and Android leave on a stick.
var systemNames = regexp.MustCompile(`(?i)^(\..*|~\$.*|\$recycle\.bin|recycler|system volume information|found\.\d+|(eh)?thumbs(_vista)?\.db|__macosx|lost\.dir)$`)

func isUnwanted(name string) bool {
	return systemNames.MatchString(path.Base(name)) || isExported(name)
}

// isExported takes a path from the top of a stick.
func isExported(name string) bool {
	isUnder := func(folder string) bool {
		return strings.HasPrefix(strings.ToLower(name+"/"), strings.ToLower(folder+"/"))
	}
	return isUnder(ridesOnStick) || isUnder(reportsOnStick)
}

// writeFile writes one whole or not at all, and makes its folder.
func writeFile(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return outfile.Replace(path, 0o600, func(to io.Writer) error {
		_, err := io.Copy(to, content)
		return err
	})
}

// errNoRoom is for a disk that a copy would nearly fill.
var errNoRoom = errors.New("there is not enough room")

// addFile copies a file, and writes over none. If another file has the name, the copy takes a number.
// It returns the path that has the content, which may have been there already. It leaves some bytes spare on the disk.
func addFile(from, to string, spare uint64) (string, error) {
	source, err := os.Open(from)
	if err != nil {
		return "", err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return "", err
	}
	ending := filepath.Ext(to)
	stem := strings.TrimSuffix(to, ending)
	for n := 2; ; n++ {
		present, err := os.Stat(to)
		if err != nil {
			break
		}
		if present.Size() == info.Size() && startAlike(from, to) {
			return to, nil
		}
		to = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return "", err
	}
	if free, known := system.FreeSpace(filepath.Dir(to)); known && free < uint64(info.Size())+spare {
		return "", errNoRoom
	}
	return to, writeFile(to, source)
}

// startAlike reads only the start of two files, which with their size tells one piece of music from another.
func startAlike(a, b string) bool {
	first, err := startOf(a)
	if err != nil {
		return false
	}
	second, err := startOf(b)
	return err == nil && bytes.Equal(first, second)
}

func startOf(path string) ([]byte, error) {
	const enough = 4 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, enough))
}
