seed: 1
issue: 1
archive: archive
sections:
  - {kind: calcudoku, size: 4, count: 1, hide_operations: true, operations: [add, multiply]}
  - {kind: calcudoku, size: 5, count: 2, difficulty: easy..medium}
  - {kind: sudoku, size: 6, count: 1}
  - {kind: kakuro, size: 4, count: 1}
