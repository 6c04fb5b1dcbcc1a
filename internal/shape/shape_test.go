package shape

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/programtest"
)

func goTool(t *testing.T, env string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = programtest.Root(), append(os.Environ(), strings.Fields(env)...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// allowedImports reads the table of packages. Names there leave out internal/.
func allowedImports(t *testing.T) map[string][]string {
	page, err := os.ReadFile(programtest.Root() + "/docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	allowed := map[string][]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|[^|]*\\|([^|]*)\\|$").FindAllStringSubmatch(string(page), -1) {
		allowed[strings.TrimPrefix(row[1], "internal/")] = strings.Fields(strings.ReplaceAll(row[2], ",", ""))
	}
	return allowed
}

func TestImportsFollowTheArchitecturePage(t *testing.T) {
	allowed := allowedImports(t)
	// A package with no row of its own counts as the one that it lies under.
	rowOf := func(path string) string {
		name := strings.TrimPrefix(strings.TrimPrefix(path, "pedalvale/"), "internal/")
		if _, listed := allowed[name]; !listed {
			name, _, _ = strings.Cut(name, "/")
		}
		return name
	}
	for line := range strings.Lines(goTool(t, "CGO_ENABLED=1", "list", "-tags=virtualpad", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		path, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		row := rowOf(path)
		may, listed := allowed[row]
		if !listed {
			t.Errorf("%s has no row", path)
		}
		library := !strings.HasPrefix(path, "pedalvale/internal/") && !strings.HasPrefix(path, "pedalvale/cmd/")
		for _, imported := range imports {
			switch ours := strings.HasPrefix(imported, "pedalvale/"); {
			case library && strings.HasPrefix(imported, "pedalvale/internal/"),
				ours && rowOf(imported) != row && !slices.Contains(may, rowOf(imported)) && !slices.Contains(may, "anything"),
				(imported == "C" || strings.Contains(imported, "go-sdl2")) && row != "view" && row != "joystick" && path != "pedalvale/internal/sound/openal",
				strings.Contains(imported, "go-gl/gl/") && path != "pedalvale/internal/view/gles":
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}

// repeatable are the packages whose results reach the state hash.
var repeatable = strings.Fields("./geom ./terrain ./terrain/mapfile ./nav ./crowd ./rules ./world ./villagers ./config ./hw ./hw/simbike " +
	"./internal/workout ./internal/story ./internal/trail ./internal/rider ./internal/coach ./internal/game ./internal/autopilot")

func TestNoArithmeticDependsOnTheProcessor(t *testing.T) {
	listing := goTool(t, "GOARCH=arm64 CGO_ENABLED=0", append([]string{"build", "-gcflags=-S"}, repeatable...)...)
	if !strings.Contains(listing, "FMULD") {
		t.Fatal("the compiler listed no arithmetic")
	}
	unportable := regexp.MustCompile(`\((\S+\.go:\d+)[^)]*\)\s+(FN?M(?:ADD|SUB)[DS]|CALL\s+math\.(?:arch)?(?i:a?sin|a?cos|a?tan|hypot|log|exp|pow|cbrt)\w*)`)
	reported := map[string]bool{}
	for _, found := range unportable.FindAllStringSubmatch(listing, -1) {
		if !reported[found[1]] {
			reported[found[1]] = true
			t.Errorf("%s: %s; write float64(a*b) + c, and use geom's trigonometry", found[1], found[2])
		}
	}
}
