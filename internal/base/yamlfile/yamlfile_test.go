package yamlfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"pedalvale/internal/base/yamlfile"
)

type sample struct {
	Code  string             `yaml:"code"`
	Count int                `yaml:"count" min:"0" max:"99"`
	Share float64            `yaml:"share"`
	Wait  time.Duration      `yaml:"wait" max:"1m"`
	Mode  string             `yaml:"mode" oneof:"low high"`
	On    bool               `yaml:"on"`
	Costs map[string]int     `yaml:"costs" min:"1"`
	Rules []rule             `yaml:"rules"`
	Spare map[string][]uint8 `yaml:"spare"`
}

type rule struct {
	If   string   `yaml:"if,required"`
	Then []string `yaml:"then,required"`
}

const clean = "code: 010 é\ncount: 010\nwait: 1.5s\nmode: HIGH\non: yes\ncosts: {wood: 0x10}\nrules:\n  - &r {if: a, then: b}\n  - {<<: *r, if: c}\n"

func TestAFileSavedAnotherWayGivesTheSameResult(t *testing.T) {
	want := sample{
		Code: "010 é", Count: 10, Share: 0.5, Wait: 1500 * time.Millisecond, Mode: "high", On: true,
		Costs: map[string]int{"wood": 16}, Rules: []rule{{"a", []string{"b"}}, {"c", []string{"b"}}},
	}
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	ansi, _ := charmap.Windows1252.NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR": strings.ReplaceAll(clean, "\n", "\r"), "UTF-16LE": little, "UTF-16BE": big, "Windows-1252": ansi,
		"no final newline": strings.TrimSpace(clean), "no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"spaces of no width": strings.ReplaceAll(clean, ":", "\u200b:"), "document marks": "---\n" + clean + "---\n",
	} {
		got := sample{Share: 0.5}
		if _, err := yamlfile.Decode("f", []byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestUTF16WithNoMarkIsRefusedByName(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		data, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().Bytes([]byte(clean))
		_, err := yamlfile.Text("f", data)
		if err == nil || !strings.Contains(err.Error(), "UTF-16 with no byte order mark, save it as UTF-8") {
			t.Errorf("got %v", err)
		}
	}
}

func TestALetterIsWholeWhereverItFallsInALongFile(t *testing.T) {
	for before := 4085; before < 4105; before++ {
		text := strings.Repeat("x", before) + "é…é" + strings.Repeat("Š語x", 3000)
		if got, err := yamlfile.ToUTF8("f", []byte(text)); err != nil || string(got) != text {
			t.Errorf("after %d bytes, the text is changed, or: %v", before, err)
		}
	}
}

func TestWindows1252IsReadAnywhereInAFile(t *testing.T) {
	opening := strings.Repeat("# plain\n", 1000)
	for saved, want := range map[string]string{
		opening + "caf\xe9":                 opening + "café",
		"Hyvää and pasted \x93p\xe4iv\x94":  "Hyvää and pasted “päiv”",
		strings.Repeat("\x80\xe4a", 100000): strings.Repeat("€äa", 100000),
	} {
		got, err := yamlfile.Text("f", []byte(saved))
		if err != nil || got != want {
			t.Errorf("%.40q gives %.40q, %v", saved, got, err)
		}
	}
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"count: 2.9":                        `f:1:8: count must be a whole number, not "2.9"`,
		"count: 100":                        `f:1:8: count must be at most 99`,
		"share: .nan":                       `f:1:8: share must be a number`,
		"share: NaN":                        `f:1:8: share must be a number`,
		"share: 0,5":                        `f:1:8: share must be a number with a decimal point`,
		"wait: 5":                           `f:1:7: wait must be a time with its unit`,
		"wait: 2m":                          `f:1:7: wait must be at most 1m`,
		"mode: hihg":                        `f:1:7: mode cannot be "hihg"; did you mean "high"?`,
		"costs: {wood: 0}":                  `f:1:15: wood must be at least 1`,
		"costs.wood: 1":                     "as in `costs: {wood: ...}`",
		"costs:\n  wood:":                   `f:2:3: wood has no value`,
		"spare: {a: [300]}":                 `f:1:13: an entry of a is out of range`,
		"rules:\n  - if: a\n    thne: b":    `f:3:5: unknown key "thne"; did you mean "then"?`,
		"rules:\n  - if: a":                 `f:2:5: "then" is missing`,
		"count: 1\ncount: 2":                `f:2:1: "count" is given twice (first on line 1)`,
		"code: !chop and move":              "f:1:7: YAML takes a leading ! for a tag; write `not chop`",
		"code: ! chop":                      "f:1:7: YAML takes a leading ! for a tag; write `not chop`",
		"rules: [{then: [!chop, at_tree]}]": "f:1:17: YAML takes a leading ! for a tag; write `not chop`",
		"costs:\n\twood: 1":                 `f:2:1: not valid YAML`,
		"code: 'abc\ncount: 1\n":            `f:1:7: not valid YAML`,
		"count: 1\n---\ncount: 2":           `f:3:1: a second document`,
		"```yaml\ncount: 1\n```":            "remove the ``` lines",
		"hello":                             "f:1:1: the file must be a set of `key: value` lines",
		"code: a\ncode\x00":                 `f:2:5: holds the control character`,
		"code: &a [*a]":                     `nested deeper than the limit`,
	} {
		_, err := yamlfile.Decode("f", []byte(text), new(sample))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestSlipsOfTypingAndPastingAreNamedWhereTheyAre(t *testing.T) {
	const first = "rules:\n  - if: a\n    then: b\n"
	for text, want := range map[string]string{
		first + "  - if: c\n  then: d":      "f:5:3: not valid YAML: this line does not line up",
		first + "  - if: c\n      then: d":  "f:5:7: not valid YAML: this line is indented more",
		first + "  - if: c\n    then: a: b": "f:5:12: not valid YAML: this value holds a colon",
		first + "  - if: \"c\" and d":       "f:4:13: not valid YAML: this cannot follow",
		first + "  – if: c":                 "f:4:3: not valid YAML: start an entry of a list with a plain -",
		first + "  -if: c":                  "f:4:3: not valid YAML: put a space after the dash",
		first + "+  - if: c\n  - if: d":     "f:4:1: not valid YAML: this line starts with a diff's mark",
		first + "-  - if: c":                "f:4:1: not valid YAML: this line starts with a diff's mark",
		first + "<<<<<<< HEAD\n  - if: c":   "f:4:1: not valid YAML: a merge left this mark",
		first + "// mine\n\ncount: 1":       "f:4:1: not valid YAML: start a comment with #",
		first + "    if: c":                 `f:4:5: "if" is given twice (first on line 2); if a new entry starts here, put a dash`,
		first + "    when: c":               `f:4:5: unknown key "when"; use one of if, then`,
		"  1 count: 1\n  2 share: 2\n":      "f:1:1: the lines were copied with their numbers",
		"> count: 1\n> share: 2\n":          "f:1:1: the lines were copied with a >",
		"rules:\n  - if: [a\n  - if: c\n":   "f:2:9: not valid YAML: this [ is never closed",
	} {
		if _, err := yamlfile.Decode("f", []byte(text), new(sample)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestAPartOfAFileIsCalledByItsKey(t *testing.T) {
	root, err := yamlfile.Parse("f", []byte("rules: [a]"))
	if err != nil {
		t.Fatal(err)
	}
	for want, n := range map[string]*yamlfile.Node{"f:1:8: rules must": root.Get("rules"), "f:1:9: an entry of rules must": root.Get("rules").Items[0]} {
		if err := n.Decode(new(rule)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	if _, err := yamlfile.Parse("f", []byte(bomb)); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("alias expansion: %v", err)
	}
	path := filepath.Join(t.TempDir(), "big.yaml")
	if err := os.WriteFile(path, make([]byte, yamlfile.MaxBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := yamlfile.ReadFile(path); err == nil || !strings.Contains(err.Error(), "4 MiB") {
		t.Errorf("size: %v", err)
	}
}

func TestAtOffsetFollowsQuotesAndFolds(t *testing.T) {
	for text, want := range map[string]string{
		"if: a and oops":              "f:1:11",
		`if: "é and oops"`:            "f:1:12",
		"if: >-\n  a and\n  b oops\n": "f:3:5",
	} {
		root, err := yamlfile.Parse("f", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		n := root.Get("if")
		if got := n.AtOffset(strings.Index(n.Text, "oops")).String(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(clean))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := yamlfile.Decode("f", data, new(sample)); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("no place in %q", err)
		}
	})
}

func ExampleDecode() {
	var settings struct {
		Gears int `yaml:"gears" min:"1"`
	}
	_, err := yamlfile.Decode("bike.yaml", []byte("gaers: 12"), &settings)
	fmt.Println(err)
	// Output: bike.yaml:1:1: unknown key "gaers"; did you mean "gears"?
}

func Example() {
	file := []byte("gears: 12\nshifts: [2s, 500ms]\n")
	bike := struct {
		Name   string          `yaml:"name"`
		Gears  int             `yaml:"gears,required" min:"1"`
		Shifts []time.Duration `yaml:"shifts"`
	}{Name: "a default"}
	root, err := yamlfile.Decode("bike.yaml", file, &bike)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(bike)
	if bike.Shifts[1] < bike.Shifts[0] {
		fmt.Println(root.At("shifts.1").Errorf("the shifts must be in order"))
	}
	// Output:
	// {a default 12 [2s 500ms]}
	// bike.yaml:2:14: the shifts must be in order
}
