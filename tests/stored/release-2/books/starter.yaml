# Five minutes at the start of a lesson: half a page for each group to photocopy, and slides.
template: worksheet
title: Morning starter
theme: playful
seed: monday
same_sheet: true
two_up: true
slides: true

groups:
  - name: Support
    sections: [{kind: calcudoku, size: 3, operations: [add], count: 2}]
  - name: Core
    sections: [{kind: calcudoku, size: 4, operations: [add, subtract], difficulty: kids, count: 2}]
  - name: Stretch
    sections: [{kind: calcudoku, size: 5, tables: [6, 7, 8], count: 2}]
