//go:build cgo

package gles

import (
	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/sieve"
)

// The sky is the grid of sky.vert, whose squares are counted from the bottom left.
const skyColumns, skyRows, squareCorners = 12, 16, 6

type sky struct {
	array, buffer uint32
	corners       []uint32
}

func newSky() sky {
	s := sky{array: generate(gl.GenVertexArrays), buffer: generate(gl.GenBuffers)}
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, s.buffer)
	return s
}

// draw leaves out the squares that a sieve has found to be covered, unless that is nil.
func (s *sky) draw(program uint32, sifted *sieve.Sieve, drawn *tally) {
	s.corners = s.corners[:0]
	for square := range skyColumns * skyRows {
		if sifted != nil && sifted.CoversSquare(square%skyColumns, skyRows-1-square/skyColumns, skyColumns, skyRows) {
			continue
		}
		for corner := range squareCorners {
			s.corners = append(s.corners, uint32(square*squareCorners+corner))
		}
	}
	gl.UseProgram(program)
	gl.BindVertexArray(s.array)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, byteSize(s.corners), start(s.corners), gl.STREAM_DRAW)
	drawIndices(0, len(s.corners), drawn)
}
