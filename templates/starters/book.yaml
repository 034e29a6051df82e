# Build this with: bookgen FILE.yaml
title: My Puzzle Book
subtitle: From first steps to a real challenge
author: Your Name
theme: classic              # classic, modern or playful
language: en                # en, nl, de, es or fr
seed: 1                     # any number or text; the same seed gives the same puzzles
printer: home               # home, kdp, ingramspark or lulu
formats: [pdf]              # any of pdf, svg, png, eps, html
page:
  size: a4                  # or a5, letter, 6x9in, 148x210mm ...
answers: back               # back, section, separate or none
# hints: true               # three stages of help for each puzzle
# cover: true               # a wrap-around cover, with its spine worked out
# large_print: true         # nothing under 16 pt

sections:
  - title: Warm-up
    kind: calcudoku
    size: 4                 # 3 to 9
    difficulty: easy        # kids, easy, medium, hard or expert
    count: 6
    per_page: 6

  - title: Getting serious
    kind: calcudoku
    size: 6
    max_cage: 4             # 2 to 6 cells
    operations: [add, subtract, multiply, divide]
    difficulty: easy..hard  # rising through the section
    count: 8
    per_page: 4

  - kind: sudoku
    size: 9                 # 4, 6 or 9
    # givens: 28..32        # how many digits are printed
    count: 4

  - kind: kakuro
    size: 8x8               # columns x rows, 4 to 20
    count: 4
