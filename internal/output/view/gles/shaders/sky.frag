in vec3 air;
out vec4 pixel;

void main() { pixel = vec4(air, 1.0); }
