//go:build cgo

package view

import (
	"path/filepath"
	"testing"

	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
)

// Mesa keeps a file for each shader that it compiles, and has written them all once the window is closed.
func TestNoShaderIsCompiledAfterTheFirstFrame(t *testing.T) {
	compiledBy := func(frames ...*play.View) int {
		cache := t.TempDir()
		t.Setenv("MESA_SHADER_CACHE_DIR", cache)
		v := open(t, 320, 180, "low")
		for _, s := range frames {
			v.Draw(s, s, 1)
		}
		v.Close()
		files, _ := filepath.Glob(filepath.Join(cache, "*", "*", "*")) // the pattern is well formed
		return len(files)
	}
	frames := []*play.View{village.Snapshot(play.Standard)}
	atFirst := compiledBy(frames...)
	if atFirst == 0 {
		t.Skip("this driver keeps no shaders on disk")
	}
	for _, hour := range []float64{1, 12} {
		for _, state := range viewtest.States() {
			s := village.Snapshot(state)
			s.Hour = hour
			s.Tick += 3600 * int64(len(frames))
			frames = append(frames, s, s)
		}
	}
	if inAll := compiledBy(frames...); inAll != atFirst {
		t.Errorf("%d shaders are compiled for the first frame, and %d in all", atFirst, inAll)
	}
}
