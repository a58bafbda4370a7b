//go:build bench && unix

// Usage runs a command and prints two counts of bytes: its peak memory, and how
// much it read (0 where the system does not tell).
//
// On Linux a child's peak starts from that of the process that started it, so
// the benchmarks cannot ask for it themselves. This program takes about 2 MB.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

func main() {
	cmd := exec.Command(os.Args[1], os.Args[2:]...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	before := bytesRead()
	if err := cmd.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "usage:", err)
		os.Exit(1)
	}
	usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	peak := usage.Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	fmt.Println(peak, bytesRead()-before)
}

// bytesRead includes what this program's finished children have read.
func bytesRead() (n int64) {
	counters, _ := os.ReadFile("/proc/self/io")
	_, _ = fmt.Sscanf(string(counters), "rchar: %d", &n)
	return n
}
