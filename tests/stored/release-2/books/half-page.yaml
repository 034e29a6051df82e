# Five numbered series that fill half a tabloid page.
template: daily
title: The Puzzle Page
credit: Example Press
theme: modern
seed: the puzzle page
dates: 2027-01-04..2027-01-09
first_number: 4812
page: {width: 265mm, height: 170mm}

sections:
  - {title: Gentle Sudoku, kind: sudoku, difficulty: easy}
  - {title: Tough Sudoku, kind: sudoku, difficulty: hard..expert}
  - {title: Kakuro, kind: kakuro, size: 8, first_number: 960}
  - {title: Quick, kind: calcudoku, size: 4, difficulty: easy}
  - {title: Classic, kind: calcudoku, size: 6, difficulty: medium..hard}
