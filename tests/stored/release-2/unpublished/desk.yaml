template: daily
title: Evening Puzzles
seed: evening
dates: 2027-01-04..2027-01-10
first_number: 100
rules: false
sections:
  - {title: Quick, kind: calcudoku, size: 4}
  - {title: Friday, kind: sudoku, size: 4, days: [fri], first_number: 7}
editions:
  north: {skip_dates: [sun]}
