// Package palette holds every colour of the picture.
package palette

// Colour is sRGB, with an alpha that is not premultiplied.
type Colour struct{ R, G, B, A uint8 }

func hex(rgb uint32) Colour { return Colour{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Dyed marks the faces of a model that take their colour from each copy of it.
var Dyed = Colour{255, 255, 255, 0}

// The alpha of a window Pane, a Lamp and Embers marks faces that shine at night, unless the copy is dyed [Unlit].
var (
	Pane   = Colour{0x83, 0xb0, 0xc8, shining}
	Lamp   = Colour{0xff, 0xe6, 0xa0, shining}
	Embers = Colour{0xff, 0x8a, 0x24, shining}
	Unlit  = hex(0)
)

const shining = 250

// Shines reports whether the colour is one that is lit at night.
func (c Colour) Shines() bool { return c.A == shining }

// The land and the sky.
var (
	Meadow      = hex(0x8fbb4e)
	Lush        = hex(0x6ca84c)
	DryGrass    = hex(0xb9c45a)
	ForestFloor = hex(0x74a244)
	Heath       = hex(0xb4c454)
	Sand        = hex(0xe6d29c)
	Dirt        = hex(0xcfa86e)
	Gravel      = hex(0xdfd2b2)
	Rut         = hex(0xb88f5a)
	Rock        = hex(0x9c9aa2)
	WarmRock    = hex(0xbfa88e)
	Snow        = hex(0xf6f6f8)
	Shallows    = hex(0x74d0c8)
	Deeps       = hex(0x3590c0)
	Zenith      = hex(0x4f9be0)
	Horizon     = hex(0xd6e9ea)
	Sunset      = hex(0xffcf96)
	Afterglow   = hex(0xe89a8c)
	Midnight    = hex(0x141e52)
	Moonshine   = hex(0x3e5890)
	Heather     = hex(0x8c84a8)
	Firefly     = hex(0xf0ff80)
)

// The coast and the highlands.
var (
	SeaTurf  = hex(0x8ebc6c)
	Marram   = hex(0xcdd08a)
	Strand   = hex(0xdec894)
	Chalk    = hex(0xdcdee0)
	Lagoon   = hex(0x62dcd0)
	Ocean    = hex(0x1a78c2)
	Pantile  = hex(0xe8834a)
	Moor     = hex(0x849a54)
	Bracken  = hex(0x96794a)
	Ling     = hex(0x7a5a8c)
	Granite  = hex(0x7a7c88)
	Peat     = hex(0x5c8c96)
	Loch     = hex(0x22466e)
	Thatch   = hex(0xa88a52)
	PineBark = hex(0xb0643c)

	Washes      = []Colour{hex(0x9ccbe8), hex(0xf7b8b8), hex(0xfae08a), hex(0xa8e0c4)}
	PineNeedles = []Colour{hex(0x2f7058), hex(0x3a7c58), hex(0x2c6658), hex(0x47845a)}
	SeaLeaves   = []Colour{hex(0x6aa86a), hex(0x84b46c), hex(0x5c9c6c)}
	Rowans      = []Colour{hex(0xc8502e), hex(0xd87a30), hex(0x8c9c40), hex(0xb43c30)}
	Gorse       = []Colour{Gold, hex(0xf0d040), hex(0x5c9c6c), Gold}
	SeaPetals   = []Colour{Pink, White, Pink, hex(0x7ca4f0), White, Gold}
	MoorPetals  = []Colour{White, White, Violet, hex(0x8c9cf0), White}
)

// What things are made of.
var (
	Bark    = hex(0x80593e)
	Log     = hex(0xb27a48)
	Timber  = hex(0x68432c)
	Board   = hex(0xe8c088)
	Stone   = hex(0xb8b2a8)
	Plaster = hex(0xf8ebd0)
	Iron    = hex(0x3c3d46)
	Steel   = hex(0xd0d8de)
	Glass   = hex(0x9fd4e6)
	Birch   = hex(0xece6d8)
	Tile    = hex(0xcf5a3e)
	Slate   = hex(0x587a9c)
	Moss    = hex(0x4d8a68)
	Straw   = hex(0xe2b94e)
	Crust   = hex(0xc9803a)
	Rust    = hex(0xb5502a)
	Coal    = hex(0x55505e)
	Soil    = hex(0x8a6240)
)

// Paint, for the HUD as well as for models.
var (
	White     = hex(0xffffff)
	Paper     = hex(0xfff7e4)
	Parchment = hex(0xe9dbbc)
	Ink       = hex(0x382a22)
	FadedInk  = hex(0x75614e)
	Red       = hex(0xc93c2e)
	Orange    = hex(0xee8a2e)
	Gold      = hex(0xffc73a)
	Green     = hex(0x3a8440)
	Teal      = hex(0x22909a)
	Blue      = hex(0x3f74c4)
	Violet    = hex(0x9a70cc)
	Pink      = hex(0xf49ab4)
)

// Ranges of colour, to [Pick] from.
var (
	Needles = []Colour{hex(0x3a8556), hex(0x47925a), hex(0x388062), hex(0x559a54)}
	Leaves  = []Colour{hex(0x5da644), hex(0x74b448), hex(0x4e9a48), hex(0x8cbc48), hex(0x66ac4c)}
	Autumn  = []Colour{hex(0xf0bc40), hex(0xb6cc50), hex(0xeb9238), hex(0xcdd052), hex(0xa2c650), hex(0xdf7038)}
	Petals  = []Colour{White, Gold, Pink, White, Violet, hex(0xf0604a)}
	Skins   = []Colour{hex(0xf8cfa8), hex(0xe6ac7e), hex(0xbc8058), hex(0x8a593c)}
	Hair    = []Colour{hex(0x3a2a24), hex(0x7c4a28), hex(0xe4b858), hex(0xbc5a2a), hex(0xd8d4d0)}
	Clothes = []Colour{Red, Blue, Gold, Violet, Orange, Teal, Pink, Paper}
	Hose    = []Colour{hex(0x485878), Timber, hex(0x56604a)}
)

// These have the colours that a story file can name.
var (
	Paints = map[string]Colour{
		"red": Red, "orange": Orange, "gold": Gold, "green": Green, "teal": Teal, "blue": Blue,
		"violet": Violet, "pink": Pink, "white": Paper, "brown": Bark, "black": Iron,
	}
	SkinsByName = map[string]Colour{"pale": Skins[0], "tan": Skins[1], "brown": Skins[2], "dark": Skins[3]}
	HairByName  = map[string]Colour{"black": Hair[0], "brown": Hair[1], "fair": Hair[2], "red": Hair[3], "grey": Hair[4]}
)

// Pick returns the colour a share of the way, from 0 up to 1, through a range.
func Pick(colours []Colour, share float64) Colour {
	return colours[min(int(share*float64(len(colours))), len(colours)-1)]
}

// Mix returns the colour a share of the way to other.
func (c Colour) Mix(other Colour, share float64) Colour {
	share = min(max(share, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Colour{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Shade returns the colour with its brightness multiplied.
func (c Colour) Shade(by float64) Colour {
	shade := func(a uint8) uint8 { return uint8(min(float64(a)*by, 255)) }
	return Colour{shade(c.R), shade(c.G), shade(c.B), c.A}
}

// Faded returns the colour with its alpha multiplied by an opacity from 0 to 1.
func (c Colour) Faded(opacity float64) Colour {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}

// Dye returns c coloured by dye if c is a shade of [Dyed], and otherwise c.
func (c Colour) Dye(dye Colour) Colour {
	if c.A != 0 {
		return c
	}
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
	return Colour{times(c.R, dye.R), times(c.G, dye.G), times(c.B, dye.B), dye.A}
}
