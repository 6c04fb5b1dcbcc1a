// Package written remembers which files the program wrote about whom, so that deleting a person can reach them.
//
// The list is a file of its own in the data folder. It is no part of the database, so a restore leaves it alone.
package written

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"slices"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/system"
)

// List is that of one data folder.
type List struct{ Dir string }

// entry says that a file was written about one person.
type entry struct {
	Path   string `json:"path"`
	Person string `json:"person"`
	// SHA256 is empty for a file that is never removed, and only named.
	SHA256 string `json:"sha256,omitempty"`
}

// Finished notes that a file, as it is now, is about these people. A pipe or a device is not noted.
func (l List) Finished(path string, people ...string) error {
	entries, err := finished(path, people)
	if err != nil {
		return err
	}
	return l.add(entries)
}

// Mention notes a file that [List.Erase] is to name but never to remove: one
// that is still being written, or one that has other uses, as a backup has.
func (l List) Mention(path string, people ...string) error {
	return l.add(mentioned(path, people))
}

// Adopt notes many files of one person in one write: some as [List.Finished] does, and others as [List.Mention] does.
func (l List) Adopt(person string, toRemove, toName []string) error {
	var all []entry
	for _, path := range toRemove {
		entries, err := finished(path, []string{person})
		if err != nil {
			return err
		}
		all = append(all, entries...)
	}
	for _, path := range toName {
		all = append(all, mentioned(path, []string{person})...)
	}
	return l.add(all)
}

// Moved notes that the program has given a file another name.
func (l List) Moved(from, to string) error {
	from = outfile.Resolve(from)
	to = outfile.Resolve(to)
	return l.change(func(entries []entry) []entry {
		for i := range entries {
			if entries[i].Path == from {
				entries[i].Path = to
			}
		}
		return entries
	})
}

func mentioned(path string, people []string) []entry {
	if !outfile.IsPlainFile(path) {
		return nil
	}
	var entries []entry
	for _, person := range people {
		entries = append(entries, entry{Path: outfile.Resolve(path), Person: person})
	}
	return entries
}

func finished(path string, people []string) ([]entry, error) {
	entries := mentioned(path, people)
	if len(entries) == 0 {
		return nil, nil
	}
	digest, err := digestOf(path)
	for i := range entries {
		entries[i].SHA256 = digest
	}
	return entries, err
}

// add replaces what was noted before for the same file and person.
func (l List) add(fresh []entry) error {
	if len(fresh) == 0 {
		return nil
	}
	superseded := func(old entry) bool {
		return slices.ContainsFunc(fresh, func(e entry) bool { return e.Path == old.Path && e.Person == old.Person })
	}
	return l.change(func(entries []entry) []entry {
		return append(slices.DeleteFunc(entries, superseded), fresh...)
	})
}

func digestOf(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return hex.EncodeToString(digest.Sum(nil)), err
}

// Paths returns the files that are noted for a person.
func (l List) Paths(person string) ([]string, error) {
	entries, err := l.read()
	var paths []string
	for _, e := range entries {
		if e.Person == person {
			paths = append(paths, e.Path)
		}
	}
	return paths, err
}

// People returns those whom a file is noted for.
func (l List) People(path string) ([]string, error) {
	entries, err := l.read()
	path = outfile.Resolve(path)
	var people []string
	for _, e := range entries {
		if e.Path == path {
			people = append(people, e.Person)
		}
	}
	return people, err
}

// Erase removes each file that is still as it was written, and is about this person alone. It returns the others, which may
// still hold their data. Those stay in the list until [List.Forget], so a deletion that is cut off names them again.
func (l List) Erase(person string) (left []string) {
	entries, err := l.read()
	if err != nil {
		return []string{l.Path()}
	}
	var settled []entry
	for _, e := range entries {
		if e.Person != person {
			continue
		}
		if erase(e, entries) {
			settled = append(settled, e)
		} else {
			left = append(left, e.Path)
		}
	}
	_ = l.drop(func(e entry) bool { return slices.Contains(settled, e) }) // at worst, a second try names files that are gone
	if _, err := os.Lstat(l.damagedPath()); err == nil {
		left = append(left, l.damagedPath())
	}
	return left
}

// erase reports whether the entry's path holds nothing of its person any more, for a reason that is known.
// A file that is missing does not count, since it may have been moved, or be on a stick that is unplugged.
func erase(e entry, all []entry) bool {
	outfile.RemoveDrafts(e.Path)
	info, err := os.Lstat(e.Path)
	if e.SHA256 == "" || err != nil || !info.Mode().IsRegular() {
		return false
	}
	digest, err := digestOf(e.Path)
	if err != nil {
		return false
	}
	anothersToo := slices.ContainsFunc(all, func(other entry) bool {
		return other.Path == e.Path && other.SHA256 == digest && other.Person != e.Person
	})
	if digest != e.SHA256 {
		return anothersToo // then an output about someone else has replaced it
	}
	if anothersToo || system.HasOtherNames(e.Path) {
		return false
	}
	return outfile.Remove(e.Path) == nil
}

// Forget takes a person out of the list. The paths of their files may hold their name.
func (l List) Forget(person string) error {
	return l.drop(func(e entry) bool { return e.Person == person })
}

func (l List) drop(unwanted func(entry) bool) error {
	return l.change(func(entries []entry) []entry { return slices.DeleteFunc(entries, unwanted) })
}
