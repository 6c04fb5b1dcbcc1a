//go:build cgo

package window

import (
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/system"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/output/view"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/joystick"
)

// Available reports whether this build can open a screen.
const Available = true

// SDL and OpenGL belong to the thread that the program started on.
func init() { runtime.LockOSThread() }

// Window is a session.Display. Open, Serve and Close are for the main goroutine; the rest are for any.
type Window struct {
	// Frames holds the time that each frame of the game took to draw. Read it after Serve.
	Frames timing.Histogram
	// Drawn may be set before Serve, and is told the same times as they come.
	Drawn func(time.Duration)
	// Unclosable may be set before Serve, and has it pass over a request to close the window.
	Unclosable bool
	// Input is polled by Serve.
	Input *joystick.Input
	senses

	mode  Mode
	view  *view.View
	album *album
	trace trace
	// sharesConsole means that each key also reaches the terminal, where the shell must not find it afterwards.
	sharesConsole bool
	// isLoaded means that the last frame was of a valley.
	isLoaded bool

	adjusted atomic.Pointer[config.Settings] // nil once taken

	mu       sync.Mutex
	showing  showing
	captures []capture
}

// showing is the last two snapshots or, while now is nil, the loading screen.
type showing struct {
	before, now *play.View
	arrived     time.Time
	share       float64
	doing       string
}

type capture struct {
	of   *play.View
	path string
}

// Open opens the window and the pad.
func Open(settings *config.Settings, mode Mode) (s *Window, err error) {
	s = &Window{mode: mode, album: newAlbum(), trace: newTrace()}
	s.prepare(settings)
	s.sharesConsole = mode == OnScreen && OnTextConsole()
	if s.sharesConsole {
		// SDL would switch the console's keyboard off. Then Ctrl-C does nothing, and after a crash no key does.
		_ = os.Setenv("SDL_INPUT_LINUX_KEEP_KBD", "1") // only a malformed name could fail
	}
	options := view.Options{
		Width: settings.Display.Size.Width, Height: settings.Display.Size.Height, Quality: settings.Display.Quality,
		Fullscreen: settings.Display.Fullscreen && mode == OnScreen, Offscreen: mode != OnScreen,
		Label: func(c hw.Control) string { return s.Input.Label(c) },
	}
	if s.Input, err = joystick.Open(settings.Controls.Bindings, settings.Controls.DeadZone); err != nil {
		return nil, err
	}
	if s.view, err = view.Open(options); err != nil {
		s.Input.Close()
		return nil, err
	}
	s.view.Adjust(settings.Display)
	return s, nil
}

// WarnOfLetters may be called before Serve, and has notice told of letters that no font has.
func (s *Window) WarnOfLetters(notice func(format string, args ...any)) {
	s.view.OnLackingLetter(func(err error) { notice("%v", err) })
}

// Close closes the window and the pad.
func (s *Window) Close() {
	s.Sound.Close()
	s.view.Close()
	s.Input.Close()
	s.discardTyping()
}

func (s *Window) discardTyping() {
	if s.sharesConsole {
		system.DiscardTyping()
	}
}

// Loading shows the loading screen until the next Show.
func (s *Window) Loading(share float64, doing string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Sound.Show(nil)
	s.showing = showing{share: share, doing: doing}
}

// Show makes a snapshot the one that frames move toward.
func (s *Window) Show(now *play.View) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.showing.now
	if before == nil {
		before = now
	}
	if now.Host.Dark || now.Constraints.Plain {
		s.Sound.Show(nil)
	} else {
		s.Sound.Show(now)
	}
	s.showing = showing{before: before, now: now, arrived: time.Now()}
}

// Capture queues a picture, which is written by the time Serve returns.
func (s *Window) Capture(of *play.View, path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.captures = append(s.captures, capture{of, path})
}

// Serve draws until done is closed. It calls stop to have the game end: when
// the window is closed, or the display dies. Its error is of pictures that could not be written.
func (s *Window) Serve(done <-chan struct{}, stop func()) error {
	view.OnAbruptExit(func() {
		stop()
		<-done
		s.Sound.Close()
	})
	defer s.Input.Rumble(0, 0)
	// Vsync paces a real display; this bounds the rest.
	shortest := gametime.At(1)
	if s.mode == OnScreen {
		shortest = time.Second / 144
	}
	pace := time.NewTicker(shortest)
	defer pace.Stop()
	for {
		select {
		case <-done:
			s.takePictures()
			return s.album.finish()
		case <-pace.C:
		}
		if s.mode != Pictures && s.Input.Poll() && !s.Unclosable {
			stop()
		}
		s.discardTyping()
		s.takeAdjustments()
		s.takePictures()
		if s.mode != Pictures {
			s.shakePad()
			s.drawFrame()
		}
	}
}

func (s *Window) drawFrame() {
	s.mu.Lock()
	showing := s.showing
	s.mu.Unlock()
	if showing.now == nil {
		s.view.Loading(showing.share, showing.doing)
	} else {
		began := time.Now()
		s.view.Draw(showing.before, showing.now, min(1, float64(began.Sub(showing.arrived))/float64(gametime.At(1))))
		s.noteFrame(time.Since(began))
	}
	s.isLoaded = showing.now != nil
	s.view.Present()
	s.trace.note(showing.now)
}

// noteFrame leaves out the first of a valley, which builds its meshes and so belongs to loading.
func (s *Window) noteFrame(took time.Duration) {
	if !s.isLoaded {
		return
	}
	s.Frames.Add(took)
	if s.Drawn != nil {
		s.Drawn(took)
	}
}

func (s *Window) takePictures() {
	s.mu.Lock()
	captures := s.captures
	s.captures = nil
	s.mu.Unlock()
	for _, c := range captures {
		s.view.Draw(c.of, c.of, 1)
		s.album.write(s.view.Picture(), c.path)
	}
}
