//go:build cgo

package gles

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	gl "github.com/go-gl/gl/v3.1/gles2"

	"pedalvale/internal/output/view/drawing"
)

//go:embed shaders
var shaders embed.FS

// The texture units.
const (
	pictureUnit = iota
	shadowUnit
	noiseUnit
	chartUnit
	poolPlacesUnit
	poolColoursUnit
	letteringUnit
)

// link builds the program in shaders/NAME.vert and NAME.frag, with some names defined.
func link(name string, defines ...string) (uint32, error) {
	program := gl.CreateProgram()
	stages := map[uint32][]string{
		gl.VERTEX_SHADER:   {"common.glsl", "placed.glsl", "weather.glsl", name + ".vert"},
		gl.FRAGMENT_SHADER: {"common.glsl", "shadow.glsl", name + ".frag"},
	}
	switch name {
	case "sky": // draws no mesh
		stages[gl.VERTEX_SHADER] = []string{"common.glsl", "sky.vert"}
	case "overlay": // is drawn with no scene too, and so without its uniforms
		stages = map[uint32][]string{gl.VERTEX_SHADER: {"overlay.vert"}, gl.FRAGMENT_SHADER: {"overlay.frag"}}
	}
	for stage, files := range stages {
		shader, err := compile(stage, defines, files)
		if err != nil {
			return 0, fmt.Errorf("shader %s: %w", files[len(files)-1], err)
		}
		gl.AttachShader(program, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(program)
	if err := failure(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return 0, fmt.Errorf("shader %s: %w", name, err)
	}
	gl.UseProgram(program)
	if block := gl.GetUniformBlockIndex(program, gl.Str("Frame\x00")); block != gl.INVALID_INDEX {
		gl.UniformBlockBinding(program, block, 0)
	}
	for sampler, unit := range map[string]int32{
		"shadowMap": shadowUnit, "noise": noiseUnit, "chart": chartUnit, "poolPlaces": poolPlacesUnit, "poolColours": poolColoursUnit,
		"lettering": letteringUnit,
	} {
		gl.Uniform1i(uniform(program, sampler), unit)
	}
	return program, nil
}

func uniform(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}

func compile(stage uint32, defines, files []string) (uint32, error) {
	var source strings.Builder
	source.WriteString("#version 300 es\nprecision highp float;\n")
	for _, name := range defines {
		fmt.Fprintf(&source, "#define %s\n", name)
	}
	for _, file := range files {
		text, err := shaders.ReadFile("shaders/" + file)
		if err != nil {
			return 0, err
		}
		source.Write(text)
	}
	text, free := gl.Strs(source.String() + "\x00")
	defer free()
	shader := gl.CreateShader(stage)
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	return shader, failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// failure returns the driver's log, on one line, if a shader or program did not build.
func failure(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var built, length int32
	if get(object, status, &built); built == gl.TRUE {
		return nil
	}
	log := make([]byte, 400)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("%s", strings.Join(strings.Fields(string(log[:length])), " "))
}

// programs has one for each material, and for each that is drawn from the pool.
type programs struct {
	batched, pooled [drawing.Materials]uint32
	// shadowless stands in for batched when there is no shadow map.
	shadowless [drawing.Materials]uint32
	sky        uint32
}

// linkPrograms links each recipe once. A recipe is the name of some shaders, and then what to define.
func linkPrograms(q drawing.Quality) (p programs, err error) {
	grain := "COARSE"
	if q.Fine {
		grain = "FINE"
	}
	linked := map[string]uint32{}
	once := func(recipe ...string) uint32 {
		key := strings.Join(recipe, ",")
		if linked[key] == 0 && err == nil {
			linked[key], err = link(recipe[0], recipe[1:]...)
		}
		return linked[key]
	}
	for material, recipe := range [drawing.Materials][]string{
		drawing.Caster: {"caster"}, drawing.Solid: {"solid", "SHADOWED", grain}, drawing.Distant: {"solid"},
		drawing.Paving: {"ground", "SHADOWED", "PAVING", grain}, drawing.Ground: {"ground", "SHADOWED", grain},
		drawing.DistantGround: {"plain", "GROUND"}, drawing.Water: {"water"}, drawing.Cloud: {"plain", "CLOUD"},
		drawing.Preview: {"plain"}, drawing.Veil: {"plain"}, drawing.Bright: {"plain", "BRIGHT"}, drawing.Tint: {"plain", "TINT"},
		drawing.Glow: {"plain", "GLOW"}, drawing.Shine: {"plain", "GLOW"}, drawing.Marker: {"plain", "GLOW"}, drawing.Lettering: {"lettering"},
	} {
		if p.batched[material] = once(recipe...); q.Pooled && isPoolable(drawing.Material(material)) {
			p.pooled[material] = once(append(recipe, "POOLED")...)
		}
		if p.shadowless[material] = p.batched[material]; !q.FullShadows {
			p.shadowless[material] = once(slices.DeleteFunc(recipe, func(name string) bool { return name == "SHADOWED" || name == grain })...)
		}
	}
	p.sky = once("sky")
	return p, err
}

func (p *programs) release() {
	all := slices.Concat(p.batched[:], p.pooled[:], p.shadowless[:], []uint32{p.sky})
	slices.Sort(all)
	for _, program := range slices.Compact(all) {
		gl.DeleteProgram(program)
	}
}
