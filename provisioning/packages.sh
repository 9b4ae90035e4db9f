#!/bin/sh
# Installs the Debian or Ubuntu packages that the named jobs lack. Without root it
# names them and fails.
#   build    a C compiler
#   setup    pip, which fetches the head, the typeface and the model runtime, and Python's environments
#   voice    PortAudio and its headers
#   window   OpenGL and X libraries, and the reader of HEIC photos
#   unit     what boots to the kiosk
#   test     an X server with a virtual touch screen, a browser, Node.js, synthetic voices and a C++ compiler
#   lint     Node.js and ShellCheck
set -eu

missing=
program() { command -v "$1" >/dev/null || missing="$missing $2"; }
library() {
	for package; do
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
	done
}

for job; do
	case $job in
	build) program "${CC:-gcc}" "gcc libc6-dev" ;;
	setup)
		python3 -m pip --version >/dev/null 2>&1 || missing="$missing python3-pip ca-certificates"
		python3 -c 'import ensurepip' 2>/dev/null || missing="$missing python3-venv"
		;;
	voice) library portaudio19-dev && program pkg-config pkg-config ;;
	window) library libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libgles2 libxcursor1 libxi6 libxinerama1 libxrandr2 libheif1 ;;
	unit) library adduser systemd udev xserver-xorg-core xserver-xorg-input-libinput x11-xserver-utils xauth ;;
	test)
		program systemd-analyze systemd
		library xserver-xorg-core xserver-xorg-video-dummy
		program g++ g++
		program xinput xinput
		program flite flite
		program espeak-ng espeak-ng
		program sox sox
		program xdotool xdotool
		program npm npm
		command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null || program chromium chromium
		;;
	lint)
		program npm npm
		program shellcheck shellcheck
		;;
	*) echo "unknown job: $job" >&2 && exit 2 ;;
	esac
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then
	sudo=
elif command -v sudo >/dev/null && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; }; then
	sudo=sudo
else
	echo "Missing packages, which need root: sudo apt-get install$missing" >&2
	exit 1
fi
echo "Installing$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # The list is split on purpose.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
