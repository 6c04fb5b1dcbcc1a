package letters

import (
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"pedalvale/internal/content/words"
	"pedalvale/internal/testkit/programtest"
)

func newFonts(t *testing.T) *Fonts {
	t.Helper()
	f, err := New("")
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestTheGamesOwnFontsCoverEurope(t *testing.T) {
	f := newFonts(t)
	for _, r := range "ÅßðłőțễşžЖїΩά€…–" {
		glyph, found := f.Find(r)
		plain := []rune(norm.NFD.String(string(r)))[0]
		if bare, _ := f.Find(plain); !found || plain != r && glyph == bare {
			t.Errorf("%q has no shape of its own", r)
		}
	}
	if lacking := f.Lacking(words.BuiltIn().Text()); len(lacking) > 0 || f.listed {
		t.Errorf("the built-in words need the system's fonts, and lack %q", lacking)
	}
}

func TestWithNoSystemFontTheNearestLetterIsDrawn(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	f := newFonts(t)
	for lacking, nearest := range map[rune]rune{'ḙ': 'e', '森': '?', '한': '?', '\t': ' ', '\u3000': ' ', 'Ａ': 'A'} {
		got, found := f.Find(lacking)
		if want, _ := f.Find(nearest); got != want || found != (nearest != '?') {
			t.Errorf("%q is not drawn as %q", lacking, nearest)
		}
	}
	for text, want := range map[string]string{
		"李明 李":  `has "明李", so the screen shows question marks; run ` + "`sudo apt install fontconfig fonts-noto-cjk`",
		"Ანა 🚲": "fonts-noto-core fonts-symbola`", "שרה": "left to right",
	} {
		if err := Check("", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestEachLanguageGetsItsOwnFormOfASharedLetter(t *testing.T) {
	if listing, _ := exec.Command("fc-list", "Noto Sans CJK JP").Output(); len(listing) == 0 {
		t.Skip("fonts-noto-cjk is not installed; `make deps` installs it")
	}
	f := newFonts(t)
	for language, want := range map[string]string{"ja": "JP", "ko": "KR", "zh-cn": "SC", "zh-tw": "TC"} {
		f.SetLanguage(language)
		glyph, _ := f.Find('直')
		if name, _ := glyph.Font.Name(nil, sfnt.NameIDFull); name != "Noto Sans CJK "+want+" Bold" {
			t.Errorf("%s is drawn in %s", language, name)
		}
		if lacking := f.Lacking("李明王芳 つづける、カタカナ。 김민준 " + norm.NFD.String("한글")); len(lacking) > 0 {
			t.Errorf("%s lacks %q", language, lacking)
		}
	}
}

func TestAFontThatCannotBeReadIsPassedOver(t *testing.T) {
	f := newFonts(t)
	f.listed = true
	f.system = []*systemFont{{path: programtest.WriteFile(t, "a.ttf", "no font"), covers: parseSpans("20 4e00-9fff")}, {path: "absent.ttf", covers: parseSpans("68ee")}}
	if _, found := f.Find('森'); found || !f.system[0].tried || !f.system[1].tried {
		t.Errorf("found: %v, after %+v", found, f.system)
	}
}
