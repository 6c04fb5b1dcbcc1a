package words

import (
	"math"
	"strings"
	"testing"
)

func mustParse(t *testing.T, text string) *Book {
	t.Helper()
	book, err := Parse("w.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestAFileChangesOnlyItsOwnKeys(t *testing.T) {
	b := mustParse(t, `
language: de
common: {decimal_mark: ",", and: "{first} und {second}"}
goods: {wood: Holz, iron_bars: Eisenbarren}
effect: {makes: "aus {sources} wird {goods}"}
news: {moved_in: Jemand ist eingezogen}
`)
	for got, want := range map[string]string{
		b.Say("effect.makes", "goods", "Mehl", "sources", "{goods}"):                                 "aus {goods} wird Mehl",
		b.Say("news.moved_in", "name", "Zoë"):                                                        "Jemand ist eingezogen",
		b.Say("news.moved_out", "name", "Zoë"):                                                       "Zoë has moved out",
		b.Say("look.stock", "n", b.Quantity(Metric.Distance(2456)), "good", b.Name("goods", "wood")): "2,46 km Holz",
		b.Say("look.stock", "n", -0.2, "good", b.Name("goods", "iron_bars")):                         "0 Eisenbarren",
		b.Say("look.stock", "n", math.NaN(), "good", b.Name("goods", "tin_ore")):                     "– tin ore",
		b.Say("look.built", "n", Tenths(2.46)):                                                       "2,5% built",
		mustParse(t, "goods: {wood: e\u0301}").Name("goods", "wood"):                                 "\u00e9",
		b.And([]string{"a", "b", "c"}):                                                               "a und b und c",
		b.Within("Mühle") + BuiltIn().Within(" Saw mill"):                                            "Mühle saw mill",
		BuiltIn().Name("goods", "wood"):                                                              "wood",
		mustParse(t, "# nothing yet\nmenu:\n").Say("menu.quit"):                                      "Quit",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	for language, want := range map[string]string{"en": "0x 1o 2x 5x 21x 22x", "fr": "0o 1o 2x 5x 21x 22x", "pl": "0m 1o 2f 5m 21m 22f", "ja": "0x 1x 2x 5x 21x 22x"} {
		b := mustParse(t, "language: "+language+"\nlook: {built: {one: '{n}o', few: '{n}f', many: '{n}m', other: '{n}x'}}")
		var got []string
		for _, n := range []any{0, 1.2, 2, 5, 21, 22} {
			got = append(got, b.Say("look.built", "n", n))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", language, got, want)
		}
	}
}

func TestFaultsNameThePlaceAndTheCure(t *testing.T) {
	for text, want := range map[string]string{
		"gaol:\n  find: x": `w.yaml:1:1: unknown section "gaol"; did you mean "goal"?`,
		"typing:\n  alphabets: ab " + strings.Repeat("ж", 41): `w.yaml:2:14: an alphabet has 41 letters, and the keyboard holds 40`,
		"goal:\n  fnd: x":                            `w.yaml:2:3: goal has no key "fnd"; did you mean "find"?`,
		"goal:\n  find: Où est {plase}":              `w.yaml:2:16: goal.find has no placeholder {plase}; did you mean "place"?`,
		"goal:\n  forest: \"Go {now}\"":              `w.yaml:2:15: goal.forest has no placeholders`,
		"goal:\n  find: Find {place":                 `w.yaml:2:14: this { has no partner`,
		"goal:\n  find: {place}":                     `w.yaml:2:9: goal.find must be a line of text; put quotes`,
		"goal:\n  find: [a, b]":                      `w.yaml:2:9: goal.find must be a line of text, not a list`,
		"goal:\n  find: ' '":                         `w.yaml:2:9: goal.find is empty`,
		"goal:\n  find: " + strings.Repeat("a", 601): `the limit is 600`,
		"goal: x":                                        `w.yaml:1:7: goal must be a set of`,
		"look:\n  built: {one: a}":                       `w.yaml:2:10: look.built needs the form "other"`,
		"look:\n  built: {one: a, others: b}":            `w.yaml:2:19: unknown plural form "others"; did you mean "other"?`,
		"look:\n  built: {one: 'a {m}', other: 'b {n}'}": `w.yaml:2:19: look.built has no placeholder {m}`,
		"language: Klingon please":                       `w.yaml:1:11: language must be a code`,
		"- a":                                            `w.yaml:1:1: a words file must be a set of`,
	} {
		if _, err := Parse("w.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("language: pl\nlook: {built: {one: '{n}', other: 'x {n}'}}\ngoods: {tin: cyna}")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse("w.yaml", []byte(text))
		if err != nil {
			return
		}
		for key := range b.phrases {
			if said := b.Say(key, "n", 2); strings.TrimSpace(said) == "" || strings.ContainsAny(said, "{}") {
				t.Errorf("%s says %q", key, said)
			}
		}
	})
}
