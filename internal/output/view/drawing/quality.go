package drawing

import "math"

// Quality is how much work goes into a picture. Lengths are in metres.
type Quality struct {
	Name string
	// MostPixels is the size of the scene in a much larger window, which it is stretched to fill.
	MostPixels int
	// Samples is the number for each pixel, or 0 for no antialiasing.
	Samples int
	// ShadowPixels is the side of the shadow map, and ShadowReach half the side of what it covers.
	ShadowPixels int
	ShadowReach  float64
	// FullShadows has things cast their own shapes, not simpler ones, and buildings and trees take shadows.
	FullShadows bool
	// Fine asks for soft shadow edges and a texture on the ground.
	Fine bool
	// Pooled draws all the small batches together, which saves calls and costs vertices.
	Pooled bool
	// PatchSquares is the number of squares along a patch of ground.
	PatchSquares int
	// TreeReach is how far off trees have their full shape, and CoverReach how far grass and flowers show.
	TreeReach, CoverReach float64
	// Thinning is how quickly far woods lose trees: the share kept falls with this power of the distance.
	Thinning float64
	// FigureReach is how far off people show. They and buildings lose their detail by shares of it.
	FigureReach float64
}

// The qualities.
var (
	Low = Quality{
		Name: "low", MostPixels: 1280 * 720, ShadowPixels: 768, ShadowReach: 36,
		PatchSquares: 16, TreeReach: 36, CoverReach: 20, FigureReach: 88, Thinning: 1.8,
	}
	Medium = Quality{
		Name: "medium", MostPixels: 1920 * 1080, Samples: 4, ShadowPixels: 2048, ShadowReach: 70, FullShadows: true, Pooled: true,
		PatchSquares: 32, TreeReach: 90, CoverReach: 40, FigureReach: 170, Thinning: 1.4,
	}
	High = Quality{
		Name: "high", MostPixels: 3840 * 2160, Samples: 4, ShadowPixels: 2560, ShadowReach: 90, FullShadows: true, Fine: true, Pooled: true,
		PatchSquares: 32, TreeReach: 190, CoverReach: 62, FigureReach: 260, Thinning: 1.4,
	}
)

// SceneSize returns the size at which the scene is drawn for a window.
func (q Quality) SceneSize(width, height int) (int, int) {
	// Stretching has a cost of its own, which a small saving would not repay.
	const worthStretching = 0.75
	scale := math.Sqrt(float64(q.MostPixels) / float64(width*height))
	if scale >= worthStretching {
		return width, height
	}
	return max(1, int(math.Round(float64(width)*scale))), max(1, int(math.Round(float64(height)*scale)))
}
