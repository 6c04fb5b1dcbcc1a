package main

import (
	"strings"
	"testing"

	"pedalvale/internal/session/window"
	"pedalvale/internal/testkit/programtest"
)

// withoutSystemFonts gives fontconfig settings that name no folder of fonts.
func withoutSystemFonts(t *testing.T, p *programtest.Program) {
	p.Env = append(p.Env, "FONTCONFIG_FILE="+programtest.WriteFile(t, "fonts.conf", "<fontconfig/>"))
}

func TestLettersThatNoFontHasAreWarnedOf(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	japanese := "--set=files.words=" + programtest.SharedFile(t, "cases/words-japanese.yaml")
	expect := func(warned bool, args ...string) {
		t.Helper()
		if got := p.Run(args...); got.Code != 0 || strings.Contains(got.Stderr, "sudo apt install fonts-noto-cjk") != warned {
			t.Errorf("%v gave %+v", args, got)
		}
	}
	expect(false, "config", "check", japanese)
	expect(false, "riders", "add", "李明")
	examine(t, p, 0, map[string]string{"letters": "ok"}, japanese)

	withoutSystemFonts(t, p)
	expect(false, "config", "check")
	expect(true, "config", "check", japanese)
	expect(true, "riders", "add", "王芳")
	expect(true, "riders", "set", "李明", "--rename=김민준")
	examine(t, p, 0, map[string]string{"letters": "warning fonts-noto-cjk"}, japanese)
}

func TestARideWarnsOnceOfLettersThatItCannotDraw(t *testing.T) {
	t.Parallel()
	if !window.Available {
		t.Skip("it needs cgo")
	}
	p := programtest.New(t, programtest.Full)
	withoutSystemFonts(t, p)
	workout := programtest.WriteFile(t, "a.txt", "- ゆっくり 5m 50%")
	got := p.Run("ride", smallValley, "--headless", "--autopilot", "--for=2s", "--workout", workout, "--screenshot=a.png", "--size=320x180", "--quality=low")
	if got.Code != 0 || strings.Count(got.Stderr, "fonts-noto-cjk") != 1 {
		t.Errorf("%+v", got)
	}
}
