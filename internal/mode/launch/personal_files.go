package launch

import (
	"context"
	"io"
	"slices"
	"sync/atomic"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/records/written"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
)

// personalFiles remembers whom a session's log, recording and pictures are about, so that deleting a rider reaches them.
type personalFiles struct {
	list   written.List
	notice func(format string, args ...any)
	rider  atomic.Pointer[store.Rider]
}

// RideLog is the kind of file that --log writes.
var RideLog = outfile.Kind{Name: "a ride's log", Replaces: outfile.Matching(`^\{"t_s":\d+,"state":"`), Private: true}

// addPersonalFiles gives the outputs to a session whose data is open. The path of the recording may be empty.
func (l *Launcher) addPersonalFiles(ctx context.Context, o *session.Options, recordingPath string) {
	files := &personalFiles{list: o.Data.Written(), notice: l.Notice}
	o.Seated = files.rider.Store
	o.Pictures.Taking = files.notePicture
	if l.Log != "" {
		o.OpenLog = func() (io.WriteCloser, error) {
			file, err := l.openLog(files)
			if err != nil || o.ForgetsPulse { // a kiosk's visitors are no one in particular
				return file, err
			}
			return &personalFile{personalFiles: files, file: file, path: l.Log, about: files.seated}, nil
		}
	}
	if recordingPath != "" {
		o.Record = l.recorder(ctx, o, recordingPath, func(file io.WriteCloser) io.WriteCloser {
			return &personalFile{personalFiles: files, file: file, path: recordingPath, about: files.rider.Load().Key}
		})
	}
}

func (l *Launcher) openLog(files *personalFiles) (io.WriteCloser, error) {
	open := RideLog.Continue
	if !l.logBegun {
		open = RideLog.Create
		if err := files.keepEarlierLog(l.Log); err != nil {
			return nil, err
		}
	}
	file, err := open(l.Log)
	if err != nil {
		return nil, err
	}
	l.logBegun = true
	return file, nil
}

func (p *personalFiles) keepEarlierLog(path string) error {
	keptAs, err := RideLog.SetAside(path)
	if keptAs != "" {
		p.notice("the earlier log is kept as %s", keptAs)
		p.noticeUnlisted(keptAs, p.list.Moved(path, keptAs))
	}
	return err
}

// recorder is for [session.Outputs] Record. Each file that it makes is written through wrap.
func (l *Launcher) recorder(
	ctx context.Context, o *session.Options, path string, wrap func(io.WriteCloser) io.WriteCloser,
) func(play.Setup, *store.Village) (session.Tape, error) {
	create := recording.Creator(path)
	return func(setup play.Setup, village *store.Village) (session.Tape, error) {
		file, err := create()
		if err != nil {
			return nil, err
		}
		return recording.Begin(ctx, wrap(file), setup, village, l.Build, !o.RealTime), nil
	}
}

func (p *personalFiles) seated() string { return p.rider.Load().Key() }

// noticeUnlisted takes the result of noting a file. A failure never costs the file itself.
func (p *personalFiles) noticeUnlisted(path string, err error) {
	if err != nil {
		p.notice(written.Unlisted, path, err)
	}
}

// notePicture remembers whom a picture shows, once that has been written.
func (p *personalFiles) notePicture(path string) {
	person := p.seated()
	outfile.WhenWritten(path, func() { p.noticeUnlisted(path, p.list.Finished(path, person)) })
}

// personalFile is a log or a recording that remembers whom it is about. It notes
// each person before it holds anything of theirs, so even a file that a crash cuts off is named.
type personalFile struct {
	*personalFiles
	file io.WriteCloser
	path string
	// about returns the key of whoever is being written about now.
	about  func() string
	people []string
}

func (f *personalFile) Write(data []byte) (int, error) {
	if person := f.about(); !slices.Contains(f.people, person) {
		f.people = append(f.people, person)
		f.noticeUnlisted(f.path, f.list.Mention(f.path, person))
	}
	return f.file.Write(data)
}

func (f *personalFile) Close() error {
	if err := f.file.Close(); err != nil {
		return err
	}
	f.noticeUnlisted(f.path, f.list.Finished(f.path, f.people...))
	return nil
}
