#ifdef CLOUD
in vec4 shaded;
#else
flat in vec4 shaded;
#endif
#ifdef GLOW
in float opacity;
#endif
out vec4 pixel;

void main() {
	pixel = shaded;
#ifdef GLOW
	pixel.a = opacity;
#endif
}
