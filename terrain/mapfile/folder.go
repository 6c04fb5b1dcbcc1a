package mapfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// The names, without their endings and in any case, by which a folder's images are known.
var (
	heightStems  = []string{"height", "heights", "heightmap"}
	treeStems    = []string{"trees", "tree", "forest"}
	layoutStems  = []string{"layout"}
	imageEndings = []string{".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".gif"}
	// tileEndings are those of other files that may hold heights, beside [elevationFormats] and [rawFormats].
	tileEndings = []string{".webp", ".pngraw", ".gz", ".zip"}
)

// folder hands out a map's images, and notes which have been taken.
type folder struct {
	dir         string
	describedIn string // the path of map.yaml, or empty
	images      []string
	// elevations are looked at only if no image is the height map, since a folder may keep the file from which its image was made.
	elevations []string
	taken      []string
	// alone means that its one image is the height map, whatever its name.
	alone bool
	// listed means that the folder was searched for images, and guessed that the height map was the one left over.
	listed, guessed bool
}

func openFolder(path string) (*folder, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, yamlfile.Pos{File: path}.Errorf("there is no such map; give a folder of images, or one height image or elevation file")
	case err != nil:
		return nil, err
	case !info.IsDir() && !isYAML(path):
		return &folder{dir: filepath.Dir(path), images: []string{filepath.Base(path)}, alone: true}, nil
	}
	f := &folder{dir: path, listed: true}
	if !info.IsDir() {
		f.dir = filepath.Dir(path)
		f.describedIn = path
	}
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir():
		case isImage(name):
			f.images = append(f.images, name)
		case isElevation(name) || isShown(name) && slices.Contains(tileEndings, ending(name)):
			f.elevations = append(f.elevations, name)
		case !info.IsDir() || !isYAML(name) || stem(name) != "map":
		case f.describedIn != "":
			return nil, yamlfile.Pos{File: path}.Errorf("there is both %s and %s; keep one", filepath.Base(f.describedIn), name)
		default:
			f.describedIn = filepath.Join(path, name)
		}
	}
	if len(f.images)+len(f.elevations) > 1 {
		f.images = slices.DeleteFunc(f.images, isPreview)
	}
	f.alone = len(f.images) == 1 && f.describedIn == "" && (len(f.elevations) == 0 || !isOverlay(f.images[0]))
	return f, nil
}

func ending(name string) string { return strings.ToLower(filepath.Ext(name)) }

func stem(name string) string { return strings.TrimSuffix(strings.ToLower(name), ending(name)) }

func isYAML(name string) bool { return ending(name) == ".yaml" || ending(name) == ".yml" }

// isShown is false of hidden files, such as those that macOS leaves beside each image.
func isShown(name string) bool { return !strings.HasPrefix(filepath.Base(name), ".") }

func isImage(name string) bool { return slices.Contains(imageEndings, ending(name)) && isShown(name) }

func isElevation(name string) bool {
	_, raw := rawFormats[ending(name)]
	return (raw || elevationFormats[ending(name)] != "") && isShown(name)
}

// isOverlay reports whether a name is that of the trees or the layout.
func isOverlay(name string) bool {
	return slices.Contains(treeStems, stem(name)) || slices.Contains(layoutStems, stem(name))
}

func isPreview(name string) bool { return strings.HasPrefix(stem(name), "preview") }

// image returns the path of the image that map.yaml names, or else of the one with a usual name, or else nothing.
func (f *folder) image(name string, namedAt yamlfile.Pos, stems []string) (string, error) {
	if name != "" {
		return f.named(name, namedAt)
	}
	usual := slices.DeleteFunc(slices.Clone(f.images), func(name string) bool { return !slices.Contains(stems, stem(name)) })
	switch {
	case len(usual) == 0 || f.alone:
		return "", nil
	case len(usual) > 1:
		return "", yamlfile.Pos{File: f.dir}.Errorf("there is both %s and %s; keep one, or choose in map.yaml with %s:", usual[0], usual[1], stems[0])
	}
	return f.take(usual[0]), nil
}

// named forgives a name's case, as the file system on which the map was drawn may have.
func (f *folder) named(name string, at yamlfile.Pos) (string, error) {
	name = filepath.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsLocal(name) {
		return "", at.Errorf("%s is outside the map's folder; copy it in, and give its name alone", name)
	}
	if _, err := os.Stat(filepath.Join(f.dir, name)); err == nil {
		return f.take(name), nil
	}
	all := slices.Concat(f.images, f.elevations)
	if i := slices.IndexFunc(all, func(other string) bool { return strings.EqualFold(other, name) }); i >= 0 {
		return f.take(all[i]), nil
	}
	return "", at.Errorf("there is no image named %s in the map's folder%s", name, yamlfile.Suggest(name, all))
}

func (f *folder) heightImage(name string, namedAt yamlfile.Pos) (string, error) {
	path, err := f.image(name, namedAt, heightStems)
	left := f.unused()
	namedHeight := slices.DeleteFunc(slices.Clone(f.elevations), func(name string) bool { return !slices.Contains(heightStems, stem(name)) })
	if len(namedHeight) > 0 {
		left = namedHeight
	} else if len(left) == 0 {
		left = f.elevations
	}
	switch {
	case path != "" || err != nil:
		return path, err
	case len(left) == 1:
		f.guessed = true
		return f.take(left[0]), nil
	case len(left) == 0:
		return "", yamlfile.Pos{File: f.dir}.Errorf("there is no height image; add one named height.png")
	default:
		return "", yamlfile.Pos{File: f.dir}.Errorf("the height image could be any of %s; give the path of one, "+
			"name it height.png, or choose in map.yaml with height:", strings.Join(left[:min(len(left), 6)], ", "))
	}
}

func (f *folder) take(name string) string {
	f.taken = append(f.taken, name)
	return filepath.Join(f.dir, name)
}

func (f *folder) unused() []string {
	return slices.DeleteFunc(slices.Clone(f.images), func(name string) bool { return slices.Contains(f.taken, name) })
}

// passedOver returns the files that play no part, and that someone may have meant to.
func (f *folder) passedOver() []string {
	heights := f.taken[len(f.taken)-1]
	if isImage(heights) && f.guessed && !slices.Contains(heightStems, stem(heights)) {
		return slices.Concat(f.unused(), f.elevations)
	}
	return f.unused()
}

func (f *folder) paths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(f.dir, name))
	}
	return paths
}

// Files returns the paths of those that the map is made from.
func (m *Map) Files() []string {
	files := m.folder.paths(m.folder.taken)
	if m.folder.describedIn != "" {
		files = append(files, m.folder.describedIn)
	}
	return files
}

// WouldAlter reports whether a file written to path would replace a part of the map, or change which images are its parts.
func (m *Map) WouldAlter(path string) bool {
	same := func(a, b string) bool {
		first, _ := os.Stat(a)
		second, _ := os.Stat(b)
		return os.SameFile(first, second)
	}
	f, name := m.folder, filepath.Base(path)
	if slices.ContainsFunc(f.paths(f.taken), func(part string) bool { return same(part, path) }) {
		return true
	}
	usual := slices.Contains(slices.Concat(heightStems, treeStems, layoutStems), stem(name))
	return f.listed && isImage(name) && same(f.dir, filepath.Dir(path)) && (usual || f.guessed && !isPreview(name))
}
