#!/bin/sh
# Makes the jars in .. from these sources, with a JDK. The tests use the jars, so that they need none.
set -eu
cd "$(dirname "$0")"
out=$(mktemp -d)
javac --release 21 -d "$out/base" src/greet/*.java
javac --release 21 -d "$out/21" src21/greet/*.java
jar --create --date 2025-01-01T00:00:00Z --file ../greeter.jar --main-class greet.App \
    -C "$out/base" . -C resources . --release 21 -C "$out/21" .
# One source only, so that the other classes need outlines.
jar --create --date 2025-01-01T00:00:00Z --file ../greeter-sources.jar -C src greet/Polite.java
rm -r "$out"
