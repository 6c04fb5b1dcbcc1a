package outfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"pedalvale/internal/base/system"
)

// place is where a path leads.
type place struct {
	// given is the path as it was written, and real is what [Resolve] makes of it.
	given, real string
	// info is nil if nothing is there.
	info fs.FileInfo
}

func locate(path string) (place, error) {
	at := place{given: path, real: Resolve(path)}
	info, err := os.Stat(path)
	switch {
	case err == nil:
		at.info = info
	case !errors.Is(err, fs.ErrNotExist):
		return at, err
	case strings.HasSuffix(path, "/"):
		return at, syscall.EISDIR
	default:
		// The system finds nothing at "missing/../a", but Resolve makes that "a", which may exist.
		at.info, _ = os.Stat(at.real)
	}
	return at, nil
}

// Resolve returns the absolute path, free of symbolic links, at which a write to path lands. The file need not exist.
func Resolve(path string) string {
	if runtime.GOOS == "windows" { // which has paths that are neither absolute nor relative, and takes ".." out first itself
		path, _ = filepath.Abs(path)
	} else if !filepath.IsAbs(path) {
		// filepath.Abs would take "link/.." out before the link is followed.
		current, _ := os.Getwd()
		path = current + "/" + path
	}
	linksLeft := 40
	return followLinks(path, &linksLeft)
}

// followLinks is [filepath.EvalSymlinks] for a path whose end may be missing, as the target of a dangling link is.
func followLinks(path string, linksLeft *int) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	folder, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if folder == "" || name == "" {
		return filepath.Clean(path)
	}
	folder = followLinks(folder, linksLeft)
	path = filepath.Join(folder, name)
	target, err := os.Readlink(path)
	if err != nil || *linksLeft == 0 {
		return path
	}
	*linksLeft--
	if !filepath.IsAbs(target) {
		target = folder + "/" + target
	}
	return followLinks(target, linksLeft)
}

// isStream reports whether writing here replaces nothing.
func (at place) isStream() bool {
	if at.info == nil {
		return false
	}
	_, inherited := at.inheritedDescriptor()
	return inherited || at.info.Mode()&(fs.ModeNamedPipe|fs.ModeCharDevice) != 0
}

var descriptorPath = regexp.MustCompile(`^/(?:dev|proc/self)/fd/(\d+)$`)

// inheritedDescriptor finds a place that the shell has opened for us: where standard output or standard error goes, or /dev/fd/N.
func (at place) inheritedDescriptor() (descriptor uintptr, found bool) {
	switch {
	case at.isOpenAs(os.Stdout):
		return os.Stdout.Fd(), true
	case at.isOpenAs(os.Stderr):
		return os.Stderr.Fd(), true
	}
	parts := descriptorPath.FindStringSubmatch(at.given)
	if parts == nil {
		return 0, false
	}
	number, _ := strconv.Atoi(parts[1])
	return uintptr(number), system.IsInherited(uintptr(number))
}

func (at place) isOpenAs(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && os.SameFile(info, at.info)
}

// openStream opens write-only, or a pipe would never show that its reader has gone.
func (at place) openStream() (*os.File, error) {
	descriptor, inherited := at.inheritedDescriptor()
	if !inherited {
		return os.OpenFile(at.given, os.O_WRONLY, 0)
	}
	// Opening it afresh would write over what the shell has already sent to that file.
	return system.Duplicate(descriptor, at.given)
}

// holds reports whether a resolved path is this place, or a hard link to it.
func (at place) holds(path string) bool {
	if path == at.real {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, at.info)
}

// IsPlainFile reports whether path leads to a file that an output could have made, and not to a pipe, a device or standard output.
func IsPlainFile(path string) bool {
	at, err := locate(path)
	return err == nil && at.info != nil && at.info.Mode().IsRegular() && !at.isStream()
}
