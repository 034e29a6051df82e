#!/bin/sh
# usage: fuzz.sh BUILD_FOLDER BOOKGEN SECONDS JOBS
# Fuzzes each reader, or those in READERS, from the project's own examples. Findings are left in BUILD_FOLDER.
set -eu
corpus=$1/corpus
all="spec puzzles exchange links saved-games f-puzzles edits yaml class-list word-lists words-and-mazes marks spreadsheet markdown bitmaps svg pdf archive project lengths dates"
for reader in $all; do mkdir -p "$corpus/$reader"; done

for spec in books/*.yaml templates/starters/*.yaml; do
  grep -v / "$spec" >"$corpus/spec/$(echo "$spec" | tr / -)"
done
cp books/*.yaml "$corpus/yaml"
cp books/*.yaml "$corpus/edits"
cp books/text/*.md tests/fuzz/markdown/*.md "$corpus/markdown"
cp tests/stored/format-1/archive/*.jsonl "$corpus/archive"
cp books/starter.yaml "$1"
"$2" "$1/starter.yaml" --quiet --out "$1/out"
# The fuzzer adds the last line, which is a checksum.
sed '$d' "$1/starter.archive/index.txt" >"$corpus/archive/index"
"$2" pack "$1/starter.yaml" --out "$corpus/project"
printf '\fa.yaml\nsections: []\n\ffiles\\b.csv\nAna' >"$corpus/project/parts"
for form in png jpeg; do
  for colour in "" -gray; do
    pdftoppm "-$form" $colour -singlefile -scale-to 24 "$1/out/starter.pdf" "$corpus/bitmaps/page$colour"
  done
done
cp tests/brought/files/*.webp tests/brought/files/magick-wide-gamut.* "$corpus/bitmaps"
cp tests/brought/files/inkscape-*.svg tests/fuzz/seeds/styles.svg "$corpus/svg"
cp tests/fuzz/seeds/page.txt "$corpus/pdf"
cp books/*.csv "$corpus/class-list"
printf 'Name;Vorname;Tussenv.;Role;ID\nBerg;Els;van;student;1\nLee;Jo;;teacher;2\nTotal;;;;2\n' >"$corpus/class-list/roles"
# The parts of a spreadsheet are fuzzed unpacked, and its zip archive as a class list.
for seed in tests/fuzz/spreadsheets/*; do
  sed 's/^=== /\f/' "$seed" >"$corpus/spreadsheet/$(basename "$seed")"
done
cp tests/app/spreadsheets/* "$corpus/class-list"
printf '29p7.5' >"$corpus/lengths/picas"
printf '6 x 9 in' >"$corpus/lengths/size"
printf 'cmyk(90, 60, 0, 10)' >"$corpus/lengths/colour"
printf '978-0-306-40615-7' >"$corpus/lengths/isbn"
printf '2027-01-04..2028-02-29' >"$corpus/dates/range"
for kind in calcudoku sudoku kakuro suguru; do
  "$2" generate --kind "$kind" --size 4 --seed 1 >"$corpus/puzzles/$kind"
done
printf '# Pets\n1. cat\n- dog = it barks\nFood: tea, soup, pie\n' >"$corpus/word-lists/typed"
printf 'Word\tClue\tFood\nchat\tcat\ttea\n' >"$corpus/word-lists/pasted"
"$2" generate --kind word_search --size 6 --secret hi --seed 1 >"$corpus/words-and-mazes/words"
for cells in square hexagon circle; do
  "$2" generate --kind maze --size 4 --cells "$cells" --seed 1 >"$corpus/words-and-mazes/$cells"
done
for kind in star_battle binary nonogram slitherlink bridges; do
  "$2" generate --kind "$kind" --size 8 --seed 1 >"$corpus/marks/$kind"
done
for kind in killer jigsaw sudoku_x futoshiki skyscrapers; do
  for form in jsonl tatham; do
    "$2" generate --kind "$kind" --size 6 --seed 1 --as "$form" >"$corpus/puzzles/$kind-$form"
  done
done
"$2" generate --kind calcudoku --seed 1 --as keen >"$corpus/puzzles/keen"
"$2" generate --kind sudoku --seed 1 --as line >"$corpus/puzzles/line"
fold -w 9 "$corpus/puzzles/line" >"$corpus/puzzles/block"
sed 's/.../&|/g; s/./& /g' "$corpus/puzzles/block" >"$corpus/puzzles/ruled"
sed 's/^/id,puzzle,rating\n7,/; s/$/,2.5/' "$corpus/puzzles/line" >"$corpus/puzzles/table"
sed 's/.*/<opensudoku><game data="&"\/><\/opensudoku>/' "$corpus/puzzles/line" >"$corpus/exchange/pack"
for kind in sudoku killer jigsaw sudoku_x calcudoku futoshiki; do
  "$2" generate --kind "$kind" --size 6 --seed 1 --as ipuz >"$corpus/exchange/$kind"
done
cp tests/fuzz/seeds/*.ipuz tests/fuzz/seeds/*.opensudoku2 "$corpus/exchange"
cp tests/fuzz/seeds/*.sav tests/fuzz/seeds/pzprv3-* "$corpus/saved-games"
cp tests/fuzz/seeds/*.json "$corpus/f-puzzles"
split -l 1 tests/fuzz/seeds/links.txt "$corpus/links/"
# The schema has every key and keyword of a spec.
grep -oE '"[a-z_]+"' templates/spec.schema.json | sort -u >"$1/words.dict"

export LSAN_OPTIONS="suppressions=$PWD/tests/support/leaks.txt:print_suppressions=0"
# Leaks are looked for at the end of a run: looking after each input takes most of the time.
echo "${READERS:-$all}" | tr ' ' '\n' |
  xargs -P "$4" -I {} env BOOKGEN_READER={} "$1/bookgen_fuzz" "$corpus/{}" \
    -max_total_time="$3" -timeout=20 -max_len=3000 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
    -detect_leaks=0 -dict="$1/words.dict" -artifact_prefix="$1/{}-"
