out vec2 spot;
flat out vec3 ink;

// The alpha of the dye picks a row of the texture. drawing.LetteringRows is the 32.
void main() {
	vec3 world = placed();
	gl_Position = toClip * vec4(world, 1.0);
	spot = vec2(position.x + 0.5, (255.0 * dye.a + 0.5 - position.y) / 32.0);
	ink = dye.rgb;
}
