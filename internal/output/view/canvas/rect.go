package canvas

// Point is a place in units from the top left.
type Point struct{ X, Y float64 }

// Rect is an upright rectangle. The Cut methods take a strip off one side and return it, which is how things are laid out.
type Rect struct{ X, Y, W, H float64 }

// Square returns the square of a side about a point.
func Square(centre Point, side float64) Rect {
	return Rect{centre.X - side/2, centre.Y - side/2, side, side}
}

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Holds reports whether a point is inside.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Overlaps reports whether the two share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Inset returns r with a margin taken from each side, and another from the top and the bottom.
func (r Rect) Inset(across, down float64) Rect {
	return Rect{r.X + across, r.Y + down, r.W - 2*across, r.H - 2*down}
}

// Centred returns a rectangle of a size with the same middle.
func (r Rect) Centred(width, height float64) Rect { return r.Inset((r.W-width)/2, (r.H-height)/2) }

// CutTop cuts from the top.
func (r *Rect) CutTop(height float64) Rect {
	r.Y, r.H = r.Y+height, r.H-height
	return Rect{r.X, r.Y - height, r.W, height}
}

// CutBottom cuts from the bottom.
func (r *Rect) CutBottom(height float64) Rect {
	r.H -= height
	return Rect{r.X, r.Bottom(), r.W, height}
}

// CutLeft cuts from the left.
func (r *Rect) CutLeft(width float64) Rect {
	r.X, r.W = r.X+width, r.W-width
	return Rect{r.X - width, r.Y, width, r.H}
}

// CutRight cuts from the right.
func (r *Rect) CutRight(width float64) Rect {
	r.W -= width
	return Rect{r.Right(), r.Y, width, r.H}
}
