// Package bench measures the real binaries against the project's targets for
// speed, memory and size. Run it with `make bench`, on a quiet Linux or macOS
// machine; COURSE=folder uses a real course instead of a generated one.
//
// A time is the median of runs that take turns with two references, a bare
// `python3 -c pass` and `./tutor --version`, and is judged as a ratio, so that
// it says little about the machine. A missed target is printed as missed and
// fails nothing; a command that fails or gives a wrong answer fails the run.
package bench
