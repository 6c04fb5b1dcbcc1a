in vec2 spot;
flat in vec3 ink;
out vec4 pixel;
uniform sampler2D lettering;

// The bias keeps small letters sharp.
void main() { pixel = vec4(ink, texture(lettering, spot, -0.6).a); }
