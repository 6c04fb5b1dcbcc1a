package scene

import (
	"image"
	"slices"

	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// letterer writes the lines that are seen in the valley on the rows of a texture. A new line takes the row that has been unseen for longest.
type letterer struct {
	canvas  *canvas.Canvas
	texture *drawing.Texture
	lines   [drawing.LetteringRows]string
	// lastUse has the count of uses at each row's latest.
	lastUse [drawing.LetteringRows]int
	uses    int
}

// letteringSize is that of the font, in a row's pixels.
const letteringSize = 44

func newLetterer() letterer {
	const height = drawing.LetteringRows * drawing.LetteringHeight
	return letterer{texture: &drawing.Texture{
		Width: drawing.LetteringWidth, Height: height, Channels: 1, Shrinks: true, Pixels: make([]uint8, drawing.LetteringWidth*height),
	}}
}

func (l *letterer) rowOf(line string) int {
	row := slices.Index(l.lines[:], line)
	if row < 0 {
		row = slices.Index(l.lastUse[:], slices.Min(l.lastUse[:]))
		l.write(row, line)
	}
	l.uses++
	l.lastUse[row] = l.uses
	return row
}

// write lays a line out as the HUD would, on a screen whose units are pixels, and copies its glyphs to a row.
func (l *letterer) write(row int, line string) {
	const margin = 6
	whole := &image.Alpha{Pix: l.texture.Pixels, Stride: l.texture.Width, Rect: image.Rect(0, 0, l.texture.Width, l.texture.Height)}
	place := image.Rect(0, row*drawing.LetteringHeight, drawing.LetteringWidth, (row+1)*drawing.LetteringHeight)
	clear(whole.Pix[whole.PixOffset(0, place.Min.Y):whole.PixOffset(0, place.Max.Y)])
	l.lines[row] = line
	l.texture.Changed = l.texture.Changed.Union(place)
	l.canvas.Zoom = 1
	room := canvas.Rect{X: margin, W: drawing.LetteringWidth - 2*margin, H: drawing.LetteringHeight}
	overlay := l.canvas.Paint(1280, 720, func() { l.canvas.Text(room, letteringSize, canvas.Middle, palette.White, line) })
	for glyph := range slices.Chunk(overlay.Corners, 6) {
		copyGlyph(whole, place, overlay.Runs[0].Texture, glyph[0], glyph[2])
	}
}

// widthToFit returns the width for [Stage.addLettering] at which a line is as large as a board allows.
func (l *letterer) widthToFit(line string, boardWidth, boardHeight float64) float64 {
	const margin = 24
	if l.canvas == nil {
		return boardWidth
	}
	used := min(l.canvas.Width(letteringSize, line)+margin, drawing.LetteringWidth)
	return drawing.LetteringWidth * min(boardWidth/used, boardHeight/drawing.LetteringHeight)
}

// copyGlyph copies the part of an atlas between two opposite corners, as far as it lies within a place.
func copyGlyph(to *image.Alpha, place image.Rectangle, atlas *drawing.Texture, first, last drawing.Corner) {
	for y := range int(last.Y - first.Y) {
		for x := range int(last.X - first.X) {
			at := place.Min.Add(image.Pt(int(first.X)+x, int(first.Y)+y))
			if at.In(place) {
				pixel := &to.Pix[to.PixOffset(at.X, at.Y)]
				*pixel = max(*pixel, atlas.Pixels[(int(first.V)+y)*atlas.Width+int(first.U)+x])
			}
		}
	}
}

// LetterWith gives the stage the fonts for its signs, which are blank without. It paints on the canvas during [Stage.Compose].
func (s *Stage) LetterWith(c *canvas.Canvas) { s.letterer.canvas = c }

// addLettering writes a line, in the middle of some width, on a face that is read from the pose's +Z.
func (s *Stage) addLettering(line string, face mesh.Pose, width float64, ink palette.Colour) {
	if s.letterer.canvas == nil {
		return
	}
	pose := face.Scale(width, width*drawing.LetteringHeight/drawing.LetteringWidth, 1)
	ink.A = uint8(s.letterer.rowOf(line))
	s.out.Add(drawing.Lettering, s.signs.Lettering, drawing.Instance{Pose: pose, Dye: ink})
}
