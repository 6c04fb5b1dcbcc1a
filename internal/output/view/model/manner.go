package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// manner is how things are made in a landscape, wherever that differs from the valley.
type manner struct {
	// materials gives the local roofs and walls that stand in for the valley's.
	materials mesh.Materials
	// painted and landmarks take the place of those of the same names.
	painted   map[string][]design
	landmarks map[terrain.LandmarkKind]func(*mesh.Builder, Relief)
}

var manners = map[terrain.Landscape]manner{
	terrain.Coast: {
		materials: mesh.Materials{
			Roofs: map[palette.Colour]palette.Colour{palette.Tile: palette.Pantile, palette.Rust: palette.Pantile, palette.Moss: palette.Blue, palette.Straw: palette.Slate},
			Walls: map[palette.Colour]palette.Colour{palette.Stone: palette.Chalk, palette.Plaster: palette.White, palette.Log: palette.Washes[0]},
		},
		painted: map[string][]design{"cabin": inLiveries(6, 5, cottage,
			livery{roof: palette.Slate, trim: palette.Blue, wall: palette.White},
			livery{roof: palette.Pantile, trim: palette.White, wall: palette.Washes[0]},
			livery{roof: palette.Slate, trim: palette.White, wall: palette.Washes[1]},
			livery{roof: palette.Pantile, trim: palette.Teal, wall: palette.Washes[2]},
			livery{roof: palette.Slate, trim: palette.Red, wall: palette.Washes[3]},
		)},
		landmarks: map[terrain.LandmarkKind]func(*mesh.Builder, Relief){
			terrain.Summit: daymark, terrain.GreatTree: greatPine, terrain.Stones: quoit, terrain.Ruin: engineHouse,
		},
	},
	terrain.Highlands: {
		materials: mesh.Materials{
			Roofs: map[palette.Colour]palette.Colour{
				palette.Tile: palette.Coal, palette.Rust: palette.Coal, palette.Slate: palette.Coal.Mix(palette.Slate, 0.3), palette.Moss: palette.Rust, palette.Straw: palette.Thatch,
			},
			Walls: map[palette.Colour]palette.Colour{palette.Stone: palette.Rock, palette.Plaster: palette.Birch, palette.Log: palette.Granite},
		},
		painted: map[string][]design{"cabin": inLiveries(6, 5, croft,
			livery{roof: palette.Red, trim: palette.Green, wall: palette.White},
			livery{roof: palette.Thatch, trim: palette.Red, wall: palette.Rock},
			livery{roof: palette.Coal, trim: palette.Blue, wall: palette.White},
		)},
		landmarks: map[terrain.LandmarkKind]func(*mesh.Builder, Relief){
			terrain.GreatTree: greatPine, terrain.Stones: standingStones, terrain.Ruin: towerHouse,
		},
	},
}
