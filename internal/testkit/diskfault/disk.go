package diskfault

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// Image is all that a folder holds, by relative path. A folder within it has nil for content.
type Image map[string][]byte

// ImageOf reads a folder.
func ImageOf(root string) Image {
	d := newDisk(root)
	defer d.close()
	return d.afterPowerCut(func() bool { return false })
}

// PutIn makes a folder hold the image, and nothing else.
func (image Image) PutIn(root string) error {
	entries, err := os.ReadDir(root)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(root, entry.Name())))
	}
	for _, name := range slices.Sorted(maps.Keys(image)) {
		if path := filepath.Join(root, name); image[name] == nil {
			err = errors.Join(err, os.Mkdir(path, 0o700))
		} else {
			err = errors.Join(err, os.WriteFile(path, image[name], 0o600))
		}
	}
	return err
}

// disk follows what has been synced under a folder. It promises no more than POSIX does: syncing
// a file keeps its content but not its name, and syncing a folder keeps only the names in it.
type disk struct {
	root  *node
	nodes map[uint64]*node // by inode
}

// node is a file or a folder, with what it held when it was last synced.
type node struct {
	// held keeps the inode readable, and its number from being used again.
	held     *os.File
	isFolder bool
	content  []byte
	entries  map[string]*node
}

// newDisk takes all that is there already as synced.
func newDisk(root string) *disk {
	d := &disk{nodes: map[uint64]*node{}}
	d.root = d.nodeAt(root)
	d.syncAll(d.root)
	return d
}

func (d *disk) close() {
	for _, n := range d.nodes {
		n.held.Close()
	}
}

// nodeAt returns nil if there is nothing at the path.
func (d *disk) nodeAt(path string) *node {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	info, err := file.Stat()
	if err != nil {
		file.Close()
		return nil
	}
	inode := info.Sys().(*syscall.Stat_t).Ino
	if d.nodes[inode] == nil {
		d.nodes[inode] = &node{held: file, isFolder: info.IsDir()}
	} else {
		file.Close()
	}
	return d.nodes[inode]
}

func (d *disk) sync(path string) {
	if n := d.nodeAt(path); n != nil {
		n.content, n.entries = d.read(n)
	}
}

func (d *disk) syncAll(n *node) {
	n.content, n.entries = d.read(n)
	for _, child := range n.entries {
		d.syncAll(child)
	}
}

// read returns what a node holds now, even if it has lost its name.
func (d *disk) read(n *node) (content []byte, entries map[string]*node) {
	path := fmt.Sprintf("/proc/self/fd/%d", n.held.Fd())
	if !n.isFolder {
		content, _ = os.ReadFile(path) // it is open, so it can be read
		return content, nil
	}
	entries = map[string]*node{}
	listed, _ := os.ReadDir(path) // a folder that has been removed has none
	for _, entry := range listed {
		if child := d.nodeAt(filepath.Join(path, entry.Name())); child != nil {
			entries[entry.Name()] = child
		}
	}
	return nil, entries
}

// afterPowerCut asks, for each file and folder, whether its changes since the last sync survive.
func (d *disk) afterPowerCut(survives func() bool) Image {
	image := Image{}
	var visit func(path string, n *node)
	visit = func(path string, n *node) {
		content, entries := n.content, n.entries
		if survives() {
			content, entries = d.read(n)
		}
		if !n.isFolder {
			image[path] = append([]byte{}, content...)
			return
		}
		image[path] = nil
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			visit(filepath.Join(path, name), entries[name])
		}
	}
	visit(".", d.root)
	delete(image, ".")
	return image
}
