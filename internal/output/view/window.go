//go:build cgo

package view

/*
#cgo pkg-config: sdl2
#include <SDL.h>

// The Go binding returns this by way of the heap, which would allocate in every frame.
static SDL_Point drawableSize(void *window) {
	SDL_Point size;
	SDL_GL_GetDrawableSize(window, &size.x, &size.y);
	return size;
}
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
)

const videoDriverSetting = "SDL_VIDEODRIVER"

// window is SDL's window and its GL context.
type window struct {
	sdl     *sdl.Window
	context sdl.GLContext
}

func openWindow(o Options) (*window, error) {
	if o.Width <= 0 || o.Height <= 0 {
		return nil, fmt.Errorf("a window cannot be %dx%d; give a size such as 1280x720", o.Width, o.Height)
	}
	if err := startVideo(o.Offscreen); err != nil {
		return nil, err
	}
	w := new(window)
	if err := w.create(o, 3); err != nil {
		w.destroy()
		if hasOnlyES2(o) {
			return nil, drawing.ErrOldGraphics
		}
		return nil, noGL(err)
	}
	return w, nil
}

// hasOnlyES2 is asked when version 3 has failed. If version 2 works, the drivers are installed and the chip is at fault.
func hasOnlyES2(o Options) bool {
	if startVideo(o.Offscreen) != nil {
		return false
	}
	w := new(window)
	defer w.destroy()
	return w.create(o, 2) == nil
}

func startVideo(offscreen bool) error {
	// Mesa warns of each device that it tries on its way to one that works.
	for name, quiet := range map[string]string{"EGL_LOG_LEVEL": "fatal", "LIBGL_DEBUG": "quiet", "MESA_DEBUG": "silent"} {
		if _, set := os.LookupEnv(name); !set {
			_ = os.Setenv(name, quiet) // only chatter is at stake
		}
	}
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1") // Ctrl-C is the program's to handle
	if offscreen {                                // SDL before 2.0.22 has no hint for this
		defer setForNow(videoDriverSetting, "offscreen")()
	}
	if os.Getenv("XDG_RUNTIME_DIR") == "" { // Wayland complains when SDL tries it with nowhere to look
		defer setForNow("XDG_RUNTIME_DIR", os.DevNull)()
	}
	driver := os.Getenv(videoDriverSetting)
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return noDisplay(err)
	}
	// With no display SDL falls back, unasked, to drivers that show nothing.
	if used, _ := sdl.GetCurrentVideoDriver(); driver == "" && (used == "offscreen" || used == "dummy") {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return noDisplay(errors.New("no display answers"))
	}
	return nil
}

// setForNow changes the environment, and returns what changes it back. Only a malformed name could fail.
func setForNow(name, value string) (undo func()) {
	old, wasSet := os.LookupEnv(name)
	_ = os.Setenv(name, value)
	if !wasSet {
		return func() { _ = os.Unsetenv(name) }
	}
	return func() { _ = os.Setenv(name, old) }
}

func (w *window) create(o Options, esVersion int) (err error) {
	for attribute, value := range map[sdl.GLattr]int{
		sdl.GL_CONTEXT_PROFILE_MASK: sdl.GL_CONTEXT_PROFILE_ES, sdl.GL_CONTEXT_MAJOR_VERSION: esVersion, sdl.GL_CONTEXT_MINOR_VERSION: 0,
		sdl.GL_RED_SIZE: 8, sdl.GL_GREEN_SIZE: 8, sdl.GL_BLUE_SIZE: 8, sdl.GL_DEPTH_SIZE: 24, sdl.GL_DOUBLEBUFFER: 1,
	} {
		if err := sdl.GLSetAttribute(attribute, value); err != nil {
			return err
		}
	}
	flags := uint32(sdl.WINDOW_OPENGL | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	if o.Fullscreen && !o.Offscreen {
		_, _ = sdl.ShowCursor(sdl.DISABLE) // it would sit in the middle of a kiosk's screen
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	if w.sdl, err = sdl.CreateWindow(play.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, int32(o.Width), int32(o.Height), flags); err != nil {
		return err
	}
	if w.context, err = w.sdl.GLCreateContext(); err != nil {
		return err
	}
	_ = sdl.GLSetSwapInterval(1) // not every display has a beat to keep
	return nil
}

func noDisplay(cause error) error {
	return fmt.Errorf("cannot open a window (%s); run from a desktop, or ride with --headless", oneLine(cause))
}

func noGL(cause error) error {
	return fmt.Errorf("cannot draw with OpenGL ES 3.0 (%s); install the Debian packages libgl1-mesa-dri, libegl1 and libgles2, or ride with --headless", oneLine(cause))
}

func oneLine(err error) string { return strings.Join(strings.Fields(err.Error()), " ") }

// size returns the size in pixels, which is never 0.
func (w *window) size() (width, height int) {
	size := C.drawableSize(unsafe.Pointer(w.sdl))
	return max(1, int(size.x)), max(1, int(size.y))
}

func (w *window) swap() { w.sdl.GLSwap() }

func (w *window) close() {
	if w.sdl != nil {
		w.destroy()
	}
}

func (w *window) destroy() {
	if w.context != nil {
		sdl.GLDeleteContext(w.context)
	}
	if w.sdl != nil {
		_ = w.sdl.Destroy() // it fails only for a window that has gone already
	}
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
	*w = window{}
}
