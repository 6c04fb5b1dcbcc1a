package main

import (
	"io"
	"slices"
	"sync/atomic"

	"pedalvale/hw"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/records/written"
	"pedalvale/internal/session"
)

// noticeUnlisted takes the result of noting a file. A failure never costs the file itself, which may be a rescue from a dying disk.
func noticeUnlisted(path string, err error) {
	if err != nil {
		notice("%s is not in the list of written files, so deleting its rider will not reach it: %v", path, err)
	}
}

// noteScreenshot remembers whom a picture shows, once that has been written. It is for the game's goroutine.
func noteScreenshot(s *session.Session, path string) {
	list := s.Data.Written()
	person := s.Rider.Key()
	outfile.WhenWritten(path, func() { noticeUnlisted(path, list.Finished(path, person)) })
}

// personalFile is a log or a recording that remembers whom it is about. It notes
// each person before it holds anything of theirs, so even a file that a crash cuts off is named.
type personalFile struct {
	file io.WriteCloser
	path string
	list written.List
	// about returns the key of whoever is being written about now.
	about  func() string
	people []string
}

func (f *personalFile) Write(data []byte) (int, error) {
	if person := f.about(); !slices.Contains(f.people, person) {
		f.people = append(f.people, person)
		noticeUnlisted(f.path, f.list.Mention(f.path, person))
	}
	return f.file.Write(data)
}

func (f *personalFile) Close() error {
	if err := f.file.Close(); err != nil {
		return err
	}
	noticeUnlisted(f.path, f.list.Finished(f.path, f.people...))
	return nil
}

// seatWatcher is a [session.Host] that lets other goroutines know who is riding.
type seatWatcher struct {
	session *session.Session
	rider   atomic.Pointer[store.Rider]
}

func watchSeat(s *session.Session) *seatWatcher {
	w := &seatWatcher{session: s}
	s.Hosts = append(s.Hosts, w)
	return w
}

func (w *seatWatcher) Take(c hw.Controls) hw.Controls { return c }

func (w *seatWatcher) Seen(*play.View, hw.Load) { w.rider.Store(w.session.Rider) }

// riderKey may be called once a tick has been played.
func (w *seatWatcher) riderKey() string { return w.rider.Load().Key() }
