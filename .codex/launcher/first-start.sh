#!/bin/sh
# Usage: first-start.sh BINARY-NAME [ARGUMENT...]
#
# The launcher's slow path: makes the binary runnable and runs it, or says why
# it cannot. Stdin and stdout belong to the hook or MCP client that is waiting.

here=${0%/*}
home=$here/..
name=$1
shift

# repair undoes what unpacking an archive does: executable bits are lost, and
# macOS marks every file as a download that it refuses to run.
repair() {
	for file in "$home/tutor" "$home/../tutor" "$1"; do
		[ -x "$file" ] || chmod +x "$file"
	done
	case $1 in
	*-darwin-a??64)
		xattr -d com.apple.quarantine "$home/tutor" "$home/../tutor" "$1"
		touch "$1.unquarantined"
		;;
	esac
} 2>/dev/null

# find_binary sets $binary to this platform's binary or, failing that, to the
# other processor's if the system can emulate it: students pick the wrong ZIP.
find_binary() {
	binary=$home/bin/$name
	if [ -f "$binary" ]; then
		repair "$binary"
		[ -x "$binary" ]
		return
	fi
	for binary in "$home/bin/${name%-*}"-a??64 "$home/bin/${name%-*}"-a??64.exe; do
		[ -f "$binary" ] || continue
		repair "$binary"
		"$binary" --version </dev/null >/dev/null 2>&1 && return
	done
	return 1
}

install_binary() {
	case $name in
	*.exe) powershell.exe -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "$here/install.ps1" "$name" ;;
	*) /bin/sh "$here/install.sh" "$name" ;;
	esac
} </dev/null >&2

# language prints ru or en, by the same order of precedence as the binary.
language() {
	case " $* " in
	*" --lang"[\ =]"en "*) echo en ;;
	*" --lang"[\ =]"ru "*) echo ru ;;
	*) case ${TUTOR_LANG:-$(profile_language)} in [Ee][Nn]*) echo en ;; *) echo ru ;; esac ;;
	esac
}

profile_language() {
	while read -r key value; do
		if [ "$key" = language: ]; then
			echo "${value#[\"\']}"
			return
		fi
	done <"$home/../STUDENT.md"
} 2>/dev/null

# show is cat for a PATH that has nothing on it.
show() {
	while IFS= read -r line; do printf '%s\n' "$line"; done <"$1"
}

find_binary && exec "$binary" "$@"

# Only a session's start may keep the student waiting or use the network.
[ "${1-}" = hook ] && [ "${2-}" != session-start ] && exit 0

install_binary
case $? in
3) problem=not_installed ;;
*) problem=install_failed ;;
esac
find_binary && exec "$binary" "$@"

message=$here/messages/$problem.$(language "$@")
case " $* " in
" hook "*)
	show "$message.hook.json"
	exit 0
	;;
*" --json "*) show "$message.json" ;;
*) show "$message.txt" >&2 ;;
esac
exit 1
