package archtest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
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

// row is a line of the table of layers in docs/developers/architecture.md.
type row struct {
	layer   int
	folders []string
}

type layers []row

func readLayers(t *testing.T) (all layers) {
	page, err := os.ReadFile(programtest.Root() + "/docs/developers/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range regexp.MustCompile(`(?m)^\| (\d) \|([^|]*)\|`).FindAllStringSubmatch(string(page), -1) {
		r := row{layer: int(line[1][0] - '0')}
		for _, folder := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(line[2], -1) {
			r.folders = append(r.folders, "pedalvale/"+folder[1])
		}
		all = append(all, r)
	}
	return all
}

// rowOf returns the row of a package, or nil. The folder that fits most closely wins, and hw/* means all below hw.
func (l layers) rowOf(pkg string) (found *row) {
	closest := 0
	for i := range l {
		for _, folder := range l[i].folders {
			fits := pkg == folder || strings.HasPrefix(pkg, strings.TrimSuffix(folder, "/*")+"/")
			if fits && len(folder) > closest {
				found, closest = &l[i], len(folder)
			}
		}
	}
	return found
}

// importsByPackage gives a field of `go list` for each of our packages, without their tests.
func importsByPackage(t *testing.T, field string) map[string][]string {
	imports := map[string][]string{}
	for line := range strings.Lines(goTool(t, "CGO_ENABLED=1", "list", "-tags=virtualpad", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	return imports
}

func TestAPackageImportsOnlyItsOwnRowAndLowerLayers(t *testing.T) {
	table := readLayers(t)
	for pkg, imports := range importsByPackage(t, "Imports") {
		own := table.rowOf(pkg)
		if own == nil {
			t.Errorf("%s is in no layer", pkg)
			continue
		}
		for _, imported := range imports {
			if other := table.rowOf(imported); other != nil && other != own && other.layer >= own.layer {
				t.Errorf("%s, of layer %d, imports %s, of layer %d", pkg, own.layer, imported, other.layer)
			}
		}
	}
}

func TestTheSimulationKnowsNoWordsOrSounds(t *testing.T) {
	for pkg, dependencies := range importsByPackage(t, "Deps") {
		for _, barred := range []string{"pedalvale/internal/content/words", "pedalvale/internal/content/soundfile"} {
			if strings.HasPrefix(pkg, "pedalvale/internal/sim") && slices.Contains(dependencies, barred) {
				t.Errorf("%s depends on %s", pkg, barred)
			}
		}
	}
}

func TestOnlyTheDevicesOwnPackagesCallC(t *testing.T) {
	mayCallC := regexp.MustCompile(`^pedalvale/(joystick|internal/output/view|internal/output/lsl|internal/output/sound/openal|internal/output/sound/clip)\b`)
	for pkg, imports := range importsByPackage(t, "Imports") {
		for _, imported := range imports {
			callsC := imported == "C" || strings.Contains(imported, "go-sdl2")
			callsGL := strings.Contains(imported, "go-gl/gl/")
			if callsC && !mayCallC.MatchString(pkg) || callsGL && pkg != "pedalvale/internal/output/view/gles" {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

func TestNoCodeAssumesTheFirstPlayer(t *testing.T) {
	firstPlayer := regexp.MustCompile(`\.(Riders|players|Players|Inputs)\[0\]|\b(Player|PlayerID|rider)\(0\)`)
	err := filepath.WalkDir(programtest.Root()+"/internal", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		if found := firstPlayer.Find(source); found != nil {
			t.Errorf("%s has %s; take the player that it acts for", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
