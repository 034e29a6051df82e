title: The Weekly Puzzler
subtitle: Calcudoku, sudoku and kakuro for every day of the week
author: Example Press
seed: 2027
issue: 1
formats: [pdf, svg]
page:
  size: 6x9in
worked_example: true
hints: true
imprint:
  year: 2027

sections:
  - title: Warm-up
    kind: calcudoku
    size: 4
    difficulty: easy..medium
    count: 12
    per_page: 6

  - title: The Daily Six
    kind: calcudoku
    size: 6
    difficulty: easy..hard
    count: 8
    per_page: 2

  - title: Sudoku
    kind: sudoku
    difficulty: easy..expert
    count: 8
    per_page: 2

  - title: Kakuro
    kind: kakuro
    size: 9x12
    difficulty: easy..hard
    count: 6
    per_page: 1

  - title: The Weekend Challenge
    kind: calcudoku
    size: 9
    difficulty: medium..expert
    count: 3
    per_page: 1
