title: Evening Sudoku
seed: volumes
archive: {folder: shelf, look_back: 12}
issues: [1..2, {issue: 2, redraw: [2]}]
sections: [{title: Warm up, kind: sudoku, size: 4, count: 3}, {kind: calcudoku, size: 4, count: 2}]
