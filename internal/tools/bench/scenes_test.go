package bench

import "testing"

func TestInEverySceneAllArriveAndNoneDithersOrEntersAWall(t *testing.T) {
	for seed := range uint64(4) {
		for _, scene := range Scenes(seed) {
			if r := scene.Run(); r.Arrived != r.Agents || r.InWalls > 0 || r.Dithering > 0 {
				t.Errorf("seed %d: %+v", seed, r)
			}
		}
	}
}
