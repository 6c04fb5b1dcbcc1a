// Preloaded into the game, this spares an emulated processor. Shadows, figures and whatever else is drawn in
// copies are left out, and there are at most five frames a second. The menus and the way to the screen stay as they are.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

static void nothing(void) {}

void *SDL_GL_GetProcAddress(const char *name) {
	if (strcmp(name, "glDrawArraysInstanced") == 0 || strcmp(name, "glDrawElementsInstanced") == 0) {
		return nothing;
	}
	void *(*real)(const char *) = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
	return real(name);
}

void SDL_GL_SwapWindow(void *window) {
	void (*real)(void *) = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
	real(window);
	usleep(200000);
}
