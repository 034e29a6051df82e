# Nothing in this book is under 16 pt: not a clue, an answer or a page number.
title: Easy on the Eyes
subtitle: Sixty large-print number puzzles
author: Example Press
seed: large print
large_print: true
printer: kdp
page:
  size: letter
imprint:
  year: 2027
cover:
  colour: cmyk(80, 10, 62, 32)
  back_text: |
    Big squares, bold numbers and plenty of room to write. Even the answers are in large print.

sections:
  - title: Sudoku
    kind: sudoku
    difficulty: easy..medium
    count: 24
    per_page: 2
  - title: Calcudoku
    kind: calcudoku
    size: 5
    difficulty: easy..medium
    count: 24
    per_page: 2
  - title: Kakuro
    kind: kakuro
    size: 8x6
    difficulty: easy..medium
    count: 12
    per_page: 2
