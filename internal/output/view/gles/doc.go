// Package gles draws what package drawing describes, with OpenGL ES 3.0. It
// holds every GL call, so another back end need replace only this package.
package gles
