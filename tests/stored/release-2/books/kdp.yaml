# A paperback for Amazon KDP: upload kdp.pdf as the manuscript and kdp-cover.pdf as the cover.
title: The Big Book of Number Logic
subtitle: 300 Calcudoku, sudoku and kakuro puzzles, from gentle to fiendish
author: Example Press
seed: big book
printer: kdp
theme: modern
page:
  size: 6x9in
imprint:
  year: 2027
  edition: First edition
  # isbn: 978-...            # yours; its check digit is verified
  text: You may copy single pages for your own use or for a class.
worked_example: true
combination_tables: true
introduction: text/introduction.md
closing: |
  # Thank you

  If you have come this far, you have written in many thousands of numbers, and
  *every one of them had a reason*.
cover:
  paper: cream
  colour: cmyk(0, 82, 88, 12)
  back_text: |
    Three kinds of puzzle, one promise: **you never have to guess.**

    Each part starts gently and climbs, puzzle by puzzle, to grids that will keep you
    company for a whole evening. The answers are at the back, with page numbers both ways.

sections:
  - title: First Cages
    text: Small grids in which to learn how the cages think.
    kind: calcudoku
    size: 5
    difficulty: easy..medium
    count: 48
    per_page: 4
  - title: Calcudoku
    text: The classic size. Start with the cages that can be filled in only one way.
    kind: calcudoku
    size: 6
    difficulty: easy..expert
    count: 90
    per_page: 2
  - title: Sudoku
    text: No arithmetic here. Follow one number at a time across the grid.
    kind: sudoku
    difficulty: easy..expert
    count: 102
    per_page: 2
  - title: Kakuro
    text: Look for the smallest and the largest sums, and for the squares where they cross.
    kind: kakuro
    size: 9x13
    difficulty: easy..expert
    count: 45
    per_page: 1
  - title: The Grand Finale
    text: Eighty-one squares each. Sharpen your pencil.
    kind: calcudoku
    size: 9
    difficulty: medium..expert
    count: 15
    per_page: 1
