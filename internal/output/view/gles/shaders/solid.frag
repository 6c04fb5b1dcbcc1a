flat in vec4 shaded;
in vec3 tint;
#ifdef SHADOWED
flat in vec3 sunshine;
#endif
out vec4 pixel;

void main() {
	vec3 lit = shaded.rgb;
#ifdef SHADOWED
	lit += sunshine * sunlit();
#endif
	pixel = vec4(lit * mix(tint, vec3(1.0), shaded.a), 1.0);
}
