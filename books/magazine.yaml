# A stapled magazine of 32 pages, with tips, an advert, a coupon and a prize. The second issue prints
# the solution of the first one's prize puzzle.
template: magazine
title: Coffee Break
subtitle: Number, logic and word puzzles
author: Example Press
issues: 1..2
seed: coffee break
theme: modern
colour: ["cmyk(85, 30, 55, 25)", "cmyk(10, 75, 85, 10)", "cmyk(90, 60, 10, 10)"]
imprint:
  year: 2027
  publisher: Example Press
  issn: 1234-5679
  text: Prize entries must reach us by the last day of the month. The first right entry that we draw wins.
cover:
  colour: cmyk(85, 30, 55, 25)
  back_text: A new issue every month, with a prize in each.

sections:
  - title: First Sip
    difficulty: easy
    compose:
      - {text: text/welcome.md, frame: shaded, at: top}
      - {kind: sudoku}
      - {kind: calcudoku, size: 4, count: 2}
  - title: Sudoku
    difficulty: easy
    compose:
      - {kind: sudoku, count: 3}
      - {text: text/sudoku-tips.md, frame: shaded}
  - title: Easy Does It
    pages: 3
    difficulty: easy
    compose:
      - {kind: calcudoku, size: 6}
      - {kind: jigsaw, size: 6}
      - {kind: futoshiki, size: 5}
      - {kind: suguru}
  - title: Words and Ways
    pages: 3
    difficulty: medium
    compose:
      - {kind: word_search, size: 13}
      - {kind: maze}
  - title: Stars and Loops
    pages: 3
    difficulty: easy..medium
    compose:
      - {kind: star_battle, size: 8}
      - {kind: slitherlink, size: 7}
      - {kind: binary, size: 8}
      - {kind: bridges, size: 9}
  - title: Tea Time
    compose:
      - {kind: sudoku_x, weight: 2}
      - {kind: skyscrapers, size: 5}
      - {picture: pictures/advert.pdf, at: bottom_right}
  - title: Adding Up
    compose:
      - {kind: kakuro, size: 9, count: 2}
      - {text: text/sums-tips.md, frame: shaded}
      - {kind: killer, size: 6}
  - title: Hidden Pictures
    pages: 2
    compose:
      - {kind: nonogram, size: 10, count: 2}
      - {kind: suguru}
  - title: Second Cup
    pages: 6
    difficulty: medium..hard
    compose:
      - {kind: sudoku, count: 2}
      - {kind: calcudoku, size: 6, count: 2}
  - title: Double Espresso
    pages: 4
    difficulty: hard..expert
    compose:
      - {kind: calcudoku, size: 8}
      - {kind: killer}
  - title: The Prize
    compose:
      - {kind: killer, difficulty: hard, prize: 3}
      - {solutions: previous}
      - {text: text/coupon.md, frame: coupon, size: 105x65mm, at: bottom_right}
