in vec2 spot;
flat in vec4 tint;
out vec4 pixel;
uniform sampler2D picture;

void main() {
#ifdef OPAQUE
	pixel = tint;
#else
	pixel = tint * texture(picture, spot);
#endif
}
