# A colour book for ages 6 to 8: shapes before numbers, and a certificate at the end.
title: Shape Safari
subtitle: First sudoku for ages 6 to 8
author: Example Press
seed: shape safari
theme: children
logo: pictures/logo.svg
colour: ["cmyk(85, 35, 0, 0)", "cmyk(75, 5, 95, 10)", "cmyk(0, 68, 95, 0)", "cmyk(55, 80, 0, 0)"]
printer: kdp
paper: premium_colour
page:
  size: 8.5x11in
captions: [number]
answers_per_page: 3x4
imprint:
  year: 2027
cover:
  colour: cmyk(85, 35, 0, 0)
  back_text: |
    Circles, stars and hearts are hiding in every grid. Can you find where each one goes?

    Big squares to draw in, a star to colour for every puzzle, and **your own certificate** at the end.

front_pages: [belongs_to]

sections:
  - insert: tracker
  - {title: Four Shapes, kind: sudoku, size: 4, symbols: shapes, givens: 6..9, count: 24, per_page: 4}
  - {title: Spell LION, kind: sudoku, size: 4, symbols: LION, count: 12, per_page: 4}
  - {title: Six Shapes, kind: sudoku, size: 6, symbols: shapes, difficulty: kids, count: 16, per_page: 4}
  - {title: Now with Numbers, kind: sudoku, size: 6, difficulty: kids..easy, count: 8, per_page: 4}
  - insert: certificate
