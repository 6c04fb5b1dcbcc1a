package diskfault

import "golang.org/x/sys/unix"

// SQLite's C library uses these older calls where the processor has them.
func init() {
	watched[unix.SYS_MKDIR] = watchedCall{Write, byPath}
	watched[unix.SYS_RENAME] = watchedCall{Rename, byPath}
	watched[unix.SYS_UNLINK] = watchedCall{Unlink, byPath}
	watched[unix.SYS_RMDIR] = watchedCall{Unlink, byPath}
}
