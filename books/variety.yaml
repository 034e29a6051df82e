# Every kind of number and logic puzzle, dealt in turn through one ramp, with a page about the publisher's other books.
title: A Bit of Everything
subtitle: 160 number and logic puzzles, and never the same kind twice in a row
author: Example Press
seed: variety
theme: modern
logo: pictures/logo.svg
printer: kdp
page:
  size: 7x10in
time_box: true
imprint:
  year: 2027
cover:
  colour: cmyk(10, 80, 85, 15)
  back_text: |
    Sixteen kinds of puzzle take turns, and get harder together.

sections:
  - title: Warming Up
    count: 24
    difficulty: easy
    mix:
      - {kind: calcudoku, size: 6}
      - {kind: sudoku, size: 6}
      - {kind: killer, size: 6}
      - {kind: jigsaw, size: 6}
      - {kind: kakuro, size: 6}
      - {kind: sudoku_x, size: 6}
      - {kind: suguru}
      - {kind: calcudoku, numbers: 0..5}
  - title: Stars, Loops and Pictures
    count: 30
    difficulty: easy..medium
    mix:
      - {kind: star_battle, size: 8}
      - {kind: binary, size: 8}
      - {kind: slitherlink, size: 7}
      - {kind: bridges, size: 9}
      - {kind: nonogram, size: 10}
  - title: The Long Climb
    count: 60
    difficulty: easy..expert
    mix:
      - {kind: sudoku}
      - {kind: killer}
      - {kind: jigsaw}
      - {kind: calcudoku, size: 7}
      - {kind: sudoku_x}
      - {kind: kakuro, size: 8}
      - {kind: hyper}
      - {kind: futoshiki}
      - {kind: skyscrapers, size: 6}
      - {kind: suguru, size: 8}
  - title: Pure Logic
    count: 30
    difficulty: medium..hard
    mix:
      - {kind: star_battle, size: 10}
      - {kind: binary, size: 12}
      - {kind: slitherlink, size: 10}
      - {kind: bridges, size: 13}
      - {kind: nonogram, size: 15}
  - title: Giants
    count: 16
    difficulty: easy..expert
    mix: [{kind: sudoku, size: 12}, {kind: samurai}, {kind: calcudoku, size: 12}, {kind: sudoku, size: 16}]

back_pages: [text/also-by.md]
