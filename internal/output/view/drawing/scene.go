// Package drawing describes one picture in terms that any back end can draw.
package drawing

import (
	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Material is how a mesh is shaded.
type Material uint8

// The materials, in the order in which they are drawn.
const (
	// Caster is drawn only into the shadow map.
	Caster Material = iota
	// Solid is lit and takes shadows. Distant is lit and takes none, which is cheaper.
	Solid
	Distant
	// Bright is shaded the same at any hour, for what must be noticed.
	Bright
	// Paving is Ground that lies on the ground, and is kept in front of it at any distance.
	Paving
	// Ground blends its colours across each face and takes shadows, and DistantGround does neither.
	Ground
	DistantGround
	// Water reads a vertex's red as depth, its green as the steepness of a fall, and its blue as surf.
	Water
	Cloud
	// Lettering is a row of the scene's on a square of side 1. Its dye is the ink, and the dye's alpha the number of the row.
	Lettering
	// Glow is unlit and translucent, and Shine adds its light to what is behind it. A vertex's relief fades them.
	Glow
	Shine
	// Tint washes a mesh that is drawn already in the one colour of its dye.
	Tint
	// Preview and Veil are lit and translucent. Each shows only its nearest surface, and a Preview shows through a Veil.
	Preview
	Veil
	// Marker is a Glow that nothing hides.
	Marker
	// Materials is how many there are.
	Materials
)

// Instance is one copy of a mesh.
type Instance struct {
	Pose mesh.Pose
	// Dye colours the mesh's dyed faces. Its alpha is the opacity of a translucent material.
	Dye palette.Colour
	// Sway is how far the wind moves a point, in metres for each metre of its height. The dyed faces of what sways are leaves.
	Sway float32
	// Exposed is 1 for what snow settles on, and 0 for what moves.
	Exposed float32
}

// Batch is the copies of a mesh that are drawn by one call.
type Batch struct {
	Mesh *mesh.Mesh
	// Indices is how many of the mesh's are drawn.
	Indices   int
	Instances []Instance
	// Fixed marks a piece of the land, which is large and is soon replaced.
	Fixed bool

	copies int
}

// Light is the sun and the air.
type Light struct {
	// ToDisc points at the sun or the moon itself, which sinks lower than its light does.
	ToSun, ToDisc mesh.Vec
	// Sun, Sky and Bounce multiply a colour: direct light, and that from above and below.
	Sun, Sky, Bounce mesh.Vec
	Zenith, Horizon  palette.Colour
	// Glare is added to the air round the disc.
	Glare mesh.Vec
	// Haze begins ClearAir metres off, and half hides what is HazeDistance beyond that.
	ClearAir, HazeDistance float32
	// Shadows is how dark they are, from 1 down to 0 when there is no shadow map.
	Shadows float32
	// CloudShade is the share of direct light that is lost under a cloud.
	CloudShade float32
	// Lamps is how brightly windows and lanterns shine, from 0 to 1.
	Lamps float32
	// Headlamp is the middle of the pool of light that the rider carries.
	Headlamp mesh.Vec
}

// Scene is the three-dimensional part of a picture. Its storage is reused from frame to frame.
type Scene struct {
	Eye mesh.Vec
	// ToClip takes the world to the screen, and ToShadow to the shadow map.
	ToClip, ToShadow mgl32.Mat4
	// FromClip takes a point on the screen to a direction from the eye.
	FromClip mgl32.Mat4
	Light    Light
	// Seconds drives wind and water, which repeat every [Period].
	Seconds float32
	// Wind multiplies every Sway. Wet and Snow are how much lies on things, from 0 to 1.
	Wind, Wet, Snow float32
	Chart           Chart
	// Shallows and Deeps are the colours of water.
	Shallows, Deeps palette.Colour
	// Lettering has a line of text in each row.
	Lettering *Texture
	Batches   [Materials][]Batch

	gathering
}

// A scene's Lettering has LetteringRows rows, each of LetteringWidth by LetteringHeight pixels.
const (
	LetteringRows   = 32
	LetteringWidth  = 512
	LetteringHeight = 64
)

// Period is the time in which wind and water repeat, so that a long ride keeps its precision.
const Period = 1000

// Count returns the number of batches and of triangles.
func (s *Scene) Count() (batches, triangles int) {
	for _, ofMaterial := range s.Batches {
		batches += len(ofMaterial)
		for _, b := range ofMaterial {
			triangles += b.Indices / 3 * len(b.Instances)
		}
	}
	return batches, triangles
}
