title: Evening Sudoku
sections: [{title: Warm up, kind: sudoku, size: 4, count: 3}, {kind: calcudoku, size: 4, count: 2}]
