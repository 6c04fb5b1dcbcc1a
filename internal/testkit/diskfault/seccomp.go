package diskfault

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The kernel hands each watched call to this process to decide, as seccomp_unotify(2) describes.

// target says how a call's first arguments name its file.
type target int

const (
	byDescriptor target = iota
	byPath
	byFolderAndPath
)

type watchedCall struct {
	kind   Kind
	target target
}

var watched = map[uint32]watchedCall{
	unix.SYS_WRITE:     {Write, byDescriptor},
	unix.SYS_WRITEV:    {Write, byDescriptor},
	unix.SYS_PWRITE64:  {Write, byDescriptor},
	unix.SYS_PWRITEV:   {Write, byDescriptor},
	unix.SYS_FTRUNCATE: {Write, byDescriptor},
	unix.SYS_FALLOCATE: {Write, byDescriptor},
	unix.SYS_MKDIRAT:   {Write, byFolderAndPath},
	unix.SYS_FSYNC:     {Sync, byDescriptor},
	unix.SYS_FDATASYNC: {Sync, byDescriptor},
	unix.SYS_RENAMEAT:  {Rename, byFolderAndPath},
	unix.SYS_RENAMEAT2: {Rename, byFolderAndPath},
	unix.SYS_UNLINKAT:  {Unlink, byFolderAndPath},
}

// request and response are the kernel's seccomp_notif and seccomp_notif_resp.
type request struct {
	id        uint64
	thread, _ uint32
	number, _ uint32
	_         uint64
	arguments [6]uint64
}

type response struct {
	id    uint64
	_     int64
	err   int32
	flags uint32
}

// verdict is what becomes of a call. The zero verdict lets it through.
type verdict struct {
	errno syscall.Errno
	kill  bool
}

// supervise runs a command to its end, and has decide rule on each watched call, one at a time.
func supervise(cmd *exec.Cmd, decide func(Call) verdict) error {
	// The pipe closes when the command has ended.
	ended, running, err := os.Pipe()
	if err != nil {
		return err
	}
	defer ended.Close()
	listeners := make(chan int, 1)
	started := make(chan struct{})
	result := make(chan error, 1)
	go func() {
		defer running.Close()
		defer close(listeners)
		err := startWatched(cmd, listeners)
		close(started)
		if err == nil {
			_ = cmd.Wait() // its code is read from ProcessState
		}
		result <- err
	}()
	if listener, isWatching := <-listeners; isWatching {
		defer unix.Close(listener)
		answerCalls(listener, int(ended.Fd()), decide, func() {
			<-started
			_ = cmd.Process.Kill() // it may have ended by itself
		})
	}
	return <-result
}

// answerCalls returns at a kill, or once the descriptor ended can be read.
func answerCalls(listener, ended int, decide func(Call) verdict, kill func()) {
	for {
		ready := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}, {Fd: int32(ended), Events: unix.POLLIN}}
		_, _ = unix.Poll(ready, -1) // after an interruption, neither is ready
		if ready[1].Revents != 0 {
			return
		}
		var asked request
		if ready[0].Revents&unix.POLLIN == 0 || ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&asked)) != nil {
			continue
		}
		ruling := decide(asked.call())
		if ruling.kill {
			kill()
			return
		}
		answer := response{id: asked.id, err: -int32(ruling.errno)}
		if ruling.errno == 0 {
			answer.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
		}
		_ = ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer)) // the caller may have ended
	}
}

// startWatched starts the command from a thread that has the filter, which the command inherits. That thread then ends.
// The listener is sent first, since the thread may make a watched call itself.
func startWatched(cmd *exec.Cmd, listeners chan<- int) error {
	result := make(chan error)
	go func() {
		runtime.LockOSThread()
		listener, err := installFilter()
		if err != nil {
			result <- fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
			return
		}
		listeners <- listener
		result <- cmd.Start()
	}()
	return <-result
}

func installFilter() (listener int, err error) {
	const (
		load        = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		skipIfEqual = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		finish      = unix.BPF_RET | unix.BPF_K
		// These are offsets in the kernel's seccomp_data.
		callNumber, thirdArgument = 0, 32
	)
	// Go's runtime wakes itself with writes of 8 bytes. Holding one up on the starting thread could stop this whole process.
	filter := []unix.SockFilter{
		{Code: load, K: callNumber},
		{Code: skipIfEqual, K: unix.SYS_WRITE, Jf: 3},
		{Code: load, K: thirdArgument},
		{Code: skipIfEqual, K: 8, Jf: 1},
		{Code: finish, K: unix.SECCOMP_RET_ALLOW},
		{Code: load, K: callNumber},
	}
	for _, number := range slices.Sorted(maps.Keys(watched)) {
		filter = append(filter, unix.SockFilter{Code: skipIfEqual, K: number, Jf: 1}, unix.SockFilter{Code: finish, K: unix.SECCOMP_RET_USER_NOTIF})
	}
	filter = append(filter, unix.SockFilter{Code: finish, K: unix.SECCOMP_RET_ALLOW})
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return 0, err
	}
	// The second flag keeps a signal from restarting a call that has been counted.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	descriptor, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, errno
	}
	return int(descriptor), nil
}

func ioctl(descriptor int, operation uintptr, argument unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(descriptor), operation, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}

// call finds the file of a request. Its path is empty if the caller has gone.
func (r request) call() Call {
	what := watched[r.number]
	switch what.target {
	case byPath:
		return Call{what.kind, r.pathFrom(unix.AT_FDCWD, r.arguments[0])}
	case byFolderAndPath:
		return Call{what.kind, r.pathFrom(int32(r.arguments[0]), r.arguments[1])}
	}
	return Call{what.kind, r.pathOf(int32(r.arguments[0]))}
}

func (r request) pathOf(descriptor int32) string {
	link := fmt.Sprintf("/proc/%d/fd/%d", r.thread, descriptor)
	if descriptor == unix.AT_FDCWD {
		link = fmt.Sprintf("/proc/%d/cwd", r.thread)
	}
	path, _ := os.Readlink(link)
	return path
}

// pathFrom reads a path in the caller's memory, and resolves it from a folder.
func (r request) pathFrom(folder int32, address uint64) string {
	memory, err := os.Open(fmt.Sprintf("/proc/%d/mem", r.thread))
	if err != nil {
		return ""
	}
	defer memory.Close()
	text := make([]byte, unix.PathMax)
	_, _ = memory.ReadAt(text, int64(address)) // it may stop short, at the end of a mapping
	path, _, _ := bytes.Cut(text, []byte{0})
	if filepath.IsAbs(string(path)) {
		return string(path)
	}
	return filepath.Join(r.pathOf(folder), string(path))
}
