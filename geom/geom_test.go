package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"pedalvale/geom"
)

func TestTrigonometryAgreesWithTheStandardLibrary(t *testing.T) {
	for angle := -20.0; angle < 20; angle += 0.013 {
		dir := geom.Dir(angle)
		if math.Abs(dir.X-math.Sin(angle)) > 1e-12 || math.Abs(dir.Z+math.Cos(angle)) > 1e-12 {
			t.Fatalf("Dir(%v) = %v", angle, dir)
		}
		if got := dir.Scale(7).Heading(); math.Abs(geom.Wrap(got-angle)) > 1e-11 {
			t.Fatalf("heading of %v = %v, want %v", dir, got, angle)
		}
	}
	if east := geom.Dir(0).Right(); east.Dist(geom.Vec2{X: 1}) > 1e-12 {
		t.Errorf("right of north = %v, want east", east)
	}
}

func TestBoxesOverlapByTheirTurnedShapes(t *testing.T) {
	plank := geom.Box{Facing: geom.Dir(math.Pi / 4), HalfWidth: 0.5, HalfDepth: 5}
	for cell, want := range map[geom.Cell]bool{{X: 1, Z: -1}: true, {X: 1, Z: 1}: false, {X: 3, Z: -3}: false, {}: true} {
		if plank.Overlaps(cell.Box()) != want || cell.Box().Overlaps(plank) != want {
			t.Errorf("%v: want %v", cell, want)
		}
	}
	if (geom.Cell{}).Box().Overlaps(geom.Cell{X: 1}.Box()) {
		t.Error("neighbouring cells overlap")
	}
}

func TestPushOutClearsTheBoxAndNoMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		box := geom.Box{Facing: geom.Dir(random.Float64() * 7), HalfWidth: 2, HalfDepth: 3}
		p := geom.Vec2{X: random.Float64()*10 - 5, Z: random.Float64()*10 - 5}
		if got, want := box.Dist(box.PushOut(p, 0.6)), max(0.6, box.Dist(p)); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%v from %v ends %v away, want %v", p, box, got, want)
		}
	}
}

func TestChanceIsEven(t *testing.T) {
	var tenths [10]int
	for i := range 10000 {
		tenths[int(geom.Chance(3, i%100, i/100)*10)]++
	}
	for _, n := range tenths {
		if n < 900 || n > 1100 {
			t.Fatalf("uneven: %v", tenths)
		}
	}
}

func TestATableHoldsWhatIsSetAndIsZeroElsewhere(t *testing.T) {
	var table geom.Table[int]
	table.Set(geom.Cell{X: 40, Z: 3}, 7)
	table.Set(geom.Cell{X: -1, Z: 3}, 9)
	for c, want := range map[geom.Cell]int{{X: 40, Z: 3}: 7, {X: 41, Z: 3}: 0, {X: 40, Z: 2}: 0, {X: 0, Z: 4}: 0, {X: -1, Z: 3}: 0} {
		if got := table.At(c); got != want {
			t.Errorf("%v holds %d, want %d", c, got, want)
		}
	}
}
