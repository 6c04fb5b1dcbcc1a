out vec3 air;

// The sky is shaded at the corners of a grid over the screen, at the far plane,
// since a software renderer takes long over every pixel. sky.go has the same counts.
const int columns = 12, rows = 16;

void main() {
	int square = gl_VertexID / 6, corner = gl_VertexID % 6;
	vec2 at = vec2(square % columns + (0x0e >> corner & 1), square / columns + (0x1c >> corner & 1));
	gl_Position = vec4(2.0 * at / vec2(columns, rows) - 1.0, 1.0, 1.0);

	vec3 toward = normalize((fromClip * vec4(gl_Position.xy, 0.0, 1.0)).xyz);
	float low = 1.0 - clamp(toward.y * 1.7, 0.0, 1.0);
	air = mix(zenith, horizon, low * low) + glareToward(toward);
}
