#!/usr/bin/env bash
# Wrote this folder's cases, one of every kind. Usage: make.sh BINARY_OF_RELEASE_fc54333
set -euo pipefail
duckcube=$(realpath "$1")
cd "$(dirname "$0")"
add() { printf "$1" | "$duckcube" corpus add "$2" - --dir . --name "$3" "${@:4}"; }

add '2\n0 0 1 0\n0 0 1 0\n' duck game --note 'a move, then an empty source'
add '0\n' duck 鸭棋.v2
add '1\n0 0 -1 0\n' duck off-the-board
add '1\r\n0 0 1 0\r\nmore' duck trailing-text --artifact duck_text
add '2\n0 0 1 0\n' duck cut-short --artifact duck_text
add '1\n0 0\xe2\x80\x8b 1 0\n' duck zero-width-space --artifact duck_text
add '\xef\xbb\xbf\xef\xbb\xbf1\n0 0 1 0\n' duck two-marks --artifact duck_text
add '1\n0 0 \xef\xbc\x91 0\n' duck full-width --artifact duck_text
add '0\x00\n\x00' duck utf-16-unmarked --artifact duck_text
add '4k4/9/9/9/9/9/9/9/9/R3K4 w' duck position --artifact fen
add '4k4/9 w' duck two-rows --artifact fen
add '2\n3 6\n******\n*BBHH*\n******\n3 7\n*******\n*BBH*H*\n*******\n' cube mazes
add '1\n1 4\nBBHH\n' cube no-border
add '1\n1 4\nBB#H\n' cube unknown-cell --artifact cube_text
