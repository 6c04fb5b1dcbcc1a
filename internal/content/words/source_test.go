package words

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/story"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// literal is a string in the program's source, outside its tests.
type literal struct {
	text   string
	at     token.Position
	node   ast.Expr
	parent ast.Node
}

func literalsIn(t *testing.T, dir string) (all []literal) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(files, path, nil, goparser.SkipObjectResolution)
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			if text, is := textOf(n); is {
				all = append(all, literal{text, files.Position(n.Pos()), n.(ast.Expr), stack[len(stack)-1]})
			}
			_, isImport := n.(*ast.ImportSpec)
			field, isField := n.(*ast.Field)
			return !isImport && (!isField || field.Tag == nil)
		})
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("%s has %d strings: %v", dir, len(all), err)
	}
	return all
}

func textOf(n ast.Node) (string, bool) {
	if lit, is := n.(*ast.BasicLit); is && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

// callee names the function that a literal is passed to, and gives the arguments after it.
func (l literal) callee() (name string, after []ast.Expr) {
	call, is := l.parent.(*ast.CallExpr)
	if !is {
		return "", nil
	}
	if method, is := call.Fun.(*ast.SelectorExpr); is {
		name = method.Sel.Name
	}
	return name, call.Args[slices.Index(call.Args, l.node)+1:]
}

var keyShape = regexp.MustCompile(`^([a-z_]+)\.[a-z0-9_]+$`)

// namedByID has the keys that the program asks for by an ID.
func namedByID(t *testing.T) (keys []string) {
	add := func(section string, ids ...string) {
		for _, id := range ids {
			keys = append(keys, section+"."+id)
		}
	}
	for _, open := range openSections {
		add(open, BuiltIn().keysUnder(open)...)
	}
	for _, setting := range []string{"Units", "Quality"} {
		field, _ := reflect.TypeFor[config.Display]().FieldByName(setting)
		add("choices", strings.Fields(field.Tag.Get("oneof"))...)
	}
	for month := time.January; month <= time.December; month++ {
		add("months", strings.ToLower(month.String()))
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		add("days", strings.ToLower(day.String()))
	}
	for _, zone := range coach.NamedZones {
		add("zones", zone.Name)
	}
	for _, l := range literalsIn(t, "../../records/store") { // which imports this package
		if spec, is := l.parent.(*ast.ValueSpec); is && spec.Type != nil && types.ExprString(spec.Type) == "Feat" {
			add("feats", l.text)
		}
	}
	for _, shape := range coach.Shapes {
		add("shapes", string(shape))
		add("shapes_about", string(shape))
		add("plans", string(shape))
	}
	add("phases", string(coach.WarmUp), string(coach.Work), string(coach.Rest), string(coach.CoolDown))
	add("places", string(lanes.Climb), string(lanes.Sprint))
	add("plans", "pulse_zone", "calibration")
	for c := range hw.Quit + 1 {
		add("controls", c.String())
	}
	add("places", string(world.Forest), string(world.Rock), string(world.Ore))
	for _, kind := range terrain.LandmarkKinds() {
		add("places", string(kind))
	}
	for _, kind := range terrain.ZoneKinds() {
		add("places", string(kind))
	}
	for r := world.InWater; r <= world.OnLane; r++ {
		add("refusals", r.String())
	}
	for _, group := range append(slices.Clone(world.Groups), "tools") {
		add("groups", string(group))
	}
	for _, feature := range world.Features {
		add("features", string(feature))
	}
	for _, slot := range story.Slots {
		add("slots", string(slot))
	}
	for _, landscape := range terrain.Landscapes {
		add("landscapes", string(landscape))
	}
	for _, kind := range []sim.FirstKind{sim.FirstBlueprint, sim.FirstChapter, sim.FirstFestival, sim.FirstStage, sim.FirstKit, sim.FirstLand} {
		add("surprises", string(kind))
	}
	add("liveries", "gold", "blue", "red", "green", "violet", "pink", "orange", "grey") // package play, which imports this one, has them
	for reason := range link.OtherVisit + 1 {
		add("parted", reason.Key())
	}
	for _, boon := range world.Boons {
		add("boons", boon)
	}
	return keys
}

func TestTheSourceAndTheFileHaveTheSameKeysAndBlanks(t *testing.T) {
	book, used := BuiltIn(), namedByID(t)
	for _, l := range slices.Concat(literalsIn(t, "../.."), literalsIn(t, "../../../cmd")) {
		name, after := l.callee()
		says := strings.EqualFold(name, "say")
		if shape := keyShape.FindStringSubmatch(l.text); shape == nil || book.phrases[l.text] == nil && !says {
			continue
		}
		var blanks []string
		for i := 0; i < len(after); i += 2 {
			blank, _ := textOf(after[i])
			blanks = append(blanks, blank)
		}
		if slices.Sort(blanks); says && !slices.Equal(blanks, book.blanksOf(l.text)) {
			t.Errorf("%v: %s is given %q, and has %q", l.at, l.text, blanks, book.blanksOf(l.text))
		}
		used = append(used, l.text)
	}
	for _, key := range used {
		if book.phrases[key] == nil {
			t.Errorf("assets/words.yaml lacks %s", key)
		}
	}
	for key := range book.phrases {
		if !slices.Contains(used, key) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestTheGameHasNoTextOfItsOwn(t *testing.T) {
	prose := regexp.MustCompile(`^\p{Lu}|\pL | \pL`)
	forTheTerminal := []string{"open.go", "lab.go"}
	for _, l := range slices.Concat(literalsIn(t, "../../play"), literalsIn(t, "../../sim")) {
		name, _ := l.callee()
		switch {
		case name == "Errorf", name == "New", slices.Contains(forTheTerminal, filepath.Base(l.at.Filename)):
		case l.text == "Pedalvale", l.text == "Villager": // the second is saved, and a story replaces it
		case prose.MatchString(l.text):
			t.Errorf("%v: %q belongs in assets/words.yaml", l.at, l.text)
		}
	}
}

// A lone word such as "watts" looks like any other string, so here every string with a letter must be accounted for.
func TestTheHUDAndThePagesHaveNoTextOfTheirOwn(t *testing.T) {
	book, letter := BuiltIn(), regexp.MustCompile(`\pL`)
	isSetting := regexp.MustCompile(`^(display|sound|controls)\.\w+$|\.(ya?ml|txt|zwo|erg|mrc)$|^(notices|languages)$|Delete this file`)
	for _, l := range slices.Concat(literalsIn(t, "../../output/view/hud"), literalsIn(t, "../../mode/pages")) {
		name, _ := l.callee()
		pair, inMap := l.parent.(*ast.KeyValueExpr)
		switch {
		case !letter.MatchString(l.text), book.phrases[l.text] != nil, inMap && pair.Key == l.node, name == "Errorf", isSetting.MatchString(l.text):
		case strings.EqualFold(name, "say") && slices.Index(l.parent.(*ast.CallExpr).Args, l.node)%2 == 1: // the name of a blank
		case strings.EqualFold(name, "name") && len(book.keysUnder(l.text)) > 0, book.phrases["choices."+l.text] != nil:
		case slices.Contains(hw.Inputs("pad"), l.text):
		default:
			t.Errorf("%v: %q belongs in assets/words.yaml", l.at, l.text)
		}
	}
}
