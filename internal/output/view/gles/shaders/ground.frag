in vec4 paint;
flat in vec3 skylight, sunshine, veil;
out vec4 pixel;

#ifdef FINE
in vec2 spot;
uniform sampler2D noise;

// Patches with crisp edges, like dabs of a brush.
vec3 dabs() {
	float broad = texture(noise, spot * 0.0093).r + 0.35 * texture(noise, spot.yx * 0.043).r;
	float edge = fwidth(broad) + 0.004;
	float light = smoothstep(0.80 - edge, 0.80 + edge, broad);
	float dark = 1.0 - smoothstep(0.52 - edge, 0.52 + edge, broad);
	return 1.0 + (1.0 - 0.8 * snow) * (light * vec3(0.06, 0.04, 0.0) - dark * vec3(0.06, 0.035, 0.02));
}
#else
vec3 dabs() { return vec3(1.0); }
#endif

void main() {
	pixel = vec4(mix(paint.rgb * dabs() * (skylight + sunshine * sunlit()), veil, paint.a), 1.0);
}
