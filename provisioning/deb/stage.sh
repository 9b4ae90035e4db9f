#!/bin/sh
# Lays the built programs and the models out under a root: stage.sh ROOT [HOME [BIN]]
# HOME defaults to /opt/digital-salon, where the systemd units look; with another, those are left out.
set -eu
umask 022
root=$1 home=${2:-/opt/digital-salon} bin=${3:-/usr/bin}

install -d "$root$home/bin" "$root$home/cache" "$root$bin"
install -s bin/salon bin/salon-cuda "$root$home/bin"
ln -sf "$home/bin/salon" "$root$bin/salon"
cp -RLp bin/cache/. "$root$home/cache"
chmod -R a+rX,go-w "$root$home/cache"
[ "$(id -u)" != 0 ] || chown -R 0:0 "$root$home/cache"
if [ "$home" = /opt/digital-salon ]; then
	install -D -m 644 -t "$root/lib/systemd/system" systemd/*
	install -D -m 644 -t "$root/usr/share/doc/digital-salon" README.md CHANGELOG.md
	install -D -m 644 -t "$root/usr/share/doc/digital-salon/docs" docs/*
fi
