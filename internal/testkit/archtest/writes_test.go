package archtest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// writesOtherwise are the files and folders that may write without an [outfile.Kind], each with its reason.
var writesOtherwise = map[string]string{
	"internal/base/outfile/":            "it is the one place",
	"internal/base/system/":             "each system's way to replace a file, whose callers are checked",
	"internal/tools/sweep/journal.go":   "it empties by name its own locked journal, since Windows cannot through a file that appends",
	"internal/records/store/":           "the database, and backups, which never replace a file outside the data folder",
	"internal/base/prefs/":              "the menus' choices, under fixed names in the data folder",
	"internal/records/written/file.go":  "the list of written files, under a fixed name in the data folder",
	"internal/mode/appliance/files.go":  "copies in the data folder and on a stick, which never take another file's name",
	"internal/mode/console/server.go":   "the empty mark of a stop, under a fixed name in the data folder",
	"internal/mode/console/token.go":    "the token, under a fixed name in the data folder",
	"internal/device/guardian/serve.go": "the process's own name, under /proc",
	"internal/device/machine/":          "the appliance's own choices, under fixed names",
	"hw/serialbike/pty.go":              "a link to a pty, which replaces only another link",
	"terrain/mapfile/packed.go":         "an archive's heights, in a new temporary folder",
	"tunturi/file.go":                   "bike check takes a mark off the dialect that it has checked",
	"internal/testkit/":                 "it is for tests",
}

var (
	// writingCall matches a function that makes, empties or replaces a file, after its package's import path.
	writingCall = regexp.MustCompile(`^(` +
		`(os|io/ioutil)\.(Create|CreateTemp|TempFile|WriteFile|CopyFS|Rename|Truncate|Link|Symlink|OpenRoot)|` +
		`(syscall|golang.org/x/sys/unix)\.(Creat|Rename.*|Truncate)|` +
		`.*/(renameio/v2|natefinch/atomic)\..*|` +
		`pedalvale/internal/base/system\.NewDraft|` +
		`pedalvale/internal/base/outfile\.(Replace|Edit))$`)
	openingCall = regexp.MustCompile(`^(os\.OpenFile|(syscall|golang.org/x/sys/unix)\.Open(at)?)$`)
	// A device is opened with O_NOCTTY, and a file that is only read with O_RDONLY.
	harmlessFlag = regexp.MustCompile(`\bO_(RDONLY|NOCTTY)\b`)
)

// writesIn returns the places in a source file that write a file directly.
func writesIn(t *testing.T, name string, source []byte) (places []string) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	imports := importsOf(file)
	nameOf := func(node ast.Node) string {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				return imports[qualifier.Name] + "." + selector.Sel.Name
			}
		}
		return ""
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && openingCall.MatchString(nameOf(call.Fun)) {
			text := source[positions.Position(call.Pos()).Offset:positions.Position(call.End()).Offset]
			return !harmlessFlag.Match(text)
		}
		if used := nameOf(node); writingCall.MatchString(used) || openingCall.MatchString(used) {
			places = append(places, positions.Position(node.Pos()).String()+": "+used)
		}
		return true
	})
	return places
}

// importsOf returns a file's import paths by the names that it uses for them.
func importsOf(file *ast.File) map[string]string {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(strings.TrimSuffix(imported, "/v2"))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		imports[name] = imported
	}
	return imports
}

func mayWriteOtherwise(name string) bool {
	for allowed := range writesOtherwise {
		if strings.HasPrefix(name, allowed) {
			return true
		}
	}
	return false
}

func TestEveryOutputGoesThroughOutfile(t *testing.T) {
	const sources = `{{$dir := .Dir}}{{range .GoFiles}}{{$dir}}/{{.}}
{{end}}{{range .CgoFiles}}{{$dir}}/{{.}}
{{end}}{{range .IgnoredGoFiles}}{{$dir}}/{{.}}
{{end}}`
	checked := 0
	for line := range strings.Lines(goTool(t, "CGO_ENABLED=1", "list", "-tags=virtualpad", "-f", sources, "./...")) {
		source := strings.TrimSpace(line)
		name, err := filepath.Rel(programtest.Root(), source)
		if source == "" || strings.HasSuffix(name, "_test.go") || mayWriteOtherwise(name) {
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		text, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		checked++
		for _, place := range writesIn(t, name, text) {
			t.Errorf("%s could destroy a user's file; write it through an outfile.Kind", place)
		}
	}
	if checked == 0 {
		t.Error("no source file was found")
	}
}

func TestTheSearchForWritesFindsThemUnderAnyName(t *testing.T) {
	const source = `package a
import (system "os"; "github.com/google/renameio/v2")
var create = system.Create
var _, _ = system.OpenFile("a", system.O_WRONLY, 0)
var _, _ = system.OpenFile("a", system.O_RDONLY, 0)
var _ = renameio.WriteFile("a", nil, 0)`
	want := []string{"a.go:3:14: os.Create", "a.go:4:12: os.OpenFile", "a.go:6:9: github.com/google/renameio/v2.WriteFile"}
	if got := writesIn(t, "a.go", []byte(source)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
