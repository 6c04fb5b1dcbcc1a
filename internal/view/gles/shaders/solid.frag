flat in vec4 shaded;
#ifdef SHADOWED
flat in vec3 sunshine;
#endif
out vec4 pixel;

void main() {
	pixel = shaded;
#ifdef SHADOWED
	pixel.rgb += sunshine * sunlit();
#endif
}
